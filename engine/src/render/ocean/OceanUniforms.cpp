#include "render/ocean/OceanUniforms.h"

#include <algorithm>
#include <numbers>

namespace kke {
namespace {

constexpr float kTurn = 2 * std::numbers::pi_v<float>;
constexpr float kSeaHorizon = 9000; ///< m
constexpr float kSeaFog = 0.25f;    ///< Of the mood's.
constexpr float kMurk = 0.12f;      ///< 1/m
constexpr float kTrailSeconds = 1.1f;

/// One use of the ripple picture. Each slides its own way, so that together they shimmer.
struct RippleLayer {
    float tile;    ///< m
    float bearing; ///< Degrees off the wind.
    double speed;  ///< m/s
};

constexpr std::array<RippleLayer, 4> kRippleLayers{{{5.3f, 28, 0.55}, {17, -21, 1.1}, {59, 13, 2.1}, {310, -8, 3.5}}};

/// The deviation of a sum of waves whose sizes `size` gives.
template <class Size>
float deviation(const OceanWaves& waves, Size size) {
    float sum = 1e-10f;
    for (const GerstnerWave& wave : waves.waves()) {
        sum += size(wave) * size(wave) / 2;
    }
    return std::sqrt(sum);
}

void setWaves(OceanUniforms& out, const OceanLook& ocean, Vec2 eye) {
    // Long waves carry the foam and short ones trim it.
    const auto breaking = [](const GerstnerWave& wave) { return wave.amplitude * std::pow(wave.wavenumber, 0.8f); };
    const float usualBreaking = deviation(ocean.waves, breaking);
    for (int i = 0; i < std::ssize(ocean.waves.waves()); ++i) {
        const GerstnerWave& wave = ocean.waves.waves()[i];
        OceanUniforms::FourWaves& four = out.waves[i / 4];
        const int lane = i % 4;
        four.perMeter[lane] = wave.wavenumber / kTurn;
        four.turnsX[lane] = wave.direction.x * four.perMeter[lane];
        four.turnsZ[lane] = wave.direction.y * four.perMeter[lane];
        four.phase[lane] = wave.angleAt(eye, ocean.seconds) / kTurn;
        four.amplitude[lane] = wave.amplitude;
        four.sidewaysX[lane] = wave.direction.x * wave.sideways;
        four.sidewaysZ[lane] = wave.direction.y * wave.sideways;
        four.slopeX[lane] = wave.direction.x * wave.amplitude * wave.wavenumber;
        four.slopeZ[lane] = wave.direction.y * wave.amplitude * wave.wavenumber;
        four.crest[lane] = breaking(wave) / usualBreaking;
        four.trailSine[lane] = four.crest[lane] * std::cos(wave.angularSpeed * kTrailSeconds);
        four.trailCosine[lane] = four.crest[lane] * std::sin(wave.angularSpeed * kTrailSeconds);
    }
}

/// How far through its `period` a clock is, 0..1: exact for ever.
float cycle(double seconds, double period) {
    return static_cast<float>(seconds / period - std::floor(seconds / period));
}

} // namespace

OceanUniforms oceanUniforms(const DrawListContents& draws, const ViewGeometry& view) {
    const OceanLook& ocean = *draws.ocean;
    const OceanSettings& settings = ocean.waves.settings();
    OceanUniforms out{};
    setWaves(out, ocean, onGround(view.camera.position));

    const float slope =
        deviation(ocean.waves, [](const GerstnerWave& wave) { return wave.amplitude * wave.wavenumber; });
    const float gale = glm::smoothstep(0.03f, 0.125f, slope) * glm::smoothstep(0.0f, 1.5f, settings.height);
    const float ripples = (0.035f + 0.3f * std::min(slope, 0.15f)) * (0.85f + 0.15f * draws.mood.wind);
    const GerstnerWave& longest = ocean.waves.waves().front();
    out.water = Vec4(settings.level, 1 / std::max(settings.height, 0.8f), gale, ripples);
    out.deepColor = Vec4(ocean.deepColor, longest.sideways / std::max(longest.amplitude, 1e-6f) * slope);
    out.shallowColor = Vec4(ocean.shallowColor, 0);
    out.wind = Vec4(onGround(directionFromYaw(settings.windYaw)), cycle(ocean.seconds, 5.5), cycle(ocean.seconds, 90));
    out.screen =
        Vec4(1.0f / Vec2(view.width, view.height), 2 * glm::length(view.up) / static_cast<float>(view.height), 0);
    for (std::size_t i = 0; i < kRippleLayers.size(); ++i) {
        const RippleLayer& layer = kRippleLayers[i];
        out.rippleAxes[i] = Vec4(onGround(directionFromYaw(settings.windYaw + layer.bearing)), 1 / layer.tile, 0);
        out.rippleShifts[i] = Vec4(0, -cycle(ocean.seconds, layer.tile / layer.speed), -std::log2(layer.tile / 256), 0);
    }
    return out;
}

void setSeaAir(FrameUniforms& out, const DrawListContents& draws) {
    if (!draws.ocean) {
        return;
    }
    out.fog.x *= kSeaFog;
    if (!draws.ground || !draws.ground->ground.exists()) {
        out.camera.w = kSeaHorizon;
    }
    const OceanLook& ocean = *draws.ocean;
    if (out.camera.y < ocean.waves.height(onGround(Vec3(out.camera)), ocean.seconds)) {
        const Vec3 light = Vec3(out.skyLight) + Vec3(out.sunLight) * out.towardSun.y;
        out.fog = Vec4(kMurk, 0, 1, 0);
        out.fogColor = out.horizon = Vec4(glm::mix(ocean.deepColor, ocean.shallowColor, 0.15f) * light, 0);
    }
}

} // namespace kke
