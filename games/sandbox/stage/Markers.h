#pragma once

// Where the things that stand for a light, a herd, a place or the spawn are shown.

#include "edit/Item.h"
#include "stage/Viewport.h"

#include <vector>

namespace sandbox {

inline constexpr float kBadgeRadius = 13; ///< Points.

struct BadgeSpot {
    kke::Vec2 center; ///< Points.
    kke::Vec2 tip;    ///< What it points at; its own centre for a light.
    float distance;   ///< m from the camera.
    float scale;      ///< Of kBadgeRadius: far badges shrink, so that they do not hide the level.
};

/// Nothing when it is behind the camera, or too far.
[[nodiscard]] std::optional<BadgeSpot> badgeSpotOf(const Item& marker, const kke::GroundHeights& heights,
                                                   const Viewport& viewport);

[[nodiscard]] kke::Bounds markerBounds(const Item& marker, const kke::GroundHeights& heights);

struct Figure {
    kke::Vec3 feet;
    float yaw;
    kke::Bounds bounds; ///< What a click must hit.
};

/// The spawn's mannequin, or some dozens of a herd's animals at the most.
[[nodiscard]] std::vector<Figure> figuresOf(const Item& marker, const kke::GroundHeights& heights);

} // namespace sandbox
