#include "assets/kit/Solids.h"

#include <kke/core/Result.h>

#include <algorithm>
#include <numbers>
#include <numeric>

namespace kke::kit {
namespace {

/// The sine and cosine of a ring's corner. Corners lie half a step off the axes, so four sides make an upright square.
Vec2 ringCorner(int corner, int sides) {
    const float angle = (static_cast<float>(corner) + 0.5f) * 2 * std::numbers::pi_v<float> / static_cast<float>(sides);
    return {std::sin(angle), std::cos(angle)};
}

template <class T>
T catmullRom(T a, T b, T c, T d, float t) {
    return b + 0.5f * t * (c - a + t * (2.0f * a - 5.0f * b + 4.0f * c - d + t * (3.0f * (b - c) + d - a)));
}

/// `vector` without its part along `direction`, at length 1.
Vec3 squareTo(Vec3 vector, Vec3 direction) {
    const Vec3 rest = vector - direction * glm::dot(vector, direction);
    if (glm::length(rest) > 0.2f) {
        return glm::normalize(rest);
    }
    return glm::normalize(glm::cross(std::abs(direction.y) < 0.9f ? kUp : Vec3(0, 0, 1), direction));
}

Vec3 pathDirection(std::span<const TubeSection> sections, std::size_t index, Vec3 fallback) {
    const Vec3 center = sections[index].center;
    const Vec3 before = index > 0 ? normalizeOr(center - sections[index - 1].center, Vec3(0)) : Vec3(0);
    const Vec3 after =
        index + 1 < sections.size() ? normalizeOr(sections[index + 1].center - center, Vec3(0)) : Vec3(0);
    return normalizeOr(before + after, fallback);
}

} // namespace

Shape loft(std::span<const Ring> rings, bool capped) {
    Shape shape;
    std::vector<std::vector<std::uint32_t>> loops;
    for (const Ring& ring : rings) {
        auto& loop = loops.emplace_back();
        for (const Vec3 position : ring) {
            loop.push_back(shape.addPoint(position));
        }
    }
    for (std::size_t band = 0; band + 1 < loops.size(); ++band) {
        const auto& low = loops[band];
        const auto& high = loops[band + 1];
        KKE_ASSERT(low.size() == high.size() || low.size() == 1 || high.size() == 1);
        const std::size_t sides = std::max(low.size(), high.size());
        for (std::size_t side = 0; side < sides && sides > 1; ++side) {
            std::vector<std::uint32_t> corners{low[side % low.size()], low[(side + 1) % low.size()],
                                               high[(side + 1) % high.size()], high[side % high.size()]};
            corners.erase(std::ranges::unique(corners).begin(), corners.end());
            shape.addFace(std::move(corners));
        }
    }
    if (capped && !loops.empty() && loops.front().size() > 2) {
        shape.addFace({loops.front().rbegin(), loops.front().rend()});
    }
    if (capped && !loops.empty() && loops.back().size() > 2) {
        shape.addFace(loops.back());
    }
    return shape;
}

std::vector<TubeSection> curveThrough(std::span<const TubeSection> sections, int steps) {
    std::vector<TubeSection> curve;
    for (std::size_t index = 0; index + 1 < sections.size(); ++index) {
        const TubeSection& b = sections[index];
        const TubeSection& c = sections[index + 1];
        const TubeSection a = index > 0 ? sections[index - 1] : TubeSection{2.0f * b.center - c.center, b.radius};
        const TubeSection d =
            index + 2 < sections.size() ? sections[index + 2] : TubeSection{2.0f * c.center - b.center, c.radius};
        for (int step = 0; step < steps; ++step) {
            const float t = static_cast<float>(step) / static_cast<float>(steps);
            curve.push_back({catmullRom(a.center, b.center, c.center, d.center, t),
                             glm::max(catmullRom(a.radius, b.radius, c.radius, d.radius, t), Vec2(0))});
        }
    }
    if (!sections.empty()) {
        curve.push_back(sections.back());
    }
    return curve;
}

std::vector<Ring> tubeRings(std::span<const TubeSection> sections, int sides) {
    std::vector<Ring> rings;
    Vec3 direction = kUp;
    Vec3 across(1, 0, 0);
    for (std::size_t index = 0; index < sections.size(); ++index) {
        const auto& [center, radius] = sections[index];
        direction = pathDirection(sections, index, direction);
        across = squareTo(across, direction);
        const Vec3 other = glm::cross(across, direction);
        Ring& ring = rings.emplace_back();
        for (int corner = 0; corner < (radius == Vec2(0) ? 1 : sides); ++corner) {
            const Vec2 offset = ringCorner(corner, sides) * radius;
            ring.push_back(center + across * offset.x + other * offset.y);
        }
    }
    return rings;
}

Shape lathe(std::span<const Vec2> profile, int sides, bool capped) {
    std::vector<Ring> rings;
    for (const Vec2 point : profile) {
        Ring& ring = rings.emplace_back();
        for (int corner = 0; corner < (point.x == 0 ? 1 : sides); ++corner) {
            ring.push_back(atHeight(ringCorner(corner, sides) * point.x, point.y));
        }
    }
    return loft(rings, capped);
}

Shape extrude(std::span<const Vec2> outline, float depth) {
    std::array<Ring, 2> rings;
    for (const Vec2 point : outline) {
        rings[0].emplace_back(point, -depth / 2);
        rings[1].emplace_back(point, depth / 2);
    }
    Shape shape = loft(rings);
    if (outline.size() > 2 && shape.areaNormal(shape.faces.back()).z < 0) {
        shape.flip();
    }
    return shape;
}

Shape beam(Vec3 from, Vec3 to, Vec2 size) {
    const Vec3 direction = normalizeOr(to - from, kUp);
    const Vec3 across = normalizeOr(glm::cross(kUp, direction), {1, 0, 0});
    const Vec3 other = glm::cross(direction, across);
    std::array<Ring, 2> rings;
    for (const Vec2 corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)}) {
        const Vec3 offset = (across * (corner.x * size.x) + other * (corner.y * size.y)) * 0.5f;
        rings[0].push_back(from + offset);
        rings[1].push_back(to + offset);
    }
    return loft(rings);
}

} // namespace kke::kit
