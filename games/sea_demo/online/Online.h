#pragma once

// Keeps a Battle in step with those of other machines. Each owns its players' ships, and the host owns the enemies, the
// options, the waves' clock and the fort. Offline it does nothing.

#include "online/Herald.h"
#include "online/Peer.h"

#include <kke/net/Network.h>

namespace sea {

class Online {
public:
    /// Both must outlive it.
    Online(Battle& battle, kke::Network& network) : m_battle(battle), m_network(network) {}

    /// Before the battle's tick. `now` is the shared clock. Gives true when the host has begun a round, for which the
    /// caller restarts the battle's views.
    bool receive(std::span<const kke::NetEvent> events, double now);

    /// After it.
    void send(double now);

    /// On the host: has every machine restart.
    void announceRestart() { ++m_round; }

    [[nodiscard]] const Smoothness& smoothness() const { return m_smoothness; }

    /// Sums up what must be alike on every machine.
    [[nodiscard]] static std::uint64_t contentHash(const Battle& battle);

private:
    void reset(int machine);
    bool hear(int machine, kke::NetByteSpan bytes, double now);
    bool obey(const wire::Settings& settings);
    void post(int to, std::span<const wire::Record> records);

    Battle& m_battle;
    kke::Network& m_network;
    std::map<int, Peer> m_peers;
    std::vector<int> m_newcomers;
    Herald m_herald;
    std::vector<wire::Record> m_news;    ///< Waiting to go with the next poses.
    std::optional<double> m_clockOffset; ///< Nothing while offline, or until the host has been heard.
    Smoothness m_smoothness;
    int m_round = 0;
    int m_ticks = 0;
};

} // namespace sea
