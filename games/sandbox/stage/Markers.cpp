#include "stage/Markers.h"

#include <kke/core/Random.h>

#include <algorithm>
#include <cmath>

namespace sandbox {
namespace {

constexpr float kPersonHeight = 1.8f;   // m
constexpr float kBadgeShrinksFrom = 12; // m from the camera.
constexpr float kBadgeShrinksTo = 45;   // m
constexpr float kFarBadgeScale = 0.62f;

/// m from its position up to what its badge points at.
float tipHeightOf(const Item& marker) {
    if (std::holds_alternative<kke::SceneSpawn>(marker)) {
        return kPersonHeight + 0.1f;
    }
    if (std::holds_alternative<kke::SceneHerd>(marker)) {
        return 1.2f;
    }
    return std::holds_alternative<kke::ScenePlace>(marker) ? 0.6f : 0;
}

kke::Bounds boxOn(kke::Vec3 feet, float halfWidth, float height) {
    return {feet - kke::Vec3(halfWidth, 0, halfWidth), feet + kke::Vec3(halfWidth, height, halfWidth)};
}

} // namespace

std::optional<BadgeSpot> badgeSpotOf(const Item& marker, const kke::GroundHeights& heights, const Viewport& viewport) {
    const float rise = tipHeightOf(marker);
    const kke::Vec3 place = heights.above(positionOf(marker)) + kke::kUp * rise;
    const float distance = glm::distance(place, viewport.camera.position);
    const auto tip = viewport.project(place);
    if (!tip || distance > viewport.camera.farPlane) {
        return std::nullopt;
    }
    const float scale = glm::mix(1.0f, kFarBadgeScale, glm::smoothstep(kBadgeShrinksFrom, kBadgeShrinksTo, distance));
    return BadgeSpot{*tip - kke::Vec2(0, rise > 0 ? kBadgeRadius * scale * 1.5f : 0), *tip, distance, scale};
}

kke::Bounds markerBounds(const Item& marker, const kke::GroundHeights& heights) {
    constexpr float kHalf = 0.3f; // m
    const kke::Vec3 place = heights.above(positionOf(marker));
    const float rise = tipHeightOf(marker);
    return rise > 0 ? boxOn(place, kHalf, rise) : kke::Bounds{place - kHalf, place + kHalf};
}

std::vector<Figure> figuresOf(const Item& marker, const kke::GroundHeights& heights) {
    if (const auto* spawn = std::get_if<kke::SceneSpawn>(&marker)) {
        const kke::Vec3 feet = heights.above(spawn->position);
        return {{feet, spawn->heading(), boxOn(feet, 0.25f, kPersonHeight)}};
    }
    std::vector<Figure> figures;
    if (const auto* herd = std::get_if<kke::SceneHerd>(&marker)) {
        // As a sunflower's seeds lie, so that none stands in another.
        constexpr float kGoldenAngle = 137.508f;
        constexpr int kMaxShown = 48;
        const int count = std::min(herd->count, kMaxShown);
        kke::Random random;
        figures.reserve(count);
        for (int i = 0; i < count; ++i) {
            const float share = count > 1 ? (static_cast<float>(i) + 0.4f) / static_cast<float>(count) : 0;
            const kke::Vec3 way = kke::directionFromYaw(static_cast<float>(i) * kGoldenAngle);
            const kke::Vec3 feet = heights.above(herd->position + way * (0.85f * herd->radius * std::sqrt(share)));
            figures.push_back({feet, random.range(-180, 180), boxOn(feet, 0.35f, 0.8f)});
        }
    }
    return figures;
}

} // namespace sandbox
