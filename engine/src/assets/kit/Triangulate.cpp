#include "assets/kit/Triangulate.h"

#include <algorithm>
#include <numeric>

namespace kke::kit {

std::vector<FaceTriangle> triangulate(const Shape& shape, const Face& face) {
    constexpr float kSmallestArea = 1e-10f; // m2
    const Vec3 normal = shape.normal(face);
    const auto position = [&](std::uint32_t corner) { return shape.points[face.corners[corner]].position; };
    const auto area = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        return glm::dot(glm::cross(position(b) - position(a), position(c) - position(a)), normal);
    };

    std::vector<std::uint32_t> left(face.corners.size());
    std::iota(left.begin(), left.end(), 0u);
    const auto triangleAt = [&](std::size_t tip) {
        return FaceTriangle{left[tip - 1], left[tip % left.size()], left[(tip + 1) % left.size()]};
    };
    const auto isEar = [&](const FaceTriangle& ear) {
        const auto [a, b, c] = ear;
        return area(a, b, c) > kSmallestArea && std::ranges::none_of(left, [&](std::uint32_t other) {
                   return !std::ranges::contains(ear, other) && area(a, b, other) >= 0 && area(b, c, other) >= 0 &&
                          area(c, a, other) >= 0;
               });
    };

    std::vector<FaceTriangle> triangles;
    while (left.size() > 2) {
        std::size_t tip = 1;
        while (tip <= left.size() && !isEar(triangleAt(tip))) {
            ++tip;
        }
        // An outline that crosses itself has no ear; any corner will do.
        tip = tip > left.size() ? 1 : tip;
        if (const FaceTriangle ear = triangleAt(tip); std::abs(area(ear[0], ear[1], ear[2])) > kSmallestArea) {
            triangles.push_back(ear);
        }
        left.erase(left.begin() + static_cast<std::ptrdiff_t>(tip % left.size()));
    }
    return triangles;
}

} // namespace kke::kit
