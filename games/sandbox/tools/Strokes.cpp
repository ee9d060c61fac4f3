#include "tools/Strokes.h"

#include "tools/Reshape.h"

#include <kke/core/Geometry.h>

#include <algorithm>
#include <cmath>

namespace sandbox::tools {
namespace {

constexpr float kCrumb = 0.02f; ///< m. Less is not worth cutting off, nor keeping.

bool reachesInto(std::span<const Vec2> points, Vec2 center, float radius) {
    for (std::size_t i = 0; i < points.size(); ++i) {
        if (kke::distanceToSegment(center, points[i > 0 ? i - 1 : 0], points[i]) < radius - kCrumb) {
            return true;
        }
    }
    return false;
}

/// The parts of a line that lie outside a circle. Some may be empty, or mere points.
std::vector<std::vector<Vec2>> partsOutside(std::span<const Vec2> points, Vec2 center, float radius) {
    std::vector<std::vector<Vec2>> parts(1);
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 from = points[i > 0 ? i - 1 : 0];
        const float length = glm::distance(from, points[i]);
        if (length > 0 && kke::distanceToSegment(center, from, points[i]) < radius) {
            const Vec2 along = (points[i] - from) / length;
            const float nearest = glm::dot(center - from, along);
            const float aside = kke::cross(along, center - from);
            const float half = std::sqrt(std::max(radius * radius - aside * aside, 0.0f));
            if (nearest - half > kCrumb) {
                parts.back().push_back(tidy(from + along * (nearest - half)));
            }
            parts.emplace_back();
            if (nearest + half < length - kCrumb) {
                parts.back().push_back(tidy(from + along * (nearest + half)));
            }
        }
        if (glm::distance(points[i], center) >= radius) {
            parts.back().push_back(points[i]);
        }
    }
    return parts;
}

} // namespace

std::vector<Vec2> simplified(std::span<const Vec2> points, float tolerance) {
    if (points.empty()) {
        return {};
    }
    // Douglas and Peucker's way: split at the point that strays most, until none strays.
    std::vector<Vec2> kept{points.front()};
    std::vector<std::size_t> ends(points.size() > 1 ? 1 : 0, points.size() - 1);
    std::size_t first = 0;
    while (!ends.empty()) {
        std::size_t worst = first;
        float most = tolerance;
        for (std::size_t i = first + 1; i < ends.back(); ++i) {
            if (const float off = kke::distanceToSegment(points[i], points[first], points[ends.back()]); off > most) {
                most = off;
                worst = i;
            }
        }
        if (worst != first) {
            ends.push_back(worst);
        } else {
            first = ends.back();
            ends.pop_back();
            kept.push_back(points[first]);
        }
    }
    return kept;
}

void rubOut(std::vector<kke::GroundPaint>& paint, Vec2 center, float radius) {
    for (kke::GroundPaint& stroke : std::exchange(paint, {})) {
        const float reach = radius + stroke.width / 2;
        if (!reachesInto(stroke.points, center, reach)) {
            paint.push_back(std::move(stroke));
            continue;
        }
        for (std::vector<Vec2>& part : partsOutside(stroke.points, center, reach)) {
            if (part.size() > 1) {
                paint.push_back({stroke.kind, std::move(part), stroke.width, stroke.unknownKeys});
            }
        }
    }
}

} // namespace sandbox::tools
