#pragma once

// The open sea, as a sum of Gerstner waves. Physics asks it and the renderer draws it, so the two agree.
//
//     const OceanWaves waves({.height = 2, .windYaw = 90});
//     const float y = waves.height(onGround(buoy), seconds);
//
// It holds no clock. Time is a double, so that the waves are as exact after hours as at the start.

#include <kke/core/Math.h>

#include <array>
#include <cstdint>
#include <span>

namespace kke {

struct OceanSettings {
    static constexpr float kMaxHeight = 8;

    float height = 1.2f;     ///< m, 0..kMaxHeight: from crest to trough of the big waves that come every minute or so.
    float windYaw = 60;      ///< Degrees: the way that the waves run. 0 is towards +Z, and 90 towards +X.
    float length = 60;       ///< m, 5..500: from crest to crest of the longest wave.
    float choppiness = 0.8f; ///< 0..1: from round swell to sharp crests. They never fold over.
    float level = 0;         ///< m: the height of calm water.
    std::uint32_t seed = 0;

    [[nodiscard]] bool operator==(const OceanSettings&) const = default;
};

/// It moves the water that rests at p up by `amplitude` sin(a), and along `direction` by `sideways` cos(a), where
/// a = `wavenumber` dot(`direction`, p) - `angularSpeed` t + `phase`.
struct GerstnerWave {
    Vec2 direction{0, 1};   ///< X and Z, of length 1.
    float wavenumber = 1;   ///< Radians a metre.
    float angularSpeed = 0; ///< Radians a second.
    float amplitude = 0;    ///< m
    float sideways = 0;     ///< m
    float phase = 0;        ///< Radians

    /// `a`, in 0..2 pi, worked out in double precision.
    [[nodiscard]] float angleAt(Vec2 rest, double seconds) const;
};

struct WaterSample {
    float height = 0;     ///< m
    Vec3 normal{0, 1, 0}; ///< Of length 1.
    Vec3 velocity{0};     ///< m/s of the water at the surface.
};

/// It never changes, so any thread may ask it. For other weather, make another.
class OceanWaves {
public:
    static constexpr std::size_t kWaveCount = 8;

    /// A setting that is out of its range is clamped, and one that is not finite takes its default.
    explicit OceanWaves(const OceanSettings& settings = {});

    [[nodiscard]] const OceanSettings& settings() const { return m_settings; }

    /// The longest first.
    [[nodiscard]] std::span<const GerstnerWave, kWaveCount> waves() const { return m_waves; }

    /// Where the water that rests at `rest` has been carried to.
    [[nodiscard]] Vec3 carried(Vec2 rest, double seconds) const;

    /// The surface straight above or below a place. These undo the waves' sideways motion.
    [[nodiscard]] float height(Vec2 place, double seconds) const;
    [[nodiscard]] WaterSample sample(Vec2 place, double seconds) const;

    /// height() for many places at once, and far quicker. `out` is as long as `places`.
    void heights(std::span<const Vec2> places, double seconds, std::span<float> out) const;

private:
    OceanSettings m_settings;
    std::array<GerstnerWave, kWaveCount> m_waves;
};

} // namespace kke
