#include <kke/core/TriangleMesh.h>

#include <array>

namespace kke {

void TriangleMesh::addTriangle(Vec3 a, Vec3 b, Vec3 c) {
    const auto first = static_cast<std::uint32_t>(positions.size());
    positions.insert(positions.end(), {a, b, c});
    indices.insert(indices.end(), {first, first + 1, first + 2});
}

void TriangleMesh::addQuad(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    const auto first = static_cast<std::uint32_t>(positions.size());
    positions.insert(positions.end(), {a, b, c, d});
    indices.insert(indices.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
}

void TriangleMesh::addBox(const Bounds& box, const Mat4& matrix) {
    TriangleMesh cube;
    for (int corner = 0; corner < 8; ++corner) {
        cube.positions.push_back(glm::mix(box.min, box.max, glm::bvec3(corner & 1, corner & 2, corner & 4)));
    }
    cube.indices = {0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4,
                    2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6};
    append(cube, matrix);
}

void TriangleMesh::append(const TriangleMesh& other, const Mat4& matrix) {
    const auto first = static_cast<std::uint32_t>(positions.size());
    for (const Vec3 position : other.positions) {
        positions.push_back(transformPoint(matrix, position));
    }
    const bool mirrored = glm::determinant(Mat3(matrix)) < 0;
    const auto order = mirrored ? std::array{0, 2, 1} : std::array{0, 1, 2};
    for (std::size_t triangle = 0; triangle < other.triangleCount(); ++triangle) {
        for (const int corner : order) {
            indices.push_back(first + other.indices[triangle * 3 + corner]);
        }
    }
}

Bounds TriangleMesh::bounds() const {
    Bounds box;
    for (const Vec3 position : positions) {
        box.include(position);
    }
    return box;
}

} // namespace kke
