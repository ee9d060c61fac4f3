#pragma once

// Online play as a game sees it: App::network. What happens arrives in TickInput::network. See docs/online.md.
//
//     for (const NetEvent& event : input.network) { ... }
//     network.send(kEveryone, Delivery::Unreliable, packet.bytes());

#include <kke/net/NetEvent.h>

namespace kke {

enum class NetRole { Offline, Host, Client };

/// "offline", "host" or "client".
[[nodiscard]] std::string_view roleName(NetRole role);

struct NetMachine {
    int number = 0;
    std::string name;
    bool dedicated = false; ///< A host that has no player of its own.
};

/// This class itself stays offline; the application's does the work.
class Network {
public:
    virtual ~Network() = default;

    /// Each ends the game that was on, and is answered by events in a later tick. In a replay they do nothing.
    virtual void host() {}
    virtual void join(std::string_view /*address*/) {}
    virtual void leave() {}

    /// `to` is a machine or kEveryone. It goes out at the end of the tick. Offline and in a replay it does nothing.
    virtual void send(int /*to*/, Delivery /*delivery*/, NetByteSpan /*bytes*/) {}

    /// While the game is created: sums up what must be alike on all machines. One with another hash cannot join.
    virtual void setContentHash(std::uint64_t /*hash*/) {}

    /// A line for the player, empty when there is nothing to say. It is for views: a tick must not read it.
    [[nodiscard]] virtual std::string status() const { return {}; }

    // These follow the events, and so a tick may read them. They are as after all the events of the present tick.
    [[nodiscard]] NetRole role() const { return m_role; }
    [[nodiscard]] int machine() const { return m_machine; } ///< This one; 0 while offline.

    /// With this one, lowest number first. Empty while offline.
    [[nodiscard]] std::span<const NetMachine> machines() const { return m_machines; }

    /// Empty when there is no such machine.
    [[nodiscard]] std::string nameOf(int number) const;

protected:
    void follow(const NetEvent& event);

private:
    NetRole m_role = NetRole::Offline;
    int m_machine = 0;
    std::vector<NetMachine> m_machines;
};

} // namespace kke
