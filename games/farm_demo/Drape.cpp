#include "Drape.h"

#include <algorithm>
#include <array>

namespace farm {

kke::TriangleMesh draped(const kke::TriangleMesh& marks, const kke::GroundHeights& ground) {
    constexpr float kLongestEdge = 1.5f;       // m
    constexpr std::size_t kMaxPieces = 50'000; // Beyond it they are left as large as they are.
    if (ground.flat()) {
        return marks;
    }
    std::vector<std::array<kke::Vec3, 3>> left;
    for (std::size_t i = 0; i < marks.indices.size(); i += 3) {
        left.push_back({marks.positions[marks.indices[i]], marks.positions[marks.indices[i + 1]],
                        marks.positions[marks.indices[i + 2]]});
    }
    kke::TriangleMesh laid;
    while (!left.empty()) {
        auto corners = left.back();
        left.pop_back();
        const std::array edges{glm::distance(corners[0], corners[1]), glm::distance(corners[1], corners[2]),
                               glm::distance(corners[2], corners[0])};
        const auto longest = std::ranges::max_element(edges);
        std::ranges::rotate(corners, corners.begin() + (longest - edges.begin()));
        if (const auto [a, b, c] = corners;
            *longest > kLongestEdge && laid.triangleCount() + left.size() < kMaxPieces) {
            left.push_back({a, (a + b) / 2.0f, c});
            left.push_back({(a + b) / 2.0f, b, c});
        } else {
            laid.addTriangle(ground.above(a), ground.above(b), ground.above(c));
        }
    }
    return laid;
}

} // namespace farm
