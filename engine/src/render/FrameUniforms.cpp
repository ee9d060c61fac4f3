#include "render/FrameUniforms.h"

#include "render/ground/GroundMap.h"

#include <algorithm>
#include <numbers>

namespace kke {
namespace {

// A mood's figures become light through these, so that an intensity of 2.5 and an ambient strength of 0.35 are a fine
// day.
constexpr float kSunScale = 0.8f;
constexpr float kSkyScale = 3.2f;
constexpr float kBounceShare = 0.12f;
constexpr float kPointLightScale = 8;

constexpr float kNearestHorizon = 600;   ///< m
constexpr float kFurthestHorizon = 3900; ///< m: just inside the disc of ground.

const MoodSky kNoSky{.zenith = Vec3(0.02f), .horizon = Vec3(0.02f), .sunDisc = 0, .sunGlow = 0, .clouds = 0};

float luminance(Vec3 color) {
    return glm::dot(color, Vec3(0.2126f, 0.7152f, 0.0722f));
}

void setLight(FrameUniforms& out, const Mood& mood) {
    const Vec3 sunLight = mood.sun.color * mood.sun.intensity * kSunScale;
    out.towardSun = Vec4(towardSunLight(mood), 0);
    out.sunLight = Vec4(sunLight, 0) * mood.exposure;
    out.towardFill = Vec4(MoodSun{.azimuth = mood.sun.azimuth + 180, .elevation = 25}.toward(), 0);
    out.fillLight = Vec4(mood.fill.color * mood.fill.intensity * kSunScale, 0) * mood.exposure;

    Vec3 above = mood.ambient;
    Vec3 below = mood.ambient;
    if (mood.sky && mood.sky->lightsScene) {
        const auto ambient = [&](Vec3 color) {
            const Vec3 saturated = glm::mix(Vec3(luminance(color)), color, mood.sky->ambientSaturation);
            return glm::max(saturated, 0.0f) * mood.sky->ambientStrength * kSkyScale;
        };
        above = ambient(glm::mix(mood.sky->horizon, mood.sky->zenith, 0.5f));
        below =
            ambient(mood.sky->ground) + sunLight * out.towardSun.y * glm::sqrt(mood.sky->ground) * kBounceShare * 2.0f;
    }
    out.skyLight = Vec4(above, 0) * mood.exposure;
    out.groundLight = Vec4(below, 0) * mood.exposure;
}

void setAir(FrameUniforms& out, const Mood& mood, Vec3 cameraPosition) {
    const MoodSky& sky = mood.sky ? *mood.sky : kNoSky;
    const float exposure = mood.exposure;
    out.zenith = Vec4(sky.zenith * exposure, 1 / sky.horizonFalloff);
    out.horizon = Vec4(sky.horizon * exposure, sky.sunGlow);
    out.towardDisc = Vec4(mood.sun.toward(), glm::radians(sky.sunSize));
    out.discColor = Vec4(sky.sunColor * exposure, sky.sunDisc);
    out.sky = Vec4(sky.clouds, sky.stars * exposure, sky.yaw / 360, sky.intensity * exposure);

    // A full cover of cloud is seen from its dark side.
    const Vec3 shade =
        glm::mix(glm::mix(sky.horizon, sky.zenith, 0.35f), Vec3(luminance(sky.horizon)), 0.4f) * exposure;
    const float gloom = glm::smoothstep(0.5f, 1.0f, sky.clouds);
    out.cloudShade = Vec4(shade * glm::mix(1.25f, 0.5f, gloom), 0);
    out.cloudLit = Vec4(shade * 1.1f + Vec3(out.sunLight) * glm::mix(1.1f, 0.25f, gloom), 0);

    const MoodFog fog = mood.fog.value_or(MoodFog{.density = 0, .sunScatter = 0});
    const float atCamera =
        fog.density * std::exp(std::min(-fog.heightFalloff * (cameraPosition.y - fog.height), 20.0f));
    out.fog = Vec4(atCamera, fog.heightFalloff, fog.maxOpacity, 0);
    out.fogColor = Vec4(fog.color.value_or(glm::mix(sky.horizon, sky.zenith, 0.35f)) * exposure, fog.sunScatter);
}

/// Cuts the map under the lights into strips along X and along Z, and marks in each the lights that reach it. A pixel
/// then pays only for those that both of its strips have.
void markStrips(FrameUniforms& out, std::span<const PointLight> lights) {
    Bounds area;
    for (const PointLight& light : lights) {
        area.include(Bounds{light.position - light.range, light.position + light.range});
    }
    const Vec2 corner = onGround(area.min);
    const Vec2 perMeter = Vec2(FrameUniforms::kLightStrips) / glm::max(onGround(area.size()), 1.0f);
    out.lightArea = Vec4(corner, perMeter);
    const auto stripsAt = [&](Vec2 point) {
        return glm::ivec2(glm::clamp((point - corner) * perMeter, 0.0f, FrameUniforms::kLightStrips - 1.0f));
    };
    for (int i = 0; i < std::ssize(lights); ++i) {
        const glm::ivec2 first = stripsAt(onGround(lights[i].position) - lights[i].range);
        const glm::ivec2 last = stripsAt(onGround(lights[i].position) + lights[i].range);
        for (int axis = 0; axis < 2; ++axis) {
            for (int strip = first[axis]; strip <= last[axis]; ++strip) {
                out.lightStrips[strip][axis * 2 + i / 32] |= 1U << (i % 32);
            }
        }
    }
}

void setPointLights(FrameUniforms& out, const DrawListContents& draws, const ViewGeometry& view) {
    std::vector<PointLight> lights;
    std::ranges::copy_if(draws.lights, std::back_inserter(lights), [&](const PointLight& light) {
        return light.intensity > 0 && light.range > 0 && view.sees(light.position, light.range);
    });
    const auto distanceTo = [&](const PointLight& light) {
        return glm::distance(light.position, view.camera.position);
    };
    std::ranges::stable_sort(lights, {}, distanceTo);

    // The last few fade towards the first that is left out, so that none pops as the camera moves.
    if (lights.size() > FrameUniforms::kMaxLights) {
        const float dark = distanceTo(lights[FrameUniforms::kMaxLights]);
        const float full = distanceTo(lights[FrameUniforms::kMaxLights * 3 / 4]);
        lights.resize(FrameUniforms::kMaxLights);
        for (PointLight& light : lights) {
            light.intensity *= full < dark ? 1 - glm::smoothstep(full, dark, distanceTo(light)) : 1;
        }
    }
    for (std::size_t i = 0; i < lights.size(); ++i) {
        out.lightPlaces[i] = Vec4(lights[i].position, 1 / (lights[i].range * lights[i].range));
        out.lightColors[i] = Vec4(lights[i].color * lights[i].intensity * kPointLightScale * draws.mood.exposure, 0);
    }
    out.sunLight.w = static_cast<float>(lights.size());
    if (!lights.empty()) {
        markStrips(out, lights);
    }
}

} // namespace

Vec3 towardSunLight(const Mood& mood) {
    return MoodSun{.azimuth = mood.sun.azimuth, .elevation = std::max(mood.sun.elevation, 2.0f)}.toward();
}

FrameUniforms frameUniforms(const DrawListContents& draws, const ViewGeometry& view, const ShadowCascades& shadows,
                            const QualityProfile& profile) {
    const Mood& mood = draws.mood;
    FrameUniforms out{};
    out.viewProjection = view.viewProjection;
    out.camera = Vec4(view.camera.position, std::clamp(view.camera.farPlane * 3, kNearestHorizon, kFurthestHorizon));
    out.forward = Vec4(view.forward, 0);
    out.right = Vec4(view.right, 0);
    out.up = Vec4(view.up, 0);

    out.toLight = shadows.toLight;
    for (int i = 0; i < ShadowCascades::kMost; ++i) {
        const ShadowCascades::Window& window = shadows.windows[std::min(i, shadows.count - 1)];
        out.cascades[i] = Vec4(window.center, 1 / window.halfSize, window.texel);
    }
    out.shadowMap =
        Vec4(shadows.count, 1.0f / static_cast<float>(shadows.count), shadows.pixels, 1 / ShadowCascades::kDepthRange);

    setLight(out, mood);
    setAir(out, mood, view.camera.position);
    setPointLights(out, draws, view);
    out.slope = Vec4(mood.look.slope, mood.look.saturation);
    out.offset = Vec4(mood.look.offset, 0);
    out.power = Vec4(mood.look.power, 0);

    // Both clocks wrap where their patterns do, so that a float stays exact enough for ever.
    const double gusts = std::fmod(draws.seconds * (0.6 + 0.4 * mood.wind), 20 * std::numbers::pi);
    const double drift = std::fmod(draws.seconds * mood.wind * 0.0012, 10.0);
    out.wind = Vec4(gusts, mood.wind, drift, profile.coverDistance);

    if (draws.ground) {
        out.groundColor = Vec4(turfColor(draws.ground->ground), grassiness(draws.ground->ground));
        out.groundMap = Vec4(1.0f / groundMapSize(draws.ground->ground), 0, 0);
    }
    return out;
}

} // namespace kke
