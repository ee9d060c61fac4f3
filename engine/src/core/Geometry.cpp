#include <kke/core/Geometry.h>

#include <algorithm>
#include <utility>

namespace kke {

// Andrew's monotone chain.
std::vector<Vec2> convexHull(std::vector<Vec2> points) {
    std::ranges::sort(points, {}, [](Vec2 point) { return std::pair(point.x, point.y); });
    points.erase(std::ranges::unique(points).begin(), points.end());
    if (points.size() < 3) {
        return points;
    }
    std::vector<Vec2> hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = hull.size();
        for (const Vec2 point : points) {
            while (hull.size() >= start + 2 && cross(hull.back() - hull[hull.size() - 2], point - hull.back()) <= 0) {
                hull.pop_back();
            }
            hull.push_back(point);
        }
        hull.pop_back();
        std::ranges::reverse(points);
    }
    return hull;
}

} // namespace kke
