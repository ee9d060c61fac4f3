#include "world/solids/LevelRays.h"

#include "world/solids/BoundsTree.h"

#include <kke/physics/StaticGeometry.h>

#include <glm/mat4x3.hpp>
#include <glm/matrix.hpp>

#include <memory>

namespace kke::solids {
namespace {

struct Instanced {
    struct Copy {
        glm::mat4x3 toSolid;
        std::size_t solid;
    };

    std::vector<StaticGeometry> solids;
    std::vector<Copy> copies;
    BoundsTree tree;

    [[nodiscard]] std::optional<RayHit> castRay(const Ray& ray) const {
        std::optional<RayHit> nearest;
        tree.forEachAlong(ray, [&](std::size_t index, float length) {
            const Copy& copy = copies[index];
            const Vec3 along = copy.toSolid * Vec4(ray.direction, 0);
            const float stretch = glm::length(along);
            const auto hit = solids[copy.solid].castRay(
                {copy.toSolid * Vec4(ray.origin, 1), along / stretch, length * stretch, ray.stops});
            if (!hit) {
                return length;
            }
            const float distance = hit->distance / stretch;
            nearest = RayHit{.position = ray.origin + ray.direction * distance,
                             .normal = glm::normalize(hit->normal * Mat3(copy.toSolid)),
                             .distance = distance,
                             .opaque = hit->opaque};
            return distance;
        });
        return nearest;
    }
};

Result<RayCaster> mergedRays(const LevelSolids& level) {
    TriangleMesh opaque;
    TriangleMesh seeThrough;
    for (const PlacedSolid& placed : level.placed) {
        opaque.append(level.of(placed).opaque, placed.matrix);
        seeThrough.append(level.of(placed).seeThrough, placed.matrix);
    }
    return StaticGeometry::build(opaque, seeThrough).transform(&StaticGeometry::rayCaster);
}

Result<RayCaster> instancedRays(const LevelSolids& level, Workers& workers) {
    std::vector<Result<StaticGeometry>> built(level.solids.size());
    std::vector<Bounds> extents(level.solids.size());
    workers.parallelFor(built.size(), 1, [&](Workers::Slice slice) {
        const Solid& solid = level.solids[slice.begin];
        built[slice.begin] = StaticGeometry::build(solid.opaque, solid.seeThrough);
        extents[slice.begin] = solid.opaque.bounds();
        extents[slice.begin].include(solid.seeThrough.bounds());
    });
    const auto instanced = std::make_shared<Instanced>();
    for (const Result<StaticGeometry>& geometry : built) {
        KKE_TRY(geometry);
        instanced->solids.push_back(*geometry);
    }

    std::vector<Bounds> boxes;
    boxes.reserve(level.placed.size());
    instanced->copies.reserve(level.placed.size());
    for (const PlacedSolid& placed : level.placed) {
        if (!extents[placed.solid].empty()) {
            instanced->copies.push_back({glm::mat4x3(glm::inverse(placed.matrix)), placed.solid});
            boxes.push_back(extents[placed.solid].transformed(placed.matrix));
        }
    }
    instanced->tree = BoundsTree(boxes);
    return [instanced](const Ray& ray) { return instanced->castRay(ray); };
}

} // namespace

Result<RayCaster> makeRayCaster(const LevelSolids& level, Workers& workers, std::size_t mostMerged) {
    std::size_t triangles = 0;
    for (const PlacedSolid& placed : level.placed) {
        triangles += level.of(placed).opaque.triangleCount() + level.of(placed).seeThrough.triangleCount();
    }
    return triangles <= mostMerged ? mergedRays(level) : instancedRays(level, workers);
}

} // namespace kke::solids
