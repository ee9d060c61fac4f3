#pragma once

// Triangles with no look.
//
//     TriangleMesh floor;
//     floor.addBox({.min = {-10, -1, -10}, .max = {10, 0, 10}});

#include <kke/core/Math.h>

#include <cstdint>
#include <vector>

namespace kke {

/// Bare triangles, as collision and navigation take them. A front face runs counter-clockwise.
struct TriangleMesh {
    std::vector<Vec3> positions;
    std::vector<std::uint32_t> indices; ///< Three for each triangle.

    void addTriangle(Vec3 a, Vec3 b, Vec3 c);
    void addQuad(Vec3 a, Vec3 b, Vec3 c, Vec3 d);
    void addBox(const Bounds& box, const Mat4& matrix = Mat4(1));

    /// Front faces stay in front when `matrix` mirrors.
    void append(const TriangleMesh& other, const Mat4& matrix = Mat4(1));

    [[nodiscard]] std::size_t triangleCount() const { return indices.size() / 3; }
    [[nodiscard]] Bounds bounds() const;
};

} // namespace kke
