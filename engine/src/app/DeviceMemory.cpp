#include "app/DeviceMemory.h"

namespace kke {

void DeviceMemory::note(const DeviceEvent& event) {
    using enum DeviceEvent::Type;
    std::erase_if(m_events, [&](const DeviceEvent& old) {
        const bool letsGo = event.type == Unplugged || (event.type == FocusLost && old.type == Control);
        const bool replaces = old.type == event.type && old.kind == event.kind && old.code == event.code;
        return old.device == event.device && (letsGo || replaces);
    });
    if (event.type == Plugged || event.type == Position || (event.type == Control && event.value.x != 0)) {
        m_events.push_back(event);
    }
}

} // namespace kke
