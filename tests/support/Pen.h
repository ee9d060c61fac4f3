#pragma once

// A scene that is one closed pen of the kit's fences, 10 m square round the origin, with the spawn south of it.

#include <kke/scene/SceneFile.h>

namespace kke::test {

inline constexpr float kPenHalf = 5; ///< m

inline SceneFile penScene(const std::string& fence = "plank_fence") {
    SceneFile scene{.spawn = {.position = {0, 0, -9}, .facing = Vec2(0, 1)}, .ground = {.size = Vec2(40)}};
    const SceneGrid row{.countX = 4, .step = {2.5f, 0}};
    for (const float side : {-kPenHalf, kPenHalf}) {
        scene.objects.push_back({.asset = fence, .position = {-3.75f, 0, side}, .grid = row});
        scene.objects.push_back({.asset = fence, .position = {side, 0, 3.75f}, .yaw = 90, .grid = row});
    }
    return scene;
}

inline bool isInPen(Vec3 position) {
    return std::abs(position.x) < kPenHalf && std::abs(position.z) < kPenHalf;
}

} // namespace kke::test
