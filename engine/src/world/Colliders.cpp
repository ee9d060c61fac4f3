#include "world/Colliders.h"

#include <kke/scene/Placement.h>
#include <kke/scene/detail/GroundMesh.h>
#include <kke/world/detail/Solid.h>

#include <algorithm>
#include <iterator>
#include <map>
#include <tuple>

namespace kke {
namespace {

/// Makes each shape once.
class Shapes {
public:
    /// Its shape is empty when the model has no rigid triangles.
    Result<BodySettings> bodyOf(const LevelInstance& instance, const SceneObject& object) {
        const Model& model = *instance.model;
        const bool isBox = object.collision == Collision::Box;
        const Transform placed = rigidPlacement(object, {instance.position, instance.matrix});
        const Result<CollisionShape>& shape =
            isBox ? box(collisionBox(object, model).size() * glm::abs(placed.scale)) : mesh(model);
        KKE_TRY(shape);
        const Mat4 matrix = placed.matrix() * Transform{.position = -anchorOf(object, model.bounds)}.matrix();
        return BodySettings{.shape = *shape,
                            .transform = {transformPoint(matrix, isBox ? model.bounds.center() : Vec3(0)),
                                          placed.rotation, isBox ? Vec3(1) : placed.scale},
                            .motion = Motion::Static,
                            .opaque = !instance.seeThrough};
    }

private:
    const Result<CollisionShape>& box(Vec3 size) {
        const auto [entry, isNew] = m_boxes.try_emplace({size.x, size.y, size.z});
        return isNew ? entry->second = CollisionShape::box(size) : entry->second;
    }

    const Result<CollisionShape>& mesh(const Model& model) {
        const auto [entry, isNew] = m_meshes.try_emplace(&model);
        return isNew ? entry->second = CollisionShape::mesh(rigidTriangles(model)) : entry->second;
    }

    std::map<std::tuple<float, float, float>, Result<CollisionShape>> m_boxes;
    std::map<const Model*, Result<CollisionShape>> m_meshes;
};

Result<BodySettings> groundBody(const Ground& ground) {
    if (!ground.exists()) {
        return BodySettings();
    }
    const bool level = isLevel(ground);
    const auto shape = level ? CollisionShape::box(atHeight(ground.size, solids::kGroundThickness))
                             : CollisionShape::mesh(groundSlab(ground, solids::kGroundThickness));
    KKE_TRY(shape);
    return BodySettings{
        .shape = *shape, .transform = {kUp * (level ? -solids::kGroundThickness / 2 : 0)}, .motion = Motion::Static};
}

} // namespace

std::string labelOf(const Level& level) {
    return level.scene().path.empty() ? "The scene" : level.scene().path.string();
}

Result<std::vector<BodySettings>> collidersOf(const Level& level) {
    const SceneFile& scene = level.scene();
    std::vector<BodySettings> bodies;
    bodies.reserve(level.instances().size() + 1);
    Shapes shapes;
    for (const LevelInstance& instance : level.instances()) {
        const SceneObject& object = scene.objects[instance.object];
        const bool solid = object.collision != Collision::None && !instance.bounds.empty();
        auto body = solid ? shapes.bodyOf(instance, object) : BodySettings();
        if (!body) {
            return fail("{}: objects[{}] ({}): {}", labelOf(level), instance.object, instance.asset,
                        body.error().message);
        }
        bodies.push_back(std::move(*body));
    }
    const auto ground = groundBody(scene.ground);
    if (!ground) {
        return fail("{}: {}", labelOf(level), ground.error().message);
    }
    bodies.push_back(*ground);
    return bodies;
}

Result<std::vector<BodyId>> addColliders(const Level& level, std::span<const BodySettings> bodies, RigidWorld& world) {
    std::vector<BodySettings> solid;
    solid.reserve(bodies.size());
    std::ranges::copy_if(bodies, std::back_inserter(solid),
                         [](const BodySettings& body) { return !body.shape.empty(); });
    const auto added = world.addAll(solid);
    if (!added) {
        return fail("{}: {}", labelOf(level), added.error().message);
    }
    std::vector<BodyId> ids;
    ids.reserve(bodies.size());
    auto next = added->begin();
    for (const BodySettings& body : bodies) {
        ids.push_back(body.shape.empty() ? BodyId() : *next++);
    }
    return ids;
}

Result<std::vector<BodyId>> Level::addColliders(RigidWorld& world) const {
    const auto bodies = collidersOf(*this);
    KKE_TRY(bodies);
    return kke::addColliders(*this, *bodies, world);
}

} // namespace kke
