#pragma once

#include <kke/app/App.h>
#include <kke/input/DeviceEvent.h>

namespace kke {

/// Turns keys into letters, by the user's keyboard layout, for a panel's text field or a game's own.
class Typing {
public:
    /// Give it every event. True for a key that a field took, which must reach nothing else.
    bool handle(const DeviceEvent& event, App& app);

    /// Once a tick: what has been typed for the game since the last.
    [[nodiscard]] std::string takeTyped();

private:
    unsigned m_modifiers = 0; ///< Those held, as SDL's bits. An input script's keys never reach SDL's own.
    std::string m_typed;
    int m_heldKey = 0; ///< The last that was typed for the game, while it is down.
    int m_heldTicks = 0;
};

} // namespace kke
