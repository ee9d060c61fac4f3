#include <kke/core/Geometry.h>
#include <kke/nav/NavGeometry.h>

#include <algorithm>
#include <cmath>

namespace kke {

NavObstacle NavObstacle::fromBox(const Bounds& box, const Mat4& matrix) {
    NavObstacle obstacle{.minY = kInfinity, .maxY = -kInfinity};
    bool finite = true;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::bvec3 far((corner & 1) != 0, (corner & 2) != 0, (corner & 4) != 0);
        const Vec3 point = transformPoint(matrix, glm::mix(box.min, box.max, far));
        finite = finite && std::isfinite(point.x + point.z);
        obstacle.footprint.push_back(onGround(point));
        obstacle.minY = std::min(obstacle.minY, point.y);
        obstacle.maxY = std::max(obstacle.maxY, point.y);
    }
    if (finite) { // Otherwise the bake reports it.
        obstacle.footprint = convexHull(std::move(obstacle.footprint));
    }
    return obstacle;
}

} // namespace kke
