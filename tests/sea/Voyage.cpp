#include "Voyage.h"

namespace sea::test {

kke::Path gameFolder() {
    return kke::test::sourceDirectory() / "games/sea_demo";
}

std::vector<ShipClass> shipClasses() {
    kke::Log log;
    return readShipClasses(kke::DataFile::load(gameFolder() / "ships.yaml", log).value(), log).value();
}

std::unique_ptr<Land> openWater() {
    return Land::create().value();
}

std::unique_ptr<Land> islands() {
    static kke::Log log({.print = false});
    static kke::AssetCatalog catalog = kke::AssetCatalog::open({}, log).value();
    kke::Workers workers(1);
    kke::SceneFile scene = kke::SceneFile::load(gameFolder() / "islands.scene.yaml", log).value();
    return Land::create(kke::Level::load(std::move(scene), catalog, workers, log, Land::kLevelSettings).value(),
                        Palisade::read(kke::DataFile::load(gameFolder() / "fort.yaml", log).value(), log).value())
        .value();
}

Voyage::Voyage(const BattleOptions& options, std::size_t shipClass, std::unique_ptr<Land> land, std::uint64_t seed)
    : battle(shipClasses(), std::move(land), options, seed),
      me(battle.fleet().join(0, "Me", shipClass)),
      helmsman(controls, me) {
    helmsman.follow(battle);
}

void Voyage::run(float seconds, const std::function<void()>& each) {
    for (long left = std::lround(seconds * kke::kTicksPerSecond); left > 0; --left) {
        battle.tick();
        if (each) {
            each();
        }
    }
}

void Voyage::play(const kke::Actions& actions) {
    helmsman.command(battle, actions);
    battle.tick();
    helmsman.follow(battle);
}

void Voyage::autoplay() {
    kke::Actions actions;
    autopilot.play(battle, helmsman, actions);
    play(actions);
}

CrewId Voyage::addTarget(std::size_t shipClass, kke::Vec2 place, float yaw) {
    const CrewId crew = battle.fleet().join(1, "Target", shipClass);
    battle.fleet().place(crew, place, yaw);
    battle.order(crew, {.sails = Sails::Furled});
    return crew;
}

int Voyage::count(BattleEvent::Kind kind) const {
    return static_cast<int>(std::ranges::count(battle.sea().events, kind, &BattleEvent::kind));
}

std::uint64_t Voyage::hash() const {
    kke::StateHash state;
    battle.hashState(state);
    helmsman.hashState(state);
    return state.value();
}

} // namespace sea::test
