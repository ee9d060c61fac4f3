#include <kke/net/Network.h>

#include <algorithm>

namespace kke {

std::string_view roleName(NetRole role) {
    return role == NetRole::Offline ? "offline" : role == NetRole::Host ? "host" : "client";
}

std::string Network::nameOf(int number) const {
    const auto found = std::ranges::find(m_machines, number, &NetMachine::number);
    return found == m_machines.end() ? "" : found->name;
}

void Network::follow(const NetEvent& event) {
    switch (event.kind) {
    case NetEvent::Kind::Hosting:
    case NetEvent::Kind::Connected:
        m_role = event.kind == NetEvent::Kind::Hosting ? NetRole::Host : NetRole::Client;
        m_machine = event.machine;
        m_machines = {{event.machine, event.name, event.dedicated}};
        break;
    case NetEvent::Kind::Joined:
        m_machines.insert(std::ranges::lower_bound(m_machines, event.machine, {}, &NetMachine::number),
                          {event.machine, event.name, event.dedicated});
        break;
    case NetEvent::Kind::Left:
        std::erase_if(m_machines, [&](const NetMachine& other) { return other.number == event.machine; });
        break;
    case NetEvent::Kind::Closed:
        m_role = NetRole::Offline;
        m_machine = 0;
        m_machines.clear();
        break;
    case NetEvent::Kind::Message:
        break;
    }
}

} // namespace kke
