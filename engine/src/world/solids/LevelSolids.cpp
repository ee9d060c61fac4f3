#include "world/solids/LevelSolids.h"

#include <kke/scene/Placement.h>

#include <map>
#include <tuple>

namespace kke::solids {
namespace {

constexpr float kGroundThickness = 0.5f;

/// The height of the floor that an instance stands on. One that is sunk into the ground meets walkers higher up.
float floorOf(const LevelInstance& instance, const Ground& ground) {
    const bool overGround =
        ground.exists() && glm::all(glm::lessThanEqual(glm::abs(onGround(instance.position)), ground.size / 2.0f));
    return overGround ? std::max(instance.position.y, 0.0f) : std::min(instance.position.y, instance.bounds.min.y);
}

Solid groundSolid(const Ground& ground) {
    Solid solid;
    if (ground.exists()) {
        const Vec2 half = ground.size / 2.0f;
        solid.opaque.addBox({atHeight(-half, -kGroundThickness), atHeight(half)});
        solid.navigation.triangles.addQuad(atHeight(-half), {-half.x, 0, half.y}, atHeight(half), {half.x, 0, -half.y});
    }
    return solid;
}

} // namespace

Solid measureLevel(const SceneFile& scene, std::span<const LevelInstance> instances, const NavMeshSettings& walker,
                   Workers& workers) {
    using Likeness = std::tuple<const Model*, Collision, bool, float, float, float, float>;
    std::map<Likeness, std::size_t> known;
    std::vector<const LevelInstance*> examples;
    std::vector<std::pair<const LevelInstance*, std::size_t>> uses;
    for (const LevelInstance& instance : instances) {
        const SceneObject& object = scene.objects[instance.object];
        if (object.collision == Collision::None || instance.bounds.empty()) {
            continue;
        }
        const Likeness likeness{instance.model.get(),
                                object.collision,
                                object.pivot,
                                object.scale.x,
                                object.scale.y,
                                object.scale.z,
                                instance.position.y - floorOf(instance, scene.ground)};
        const auto [entry, isNew] = known.emplace(likeness, examples.size());
        if (isNew) {
            examples.push_back(&instance);
        }
        uses.emplace_back(&instance, entry->second);
    }

    std::vector<Solid> measured(examples.size());
    workers.parallelFor(examples.size(), 1, [&](Workers::Slice slice) {
        const LevelInstance& example = *examples[slice.begin];
        SceneObject unturned = scene.objects[example.object];
        unturned.yaw = 0;
        const Vec3 anchor(0, example.position.y - floorOf(example, scene.ground), 0);
        measured[slice.begin] =
            measure(unturned, *example.model, placementMatrix(unturned, anchor, example.model->bounds), walker);
    });

    Solid level = groundSolid(scene.ground);
    for (const auto& [instance, index] : uses) {
        const Vec3 foot = atHeight(onGround(instance->position), floorOf(*instance, scene.ground));
        level.append(measured[index], Transform{foot, rotationFromYaw(wrapDegrees(instance->yaw))}.matrix());
    }
    return level;
}

} // namespace kke::solids
