#include "water/WaveKernel.h"

#include <kke/core/Random.h>
#include <kke/core/Result.h>
#include <kke/water/OceanWaves.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kke {
namespace {

constexpr double kFullTurn = 2 * std::numbers::pi;
constexpr float kGravity = 9.8f;

float within(float value, float low, float high, float fallback) {
    return std::isfinite(value) ? std::clamp(value, low, high) : fallback;
}

OceanSettings inRange(const OceanSettings& wanted) {
    const OceanSettings usual;
    return {.height = within(wanted.height, 0, OceanSettings::kMaxHeight, usual.height),
            .windYaw = within(wanted.windYaw, -3600, 3600, usual.windYaw),
            .length = within(wanted.length, 5, 500, usual.length),
            .choppiness = within(wanted.choppiness, 0, 1, usual.choppiness),
            .level = within(wanted.level, -1e4f, 1e4f, usual.level),
            .seed = wanted.seed};
}

/// One wave of the spectrum, against the longest.
struct Band {
    float length;
    float amplitude;
    float bearing; ///< Degrees off the wind.
};

// The three longest run nearly together, so that big waves come in groups; shorter ones fan out, and cut their crests
// short. All are about equally steep, as in a sea that the wind has had time to raise. No two lengths are in a simple
// ratio, so the pattern does not repeat.
constexpr std::array<Band, OceanWaves::kWaveCount> kSpectrum{{{1, 1, -4},
                                                              {0.773f, 0.86f, 17},
                                                              {0.571f, 0.62f, -26},
                                                              {0.419f, 0.42f, 39},
                                                              {0.293f, 0.29f, -11},
                                                              {0.211f, 0.18f, -54},
                                                              {0.149f, 0.125f, 24},
                                                              {0.101f, 0.066f, 67}}};

constexpr float kLongestShare = 0.207f; ///< The longest wave's amplitude, of OceanSettings::height. It is measured.
constexpr float kMaxSideways = 1.5f;    ///< Of a wave's amplitude. Real water has 1, and rounder crests.
constexpr float kMaxSqueeze = 0.7f;     ///< At 1, a crest where all the waves meet would fold over.

using Angles = std::array<float, OceanWaves::kWaveCount>;

/// The angles of the water that has been carried to `place`, by Newton's method. It works in offsets from the place,
/// which a float holds exactly enough however far out that is.
Angles anglesOver(std::span<const GerstnerWave, OceanWaves::kWaveCount> waves, Vec2 place, double seconds) {
    Angles angles{};
    std::ranges::transform(waves, angles.begin(),
                           [&](const GerstnerWave& wave) { return wave.angleAt(place, seconds); });
    Vec2 rest(0);
    for (int round = 0; round < kWaveRounds; ++round) {
        Vec2 miss = rest;
        Vec3 stretch(1, 0, 1); // How `miss` changes with `rest`: XX, XZ and ZZ.
        for (std::size_t i = 0; i < waves.size(); ++i) {
            const Vec2 way = waves[i].direction;
            miss += way * (waves[i].sideways * std::cos(angles[i]));
            stretch -= Vec3(way.x * way.x, way.x * way.y, way.y * way.y) *
                       (waves[i].sideways * waves[i].wavenumber * std::sin(angles[i]));
        }
        const Vec2 step = Vec2(stretch.y * miss.y - stretch.z * miss.x, stretch.y * miss.x - stretch.x * miss.y) /
                          (stretch.x * stretch.z - stretch.y * stretch.y);
        rest += step;
        for (std::size_t i = 0; i < waves.size(); ++i) {
            angles[i] += waves[i].wavenumber * glm::dot(waves[i].direction, step);
        }
    }
    return angles;
}

} // namespace

float GerstnerWave::angleAt(Vec2 rest, double seconds) const {
    const double along = double{direction.x} * rest.x + double{direction.y} * rest.y;
    const double angle = wavenumber * along - angularSpeed * seconds + phase;
    return static_cast<float>(angle - kFullTurn * std::floor(angle / kFullTurn));
}

OceanWaves::OceanWaves(const OceanSettings& settings) : m_settings(inRange(settings)) {
    Random random(m_settings.seed);
    float steepness = 0;
    for (std::size_t i = 0; i < kWaveCount; ++i) {
        GerstnerWave& wave = m_waves[i];
        wave.direction = onGround(directionFromYaw(m_settings.windYaw + kSpectrum[i].bearing));
        wave.wavenumber = static_cast<float>(kFullTurn) / (m_settings.length * kSpectrum[i].length);
        wave.angularSpeed = std::sqrt(kGravity * wave.wavenumber);
        wave.amplitude = kLongestShare * m_settings.height * kSpectrum[i].amplitude;
        wave.phase = random.range(0, static_cast<float>(kFullTurn));
        steepness += wave.amplitude * wave.wavenumber;
    }
    const float sideways = m_settings.choppiness * std::min(kMaxSideways, kMaxSqueeze / std::max(steepness, 1e-3f));
    for (GerstnerWave& wave : m_waves) {
        wave.sideways = wave.amplitude * sideways;
    }
}

Vec3 OceanWaves::carried(Vec2 rest, double seconds) const {
    Vec3 shift(0);
    for (const GerstnerWave& wave : m_waves) {
        const float angle = wave.angleAt(rest, seconds);
        shift += atHeight(wave.direction * wave.sideways * std::cos(angle), wave.amplitude * std::sin(angle));
    }
    return atHeight(rest, m_settings.level) + shift;
}

float OceanWaves::height(Vec2 place, double seconds) const {
    const Angles angles = anglesOver(m_waves, place, seconds);
    float rise = 0;
    for (std::size_t i = 0; i < kWaveCount; ++i) {
        rise += m_waves[i].amplitude * std::sin(angles[i]);
    }
    return m_settings.level + rise;
}

WaterSample OceanWaves::sample(Vec2 place, double seconds) const {
    const Angles angles = anglesOver(m_waves, place, seconds);
    WaterSample water;
    Vec3 alongX(1, 0, 0);
    Vec3 alongZ(0, 0, 1);
    for (std::size_t i = 0; i < kWaveCount; ++i) {
        const GerstnerWave& wave = m_waves[i];
        const float angle = angles[i];
        const Vec3 change =
            atHeight(wave.direction * -wave.sideways * std::sin(angle), wave.amplitude * std::cos(angle));
        water.height += wave.amplitude * std::sin(angle);
        water.velocity -= change * wave.angularSpeed;
        alongX += change * wave.wavenumber * wave.direction.x;
        alongZ += change * wave.wavenumber * wave.direction.y;
    }
    water.height += m_settings.level;
    water.normal = normalizeOr(glm::cross(alongZ, alongX), kUp);
    return water;
}

void OceanWaves::heights(std::span<const Vec2> places, double seconds, std::span<float> out) const {
    KKE_ASSERT(out.size() == places.size());
    waveHeights(m_waves, m_settings.level, places, seconds, out);
}

} // namespace kke
