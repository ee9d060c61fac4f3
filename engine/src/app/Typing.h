#pragma once

#include <kke/input/DeviceEvent.h>
#include <kke/ui/Panel.h>

namespace kke {

/// Turns keys into letters, by the user's keyboard layout, for a panel's text field.
class Typing {
public:
    /// Give it every event. True for a key that the field took, which must reach nothing else.
    bool handle(const DeviceEvent& event, Panel& panel);

private:
    unsigned m_modifiers = 0; ///< Those held, as SDL's bits. An input script's keys never reach SDL's own.
};

} // namespace kke
