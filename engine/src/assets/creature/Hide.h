#pragma once

// The verbs that make and dress a creature's skin.

#include "assets/kit/Shape.h"

#include <optional>
#include <span>
#include <vector>

namespace kke::creature {

/// A cross-section, drawn as a line across the creature's side view and given a width.
struct Section {
    Vec3 top{0}; ///< The back of a body, or the front of a leg.
    Vec3 bottom{0};
    float halfWidth = 0;
    float egg = 0;    ///< -1..1: above 0 it is wider towards `top`.
    float square = 0; ///< 0 is an ellipse and 1 nearly a rectangle.

    /// Sections without weights blend those of the nearest that have them.
    std::optional<SkinWeights> skin;

    /// From here to the next section, in stripes from `top` to `bottom`. Not empty.
    std::vector<Vec3> colors;
};

/// One closed skin through two or more sections. `sides` is even.
[[nodiscard]] kit::Shape loftHide(std::span<const Section> sections, int sides);

/// Keeps the four strongest joints.
[[nodiscard]] SkinWeights mixWeights(const SkinWeights& from, const SkinWeights& to, float fraction);

struct Marking {
    Vec3 center{0};
    Vec3 radius{0.1f};
    Vec3 color{0};
    float roughness = 0; ///< 0..1: how ragged its edge is.
    bool paired = false; ///< The same on both sides of x = 0.
};

/// Paints what lies inside an ellipsoid, and cuts the faces that its edge crosses so that the edge is crisp.
void mark(kit::Shape& shape, const Marking& marking);

struct FleeceSettings {
    int count = 40;
    float radius = 0.12f; ///< m
    float height = 0.06f; ///< m
    std::uint64_t seed = 0;
};

/// Evenly spread tufts of wool that stand on a shape, and take their colour and weights from it.
[[nodiscard]] kit::Shape fleece(const kit::Shape& shape, const FleeceSettings& settings);

/// The point of a shape's left side that is seen at `y` and `z` in the side view.
[[nodiscard]] std::optional<Vec3> flankPoint(const kit::Shape& shape, float y, float z);

} // namespace kke::creature
