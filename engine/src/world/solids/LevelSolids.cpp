#include "world/solids/LevelSolids.h"

#include <kke/scene/Placement.h>
#include <kke/scene/detail/GroundMesh.h>

#include <cmath>
#include <map>
#include <tuple>

namespace kke::solids {
namespace {

constexpr std::size_t kMaxMeasurements = 1000;
constexpr std::size_t kMaxKnown = 3000; // Some tens of kilobytes each.
constexpr std::size_t kMaxWalkedTriangles = 5'000'000;

/// The height of the floor that an instance would stand on if the ground were level. One that is sunk into the ground
/// meets walkers higher up.
float floorOf(const LevelInstance& instance, const SceneFile& scene) {
    const float height = scene.objects[instance.object].position.y;
    const bool overGround = scene.ground.exists() && glm::all(glm::lessThanEqual(glm::abs(onGround(instance.position)),
                                                                                 scene.ground.size / 2.0f));
    return overGround ? std::max(height, 0.0f)
                      : std::min(height, instance.bounds.min.y - (instance.position.y - height));
}

Solid groundSolid(const Ground& ground) {
    return {.navigation = {.triangles = groundTop(ground)}, .opaque = groundSlab(ground, kGroundThickness)};
}

/// All about an instance that its measurement depends on, besides its model and its object's flags.
struct Stance {
    Vec3 scale{1};
    float lift = 0; ///< m from its floor up to its anchor.

