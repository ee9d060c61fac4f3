#include "support/Properties.h"
#include "support/Support.h"

#include <kke/core/Geometry.h>
#include <kke/core/Noise.h>
#include <kke/core/Random.h>
#include <kke/core/TriangleMesh.h>

#include <algorithm>

namespace kke {
namespace {

float any(int low, int high) {
    return static_cast<float>(*rc::gen::resize(100, rc::gen::inRange(low * 1000, high * 1000))) / 1000;
}

Vec3 anyVector(int low, int high) {
    return Vec3{any(low, high), any(low, high), any(low, high)};
}

Transform anyTransform() {
    return {.position = anyVector(-50, 50),
            .rotation = glm::angleAxis(any(-4, 4), normalizeOr(anyVector(-1, 1), kUp)),
            .scale = anyVector(1, 4) * Vec3(*rc::gen::element(-1.0f, 1.0f), 1, 1)};
}

TEST(Math, YawNinetyTurnsZToX) {
    EXPECT_TRUE(test::near(directionFromYaw(90), {1, 0, 0}));
    EXPECT_TRUE(test::near(rotationFromYaw(90) * Vec3(1, 0, 0), {0, 0, -1}));
    EXPECT_FLOAT_EQ(turnTowards(170, -170, 15), -175);
    EXPECT_FLOAT_EQ(mixDegrees(170, -170, 0.25f), 175);
}

TEST(Math, YawAndDirectionAreInverses) {
    EXPECT_TRUE(rc::check([] {
        const float yaw = any(-1000, 1000);
        RC_ASSERT(std::abs(wrapDegrees(yawFromDirection(directionFromYaw(yaw)) - yaw)) < 0.01f);
    }));
}

TEST(Math, AMatrixSplitsIntoTheTransformThatMadeIt) {
    EXPECT_TRUE(rc::check([] {
        const Mat4 matrix = anyTransform().matrix();
        const Vec3 point = anyVector(-2, 2);
        const Mat4 again = Transform::fromMatrix(matrix).matrix();
        RC_ASSERT(glm::distance(transformPoint(again, point), transformPoint(matrix, point)) < 1e-3f);
    }));
}

TEST(Math, AMovedBoxFacesOutwardsAndFillsItsMovedBounds) {
    EXPECT_TRUE(rc::check([] {
        const Bounds box{anyVector(-3, -1), anyVector(1, 3)};
        const Mat4 matrix = anyTransform().matrix();
        TriangleMesh mesh;
        mesh.addBox(box, matrix);
        RC_ASSERT(glm::distance(mesh.bounds().min, box.transformed(matrix).min) < 1e-3f);
        RC_ASSERT(glm::distance(mesh.bounds().max, box.transformed(matrix).max) < 1e-3f);
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const Vec3 a = mesh.positions[mesh.indices[i]];
            const Vec3 normal =
                glm::cross(mesh.positions[mesh.indices[i + 1]] - a, mesh.positions[mesh.indices[i + 2]] - a);
            RC_ASSERT(glm::dot(normal, a - mesh.bounds().center()) > 0);
        }
    }));
}

TEST(Math, EasingIsTheSameInOneStepOrTwo) {
    const float half = easeFraction(8, 0.05f);
    EXPECT_NEAR(half + (1 - half) * half, easeFraction(8, 0.1f), 1e-6f);
}

TEST(Math, ColoursConvertBothWays) {
    EXPECT_TRUE(test::near(colorFromHex(0x80ff00), {0.2159f, 1, 0}));
    EXPECT_TRUE(rc::check([] {
        const Vec3 color = anyVector(0, 1);
        RC_ASSERT(glm::distance(srgbFromLinear(linearFromSrgb(color)), color) < 1e-5f);
    }));
}

TEST(Noise, IsSmoothAndBounded) {
    EXPECT_NE(valueNoise(Vec2(0.5f), 1), valueNoise(Vec2(0.5f), 2));
    EXPECT_TRUE(rc::check([] {
        const Vec3 point = anyVector(-100, 100);
        RC_ASSERT(std::abs(fractalNoise(point, 4)) <= 1);
        RC_ASSERT(std::abs(valueNoise(point) - valueNoise(point + 0.002f)) < 0.02f);
    }));
}

TEST(Random, RepeatsForASeedAndSpreadsEvenly) {
    Random a(7);
    Random b(7);
    EXPECT_EQ(a.next(), b.next());
    EXPECT_NE(a.next(), Random(8).next());
    std::array<int, 10> counts{};
    for (int i = 0; i < 100'000; ++i) {
        ++counts.at(a.below(10));
        ++counts.at(static_cast<std::size_t>(a.unit() * 10));
    }
    for (const int count : counts) {
        EXPECT_NEAR(count, 20'000, 600);
    }
}

TEST(Geometry, AHullIsMadeOfItsPointsTurnsOneWayAndHoldsThemAll) {
    EXPECT_TRUE(rc::check([] {
        // A small grid gives exact sums, and many repeats and straight rows.
        std::vector<Vec2> points(*rc::gen::inRange<std::size_t>(1, 30));
        std::ranges::generate(points, [] { return glm::floor(Vec2{any(-3, 3), any(-3, 3)}); });
        const std::vector<Vec2> hull = convexHull(points);
        RC_ASSERT(!hull.empty());
        for (std::size_t i = 0; i < hull.size(); ++i) {
            const Vec2 a = hull[i];
            const Vec2 b = hull[(i + 1) % hull.size()];
            RC_ASSERT(std::ranges::contains(points, a));
            RC_ASSERT(std::ranges::count(hull, a) == 1);
            RC_ASSERT(hull.size() < 3 || cross(b - a, hull[(i + 2) % hull.size()] - b) > 0);
            for (const Vec2 point : points) {
                RC_ASSERT((hull.size() < 3 ? distanceToSegment(point, a, b) < 1e-5f : cross(b - a, point - a) >= 0));
            }
        }
        std::ranges::reverse(points);
        RC_ASSERT(std::ranges::equal(convexHull(points), hull));
    }));
    EXPECT_THAT(convexHull({}), testing::IsEmpty());
    EXPECT_THAT(convexHull({{1, 1}, {3, 3}, {2, 2}}), testing::ElementsAre(Vec2(1), Vec2(3)));
}

TEST(Geometry, NoPointOfASegmentIsNearerThanTheNearest) {
    EXPECT_TRUE(rc::check([] {
        const Vec2 point = onGround(anyVector(-50, 50));
        const Vec2 a = onGround(anyVector(-50, 50));
        const Vec2 b = onGround(anyVector(-50, 50));
        const Vec2 nearest = nearestOnSegment(point, a, b);
        RC_ASSERT(glm::distance(a, nearest) + glm::distance(nearest, b) < glm::distance(a, b) + 1e-3f);
        RC_ASSERT(distanceToSegment(point, a, b) < glm::distance(point, glm::mix(a, b, any(0, 1))) + 1e-3f);
    }));
    EXPECT_EQ(distanceToSegment({1, 2}, {0, 0}, {4, 0}), 2);
    EXPECT_EQ(distanceToSegment({7, 4}, {0, 0}, {4, 0}), 5);
    EXPECT_EQ(distanceToSegment({3, 4}, {0, 0}, {0, 0}), 5);
}

} // namespace
} // namespace kke
