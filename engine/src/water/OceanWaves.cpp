#include <kke/core/Random.h>
#include <kke/core/Result.h>
#include <kke/water/OceanWaves.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kke {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;
constexpr float kGravity = 9.8f;

float within(float value, float low, float high, float fallback) {
    return std::isfinite(value) ? std::clamp(value, low, high) : fallback;
}

OceanSettings inRange(const OceanSettings& wanted) {
    const OceanSettings usual;
    return {.height = within(wanted.height, 0, OceanSettings::kMostHeight, usual.height),
            .windYaw = within(wanted.windYaw, -3600, 3600, usual.windYaw),
            .length = within(wanted.length, 5, 500, usual.length),
            .choppiness = within(wanted.choppiness, 0, 1, usual.choppiness),
            .level = within(wanted.level, -1e4f, 1e4f, usual.level),
            .seed = wanted.seed};
}

Vec2 restOf(const OceanWaves& waves, Vec2 place, double seconds) {
    Vec2 rest = place;
    for (int round = 0; round < 8; ++round) {
        rest += place - onGround(waves.carried(rest, seconds));
    }
    return rest;
}

} // namespace

float GerstnerWave::angleAt(Vec2 rest, double seconds) const {
    const double along = double{direction.x} * rest.x + double{direction.y} * rest.y;
    const double angle = wavenumber * along - angularSpeed * seconds + phase;
    return static_cast<float>(angle - kTurn * std::floor(angle / kTurn));
}

OceanWaves::OceanWaves(const OceanSettings& settings) : m_settings(inRange(settings)) {
    constexpr std::array<float, kWaveCount> kBearings{0, 24, -31, 12, -52, 61, -17, 43};
    Random random(m_settings.seed);
    float share = 1;
    float steepness = 0;
    for (std::size_t i = 0; i < kWaveCount; ++i, share *= 0.71f) {
        GerstnerWave& wave = m_waves[i];
        wave.direction = onGround(directionFromYaw(m_settings.windYaw + kBearings[i]));
        wave.wavenumber = static_cast<float>(kTurn) / (m_settings.length * share);
        wave.angularSpeed = std::sqrt(kGravity * wave.wavenumber);
        wave.amplitude = 0.22f * m_settings.height * share;
        wave.phase = random.range(0, static_cast<float>(kTurn));
        steepness += wave.amplitude * wave.wavenumber;
    }
    for (GerstnerWave& wave : m_waves) {
        wave.sideways = wave.amplitude * m_settings.choppiness * std::min(1.5f, 0.7f / std::max(steepness, 1e-3f));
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
    return carried(restOf(*this, place, seconds), seconds).y;
}

WaterSample OceanWaves::sample(Vec2 place, double seconds) const {
    const Vec2 rest = restOf(*this, place, seconds);
    WaterSample water{.height = m_settings.level};
    Vec3 alongX(1, 0, 0);
    Vec3 alongZ(0, 0, 1);
    for (const GerstnerWave& wave : m_waves) {
        const float angle = wave.angleAt(rest, seconds);
        const Vec3 change =
            atHeight(wave.direction * -wave.sideways * std::sin(angle), wave.amplitude * std::cos(angle));
        water.height += wave.amplitude * std::sin(angle);
        water.velocity -= change * wave.angularSpeed;
        alongX += change * wave.wavenumber * wave.direction.x;
        alongZ += change * wave.wavenumber * wave.direction.y;
    }
    water.normal = normalizeOr(glm::cross(alongZ, alongX), kUp);
    return water;
}

void OceanWaves::heights(std::span<const Vec2> places, double seconds, std::span<float> out) const {
    KKE_ASSERT(out.size() == places.size());
    std::ranges::transform(places, out.begin(), [&](Vec2 place) { return height(place, seconds); });
}

} // namespace kke
