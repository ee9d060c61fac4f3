#include "SeaReport.h"

namespace sea {
namespace {

using kke::Value;

Value shipReport(const Battle& battle, const Ship& ship) {
    const Crew* crew = battle.crew(ship.crew);
    Value entry = Value::object();
    entry.set("id", 1'000'000 * (crew != nullptr ? crew->owner.machine : 0) + ship.homeId.value);
    entry.set("class", ship.kind->id);
    entry.set("name", crew != nullptr ? crew->name : "");
    entry.set("local", !ship.remote);
    entry.set("player", ship.team == Team::Players);
    entry.set("position", ship.position());
    entry.set("yaw", ship.yaw());
    entry.set("speed", ship.speed());
    entry.set("sails", std::to_underlying(ship.sails));
    entry.set("health", ship.health);
    entry.set("masts", ship.mastsStanding());
    entry.set("dents", ship.scarCount);
    entry.set("sunk", ship.sinking.has_value());
    return entry;
}

} // namespace

Value battleReport(const Battle& battle) {
    Value ships = Value::list();
    for (const Ship& ship : battle.sea().ships) {
        ships.push(shipReport(battle, ship));
    }
    Value scores = Value::list();
    int sinkings = 0;
    for (const Crew& crew : battle.crews()) {
        sinkings += crew.losses;
        Value score = Value::object();
        score.set("name", crew.name);
        score.set("sinkings", crew.sinkings);
        score.set("losses", crew.losses);
        scores.push(score);
    }
    Value options = Value::object();
    for (const OptionField& option : optionFields()) {
        options.set(option.name, option.get(battle.sea().options));
    }
    Value state = Value::object();
    state.set("ships", ships);
    state.set("shots", battle.tally().shots);
    state.set("hits", battle.tally().hits);
    state.set("sinkings", sinkings);
    state.set("players", std::ranges::count(battle.crews(), Team::Players, &Crew::team));
    state.set("scores", scores);
    state.set("flotsam", battle.flotsam().size());
    state.set("fort", battle.land().fortIntact());
    state.set("options", options);
    state.set("waveClock", battle.sea().seconds);
    state.set("waveHeight", battle.sea().waterAt(kke::Vec3(0)));
    return state;
}

void postNews(const Battle& battle, kke::Panel& panel) {
    for (const BattleEvent& event : battle.sea().events) {
        const Ship* ship = battle.sea().find(event.ship);
        const Crew* crew = ship != nullptr ? battle.crew(ship->crew) : nullptr;
        if (crew == nullptr) {
            continue;
        }
        const Crew* by = battle.crew(event.by);
        const kke::UiColor color = crew->team() == Team::Enemies ? kke::theme::kGood : kke::theme::kBad;
        if (event.kind == BattleEvent::Kind::Sinking) {
            panel.post(by != nullptr ? kke::formatText("{} sank {}", by->name, crew->name) : crew->name + " went down",
                       color);
        } else if (event.kind == BattleEvent::Kind::MastSnapped && !ship->sinking) {
            panel.post(crew->name + " lost a mast", color);
        } else if (event.kind == BattleEvent::Kind::Salvaged) {
            panel.post(crew->name + " took cargo aboard for repairs", kke::theme::kGood);
        }
    }
}

} // namespace sea
