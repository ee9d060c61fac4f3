#pragma once

// What a ping finds round a point. Audio::ping plays the echoes; findEchoes only looks.
//
//     for (const Echo& echo : findEchoes(feet, level.rayCaster())) { mark(echo.position); }

#include <kke/core/RayCast.h>

#include <vector>

namespace kke {

struct PingSettings {
    float range = 20;    ///< m
    float height = 1.3f; ///< m above the feet that the highest rays fly at.
    int directions = 16; ///< Sectors round the compass. Each gives at most one fence and one wall.
    float speed = 40;    ///< m/s there and back: far below sound's, so that the ear can tell distances apart.
};

struct Echo {
    Vec3 position{0};
    Vec3 normal{0, 0, 1};
    float distance = 0; ///< m
    float delay = 0;    ///< s from the ping until it is heard.
    bool opaque = true; ///< A wall, not a fence.
};

/// Nearest first. Ground and gentle slopes give no echo; a wall behind a fence does.
[[nodiscard]] std::vector<Echo> findEchoes(Vec3 feet, const RayCaster& level, const PingSettings& settings = {});

} // namespace kke
