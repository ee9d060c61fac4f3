#include "Stage.h"

#include <kke/world/GroundWalls.h>

#include <algorithm>

namespace parkour {
namespace {

using kke::Vec3;

constexpr float kWadingDepth = 0.3f; ///< m
constexpr float kShove = 800;        ///< N: enough to burst through a stack of crates.
constexpr float kLostBelow = 15;     ///< m under the lowest thing in the level.

kke::PlayerSettings playerIn(const kke::Level& level) {
    const auto& spawn = level.scene().spawn;
    const kke::Vec3 feet = level.scene().ground.surface().above(spawn.position);
    return {.spawn = {feet, spawn.heading(kke::SpawnYaw::ZeroFacesMinusZ)},
            .lostBelow = std::min({level.bounds().min.y, feet.y, 0.0f}) - kLostBelow,
            .locomotion = {.pushForce = kShove},
            .camera = {.armLength = 4.2f, .pivotHeight = 1.45f, .closeLift = 0.5f, .fieldOfView = 58}};
}

} // namespace

kke::Result<Stage> Stage::create(kke::Level level, CoursePlan plan, const Controls& controls,
                                 kke::AssetCatalog& catalog, kke::Log& log) {
    constexpr int kBodiesToSpare = 10'000;
    kke::RigidWorld world({.maxBodies = static_cast<int>(level.instances().size()) + kBodiesToSpare});
    auto colliders = level.addColliders(world);
    KKE_TRY(colliders);
    KKE_TRY(kke::addGroundWalls(level.scene().ground, world));
    auto props = addProps(plan, catalog, world);
    KKE_TRY(props);
    auto player = kke::Player::create(world, controls, playerIn(level));
    KKE_TRY(player);
    return Stage(std::move(level), std::move(plan), controls, std::move(world), std::move(*colliders),
                 std::move(*player), std::move(*props), log);
}

Stage::Stage(kke::Level level, CoursePlan plan, const Controls& controls, kke::RigidWorld world,
             std::vector<kke::BodyId> colliders, kke::Player player, std::vector<Prop> props, kke::Log& log)
    : m_level(std::move(level)),
      m_plan(std::move(plan)),
      m_controls(controls),
      m_world(std::move(world)),
      m_colliders(std::move(colliders)),
      m_player(std::move(player)),
      m_props(std::move(props)),
      m_log(&log) {}

void Stage::tick(const kke::Actions& actions) {
    m_player.tick(actions, wading() ? kke::Pace::Walk : kke::Pace::Sprint);
    logFailure(floatProps(m_props, m_plan, m_world));
    logFailure(m_world.step());

    const Vec3 feet = m_player.position();
    const auto burning = std::ranges::find_if(
        m_plan.stations, [&](const Station& station) { return station.lava && station.lava->depthOf(feet) > 0; });
    m_burnedAt.reset();
    if (burning != m_plan.stations.end()) {
        m_burnedAt = feet;
        goTo(*burning);
    } else if (actions.pressed(m_controls.restart)) {
        m_player.respawn();
    }
}

const Station* Stage::station() const {
    const auto found = std::ranges::find_if(
        m_plan.stations, [&](const Station& station) { return station.area.contains(m_player.position()); });
    return found == m_plan.stations.end() ? nullptr : &*found;
}

bool Stage::wading() const {
    return m_plan.waterDepthOf(m_player.position()) > kWadingDepth;
}

void Stage::logFailure(const kke::Result<>& result) {
    if (!result) {
        m_log->warn("{}", result.error().message);
    }
}

void Stage::hashState(kke::StateHash& hash) const {
    m_world.hashState(hash);
    m_player.hashState(hash);
}

} // namespace parkour
