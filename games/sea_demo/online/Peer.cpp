#include "online/Peer.h"

#include <ranges>

namespace sea {
namespace {

using Stage = MastState::Stage;

constexpr int kMaxBalls = 200;          ///< That one machine may have in the air.
constexpr std::size_t kMaxGhosts = 600; ///< Of all machines.
constexpr int kMaxThrows = 16;          ///< Of one machine in a tick. Each makes a body, from a few bytes.
constexpr float kMuzzleSlack = 40;      ///< m that a shot may be from where its ship is shown.
constexpr float kLongSunk = 18;         ///< s after which a wreck is not worth launching.

void showMasts(Sea& sea, Ship& ship, std::span<const wire::MastNews> masts, bool isNew) {
    for (std::size_t i = 0; i < masts.size(); ++i) {
        if (masts[i] == wire::MastNews::Standing) {
            ship.masts[i] = {};
        } else if (isNew) {
            ship.masts[i].stage = Stage::Gone;
        } else {
            snapMast(sea, ship, i, masts[i] == wire::MastNews::ToPort ? 1 : -1, {});
        }
    }
}

} // namespace

void Peer::hear(const wire::Record& record, double now) {
    m_throws = std::exchange(m_now, now) == now ? m_throws : 0;
    m_greeted = m_greeted || std::holds_alternative<wire::Greeting>(record);
    if (m_greeted) {
        std::visit([this](const auto& content) { apply(content); }, record);
    }
}

Crew* Peer::crewCalled(int machine, CrewId homeId) {
    const std::span<Crew> crews = m_battle.fleet().crews();
    const auto found = std::ranges::find_if(
        crews, [&](const Crew& crew) { return crew.owner.machine == machine && crew.homeId == homeId; });
    return found != crews.end() ? &*found : nullptr;
}

Ship* Peer::shipCalled(ShipId homeId) {
    std::vector<Ship>& ships = m_battle.sea().ships;
    const auto found = std::ranges::find_if(ships, [&](const Ship& ship) {
        return ship.homeId == homeId && m_battle.crew(ship.crew)->owner.machine == m_machine;
    });
    return found != ships.end() ? &*found : nullptr;
}

void Peer::apply(const wire::Roster& roster) {
    Fleet& fleet = m_battle.fleet();
    const auto players =
        std::ranges::count_if(roster.crews, [](const wire::CrewNews& crew) { return crew.seat.has_value(); });
    if (players > wire::kMaxSeats || (m_machine != Fleet::kHost && players != std::ssize(roster.crews))) {
        return;
    }
    for (std::size_t i = fleet.crews().size(); i-- > 0;) {
        const Crew& crew = fleet.crews()[i];
        if (crew.owner.machine == m_machine && !std::ranges::contains(roster.crews, crew.homeId, &wire::CrewNews::id)) {
            fleet.remove(crew.id);
        }
    }
    for (const wire::CrewNews& news : roster.crews) {
        Crew* known = crewCalled(m_machine, news.id);
        Crew& crew = known != nullptr ? *known : fleet.admit({m_machine, news.seat}, news.id);
        crew.name = kke::sanitizedName(news.name);
        crew.sinkings = news.sinkings;
        crew.losses = news.losses;
    }
    fleet.muster();
}

Ship* Peer::launch(const wire::Condition& news) {
    Crew* crew = crewCalled(m_machine, news.crew);
    if (crew == nullptr || news.shipClass >= m_battle.classes().size() || news.sinking > kLongSunk ||
        std::ranges::count(m_battle.sea().ships, crew->id, &Ship::crew) >= wire::kMaxShipsOfACrew) {
        return nullptr;
    }
    crew->shipClass = news.shipClass;
    Ship& ship = m_battle.fleet().launch(*crew, news.place, news.yaw);
    ship.homeId = news.ship;
    ship.sinking = news.sinking;
    return &ship;
}

void Peer::apply(const wire::Condition& news) {
    Ship* known = shipCalled(news.ship);
    Ship* ship = known != nullptr ? known : launch(news);
    if (ship == nullptr || news.masts.size() != ship->masts.size()) {
        return;
    }
    if (news.sinking && !ship->sinking) {
        const Crew* victor = crewCalled(news.victorMachine, news.victor);
        ship->lastHitBy = victor != nullptr ? victor->id : CrewId();
        beginSinking(m_battle.sea(), *ship);
    }
    ship->health = std::min(news.health, ship->kind->health);
    ship->fires = news.fires;
    showMasts(m_battle.sea(), *ship, news.masts, known == nullptr);
    for (const Scar& scar : news.scars) {
        ship->addScar(scar);
    }
}

void Peer::apply(const wire::Gone& gone) {
    if (const Ship* ship = shipCalled(gone.ship)) {
        m_battle.fleet().removeShip(ship->id);
    }
}

void Peer::apply(const wire::Fired& fired) {
    const Ship* ship = shipCalled(fired.ship);
    if (ship == nullptr || fired.gun >= ship->kind->guns.size()) {
        return;
    }
    m_balls = std::min(m_balls + 1, kMaxBalls);
    if (m_battle.balls().size() < kMaxGhosts &&
        glm::distance(fired.arc.origin, ship->position()) < ship->kind->length() + kMuzzleSlack) {
        m_battle.showShot({ship->id, ship->crew, fired.arc, ship->kind->pounds, fired.side, fired.gun});
    }
}

bool Peer::spendBall(float pounds) {
    const bool fair =
        m_balls > 0 && pounds < std::ranges::max(m_battle.classes() | std::views::transform(&ShipClass::pounds)) + 1;
    m_balls -= fair ? 1 : 0;
    return fair;
}

void Peer::apply(const wire::Struck& struck) {
    Ship* ship = struck.machine == m_battle.fleet().machine() ? m_battle.sea().find(struck.hit.ship) : nullptr;
    const Crew* by = crewCalled(m_machine, struck.hit.by);
    if (ship != nullptr && !ship->remote && by != nullptr &&
        (!struck.hit.mast || *struck.hit.mast < ship->masts.size()) && spendBall(struck.hit.scar.pounds)) {
        applyHit(m_battle.sea(), *ship, {ship->id, by->id, struck.hit.scar, struck.hit.mast});
    }
}

void Peer::apply(const wire::Thrown& thrown) {
    if (const Crew* crew = crewCalled(m_machine, thrown.thing.crew); crew != nullptr && m_throws < kMaxThrows) {
        ++m_throws;
        m_battle.throwOverboard({crew->id, thrown.thing.kind, thrown.thing.direction});
    }
}

void Peer::apply(const wire::FortHit& hit) {
    if (m_battle.fleet().machine() == Fleet::kHost && spendBall(hit.strike.pounds)) {
        m_battle.land().strike(hit.strike);
    }
}

void Peer::apply(const wire::FortNews& news) {
    if (m_machine != Fleet::kHost) {
        return;
    }
    if (news.rebuilt) {
        std::ignore = m_battle.land().rebuildFort(); // It has been built before.
    }
    for (const FortStrike& strike : news.strikes) {
        m_battle.land().strike(strike);
    }
}

void Peer::apply(const wire::Poses& poses) {
    for (const wire::Motion& motion : poses.ships) {
        Ship* ship = shipCalled(motion.ship);
        if (ship != nullptr &&
            m_tracks[ship->id].poses.add({poses.seconds, motion.position, motion.rotation, motion.velocity}, m_now)) {
            ship->canvas = motion.canvas;
            ship->rudder = motion.rudder;
        }
    }
}

void Peer::moveShips(double now, double clockOffset, Smoothness& smoothness) {
    constexpr float kCorkLength = 10; ///< m up to which a boat rises with every wave.
    Sea& sea = m_battle.sea();
    std::erase_if(m_tracks, [&](const auto& entry) { return sea.find(entry.first) == nullptr; });
    for (auto& [id, track] : m_tracks) {
        if (track.poses.empty()) {
            continue;
        }
        // It is shown a little in the past, on the waves of the present.
        const Ship& ship = *sea.find(id);
        const kke::PoseSnapshot pose = track.poses.advance(now);
        const kke::Vec2 place = kke::onGround(pose.position);
        const auto since = static_cast<float>(now - track.shownAt.value_or(now));
        const kke::Vec2 pace = since > 0 ? (place - track.place) / since : kke::onGround(pose.velocity);
        smoothness.jolts += track.shownAt && glm::distance(pace, track.pace) > 1 ? 1 : 0;
        ++smoothness.moves;
        track.shownAt = now;
        track.place = place;
        track.pace = pace;
        const float rise =
            sea.waves.height(place, now + clockOffset) - sea.waves.height(place, pose.seconds + clockOffset);
        sea.bodies.place(ship.body,
                         pose.position + kke::kUp * (rise * std::min(kCorkLength / ship.kind->length(), 1.0f)),
                         pose.rotation, pose.velocity);
    }
}

} // namespace sea
