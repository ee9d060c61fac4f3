#include "water/WaveKernel.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kke {
namespace {

// The compiler's vector types: one AVX2 register each where the build has them, and the same bits without.
using Float8 = float __attribute__((vector_size(32)));
using Float4 = float __attribute__((vector_size(16)));
using Double4 = double __attribute__((vector_size(32)));

constexpr std::size_t kLanes = 8;
constexpr double kTurn = 2 * std::numbers::pi;

/// A wave at one instant. Its angles are in turns, which wrap by rounding.
struct FrozenWave {
    glm::dvec2 exactTurns; ///< A metre.
    double phase;
    Vec2 turns;
    Vec2 sideways;
    Vec3 squeeze; ///< How the sideways motion changes with the resting place: XX, XZ and ZZ.
    float amplitude;
    Vec2 slope;
    Vec3 orbit; ///< m/s of the water at most: along X and Z by the sine, and up by the cosine.
};

using FrozenSea = std::array<FrozenWave, OceanWaves::kWaveCount>;

FrozenWave freeze(const GerstnerWave& wave, double seconds) {
    const glm::dvec2 turns = glm::dvec2(wave.direction) * (wave.wavenumber / kTurn);
    const Vec2 way = wave.direction;
    return {.exactTurns = turns,
            .phase = (wave.phase - wave.angularSpeed * seconds) / kTurn,
            .turns = Vec2(turns),
            .sideways = way * wave.sideways,
            .squeeze = Vec3(way.x * way.x, way.x * way.y, way.y * way.y) * wave.sideways * wave.wavenumber,
            .amplitude = wave.amplitude,
            .slope = way * wave.amplitude * wave.wavenumber,
            .orbit = atHeight(way * wave.sideways, -wave.amplitude) * wave.angularSpeed};
}

FrozenSea freeze(std::span<const GerstnerWave, OceanWaves::kWaveCount> waves, double seconds) {
    FrozenSea sea;
    std::ranges::transform(waves, sea.begin(), [&](const GerstnerWave& wave) { return freeze(wave, seconds); });
    return sea;
}

/// In -0.5..0.5. Adding so large a number pushes the fraction out of the mantissa.
Float4 wrapped(Double4 turns) {
    return __builtin_convertvector(turns - ((turns + 0x1.8p52) - 0x1.8p52), Float4);
}

struct SineAndCosine {
    Float8 sine;
    Float8 cosine;
};

/// To 2e-5, by doubling the half angle, whose series are short.
[[gnu::always_inline]] inline SineAndCosine ofTurns(Float8 turns) {
    const Float8 x = turns - ((turns + 0x1.8p23f) - 0x1.8p23f);
    const Float8 square = x * x;
    const Float8 sine = x * (3.141582f + square * (-5.167143f + square * (2.541899f + square * -0.5546362f)));
    const Float8 cosine = 0.9999933f + square * (-4.933938f + square * (4.041284f + square * -1.222127f));
    const Float8 twice = sine + sine;
    return {twice * cosine, 1.0f - twice * sine};
}

/// Over eight places. What a caller leaves unread is never worked out.
struct EightSurfaces {
    Float8 height{};
    Float8 slopeX{}; ///< Rise over run, along the map.
    Float8 slopeZ{};
    Float8 velocityX{};
    Float8 velocityY{};
    Float8 velocityZ{};
};

[[gnu::always_inline]] inline EightSurfaces eightSurfaces(const FrozenSea& sea, std::span<const Vec2, kLanes> at) {
    const Double4 lowX{at[0].x, at[1].x, at[2].x, at[3].x};
    const Double4 lowZ{at[0].y, at[1].y, at[2].y, at[3].y};
    const Double4 highX{at[4].x, at[5].x, at[6].x, at[7].x};
    const Double4 highZ{at[4].y, at[5].y, at[6].y, at[7].y};
    std::array<Float8, OceanWaves::kWaveCount> angles;
    for (std::size_t i = 0; i < sea.size(); ++i) {
        const glm::dvec2 turns = sea[i].exactTurns;
        angles[i] =
            __builtin_shufflevector(wrapped(lowX * turns.x + lowZ * turns.y + sea[i].phase),
                                    wrapped(highX * turns.x + highZ * turns.y + sea[i].phase), 0, 1, 2, 3, 4, 5, 6, 7);
    }

    Float8 restX{}; // From the place.
    Float8 restZ{};
    EightSurfaces out;
    for (int round = 1; round <= kWaveRounds; ++round) {
        Float8 missX = restX;
        Float8 missZ = restZ;
        Float8 xx = 1.0f + Float8{};
        Float8 xz{};
        Float8 zz = xx;
        Float8 slopeX{};
        Float8 slopeZ{};
        for (std::size_t i = 0; i < sea.size(); ++i) {
            const FrozenWave& wave = sea[i];
            const auto [sine, cosine] = ofTurns(angles[i] + restX * wave.turns.x + restZ * wave.turns.y);
            missX += cosine * wave.sideways.x;
            missZ += cosine * wave.sideways.y;
            xx -= sine * wave.squeeze.x;
            xz -= sine * wave.squeeze.y;
            zz -= sine * wave.squeeze.z;
            if (round == kWaveRounds) {
                out.height += sine * wave.amplitude;
                out.velocityX += sine * wave.orbit.x;
                out.velocityY += cosine * wave.orbit.y;
                out.velocityZ += sine * wave.orbit.z;
                slopeX += cosine * wave.slope.x;
                slopeZ += cosine * wave.slope.y;
            }
        }
        const Float8 scale = 1.0f / (xx * zz - xz * xz);
        const Float8 stepX = (xz * missZ - zz * missX) * scale;
        const Float8 stepZ = (xz * missX - xx * missZ) * scale;
        restX += stepX;
        restZ += stepZ;
        if (round == kWaveRounds) {
            out.height += slopeX * stepX + slopeZ * stepZ; // The last step is so short that the slope will do.
            out.slopeX = (zz * slopeX - xz * slopeZ) * scale;
            out.slopeZ = (xx * slopeZ - xz * slopeX) * scale;
        }
    }
    return out;
}

} // namespace

