#pragma once

// The verbs that make a shape from nothing. Each gives grey, flat-shaded faces that point outwards.

#include "assets/kit/Shape.h"

#include <span>
#include <vector>

namespace kke::kit {

using Ring = std::vector<Vec3>;

/// Joins rings of equal length, or of one point for a tip, with quads. Rings run counter-clockwise as seen from the
/// far end. Points come ring by ring; faces band by band, then the two caps.
[[nodiscard]] Shape loft(std::span<const Ring> rings, bool capped = true);

/// A cross-section of a tube.
struct TubeSection {
    Vec3 center{0};
    Vec2 radius{0.1f}; ///< Across (X for a tube along Y or Z) and the other way. Zero is a tip.
};

/// A Catmull-Rom curve through `sections`, with `steps` pieces from each to the next.
[[nodiscard]] std::vector<TubeSection> curveThrough(std::span<const TubeSection> sections, int steps);

/// Elliptic rings square to the path, which do not twist along it.
[[nodiscard]] std::vector<Ring> tubeRings(std::span<const TubeSection> sections, int sides);

/// Spins a profile of (radius, height) round Y. The outside is on the right of a profile drawn with height upwards.
/// One flat side faces +Z.
[[nodiscard]] Shape lathe(std::span<const Vec2> profile, int sides, bool capped = true);

/// An outline in X and Y, either way round, made `depth` thick about z = 0.
[[nodiscard]] Shape extrude(std::span<const Vec2> outline, float depth);

struct BoxSettings {
    Vec3 size{1};
    float bevel = 0; ///< m cut from every edge.
    Vec2 taper{1};   ///< The top's X and Z as fractions of the bottom's.
};

/// Stands on the origin.
[[nodiscard]] Shape box(const BoxSettings& settings);

/// A box from one point to another. `size.x` is its level width and `size.y` its other.
[[nodiscard]] Shape beam(Vec3 from, Vec3 to, Vec2 size);

struct BlobSettings {
    Vec3 radius{0.5f};
    int detail = 2;      ///< It has 20 x detail x detail triangles.
    float roughness = 0; ///< 0..1: how far noise moves the surface, as a fraction of the radius.
    std::uint32_t seed = 0;
};

/// A ball, rock or clump of leaves round the origin.
[[nodiscard]] Shape blob(const BlobSettings& settings);

} // namespace kke::kit
