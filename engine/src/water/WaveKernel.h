#pragma once

#include <kke/water/OceanWaves.h>

namespace kke {

/// Steps of Newton's method that find which water has been carried to a place. The plain form and the batch share it.
inline constexpr int kWaveRounds = 3;

/// The surface's height over each of `places`, eight at a time. No place's result depends on its neighbours.
void waveHeights(std::span<const GerstnerWave, OceanWaves::kWaveCount> waves, float level, std::span<const Vec2> places,
                 double seconds, std::span<float> out);

/// A point that travels over the sea.
struct WaveProbe {
    Vec2 place{0};
    Vec2 velocity{0}; ///< m/s
};

struct WaveReading {
    float height = 0;
    float rise = 0;   ///< m/s at which the surface climbs, as the probe sees it.
    Vec3 velocity{0}; ///< m/s of the water itself.
};

/// As waveHeights(), with the surface's motion too.
void readWaves(const OceanWaves& waves, std::span<const WaveProbe> probes, double seconds, std::span<WaveReading> out);

} // namespace kke
