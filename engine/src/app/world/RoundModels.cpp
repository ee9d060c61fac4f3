#include "app/world/RoundModels.h"

#include "app/world/MeshMaker.h"

#include <cmath>

namespace kke::looks {
namespace {

constexpr int kSlices = 36;
constexpr int kRings = 18;

Vertex onBall(int slice, int ring) {
    const float down = glm::radians(180.0f * static_cast<float>(ring) / kRings);
    const float across = ring % kRings == 0 ? 0 : std::sin(down);
    const Vec3 normal =
        directionFromYaw(360.0f * static_cast<float>(slice % kSlices) / kSlices) * across + kUp * std::cos(down);
    return {.position = normal / 2.0f, .normal = normal};
}

bool isStripe(int slice, int ring) {
    return slice % (kSlices / 3) < 3 && ring > 0 && ring < kRings - 1;
}

template <class Wanted>
ModelRef ballPatches(const Material& material, const Wanted& wanted) {
    MeshMaker mesh;
    for (int ring = 0; ring < kRings; ++ring) {
        for (int slice = 0; slice < kSlices; ++slice) {
            if (wanted(slice, ring)) {
                mesh.addFace(std::array{onBall(slice, ring), onBall(slice + 1, ring), onBall(slice + 1, ring + 1),
                                        onBall(slice, ring + 1)});
            }
        }
    }
    return mesh.finish(material);
}

} // namespace

Ball makeStripedBall(const Material& material) {
    return {ballPatches(material, [](int slice, int ring) { return !isStripe(slice, ring); }),
            ballPatches(material, isStripe)};
}

ModelRef makeWholeBall(const Material& material) {
    return ballPatches(material, [](int /*slice*/, int /*ring*/) { return true; });
}

ModelRef makeRod() {
    constexpr int kSides = 6;
    const auto point = [](int side, float height) {
        const Vec3 normal = directionFromYaw(360.0f * static_cast<float>(side % kSides) / kSides);
        return Vertex{.position = normal / 2.0f + kUp * height, .normal = normal};
    };
    MeshMaker mesh;
    for (int side = 0; side < kSides; ++side) {
        mesh.addFace(std::array{point(side, 0), point(side + 1, 0), point(side + 1, 1), point(side, 1)});
    }
    return mesh.finish({});
}

} // namespace kke::looks
