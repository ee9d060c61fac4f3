#include "online/Herald.h"

namespace sea {
namespace {

using wire::Record;

constexpr int kTicksBetweenBurns = 20; ///< A fire harms in every tick, and is told of only so often.

wire::Roster rosterOf(const Battle& battle) {
    wire::Roster roster;
    for (const Crew& crew : battle.crews()) {
        if (battle.fleet().isLocal(crew)) {
            roster.crews.push_back({crew.id, crew.owner.seat, crew.name, crew.sinkings, crew.losses});
        }
    }
    return roster;
}

wire::MastNews newsOf(const MastState& mast) {
    if (mast.stage == MastState::Stage::Toppling) {
        return mast.rate > 0 ? wire::MastNews::ToPort : wire::MastNews::ToStarboard;
    }
    return mast.stage == MastState::Stage::Standing ? wire::MastNews::Standing : wire::MastNews::Gone;
}

wire::Condition conditionOf(const Battle& battle, const Ship& ship, std::size_t scarsTold) {
    const auto fresh = std::span(ship.scars).last(std::min(ship.scarCount - scarsTold, ship.scars.size()));
    wire::Condition news{.ship = ship.id,
                         .crew = ship.crew,
                         .shipClass = static_cast<std::size_t>(ship.kind - battle.classes().data()),
                         .place = kke::onGround(ship.position()),
                         .yaw = ship.yaw(),
                         .health = ship.health,
                         .fires = ship.fires,
                         .scars = {fresh.begin(), fresh.end()},
                         .sinking = ship.sinking};
    std::ranges::transform(ship.masts, std::back_inserter(news.masts), newsOf);
    if (const Crew* victor = battle.crew(ship.lastHitBy)) {
        news.victorMachine = victor->owner.machine;
        news.victor = victor->homeId;
    }
    return news;
}

void addIfChanged(Record record, kke::NetBytes& told, std::vector<Record>& records) {
    if (kke::NetBytes bytes = wire::encode({&record, 1}); bytes != told) {
        told = std::move(bytes);
        records.push_back(std::move(record));
    }
}

void addDeeds(const Battle& battle, std::vector<Record>& records) {
    const Deeds& deeds = battle.deeds();
    for (const Shot& shot : deeds.shots) {
        records.emplace_back(wire::Fired{shot.ship, shot.side, shot.gun, shot.arc});
    }
    for (Hit hit : deeds.hits) {
        if (const Ship* ship = battle.sea().find(hit.ship)) {
            hit.ship = ship->homeId;
            records.emplace_back(wire::Struck{battle.crew(ship->crew)->owner.machine, hit});
        }
    }
    for (const FortStrike& strike : deeds.strikes) {
        records.emplace_back(wire::FortHit{strike});
    }
    for (const Throw& thing : deeds.throws) {
        records.emplace_back(wire::Thrown{thing});
    }
}

} // namespace

std::vector<Record> Herald::changes(const Battle& battle, const std::optional<wire::Settings>& settings) {
    std::vector<Record> records;
    if (settings) {
        addIfChanged(*settings, m_settings, records);
        addFort(battle.land(), records);
    }
    addIfChanged(rosterOf(battle), m_roster, records);
    ++m_ticks;
    addShips(battle, records);
    addDeeds(battle, records);
    return records;
}

void Herald::addShips(const Battle& battle, std::vector<Record>& records) {
    std::erase_if(m_ships, [&](const auto& entry) {
        const bool gone = battle.sea().find(entry.first) == nullptr;
        records.insert(records.end(), gone ? 1 : 0, wire::Gone{entry.first});
        return gone;
    });
    for (const Ship& ship : battle.sea().ships) {
        if (ship.remote) {
            continue;
        }
        const auto [entry, isNew] = m_ships.try_emplace(ship.id);
        Told& told = entry->second;
        Told now{ship.health, ship.mastsStanding(), ship.firesBurning(), ship.sinking.has_value(), ship.scarCount};
        if (now.fires > 0 && m_ticks % kTicksBetweenBurns != 0) {
            now.health = told.health;
        }
        if (isNew || now != told) {
            records.emplace_back(conditionOf(battle, ship, told.scars));
            told = now;
            told.health = ship.health;
        }
    }
}

void Herald::addFort(const Land& land, std::vector<Record>& records) {
    const bool rebuilt = std::exchange(m_timesBuilt, land.timesBuilt()) != land.timesBuilt();
    const auto fresh = land.strikes().subspan(rebuilt ? 0 : m_strikes);
    m_strikes = land.strikes().size();
    if (rebuilt || !fresh.empty()) {
        records.emplace_back(wire::FortNews{rebuilt, {fresh.begin(), fresh.end()}});
    }
}

std::vector<Record> Herald::greeting(const Battle& battle, const std::optional<wire::Settings>& settings) {
    std::vector<Record> records{wire::Greeting(), rosterOf(battle)};
    for (const Ship& ship : battle.sea().ships) {
        if (!ship.remote) {
            records.emplace_back(conditionOf(battle, ship, 0));
        }
    }
    if (settings) {
        const auto strikes = battle.land().strikes();
        records.emplace_back(*settings);
        records.emplace_back(wire::FortNews{true, {strikes.begin(), strikes.end()}});
    }
    return records;
}

wire::Poses Herald::poses(const Battle& battle, double seconds) {
    wire::Poses poses{seconds};
    for (const Ship& ship : battle.sea().ships) {
        if (!ship.remote) {
            poses.ships.push_back({ship.id, ship.position(), ship.state.transform.rotation, ship.state.velocity,
                                   ship.canvas, ship.rudder});
        }
    }
    return poses;
}

} // namespace sea
