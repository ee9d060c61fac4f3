#include <kke/scene/Placement.h>

#include <cmath>
#include <limits>

namespace kke {
namespace {

constexpr float kMinHalfExtent = 0.02f;

} // namespace

std::vector<Vec3> cellPositions(const SceneObject& object) {
    // Degrees are wrapped before they become radians, and quarter turns are exact, so that long rows stay straight.
    Vec3 forward = directionFromYaw(wrapDegrees(object.yaw));
    if (std::fmod(object.yaw, 90.0f) == 0) {
        forward = glm::round(forward);
    }
    const Vec3 stepX = Vec3(forward.z, 0, -forward.x) * object.grid.step.x;
    const Vec3 stepZ = forward * object.grid.step.y;
    std::vector<Vec3> cells;
    for (int row = 0; row < object.grid.countZ; ++row) {
        for (int column = 0; column < object.grid.countX; ++column) {
            cells.push_back(object.position + static_cast<float>(column) * stepX + static_cast<float>(row) * stepZ);
        }
    }
    return cells;
}

Vec3 anchorOf(const SceneObject& object, const Bounds& modelBounds) {
    return object.pivot || modelBounds.empty() ? Vec3(0) : atHeight(onGround(modelBounds.center()), modelBounds.min.y);
}

Mat4 placementMatrix(const SceneObject& object, Vec3 cell, const Bounds& modelBounds) {
    return Transform{cell, rotationFromYaw(wrapDegrees(object.yaw)), object.scale}.matrix() *
           Transform{.position = -anchorOf(object, modelBounds)}.matrix();
}

Bounds collisionBox(const SceneObject& object, const Model& model) {
    const Vec3 half = glm::max(model.bounds.size() / 2.0f, kMinHalfExtent / glm::abs(object.scale));
    return {model.bounds.center() - half, model.bounds.center() + half};
}

TriangleMesh collisionMesh(const SceneObject& object, const Model& model) {
    if (object.collision == Collision::Mesh) {
        return rigidTriangles(model);
    }
    TriangleMesh mesh;
    if (object.collision == Collision::Box && !model.bounds.empty()) {
        mesh.addBox(collisionBox(object, model));
    }
    return mesh;
}

TriangleMesh rigidTriangles(const Model& model) {
    const std::vector<Vec3> positions = posedPositions(model);
    constexpr std::uint32_t kUnused = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> places(positions.size(), kUnused);
    TriangleMesh mesh;
    for (const MeshPart& part : model.parts) {
        if (part.skinned) {
            continue;
        }
        for (const std::uint32_t index : std::span(model.indices).subspan(part.firstIndex, part.indexCount)) {
            if (places[index] == kUnused) {
                places[index] = static_cast<std::uint32_t>(mesh.positions.size());
                mesh.positions.push_back(positions[index]);
            }
            mesh.indices.push_back(places[index]);
        }
    }
    return mesh;
}

} // namespace kke
