#pragma once

// Where the pointer means: a surface, a point of the grid, or the post of a fence. Every Y counts from the ground.

#include "tools/Drag.h"

namespace sandbox::tools {

struct Spot {
    Vec3 position{0};
    bool onPost = false;
};

/// Where the ray meets the level plane at `height`, if within its length.
[[nodiscard]] std::optional<Vec3> meetLevel(const kke::Ray& ray, float height);

/// The surface under the pointer that would bear `item`. What can be walked through bears nothing; and a fence, a herd
/// or a place stands on the ground or a floor only.
[[nodiscard]] std::optional<StageHit> surfaceFor(const Workspace& workspace, const kke::Ray& ray, const Item& item,
                                                 const Selection& ignoring = {});

/// The height of what lies under a point, or 0 for the ground.
[[nodiscard]] float heightUnder(const Workspace& workspace, Vec3 point, const Selection& ignoring);

/// `hit`, moved to `wanted` unless that would leave the thing that was hit.
[[nodiscard]] Vec3 shiftedOnSurface(const Workspace& workspace, const StageHit& hit, Vec2 wanted,
                                    const Selection& ignoring = {});

/// The foot of the post that shows at `point`, or stands very near `place`. The ends of rows come before the rest.
[[nodiscard]] std::optional<Vec3> postNear(const Workspace& workspace, const Viewport& viewport, Vec2 point, Vec2 place,
                                           const Selection& ignoring = {});

[[nodiscard]] std::optional<Spot> spotAt(const Workspace& workspace, const Pointing& pointing, const Item& item);

} // namespace sandbox::tools
