#include <kke/audio/Echo.h>

#include <algorithm>
#include <cmath>

namespace kke {

namespace {

/// Each flies at its own height, under 3 cm from the next at the default, so that a thin rail is not missed.
constexpr int kRaysPerSector = 48;
constexpr float kLowestRay = 0.15f; ///< m
constexpr float kGoldenFraction = 0.618034f;
constexpr float kGroundNormal = 0.7f; ///< A surface that faces up more than this is ground.
constexpr float kPingSeconds = 0.1f;  ///< Echoes wait for the ping itself to end.

void keepNearer(std::optional<RayHit>& nearest, const std::optional<RayHit>& hit) {
    if (hit && hit->normal.y < kGroundNormal && (!nearest || hit->distance < nearest->distance)) {
        nearest = hit;
    }
}

} // namespace

std::vector<Echo> findEchoes(Vec3 feet, const RayCaster& level, const PingSettings& settings) {
    std::vector<Echo> echoes;
    if (!level || !(settings.range > 0) || !std::isfinite(feet.x + feet.y + feet.z)) {
        return echoes;
    }
    const int sectors = std::clamp(settings.directions, 1, 360);
    for (int sector = 0; sector < sectors; ++sector) {
        std::optional<RayHit> wall;
        std::optional<RayHit> fence;
        for (int i = 0; i < kRaysPerSector; ++i) {
            const auto step = static_cast<float>(i);
            const float across = glm::fract(0.5f + step * kGoldenFraction) - 0.5f;
            Ray ray{.origin = feet + kUp * glm::mix(kLowestRay, settings.height, step / (kRaysPerSector - 1)),
                    .direction =
                        directionFromYaw((static_cast<float>(sector) + across) * 360 / static_cast<float>(sectors)),
                    .length = settings.range};
            std::optional<RayHit> hit = level(ray);
            if (hit && !hit->opaque) {
                keepNearer(fence, hit);
                ray.stops = RayStops::AtOpaque;
                hit = level(ray);
            }
            keepNearer(wall, hit);
        }
        for (const std::optional<RayHit>& hit : {fence, wall}) {
            if (hit) {
                echoes.push_back({.position = hit->position,
                                  .normal = hit->normal,
                                  .distance = hit->distance,
                                  .delay = kPingSeconds + 2 * hit->distance / std::max(1.0f, settings.speed),
                                  .opaque = hit->opaque});
            }
        }
    }
    std::ranges::stable_sort(echoes, {}, &Echo::distance);
    return echoes;
}

} // namespace kke