    [[nodiscard]] Stance rounded(float stepsPerDoubling) const {
        constexpr float kLiftStep = 0.05f; // m
        const Vec3 steps = glm::round(glm::log2(glm::abs(scale)) * stepsPerDoubling);
        const Vec3 nearest = glm::sign(scale) * glm::exp2(steps / stepsPerDoubling);
        return {nearest, std::round(lift * nearest.y / scale.y / kLiftStep) * kLiftStep};
    }
};

Stance stanceOf(const LevelInstance& instance, const SceneFile& scene) {
    const SceneObject& object = scene.objects[instance.object];
    return {object.scale, object.position.y - floorOf(instance, scene)};
}

Known::Key keyOf(const LevelInstance& instance, const SceneFile& scene, const NavMeshSettings& walker) {
    const SceneObject& object = scene.objects[instance.object];
    const auto [scale, lift] = stanceOf(instance, scene);
    return {instance.model, object.collision, object.pivot,
            std::array{scale.x, scale.y, scale.z, lift, walker.agentMaxClimb, walker.agentHeight}};
}

struct Groups {
    std::vector<const LevelInstance*> examples; ///< The first of each group.
    std::vector<PlacedSolid> members;           ///< `solid` is the group; the matrices are not set.
};

Groups groupAlike(const SceneFile& scene, std::span<const LevelInstance> instances,
                  std::optional<float> stepsPerDoubling) {
    using Likeness = std::tuple<const Model*, Collision, bool, float, float, float, float>;
    std::map<Likeness, std::size_t> known;
    Groups groups;
    for (std::size_t index = 0; index < instances.size(); ++index) {
        const LevelInstance& instance = instances[index];
        const SceneObject& object = scene.objects[instance.object];
        if (object.collision == Collision::None || instance.bounds.empty()) {
            continue;
        }
        const Stance own = stanceOf(instance, scene);
        const auto [scale, lift] = stepsPerDoubling ? own.rounded(*stepsPerDoubling) : own;
        const auto [entry, isNew] = known.try_emplace(
            {instance.model.get(), object.collision, object.pivot, scale.x, scale.y, scale.z, lift}, known.size());
        if (isNew) {
            groups.examples.push_back(&instance);
        }
        groups.members.push_back({.solid = entry->second, .instance = index});
    }
    return groups;
}

/// Takes the triangles of a solid that was measured in the stance `measured` exactly to those of its instance.
void fit(PlacedSolid& placed, const LevelInstance& instance, const SceneFile& scene, const Stance& measured) {
    const Stance own = stanceOf(instance, scene);
    const Vec3 stretch = own.scale / measured.scale;
    const float floor = floorOf(instance, scene) + (own.lift - measured.lift * stretch.y);
    const float ground = instance.position.y - scene.objects[instance.object].position.y;
    placed.matrix = Transform{atHeight(onGround(instance.position), ground + floor),
                              rotationFromYaw(wrapDegrees(instance.yaw)), stretch}
                        .matrix();
    placed.matrix[0].y = instance.matrix[0].y / measured.scale.x;
    placed.matrix[2].y = instance.matrix[2].y / measured.scale.z;
    placed.grounded = std::abs(floor) < kLowestBox;
}

/// On a slope it reaches from the lowest corner of its foot to the highest of its top.
NavObstacle raised(NavObstacle obstacle, const Mat4& matrix) {
    Bounds bounds;
    for (Vec2& point : obstacle.footprint) {
        bounds.include(transformPoint(matrix, atHeight(point, obstacle.minY)));
        bounds.include(transformPoint(matrix, atHeight(point, obstacle.maxY)));
        point = onGround(transformPoint(matrix, atHeight(point)));
    }
    return {std::move(obstacle.footprint), bounds.min.y, bounds.max.y};
}

std::vector<Vec2> moved(std::vector<Vec2> outline, const Mat4& matrix) {
    for (Vec2& point : outline) {
        point = onGround(transformPoint(matrix, atHeight(point)));
    }
    return outline;
}

} // namespace

std::vector<Footprint> LevelSolids::footprints() const {
    std::vector<Footprint> all;
    for (const PlacedSolid& one : placed) {
        if (one.grounded) {
            for (const Footprint& footprint : of(one).footprints) {
                all.push_back(moved(footprint, one.matrix));
            }
        }
    }
    return all;
}

std::size_t LevelSolids::walkedTriangleCount() const {
    std::size_t count = 0;
    for (const PlacedSolid& one : placed) {
        count += of(one).navigation.triangles.triangleCount();
    }
    return count;
}

Result<NavGeometry> LevelSolids::navigation() const {
    if (const std::size_t count = walkedTriangleCount(); count > kMaxWalkedTriangles) {
        return fail(R"(navmesh: the level has {} triangles to walk on, and the limit is {}; give small things the )"
                    R"(collision "box" or "none")",
                    count, kMaxWalkedTriangles);
    }
    NavGeometry all;
    for (const PlacedSolid& one : placed) {
        all.triangles.append(of(one).navigation.triangles, one.matrix);
        for (const NavObstacle& obstacle : of(one).navigation.obstacles) {
            all.obstacles.push_back(raised(obstacle, one.matrix));
        }
    }
    return all;
}

LevelSolids measureLevel(const SceneFile& scene, std::span<const LevelInstance> instances,
                         const NavMeshSettings& walker, Workers& workers, Known* known) {
    Groups groups = groupAlike(scene, instances, std::nullopt);
    for (const float stepsPerDoubling : {8.0f, 4.0f}) {
        if (groups.examples.size() > kMaxMeasurements) {
            groups = groupAlike(scene, instances, stepsPerDoubling);
        }
    }

    LevelSolids level{.solids = std::vector<Solid>(groups.examples.size())};
    workers.parallelFor(groups.examples.size(), 1, [&](Workers::Slice slice) {
        const LevelInstance& example = *groups.examples[slice.begin];
        if (known != nullptr) {
            if (const auto found = known->solids.find(keyOf(example, scene, walker)); found != known->solids.end()) {
                level.solids[slice.begin] = found->second;
                return;
            }
        }
        SceneObject unturned = scene.objects[example.object];
        unturned.yaw = 0;
        const Vec3 anchor(0, stanceOf(example, scene).lift, 0);
        level.solids[slice.begin] =
            measure(unturned, *example.model, placementMatrix(unturned, anchor, example.model->bounds), walker);
    });

    if (known != nullptr) {
        if (known->solids.size() > kMaxKnown) {
            known->solids.clear();
        }
        for (std::size_t group = 0; group < groups.examples.size(); ++group) {
            known->solids.try_emplace(keyOf(*groups.examples[group], scene, walker), level.solids[group]);
        }
    }

    level.placed.reserve(groups.members.size() + 1);
    level.placed.push_back({.solid = level.solids.size()});
    level.solids.push_back(groundSolid(scene.ground));
    for (PlacedSolid member : groups.members) {
        fit(member, instances[*member.instance], scene, stanceOf(*groups.examples[member.solid], scene));
        level.placed.push_back(member);
    }
    return level;
}

} // namespace kke::solids
