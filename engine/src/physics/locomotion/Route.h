#pragma once

#include <kke/physics/Ledge.h>

#include <optional>
#include <vector>

namespace kke::locomotion {

inline constexpr float kStepTolerance = 0.005f; ///< m by which a step may be over the limit, for rounding.
inline constexpr float kShortestTread = 0.18f;  ///< m; steps closer than this are one wall.
inline constexpr float kOutlineSpacing = 0.1f;  ///< m between the points of an outline.
inline constexpr float kTuckedShare = 0.45f;    ///< Of the standing height, while crossing a top.

/// What bears a character or stands in its way.
inline constexpr BodyFilter kSolid{};

/// A ledge, and the lie of the land on the way over it. The way is straight on the map.
struct Route {
    Ledge ledge;
    Vec3 start{0};     ///< The feet.
    Vec3 direction{0}; ///< Level

    /// The lowest that the feet can pass: X is metres along `direction` and Y is metres above `start`.
    std::vector<Vec2> outline;
    float nearEdge = 0; ///< m along
    float farEdge = 0;  ///< m along, for a vault.
};

[[nodiscard]] std::optional<Route> findRoute(const RigidWorld& world, const LedgeSearch& search);

} // namespace kke::locomotion
