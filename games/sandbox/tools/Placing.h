#pragma once

// Putting down what is carried.

#include "tools/Snapping.h"

namespace sandbox::tools {

/// What a release of the button would put down.
struct Layout {
    std::vector<Item> items;
    std::vector<Spot> spots; ///< Where it starts and ends.
    std::vector<Vec3> guide; ///< The line, rectangle or circle that is dragged out. Y counts from the ground.
    std::string measure;
    std::string label; ///< For the history.
};

/// What a drag does with what is carried.
enum class Laying { One, Radius, Row, Fence, Field, Pen };

[[nodiscard]] Laying layingOf(const Workspace& workspace);

/// For a click. It has no items while the pointer is on the sky. `seed` decides how they vary.
[[nodiscard]] Layout layoutUnder(const Workspace& workspace, const Pointing& pointing, std::uint64_t seed);

void paintLayout(kke::Canvas& canvas, const Workspace& workspace, const Pointing& pointing, const Layout& layout);
void putDown(Workspace& workspace, const Layout& layout);

/// Null when nothing is carried, or the pointer is on the sky.
[[nodiscard]] std::unique_ptr<Drag> startPlacing(const Workspace& workspace, const Pointing& pointing,
                                                 std::uint64_t seed);

} // namespace sandbox::tools
