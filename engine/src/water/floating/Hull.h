#pragma once

// The skin of a box, and how much water it pushes aside.

#include <kke/core/Math.h>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace kke::floating {

/// A box's faces, cut finely enough to feel a wave pass along them.
struct Hull {
    explicit Hull(Vec3 size);

    std::vector<Vec3> corners; ///< From the box's middle, along its own axes.
    std::vector<std::array<std::uint16_t, 3>> triangles;
};

/// A corner of a hull, and the water there.
struct Sounding {
    Vec2 arm{0};     ///< X and Z from the centre of mass.
    float depth = 0; ///< m under the surface.
    float rise = 0;  ///< m/s at which the surface climbs.
};

/// Each vector holds an amount, then its moments about the world's X and Z: heave, and the two ways to tilt.
struct Displacement {
    Vec3 volume{0};     ///< m3 under water.
    Vec3 inflow{0};     ///< m3/s that the rising surface adds to it.
    Mat3 waterplane{0}; ///< What `volume` loses for each metre that the hull rises and each radian that it tilts.
};

/// Sums depth over the wet part of every triangle. It is exact wherever the surface is a plane.
[[nodiscard]] Displacement displacement(const Hull& hull, std::span<const Sounding> soundings);

} // namespace kke::floating