void waveHeights(std::span<const GerstnerWave, OceanWaves::kWaveCount> waves, float level, std::span<const Vec2> places,
                 double seconds, std::span<float> out) {
    const FrozenSea sea = freeze(waves, seconds);
    for (std::size_t first = 0; first < places.size(); first += kLanes) {
        const std::size_t count = std::min(kLanes, places.size() - first);
        std::array<Vec2, kLanes> eight{};
        std::copy_n(&places[first], count, eight.begin());
        const Float8 heights = eightSurfaces(sea, eight).height + level;
        for (std::size_t lane = 0; lane < count; ++lane) {
            out[first + lane] = heights[lane];
        }
    }
}

void readWaves(const OceanWaves& waves, std::span<const WaveProbe> probes, double seconds, std::span<WaveReading> out) {
    const FrozenSea sea = freeze(waves.waves(), seconds);
    const float level = waves.settings().level;
    for (std::size_t first = 0; first < probes.size(); first += kLanes) {
        const auto some = probes.subspan(first, std::min(kLanes, probes.size() - first));
        std::array<Vec2, kLanes> eight{};
        std::ranges::transform(some, eight.begin(), &WaveProbe::place);
        const EightSurfaces found = eightSurfaces(sea, eight);
        for (std::size_t lane = 0; lane < some.size(); ++lane) {
            const Vec3 water(found.velocityX[lane], found.velocityY[lane], found.velocityZ[lane]);
            const Vec2 slope(found.slopeX[lane], found.slopeZ[lane]);
            out[first + lane] = {found.height[lane] + level,
                                 water.y + glm::dot(slope, some[lane].velocity - onGround(water)), water};
        }
    }
}

} // namespace kke
