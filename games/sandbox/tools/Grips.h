#pragma once

// The handles on the selection. They keep their size on the screen.

#include "tools/Drag.h"

namespace sandbox::tools {

enum class GripKind { Arrow, Pad, Ring, Stretch, Grow, Start, End };

struct GripId {
    GripKind kind = GripKind::Arrow;
    int axis = 0; ///< 0 is X, 1 is Y and 2 is Z.

    bool operator==(const GripId&) const = default;
};

struct Grip {
    GripId id;
    Vec3 origin{0};          ///< In the level.
    Vec3 direction{0};       ///< In which it is pulled, if it has one.
    float reach = 1;         ///< m from the origin to its tip or rim.
    std::vector<Vec2> shape; ///< On the screen: a line that ends at its tip, or an outline.
};

/// Those of the present tool, the hindmost first.
[[nodiscard]] std::vector<Grip> gripsOf(const Workspace& workspace, const Viewport& viewport);

[[nodiscard]] std::optional<Grip> gripAt(const Workspace& workspace, const Viewport& viewport, Vec2 point);

void paintGrip(kke::Canvas& canvas, const Grip& grip, bool lit);

[[nodiscard]] std::unique_ptr<Drag> startGripDrag(const Workspace& workspace, const Grip& grip);

} // namespace sandbox::tools
