#pragma once

// Smooth randomness, for hills, wind and wobble.
//
//     const float height = 3 * fractalNoise(onGround(position) / 40.0f, 4, seed);

#include <kke/core/Math.h>

#include <cstdint>

namespace kke {

/// Smooth seeded noise in -1..1, with bumps about one unit apart.
[[nodiscard]] float valueNoise(Vec2 point, std::uint32_t seed = 0);
[[nodiscard]] float valueNoise(Vec3 point, std::uint32_t seed = 0);

/// `octaves` layers of valueNoise, each twice as fine and half as strong as the last; also in -1..1.
[[nodiscard]] float fractalNoise(Vec2 point, int octaves, std::uint32_t seed = 0);

} // namespace kke
