#pragma once

// A ball is a point under gravity, with no drag. So the arc that is shown is the one that it flies.

#include <kke/core/Math.h>

#include <optional>

namespace sea {

inline constexpr float kGravity = 9.8f;        ///< m/s²
inline constexpr float kHighestElevation = 22; ///< Degrees that a gun can be raised.

struct Arc {
    kke::Vec3 origin{0};
    kke::Vec3 velocity{0}; ///< m/s

    [[nodiscard]] kke::Vec3 at(float seconds) const {
        return origin + (velocity - kke::kUp * (kGravity / 2 * seconds)) * seconds;
    }
    [[nodiscard]] kke::Vec3 velocityAt(float seconds) const { return velocity - kke::kUp * (kGravity * seconds); }

    /// When it comes down to `height`; the time of its top when it never gets that high.
    [[nodiscard]] float secondsToFallTo(float height) const;
};

struct Reach {
    float range = 0;        ///< m along the ground.
    float muzzleSpeed = 80; ///< m/s
    float rise = 0;         ///< m by which the mark is higher than the muzzle.
};

/// Degrees, for the flatter of the two arcs. Nothing when the mark is out of reach.
[[nodiscard]] std::optional<float> elevationFor(const Reach& reach);

/// Through `mark`, or as far towards it as a gun can be raised.
[[nodiscard]] Arc arcTowards(kke::Vec3 muzzle, kke::Vec3 mark, float muzzleSpeed);

[[nodiscard]] float longestRange(float muzzleSpeed);

/// kg and m, of a ball of so many pounds. It is larger than life, so that it can be seen.
[[nodiscard]] float ballMass(float pounds);
[[nodiscard]] float ballRadius(float pounds);

} // namespace sea
