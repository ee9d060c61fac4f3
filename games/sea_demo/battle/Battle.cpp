#include "battle/Battle.h"

#include "battle/Sailing.h"
#include "battle/Stations.h"

namespace sea {
namespace {

using kke::Vec2;
using kke::Vec3;
using Kind = BattleEvent::Kind;

constexpr float kEnemyRespawnSeconds = 18;
constexpr float kHarmlessBump = 2; ///< m/s
constexpr float kRamDamage = 22;   ///< For each m/s above that, from a ship of the same weight.

} // namespace

Battle::Battle(std::vector<ShipClass> classes, std::unique_ptr<Land> land, const BattleOptions& options,
               std::uint64_t seed)
    : m_classes(std::move(classes)),
      m_land(std::move(land)),
      m_sea{.options = options,
            .waves = kke::OceanWaves(options.ocean()),
            .seabed = m_land->seabed(),
            .bodies = kke::FloatingBodies(m_land->seabed()),
            .random = kke::Random(seed)} {}

CrewId Battle::join(Owner owner, std::string name, std::size_t shipClass) {
    const CrewId id = addCrew(owner, std::move(name), shipClass).id;
    musterEnemies();
    return id;
}

Crew& Battle::addCrew(Owner owner, std::string name, std::size_t shipClass) {
    ++m_lastCrew.value;
    Crew& crew = m_crews.emplace_back(m_lastCrew, owner, std::move(name), shipClass);
    launchAfresh(crew);
    return crew;
}

void Battle::musterEnemies() {
    const BattleOptions& options = m_sea.options;
    const auto wanted =
        static_cast<std::size_t>(options.mode == Mode::FreeSail || !m_fight || m_crews.empty() ? 0 : options.enemies);
    dismissEnemies(wanted);
    for (auto i = static_cast<std::size_t>(std::ranges::count(m_crews, Team::Enemies, &Crew::team)); i < wanted; ++i) {
        Crew& crew = addCrew({}, std::string(enemyName(i)), enemyClassFor(m_classes, options, i));
        crew.captain.emplace(m_sea.random.next());
    }
}

void Battle::dismissEnemies(std::size_t keep) {
    std::size_t seen = 0;
    for (auto crew = m_crews.begin(); crew != m_crews.end();) {
        if (crew->team() == Team::Enemies && ++seen > keep) {
            removeShip(crew->ship);
            crew = m_crews.erase(crew);
        } else {
            ++crew;
        }
    }
}

void Battle::restart(bool fight) {
    m_fight = fight;
    dismissEnemies(0);
    while (!m_sea.ships.empty()) {
        removeShip(m_sea.ships.back().id);
    }
    m_balls.clear();
    m_flotsam.clear(m_sea);
    m_tally = {};
    std::ignore = m_land->rebuildFort(); // It has been built before.
    for (Crew& crew : m_crews) {
        crew.sinkings = crew.losses = 0;
        launchAfresh(crew);
    }
    musterEnemies();
}

void Battle::setOptions(const BattleOptions& options) {
    const BattleOptions before = std::exchange(m_sea.options, options);
    m_sea.waves = kke::OceanWaves(options.ocean());
    if (options.mode != before.mode || options.enemyClass != before.enemyClass) {
        dismissEnemies(0);
    }
    musterEnemies();
}

Ship& Battle::launch(Crew& crew, Vec2 place, float yaw) {
    const ShipClass& kind = m_classes[crew.shipClass];
    kke::FloaterSettings hull = hullFor(kind, place, yaw);
    hull.position.y += m_sea.waterAt(hull.position) / 2;
    const auto body = m_sea.bodies.add(hull);
    KKE_ASSERT(body.has_value());
    ++m_lastShip.value;
    crew.ship = m_lastShip;
    return m_sea.ships.emplace_back(Ship{.id = crew.ship,
                                         .crew = crew.id,
                                         .team = crew.team(),
                                         .kind = &kind,
                                         .body = *body,
                                         .state = *m_sea.bodies.body(*body),
                                         .health = kind.health,
                                         .masts = std::vector<MastState>(kind.masts.size())});
}

void Battle::launchAfresh(Crew& crew) {
    const Station station = stationFor(m_sea, crew.team(), m_classes[crew.shipClass]);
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

void Battle::removeShip(ShipId id) {
    if (const Ship* ship = m_sea.find(id)) {
        m_sea.bodies.remove(ship->body);
        m_sea.ships.erase(m_sea.ships.begin() + (ship - m_sea.ships.data()));
    }
}

void Battle::order(CrewId crew, const Orders& orders) {
    if (Crew* found = findCrew(crew)) {
        found->orders = orders;
    }
}

void Battle::changeShip(CrewId id, std::size_t shipClass) {
    Crew* crew = findCrew(id);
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

void Battle::throwOverboard(CrewId crew, FlotsamKind kind, Vec3 direction) {
    if (const Ship* ship = shipOf(crew); ship != nullptr && !ship->sinking) {
        m_flotsam.throwOverboard(m_sea, *ship, kind, direction);
    }
}

void Battle::place(CrewId id, Vec2 position, float yaw, Vec3 velocity) {
    const Crew* crew = findCrew(id);
    if (Ship* ship = crew != nullptr ? findAfloat(*crew) : nullptr) {
        const kke::FloaterSettings hull = hullFor(*ship->kind, position, yaw);
        m_sea.bodies.place(ship->body, hull.position, hull.rotation, velocity);
        ship->state = *m_sea.bodies.body(ship->body);
        ship->anchor = ship->anchor ? std::optional(position) : std::nullopt;
    }
}

void Battle::tick() {
    m_sea.events.clear();
    commandShips();

    m_sea.seconds += 1.0 / kke::kTicksPerSecond;
    m_sea.bodies.step(m_sea.waves, m_sea.seconds);
    for (Ship& ship : m_sea.ships) {
        ship.state = *m_sea.bodies.body(ship.body);
    }
    m_flotsam.tick(m_sea);
    collide();

    for (const Hit& hit : m_balls.tick(m_sea, *m_land, m_flotsam)) {
        applyHit(m_sea, *m_sea.find(hit.ship), hit);
        ++m_tally.hits;
    }
    m_land->tick(m_sea.waves, m_sea.seconds);
    for (Ship& ship : m_sea.ships) {
        suffer(m_sea, ship, m_flotsam);
        salvage(ship);
    }
    settleSinkings();
    replaceLostShips();
}

void Battle::commandShips() {
    std::vector<Shot> shots;
    for (Crew& crew : m_crews) {
        Ship* ship = findAfloat(crew);
        if (ship != nullptr && crew.captain && !ship->anchor) {
            ship->reloadFactor = seamanshipOf(m_sea.options.skill).reloadFactor;
            crew.orders = crew.captain->command(m_sea, *ship, m_sea.options.skill);
        }
        if (ship != nullptr) {
            sail(m_sea, *ship, crew.orders);
            workGuns(m_sea, *ship, crew.orders.fire, shots);
        }
        crew.orders.fire.reset();
    }
    for (const Shot& shot : shots) {
        m_balls.add(shot);
        ++m_tally.shots;
    }
}

void Battle::collide() {
    const auto shipWith = [&](kke::FloaterId body) {
        const auto found = std::ranges::find(m_sea.ships, body, &Ship::body);
        return found != m_sea.ships.end() ? &*found : nullptr;
    };
    for (const kke::FloaterContact& contact : m_sea.bodies.contacts()) {
        Ship* a = shipWith(contact.a);
        Ship* b = shipWith(contact.b);
        if (a == nullptr || (contact.b && b == nullptr) || contact.speed < kHarmlessBump / 2) {
            continue;
        }
        m_sea.events.push_back(
            {.kind = Kind::Bump, .position = contact.position, .size = contact.speed / 4, .ship = a->id});
        if (b != nullptr && contact.speed > kHarmlessBump) {
            const float blow = 2 * kRamDamage * (contact.speed - kHarmlessBump) * m_sea.options.damage;
            const float share = b->state.mass / (a->state.mass + b->state.mass);
            harm(m_sea, *a, blow * share, b->crew);
            harm(m_sea, *b, blow * (1 - share), a->crew);
        }
    }
}

void Battle::salvage(Ship& ship) {
    if (ship.team != Team::Players || ship.sinking) {
        return;
    }
    if (const std::optional<Vec3> found = m_flotsam.takeCargo(m_sea, ship)) {
        mend(ship);
        m_sea.events.push_back({.kind = Kind::Salvaged, .position = *found, .ship = ship.id, .by = ship.crew});
    }
}

void Battle::settleSinkings() {
    for (const BattleEvent& event : m_sea.events) {
        if (event.kind != Kind::Sinking) {
            continue;
        }
        const Ship& wreck = *m_sea.find(event.ship);
        Crew& crew = *findCrew(wreck.crew);
        crew.waiting = crew.team() == Team::Players ? kRespawnSeconds : kEnemyRespawnSeconds;
        ++crew.losses;
        ++m_tally.sinkings;
        if (Crew* victor = findCrew(event.by); victor != nullptr && victor->team() != crew.team()) {
            ++victor->sinkings;
        }
        m_flotsam.spillCargo(m_sea, wreck);
    }
    if (const auto sunk = std::ranges::find_if(m_sea.ships, hasSunk); sunk != m_sea.ships.end()) {
        removeShip(sunk->id);
    }
}

void Battle::replaceLostShips() {
    for (Crew& crew : m_crews) {
        if (findAfloat(crew) != nullptr || (crew.team() == Team::Enemies && !m_sea.options.enemiesReturn)) {
            continue;
        }
        crew.waiting -= kke::kTickSeconds;
        if (crew.waiting <= 0) {
            if (crew.team() == Team::Enemies) {
                crew.shipClass = enemyClassFor(m_classes, m_sea.options, m_sea.random.next());
            }
            launchAfresh(crew);
        }
    }
}

Crew* Battle::findCrew(CrewId id) {
    const auto found = std::ranges::find(m_crews, id, &Crew::id);
    return found != m_crews.end() ? &*found : nullptr;
}

const Crew* Battle::crew(CrewId id) const {
    const auto found = std::ranges::find(m_crews, id, &Crew::id);
    return found != m_crews.end() ? &*found : nullptr;
}

Ship* Battle::findAfloat(const Crew& crew) {
    Ship* ship = m_sea.find(crew.ship);
    return ship != nullptr && !ship->sinking ? ship : nullptr;
}

const Ship* Battle::shipOf(CrewId id) const {
    const Crew* found = crew(id);
    return found != nullptr ? m_sea.find(found->ship) : nullptr;
}

bool Battle::isWon() const {
    return !m_sea.options.enemiesReturn && std::ranges::contains(m_crews, Team::Enemies, &Crew::team) &&
           std::ranges::all_of(m_sea.ships,
                               [](const Ship& ship) { return ship.team == Team::Players || ship.sinking; });
}

void Battle::hashState(kke::StateHash& hash) const {
    for (const OptionField& option : optionFields()) {
        hash.add(option.get(m_sea.options));
    }
    hash.add(m_sea.seconds);
    hash.add(m_sea.random.state());
    hash.add(m_tally);
    m_sea.bodies.hashState(hash);
    for (const Ship& ship : m_sea.ships) {
        ship.hashState(hash);
    }
    for (const Crew& crew : m_crews) {
        hash.add(std::array{crew.sinkings, crew.losses, static_cast<int>(crew.shipClass)});
        hash.add(crew.waiting);
        if (crew.captain) {
            crew.captain->hashState(hash);
        }
    }
    m_balls.hashState(hash);
    m_flotsam.hashState(hash);
    m_land->hashState(hash);
}

} // namespace sea
