#include "assets/dent/Impact.h"

#include <algorithm>

namespace kke::dent {
namespace {

struct Face {
    std::array<Vec3, 3> corners;
    Vec3 normal; ///< Of any length.

    /// For a point in its plane.
    [[nodiscard]] bool holds(Vec3 point) const {
        const float slack = -1e-5f * glm::dot(normal, normal);
        for (std::size_t edge = 0; edge < 3; ++edge) {
            if (glm::dot(glm::cross(corners[(edge + 1) % 3] - corners[edge], point - corners[edge]), normal) < slack) {
                return false;
            }
        }
        return true;
    }

    [[nodiscard]] std::optional<Vec3> entry(const Dent& dent) const {
        const float facing = glm::dot(normal, dent.direction);
        if (facing >= 0) {
            return std::nullopt;
        }
        const Vec3 point = dent.position + dent.direction * (glm::dot(normal, corners[0] - dent.position) / facing);
        return holds(point) ? std::optional(point) : std::nullopt;
    }

    [[nodiscard]] std::optional<Vec3> nearest(const Dent& dent) const {
        const Vec3 from = dent.position;
        const Vec3 below = from - normal * (glm::dot(normal, from - corners[0]) / glm::dot(normal, normal));
        if (holds(below)) {
            return below;
        }
        return std::ranges::min({nearestOnEdge(from, corners[0], corners[1]),
                                 nearestOnEdge(from, corners[1], corners[2]),
                                 nearestOnEdge(from, corners[2], corners[0])},
                                {}, [&](Vec3 point) { return glm::distance(point, from); });
    }
};

} // namespace

Vec3 nearestOnEdge(Vec3 point, Vec3 from, Vec3 to) {
    const Vec3 along = to - from;
    const float squared = glm::dot(along, along);
    return squared > 0 ? from + along * glm::clamp(glm::dot(point - from, along) / squared, 0.0f, 1.0f) : from;
}

std::optional<Impact> findImpact(const Model& model, std::span<const Triangle> triangles, const Dent& dent) {
    std::optional<Impact> best;
    for (const auto pointOf : {&Face::entry, &Face::nearest}) {
        float least = kInfinity;
        for (const Triangle& triangle : triangles) {
            const Vec3 a = model.vertices[triangle.corners[0]].position;
            const Vec3 b = model.vertices[triangle.corners[1]].position;
            const Vec3 c = model.vertices[triangle.corners[2]].position;
            const Face face{{a, b, c}, glm::cross(b - a, c - a)};
            const auto point = std::isnormal(glm::dot(face.normal, face.normal)) ? (face.*pointOf)(dent) : std::nullopt;
            if (point && glm::distance(*point, dent.position) < least) {
                least = glm::distance(*point, dent.position);
                best = {*point, glm::normalize(face.normal), triangle};
            }
        }
        if (best) {
            break;
        }
    }
    return best;
}

} // namespace kke::dent
