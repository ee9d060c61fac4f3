#include "battle/Fleet.h"

#include "battle/Damage.h"
#include "battle/Sailing.h"
#include "battle/Stations.h"

namespace sea {
namespace {

constexpr float kEnemyRespawnSeconds = 18;

} // namespace

Ship* Fleet::findAfloat(const Crew& crew) {
    Ship* ship = m_sea.find(crew.ship);
    return ship != nullptr && !ship->sinking ? ship : nullptr;
}

void Fleet::setMachine(int machine) {
    for (std::size_t i = m_crews.size(); i-- > 0;) {
        if (isLocal(m_crews[i])) {
            m_crews[i].owner.machine = machine;
        } else {
            removeShipsOf(m_crews[i].id);
            m_crews.erase(m_crews.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
    m_machine = machine;
    muster();
}

CrewId Fleet::join(int seat, std::string name, std::size_t shipClass) {
    Crew& crew = addCrew({m_machine, seat}, std::move(name), shipClass);
    launchAfresh(crew);
    const CrewId id = crew.id;
    muster();
    return id;
}

Crew& Fleet::admit(Owner owner, CrewId homeId) {
    Crew& crew = addCrew(owner, "", 0);
    crew.homeId = homeId;
    return crew;
}

Crew& Fleet::addCrew(Owner owner, std::string name, std::size_t shipClass) {
    ++m_lastCrew.value;
    return m_crews.emplace_back(m_lastCrew, m_lastCrew, owner, std::move(name), shipClass);
}

void Fleet::remove(CrewId id) {
    removeShipsOf(id);
    std::erase_if(m_crews, [&](const Crew& crew) { return crew.id == id; });
}

std::vector<CrewId> Fleet::ownEnemies() const {
    std::vector<CrewId> enemies;
    for (const Crew& crew : m_crews) {
        if (crew.captain) {
            enemies.push_back(crew.id);
        }
    }
    return enemies;
}

void Fleet::muster(bool afresh) {
    const BattleOptions& options = m_sea.options;
    const bool any = m_fight && m_machine == kHost && options.mode != Mode::FreeSail &&
                     std::ranges::contains(m_crews, Team::Players, &Crew::team);
    const auto wanted = static_cast<std::size_t>(any ? options.enemies : 0);
    std::vector<CrewId> enemies = ownEnemies();
    for (; enemies.size() > (afresh ? 0 : wanted); enemies.pop_back()) {
        remove(enemies.back());
    }
    for (std::size_t i = enemies.size(); i < wanted; ++i) {
        Crew& crew = addCrew({m_machine}, std::string(enemyName(i)), enemyClassFor(m_classes, options, i));
        crew.captain.emplace(m_sea.random.next());
        launchAfresh(crew);
    }
}

void Fleet::restart(bool fight) {
    m_fight = false;
    muster();
    for (const Crew& crew : m_crews) {
        if (isLocal(crew)) {
            removeShipsOf(crew.id);
        }
    }
    for (Crew& crew : m_crews) {
        if (isLocal(crew)) {
            crew.sinkings = crew.losses = 0;
            launchAfresh(crew);
        }
    }
    m_fight = fight;
    muster();
}

Ship& Fleet::launch(Crew& crew, kke::Vec2 place, float yaw) {
    const ShipClass& kind = m_classes[crew.shipClass];
    kke::FloaterSettings hull = hullFor(kind, place, yaw);
    hull.position.y += m_sea.waterAt(hull.position) / 2;
    hull.remote = !isLocal(crew);
    const auto body = m_sea.bodies.add(hull);
    KKE_ASSERT(body.has_value());
    ++m_lastShip.value;
    crew.ship = m_lastShip;
    return m_sea.ships.emplace_back(Ship{.id = crew.ship,
                                         .homeId = crew.ship,
                                         .crew = crew.id,
                                         .team = crew.team(),
                                         .remote = hull.remote,
                                         .kind = &kind,
                                         .body = *body,
                                         .state = *m_sea.bodies.body(*body),
                                         .health = kind.health,
                                         .masts = std::vector<MastState>(kind.masts.size())});
}

void Fleet::launchAfresh(Crew& crew) {
    const Station station = stationFor(m_sea, crew.owner, m_classes[crew.shipClass]);
    Ship& ship = launch(crew, station.place, station.yaw);
    if (crew.team() == Team::Enemies && m_sea.options.mode == Mode::Practice) {
        ship.anchor = station.place;
        ship.sails = Sails::Furled;
        ship.canvas = 0;
    } else {
        m_sea.bodies.addImpulse(ship.body, ship.forward() * (0.45f * ship.kind->speed * ship.state.mass));
    }
    crew.orders = {.sails = ship.sails};
}

void Fleet::removeShip(ShipId id) {
    if (const Ship* ship = m_sea.find(id)) {
        m_sea.bodies.remove(ship->body);
        m_sea.ships.erase(m_sea.ships.begin() + (ship - m_sea.ships.data()));
    }
}

void Fleet::removeShipsOf(CrewId id) {
    for (std::size_t i = m_sea.ships.size(); i-- > 0;) {
        if (m_sea.ships[i].crew == id) {
            removeShip(m_sea.ships[i].id);
        }
    }
}

void Fleet::changeShip(CrewId id, std::size_t shipClass) {
    Crew* crew = find(id);
    if (crew == nullptr || shipClass >= m_classes.size() || std::exchange(crew->shipClass, shipClass) == shipClass ||
        findAfloat(*crew) == nullptr) {
        return;
    }
    const Ship old = *findAfloat(*crew);
    removeShip(old.id);
    Ship& ship = launch(*crew, findBerth(m_sea, m_classes[shipClass], kke::onGround(old.position()), 0), old.yaw());
    ship.health *= old.healthShare();
    ship.canvas = old.canvas;
    ship.sails = old.sails;
    for (std::size_t side = 0; side < ship.batteries.size(); ++side) {
        ship.batteries[side] = {old.batteries[side].reloadSeconds, old.batteries[side].reloadLeft};
    }
    m_sea.bodies.addImpulse(ship.body, old.forward() * (std::min(old.speed(), ship.kind->speed) * ship.state.mass));
}

void Fleet::place(CrewId id, kke::Vec2 position, float yaw, kke::Vec3 velocity) {
    const Crew* crew = find(id);
    if (Ship* ship = crew != nullptr ? findAfloat(*crew) : nullptr) {
        const kke::FloaterSettings hull = hullFor(*ship->kind, position, yaw);
        m_sea.bodies.place(ship->body, hull.position, hull.rotation, velocity);
        ship->state = *m_sea.bodies.body(ship->body);
        ship->anchor = ship->anchor ? std::optional(position) : std::nullopt;
    }
}

/// Each machine keeps the score of its own crews.
void Fleet::noteSinking(const Ship& wreck, CrewId by) {
    if (Crew& crew = *find(wreck.crew); isLocal(crew)) {
        crew.waiting = crew.team() == Team::Players ? kRespawnSeconds : kEnemyRespawnSeconds;
        ++crew.losses;
    }
    if (Crew* victor = find(by); victor != nullptr && isLocal(*victor) && victor->team() != wreck.team) {
        ++victor->sinkings;
    }
}

void Fleet::tick() {
    if (const auto sunk = std::ranges::find_if(m_sea.ships, hasSunk); sunk != m_sea.ships.end()) {
        removeShip(sunk->id);
    }
    for (Crew& crew : m_crews) {
        if (!isLocal(crew) || findAfloat(crew) != nullptr || (crew.captain && !m_sea.options.enemiesReturn)) {
            continue;
        }
        crew.waiting -= kke::kTickSeconds;
        if (crew.waiting <= 0) {
            crew.shipClass =
                crew.captain ? enemyClassFor(m_classes, m_sea.options, m_sea.random.next()) : crew.shipClass;
            launchAfresh(crew);
        }
    }
}

void Fleet::hashState(kke::StateHash& hash) const {
    for (const Crew& crew : m_crews) {
        hash.add(std::array{crew.sinkings, crew.losses, static_cast<int>(crew.shipClass), crew.owner.machine});
        hash.add(crew.waiting);
        if (crew.captain) {
            crew.captain->hashState(hash);
        }
    }
}

} // namespace sea
