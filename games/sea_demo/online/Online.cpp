#include "online/Online.h"

namespace sea {
namespace {

using Kind = kke::NetEvent::Kind;

/// Headers and acknowledgements outweigh what a ship has to say, so all of it goes in one datagram, this often.
constexpr int kTicksBetweenPosts = 6;
constexpr double kTick = 1.0 / kke::kTicksPerSecond;

} // namespace

bool Online::receive(std::span<const kke::NetEvent> events, double now) {
    bool restarted = false;
    for (const kke::NetEvent& event : events) {
        switch (event.kind) {
        case Kind::Hosting:
            reset(Fleet::kHost);
            m_clockOffset = m_battle.sea().seconds + kTick - now;
            break;
        case Kind::Connected:
            reset(event.machine);
            break;
        case Kind::Closed:
            reset(Fleet::kHost);
            break;
        case Kind::Joined:
            m_peers.try_emplace(event.machine, m_battle, event.machine);
            m_newcomers.push_back(event.machine);
            break;
        case Kind::Left:
            if (auto peer = m_peers.extract(event.machine)) {
                peer.mapped().dismiss();
            }
            std::erase(m_newcomers, event.machine);
            break;
        case Kind::Message:
            restarted = hear(event.machine, event.bytes, now) || restarted;
            break;
        }
    }
    if (m_clockOffset) {
        m_battle.sea().seconds = now + *m_clockOffset - kTick; // The battle's tick adds that again.
        for (auto& [machine, peer] : m_peers) {
            peer.moveShips(now, *m_clockOffset, m_smoothness);
        }
    }
    return restarted;
}

void Online::reset(int machine) {
    m_peers.clear();
    m_newcomers.clear();
    m_herald = {};
    m_news.clear();
    m_clockOffset.reset();
    m_battle.fleet().setMachine(machine);
}

bool Online::hear(int machine, kke::NetByteSpan bytes, double now) {
    const auto peer = m_peers.find(machine);
    bool restarted = false;
    for (const wire::Record& record :
         (peer != m_peers.end() ? wire::decode(bytes) : std::nullopt).value_or(std::vector<wire::Record>())) {
        peer->second.hear(record, now);
        if (const auto* settings = std::get_if<wire::Settings>(&record);
            settings != nullptr && machine == Fleet::kHost && peer->second.hasGreeted()) {
            restarted = obey(*settings) || restarted;
        }
    }
    return restarted;
}

bool Online::obey(const wire::Settings& settings) {
    const bool isNewRound = !m_clockOffset || m_round != settings.round;
    m_clockOffset = settings.clockOffset;
    m_round = settings.round;
    m_battle.setOptions(settings.options);
    if (isNewRound) {
        m_battle.restart();
    }
    return isNewRound;
}

void Online::send(double now) {
    if (!m_clockOffset) {
        return;
    }
    std::optional<wire::Settings> settings;
    if (m_battle.fleet().machine() == Fleet::kHost) {
        settings = {m_battle.sea().options, *m_clockOffset, m_round};
    }
    std::ranges::move(m_herald.changes(m_battle, settings), std::back_inserter(m_news));
    if (++m_ticks % kTicksBetweenPosts != 0 && m_newcomers.empty()) {
        return;
    }
    post(kke::kEveryone, std::exchange(m_news, {}));
    for (const int machine : std::exchange(m_newcomers, {})) {
        post(machine, Herald::greeting(m_battle, settings));
    }
    const wire::Record poses = Herald::poses(m_battle, now);
    m_network.send(kke::kEveryone, kke::Delivery::Unreliable, wire::encode({&poses, 1}));
}

void Online::post(int to, std::span<const wire::Record> records) {
    constexpr std::size_t kAtOnce = 30; ///< Of the largest, they fit in one message.
    for (; !records.empty(); records = records.subspan(std::min(records.size(), kAtOnce))) {
        m_network.send(to, kke::Delivery::Reliable, wire::encode(records.first(std::min(records.size(), kAtOnce))));
    }
}

std::uint64_t Online::contentHash(const Battle& battle) {
    kke::StateHash hash;
    for (const ShipClass& kind : battle.classes()) {
        hash.add(kind.size);
        hash.add(std::array{kind.rail, kind.speed, kind.turnRate, kind.pickUp, kind.health, kind.pounds, kind.reload});
        hash.addBytes(std::as_bytes(std::span(kind.masts)));
        hash.addBytes(std::as_bytes(std::span(kind.guns)));
    }
    hash.add(battle.land().palisade());
    if (battle.land().level()) {
        for (const kke::SceneObject& object : battle.land().level()->scene().objects) {
            hash.addText(object.asset);
            hash.add(object.position);
        }
    }
    return hash.value();
}

} // namespace sea
