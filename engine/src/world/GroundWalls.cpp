#include <kke/physics/RigidWorld.h>
#include <kke/scene/detail/GroundMesh.h>
#include <kke/world/GroundWalls.h>

namespace kke {

Result<> addGroundWalls(const Ground& ground, RigidWorld& world) {
    constexpr float kEdgeHeight = 200; // m
    if (!ground.exists()) {
        return {};
    }
    const Bounds top = groundBounds(ground);
    const Vec3 size = top.size() + kUp * kEdgeHeight;
    for (const Vec3 side : {Vec3(1, 0, 0), Vec3(-1, 0, 0), Vec3(0, 0, 1), Vec3(0, 0, -1)}) {
        const auto wall = CollisionShape::box(glm::mix(size + 2.0f, Vec3(1), glm::abs(side)));
        KKE_TRY(wall);
        KKE_TRY(world.add({.shape = *wall,
                           .transform = {.position = top.center() + side * (size + 1.0f) / 2.0f},
                           .motion = Motion::Static,
                           .opaque = false}));
    }
    return {};
}

} // namespace kke
