#include <kke/app/Reports.h>
#include <kke/world/Creatures.h>
#include <kke/world/Player.h>
#include <kke/world/World.h>

#include <array>
#include <set>
#include <utility>

namespace kke {
namespace {

constexpr std::array<std::string_view, 4> kStateNames{"grounded", "airborne", "vaulting", "climbing"};

Value levelsReport(const std::vector<const Level*>& levels) {
    std::size_t instances = 0;
    std::size_t standIns = 0;
    std::set<std::string> missing;
    for (const Level* level : levels) {
        instances += level->instances().size();
        standIns += level->standInCount();
        missing.insert(level->missingAssets().begin(), level->missingAssets().end());
    }
    Value report = Value::object();
    report.set("instances", instances);
    report.set("standIns", standIns);
    report.set("missing", std::span<const std::string>(std::vector(missing.begin(), missing.end())));
    return report;
}

} // namespace

Value sceneReport(const Level& level) {
    return levelsReport({&level});
}

Value sceneReport(const World& world) {
    std::vector<const Level*> levels;
    for (const WorldScene& scene : world.scenes()) {
        levels.push_back(scene.level.get());
    }
    return levelsReport(levels);
}

Value animalsReport(const Creatures& creatures) {
    Value animals = Value::list();
    for (const auto& [thing, creature] : creatures.all()) {
        if (const auto animal = creatures.ai().view(creature.agent)) {
            Value entry = Value::object();
            entry.set("species", animal->species);
            entry.set("position", animal->position);
            entry.set("action", animal->action);
            animals.push(std::move(entry));
        }
    }
    return animals;
}

Value playerReport(const Player& player) {
    const Locomotion& body = player.locomotion();
    Value about = Value::object();
    about.set("position", player.position());
    about.set("yaw", player.yaw());
    about.set("state", kStateNames[std::to_underlying(body.pose().state)]);
    about.set("vaults", body.vaultCount());
    about.set("climbs", body.climbCount());
    Value report = Value::object();
    report.set("player", about);
    report.set("view", cameraModeName(player.rig().mode()));
    return report;
}

} // namespace kke
