#pragma once

#include <kke/render/DrawList.h>

namespace kke {

/// Tints a navmesh's triangles() and draws its outline(), a little above the floor.
inline void drawNavSurface(DrawList& draws, const TriangleMesh& surface, std::span<const Vec3> outline) {
    constexpr Vec4 kSurfaceColor{0.02f, 0.35f, 1, 0.3f};
    constexpr Vec4 kOutlineColor{1, 1, 1, 0.9f};
    constexpr Vec3 kLift{0, 0.05f, 0};
    draws.addMesh(surface, kSurfaceColor, Transform{.position = kLift}.matrix());
    for (std::size_t i = 0; i + 1 < outline.size(); i += 2) {
        draws.addLine(outline[i] + kLift, outline[i + 1] + kLift, kOutlineColor);
    }
}

} // namespace kke
