#include "support/Support.h"

#include <kke/core/Random.h>
#include <kke/core/Workers.h>
#include <kke/physics/StaticGeometry.h>

namespace kke {
namespace {

TriangleMesh wallAt(float z) {
    TriangleMesh mesh;
    mesh.addQuad({-1, -1, z}, {1, -1, z}, {1, 1, z}, {-1, 1, z});
    return mesh;
}

TEST(StaticGeometry, HitsBothFacesWithTheNormalTowardsTheRay) {
    const auto geometry = StaticGeometry::build(wallAt(3));
    ASSERT_OK(geometry);
    const auto back = geometry->castRay({});
    const auto front = geometry->castRay({.origin = {0, 0, 5}, .direction = {0, 0, -1}, .length = kInfinity});
    ASSERT_TRUE(back && front);
    EXPECT_TRUE(test::near(back->position, {0, 0, 3}));
    EXPECT_TRUE(test::near(back->normal, {0, 0, -1}));
    EXPECT_TRUE(test::near(front->normal, {0, 0, 1}));
    EXPECT_NEAR(front->distance, 2, 1e-4f);
    EXPECT_FALSE(geometry->castRay({.length = 2.9f}));
}

TEST(StaticGeometry, SightPassesWhatIsSeeThrough) {
    const RayCaster cast = StaticGeometry::build(wallAt(3), wallAt(1))->rayCaster();
    EXPECT_NEAR(cast({})->distance, 1, 1e-4f);
    EXPECT_FALSE(cast({})->opaque);
    EXPECT_NEAR(cast({.stops = RayStops::AtOpaque})->distance, 3, 1e-4f);
    EXPECT_TRUE(cast({.origin = {0, 0, 5}, .direction = {0, 0, -1}})->opaque);
}

TEST(StaticGeometry, CopesWithNothingAndWithNonsense) {
    TriangleMesh flat;
    flat.addTriangle({0, 0, 1}, {0, 0, 1}, {1, 0, 1});
    EXPECT_FALSE(StaticGeometry().castRay({}));
    EXPECT_FALSE(StaticGeometry::build(flat)->castRay({}));
    EXPECT_FALSE(StaticGeometry::build(wallAt(3))->castRay({.origin = Vec3(std::nanf(""))}));
    EXPECT_THAT(test::errorOf(StaticGeometry::build(wallAt(kInfinity))), testing::HasSubstr("finite"));
}

/// The plain answer: where the ray enters the nearest box.
float nearestEntry(const std::vector<Bounds>& boxes, const Ray& ray) {
    float nearest = kInfinity;
    for (const Bounds& box : boxes) {
        const Vec3 a = (box.min - ray.origin) / ray.direction;
        const Vec3 b = (box.max - ray.origin) / ray.direction;
        const Vec3 in = glm::min(a, b);
        const Vec3 out = glm::max(a, b);
        const float entry = std::max({in.x, in.y, in.z});
        if (entry > 0 && entry < std::min({out.x, out.y, out.z, ray.length})) {
            nearest = std::min(nearest, entry);
        }
    }
    return nearest;
}

TEST(StaticGeometry, AgreesWithAPlainSearchOnSeveralThreads) {
    Random random(5);
    const auto point = [&] { return Vec3{random.range(-20, 20), random.range(-20, 20), random.range(-20, 20)}; };
    std::vector<Bounds> boxes;
    TriangleMesh mesh;
    for (int i = 0; i < 200; ++i) {
        const Vec3 corner = point();
        mesh.addBox(boxes.emplace_back(corner, corner + Vec3(2)));
    }
    std::vector<Ray> rays;
    for (int i = 0; i < 1000; ++i) {
        const Vec3 origin = glm::normalize(point()) * 45.0f;
        rays.push_back({.origin = origin, .direction = glm::normalize(point() - origin)});
    }

    const RayCaster cast = StaticGeometry::build(mesh)->rayCaster();
    Workers(4).parallelFor(rays.size(), 1, [&](Workers::Slice slice) {
        const auto hit = cast(rays[slice.begin]);
        const float expected = nearestEntry(boxes, rays[slice.begin]);
        ASSERT_EQ(hit.has_value(), expected < kInfinity);
        if (hit) {
            EXPECT_NEAR(hit->distance, expected, 0.01f);
        }
    });
}

} // namespace
} // namespace kke
