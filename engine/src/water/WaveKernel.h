#pragma once

#include <kke/water/OceanWaves.h>

namespace kke {

/// Steps of Newton's method that find which water has been carried to a place. The plain form and the batch share it.
inline constexpr int kWaveRounds = 3;

/// The surface's height over each of `places`, eight at a time. No place's result depends on its neighbours.
void waveHeights(std::span<const GerstnerWave, OceanWaves::kWaveCount> waves, float level, std::span<const Vec2> places,
                 double seconds, std::span<float> out);

} // namespace kke
