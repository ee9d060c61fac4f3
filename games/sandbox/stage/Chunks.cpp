#include "stage/Chunks.h"

namespace sandbox {

kke::SceneObject Piece::alone(const StagedCell& cell) const {
    const kke::SceneObject& whole = object();
    return {.asset = whole.asset,
            .position = kke::atHeight(kke::onGround(cell.position), whole.position.y),
            .yaw = whole.yaw,
            .scale = whole.scale,
            .collision = whole.collision,
            .pivot = whole.pivot,
            .pack = whole.pack,
            .texture = whole.texture};
}

int ChunkKey::layerFor(float reach) {
    int layer = 0;
    while (layer < kLayers - 1 && reach > sideOf(layer)) {
        ++layer;
    }
    return layer;
}

float ChunkKey::sideOf(int layer) {
    constexpr int kNarrowest = 16;
    constexpr float kBoundless = 1e30f;
    return layer < kLayers - 1 ? static_cast<float>(kNarrowest << (2 * layer)) : kBoundless;
}

ChunkKey ChunkKey::at(int layer, kke::Vec3 position) {
    constexpr float kFarthest = 1e9f; // Within an int.
    const glm::ivec2 square = glm::floor(glm::clamp(kke::onGround(position) / sideOf(layer), -kFarthest, kFarthest));
    return {layer, square.y, square.x};
}

bool overlapOnMap(const kke::Bounds& a, const kke::Bounds& b) {
    return a.min.x <= b.max.x && b.min.x <= a.max.x && a.min.z <= b.max.z && b.min.z <= a.max.z;
}

} // namespace sandbox
