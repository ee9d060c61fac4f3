#pragma once

#include <kke/input/DeviceEvent.h>

#include <span>
#include <vector>

namespace kke {

/// The events that say how the devices stand now, for an input map that has missed them.
class DeviceMemory {
public:
    void note(const DeviceEvent& event);

    /// The pads that are plugged in, the pointer, and the controls that are not at rest, oldest first.
    [[nodiscard]] std::span<const DeviceEvent> events() const { return m_events; }

private:
    std::vector<DeviceEvent> m_events;
};

} // namespace kke
