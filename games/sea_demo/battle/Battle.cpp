#include "battle/Battle.h"

#include "battle/Sailing.h"

namespace sea {
namespace {

using kke::Vec3;
using Kind = BattleEvent::Kind;

constexpr float kHarmlessBump = 2; ///< m/s
constexpr float kRamDamage = 22;   ///< For each m/s above that, from a ship of the same weight.

BattleEvent firing(const Shot& shot) {
    return {Kind::Fired,
            shot.arc.origin,
            kke::normalizeOr(shot.arc.velocity, kke::kUp),
            std::cbrt(shot.pounds / 12),
            shot.ship,
            shot.by,
            shot.side,
            shot.gun};
}

} // namespace

Battle::Battle(std::vector<ShipClass> classes, std::unique_ptr<Land> land, const BattleOptions& options,
               std::uint64_t seed)
    : m_land(std::move(land)),
      m_sea{.options = options,
            .waves = kke::OceanWaves(options.ocean()),
            .seabed = m_land->seabed(),
            .bodies = kke::FloatingBodies(m_land->seabed()),
            .random = kke::Random(seed)},
      m_fleet(m_sea, std::move(classes)) {}

void Battle::restart(bool fight) {
    m_balls.clear();
    m_flotsam.clear(m_sea);
    m_tally = {};
    std::ignore = m_land->rebuildFort(); // It has been built before.
    m_fleet.restart(fight);
}

void Battle::setOptions(const BattleOptions& options) {
    const BattleOptions before = std::exchange(m_sea.options, options);
    m_sea.waves = kke::OceanWaves(options.ocean());
    m_fleet.muster(options.mode != before.mode || options.enemyClass != before.enemyClass);
}

void Battle::order(CrewId crew, const Orders& orders) {
    if (Crew* found = m_fleet.find(crew)) {
        found->orders = orders;
    }
}

void Battle::showShot(const Shot& shot) {
    m_balls.add(shot, true);
    m_sea.events.push_back(firing(shot));
}

void Battle::tick() {
    m_sea.events.erase(m_sea.events.begin(), m_sea.events.begin() + static_cast<std::ptrdiff_t>(m_staleEvents));
    m_deeds = {};
    commandShips();
    throwThings();

    m_sea.seconds += 1.0 / kke::kTicksPerSecond;
    m_sea.bodies.step(m_sea.waves, m_sea.seconds);
    for (Ship& ship : m_sea.ships) {
        ship.state = *m_sea.bodies.body(ship.body);
    }
    m_flotsam.tick(m_sea);
    collide();
    flyBalls();
    m_land->tick(m_sea.waves, m_sea.seconds);

    for (Ship& ship : m_sea.ships) {
        suffer(m_sea, ship, m_flotsam);
        salvage(ship);
    }
    for (const BattleEvent& event : m_sea.events) {
        if (const Ship* wreck = event.kind == Kind::Sinking ? m_sea.find(event.ship) : nullptr) {
            m_fleet.noteSinking(*wreck, event.by);
            m_flotsam.spillCargo(m_sea, *wreck);
        }
    }
    m_fleet.tick();
    m_staleEvents = m_sea.events.size();
}

void Battle::commandShips() {
    for (Crew& crew : m_fleet.crews()) {
        Ship* ship = m_fleet.isLocal(crew) ? m_fleet.findAfloat(crew) : nullptr;
        if (ship != nullptr && crew.captain && !ship->anchor) {
            ship->reloadFactor = seamanshipOf(m_sea.options.skill).reloadFactor;
            crew.orders = crew.captain->command(m_sea, *ship, m_sea.options.skill);
        }
        if (ship != nullptr) {
            sail(m_sea, *ship, crew.orders);
            workGuns(m_sea, *ship, crew.orders.fire, m_deeds.shots);
        }
        crew.orders.fire.reset();
    }
    for (const Shot& shot : m_deeds.shots) {
        m_balls.add(shot, false);
        m_sea.events.push_back(firing(shot));
        ++m_tally.shots;
    }
}

void Battle::throwThings() {
    for (const Throw& thing : std::exchange(m_throws, {})) {
        if (const Ship* ship = shipOf(thing.crew); ship != nullptr && !ship->sinking) {
            m_flotsam.throwOverboard(m_sea, *ship, thing.kind, thing.direction);
            m_deeds.throws.insert(m_deeds.throws.end(), ship->remote ? 0 : 1, thing);
        }
    }
}

void Battle::flyBalls() {
    Impacts impacts = m_balls.tick(m_sea, *m_land, m_flotsam, m_fleet.machine() == Fleet::kHost);
    m_deeds.strikes = std::move(impacts.strikes);
    for (const Hit& hit : impacts.hits) {
        ++m_tally.hits;
        if (Ship& ship = *m_sea.find(hit.ship); ship.remote) {
            m_deeds.hits.push_back(hit);
        } else {
            applyHit(m_sea, ship, hit);
        }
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
    if (ship.team != Team::Players || ship.sinking || ship.remote) {
        return;
    }
    if (const std::optional<Vec3> found = m_flotsam.takeCargo(m_sea, ship)) {
        mend(ship);
        m_sea.events.push_back({.kind = Kind::Salvaged, .position = *found, .ship = ship.id, .by = ship.crew});
    }
}

const Ship* Battle::shipOf(CrewId id) const {
    const Crew* found = crew(id);
    return found != nullptr ? m_sea.find(found->ship) : nullptr;
}

bool Battle::isWon() const {
    return !m_sea.options.enemiesReturn && std::ranges::contains(crews(), Team::Enemies, &Crew::team) &&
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
    m_fleet.hashState(hash);
    m_balls.hashState(hash);
    m_flotsam.hashState(hash);
    m_land->hashState(hash);
}

} // namespace sea
