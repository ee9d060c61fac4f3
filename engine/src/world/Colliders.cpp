#include "world/solids/Solid.h"

#include <kke/physics/RigidWorld.h>
#include <kke/scene/Placement.h>
#include <kke/world/Level.h>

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
        const Result<CollisionShape>& shape =
            isBox ? box(collisionBox(object, model).size() * glm::abs(object.scale)) : mesh(model);
        KKE_TRY(shape);
        return BodySettings{.shape = *shape,
                            .transform = {transformPoint(instance.matrix, isBox ? model.bounds.center() : Vec3(0)),
                                          rotationFromYaw(wrapDegrees(instance.yaw)), isBox ? Vec3(1) : object.scale},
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

Result<> addBodies(const Level& level, RigidWorld& world) {
    const SceneFile& scene = level.scene();
    std::vector<BodySettings> bodies;
    bodies.reserve(level.instances().size() + 1);
    if (scene.ground.exists()) {
        const auto slab = CollisionShape::box(atHeight(scene.ground.size, solids::kGroundThickness));
        KKE_TRY(slab);
        bodies.push_back(
            {.shape = *slab, .transform = {kUp * -solids::kGroundThickness / 2.0f}, .motion = Motion::Static});
    }
    Shapes shapes;
    for (const LevelInstance& instance : level.instances()) {
        const SceneObject& object = scene.objects[instance.object];
        if (object.collision == Collision::None || instance.bounds.empty()) {
            continue;
        }
        auto body = shapes.bodyOf(instance, object);
        if (!body) {
            return fail("objects[{}] ({}): {}", instance.object, instance.asset, body.error().message);
        }
        if (!body->shape.empty()) {
            bodies.push_back(std::move(*body));
        }
    }
    KKE_TRY(world.addAll(bodies));
    return {};
}

} // namespace

Result<> Level::addColliders(RigidWorld& world) const {
    if (const Result<> added = addBodies(*this, world); !added) {
        return fail("{}: {}", scene().path.empty() ? "The scene" : scene().path.string(), added.error().message);
    }
    return {};
}

} // namespace kke
