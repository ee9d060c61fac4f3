#pragma once

// Laying a model out as a row, a field or a pen. Points are on the map; an axis is 0 for X and 1 for Z.

#include "tools/Reshape.h"

namespace sandbox::tools {

/// The ground that one cell of an object takes, along its own axes and at its scale.
struct Footprint {
    Vec2 size{1};
    Vec2 offset{0};     ///< From its position to its middle.
    int axis = 0;       ///< The longer one.
    bool fence = false; ///< Long and thin: its copies join end to end.
    float panel = 1;    ///< m: a fence's length before any row stretched it.
    float height = 1;
};

[[nodiscard]] Footprint footprintOf(const kke::SceneObject& object, const kke::Bounds& modelBounds);
[[nodiscard]] Footprint footprintOf(const kke::SceneObject& object, const Stage& stage);

/// Nothing for what is no fence.
[[nodiscard]] std::optional<Footprint> fenceOf(const Item& item, const Stage& stage);

/// The line through the middle of an object along one axis, from the first cell's edge to the last one's.
struct Run {
    Vec2 start{0};
    Vec2 direction{1, 0};
    float step = 1;
    int count = 1;
    bool joined = false; ///< Its cells are panels that meet.

    [[nodiscard]] float length() const { return step * static_cast<float>(count); }
    [[nodiscard]] Vec2 at(float distance) const { return start + direction * distance; }
};

[[nodiscard]] Run runOf(const kke::SceneObject& object, const Footprint& footprint, int axis);

/// With as many cells as fit `length`. Joined panels stretch to fit it exactly. It grows at its end, or at its start.
[[nodiscard]] kke::SceneObject lengthened(kke::SceneObject object, const Footprint& footprint, int axis, float length,
                                          bool atStart = false);

/// A fence runs exactly between the points. Anything else starts on the first, and is spaced by its size.
[[nodiscard]] kke::SceneObject layRow(kke::SceneObject object, const Footprint& footprint, Vec2 from, Vec2 to);

/// These fill or surround the rectangle that lies along the object's axes and reaches `extent` from `corner`.
[[nodiscard]] kke::SceneObject layField(kke::SceneObject object, const Footprint& footprint, Vec2 corner, Vec2 extent);
[[nodiscard]] std::array<Vec2, 4> cornersOf(Vec2 corner, Vec2 extent, float yaw);
[[nodiscard]] std::vector<Item> layPen(const kke::SceneObject& object, const Footprint& footprint, Vec2 corner,
                                       Vec2 extent);

/// The shortest piece of fence that is worth laying.
[[nodiscard]] float shortestRun(const Footprint& footprint);

/// An object for each cell.
[[nodiscard]] std::vector<Item> cellsOf(const kke::SceneObject& object);

} // namespace sandbox::tools
