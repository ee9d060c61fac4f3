#include "play/Foothold.h"

namespace sandbox {
namespace {

constexpr float kLentMargin = 20; // m of lent ground round all that there is.
constexpr float kFromEdge = 1;    // m

bool hasFoothold(const kke::Level& level) {
    const kke::SceneFile& scene = level.scene();
    const kke::Vec3 feet = scene.ground.heights.above(scene.spawn.position);
    const kke::RayCaster rays = level.rayCaster();
    return rays && rays({feet + kke::kUp, -kke::kUp, 1000, kke::RayStops::AtAnything});
}

} // namespace

kke::Result<kke::Level> loadWithFoothold(kke::App& app, kke::SceneFile scene) {
    const auto load = [&](kke::SceneFile file) {
        return kke::Level::load(std::move(file), app.catalog, app.workers, app.log, {.bakeNavMesh = false});
    };
    if (!scene.ground.exists()) { // Its hills count for nothing, and must not rise from a ground that is lent.
        scene.ground.heights = kke::GroundHeights();
    }
    kke::Vec3& spawn = scene.spawn.position;
    spawn.y = scene.ground.exists() ? std::max(spawn.y, 0.0f) : spawn.y;
    auto level = load(scene);
    if (!level || hasFoothold(*level)) {
        return level;
    }
    if (scene.ground.exists()) {
        const kke::Vec2 half = glm::max(scene.ground.size / 2.0f - kFromEdge, 0.0f);
        spawn = kke::atHeight(glm::clamp(kke::onGround(spawn), -half, half));
        app.panel.post("The spawn is off the ground's edge", kke::theme::kBad);
    } else {
        kke::Bounds all = level->bounds();
        all.include(spawn);
        scene.ground.size = 2.0f * (kke::onGround(glm::max(glm::abs(all.min), glm::abs(all.max))) + kLentMargin);
        spawn.y = std::max(spawn.y, 0.0f);
        app.panel.post("Nothing to stand on: here is a ground", kke::theme::kBad);
    }
    return load(std::move(scene));
}

} // namespace sandbox
