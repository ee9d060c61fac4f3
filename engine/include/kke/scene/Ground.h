#pragma once

// A scene's floor: SceneFile::ground.
//
//     scene.ground.paint.push_back({.kind = GroundPaintKind::Trail, .points = {{0, 0}, {8, 3}}});

#include <kke/core/Value.h>
#include <kke/scene/GroundHeights.h>

#include <vector>

namespace kke {

enum class GroundPaintKind {
    Trail,   ///< A path of worn, pale earth.
    Mud,     ///< Dark and wet.
    Straw,   ///< Dry yellow grass.
    Flowers, ///< Grass thick with flowers.
};

/// A brush stroke on the ground. It changes the look only.
struct GroundPaint {
    GroundPaintKind kind = GroundPaintKind::Trail;
    std::vector<Vec2> points; ///< X and Z of a smooth line; one point is a round patch.
    float width = 2;          ///< m
    Value unknownKeys;

    bool operator==(const GroundPaint&) const = default;
};

/// A floor centred on the origin, with its top at y = 0 wherever it has no hill or hollow.
struct Ground {
    Vec2 size{0};                   ///< m along X and Z; zero for no ground.
    Vec3 color{0.35f, 0.42f, 0.3f}; ///< Linear.
    float cover = 1;                ///< 0..2: how thickly tufts and flowers grow where the colour is green.
    std::vector<GroundPaint> paint; ///< Later strokes lie over earlier ones.
    GroundHeights heights;

    [[nodiscard]] bool exists() const { return size.x > 0 && size.y > 0; }

    /// What positions count from: `heights`, or a flat plane when there is no ground.
    [[nodiscard]] const GroundHeights& surface() const;

    bool operator==(const Ground&) const = default;
};

} // namespace kke
