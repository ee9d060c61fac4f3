#include "support/Support.h"

#include <kke/camera/CameraFollower.h>
#include <kke/core/Random.h>

#include <cmath>
#include <limits>

namespace kke {
namespace {

constexpr Vec2 kScreen{1280, 720};

struct Plane {
    Vec3 normal;
    float offset = 0;
    bool opaque = true;

    [[nodiscard]] float heightOf(Vec3 point) const { return glm::dot(normal, point) + offset; }
};

RayCaster levelOf(const std::vector<Plane>& planes) {
    return [planes](const Ray& ray) {
        std::optional<RayHit> nearest;
        for (const Plane& plane : planes) {
            const float distance = -plane.heightOf(ray.origin) / glm::dot(plane.normal, ray.direction);
            const bool stops = plane.opaque || ray.stops == RayStops::AtAnything;
            if (stops && distance >= 0 && distance <= (nearest ? nearest->distance : ray.length)) {
                nearest = RayHit{ray.origin + ray.direction * distance, plane.normal, distance, plane.opaque};
            }
        }
        return nearest;
    };
}

float armOf(const Camera& camera, const CameraRig& rig) {
    return glm::distance(camera.position, kUp * rig.settings().pivotHeight);
}

TEST(Camera, DepthRunsFromOneAtTheNearPlaneToZeroAtTheFar) {
    const Camera camera{.position = {1, 2, 3}, .target = {4, 1, 9}};
    const auto depthAt = [&](float distance) {
        const Vec4 clip =
            camera.projectionMatrix(2) * camera.viewMatrix() * Vec4(camera.position + camera.forward() * distance, 1);
        return clip.z / clip.w;
    };
    EXPECT_NEAR(depthAt(camera.nearPlane), 1, 1e-4);
    EXPECT_NEAR(depthAt(camera.farPlane), 0, 1e-6);
}

TEST(Camera, ProjectsToPixelsFromTheTopLeft) {
    const Camera camera{.position = Vec3(0), .target = {0, 0, 1}, .fieldOfView = 90};
    EXPECT_TRUE(test::near(Vec3(*camera.project({0, 0, 5}, kScreen), 0), {640, 360, 0}, 0.01f));
    EXPECT_TRUE(test::near(Vec3(*camera.project({-5, 5, 5}, kScreen), 0), {1000, 0, 0}, 0.01f));
    EXPECT_FALSE(camera.project({0, 0, -5}, kScreen));
    EXPECT_FALSE(camera.project({0, 0, 5}, Vec2(0)));
}

TEST(Camera, HasAViewStraightDownAndWithNoDirection) {
    for (const Vec3 target : {Vec3(0), Vec3(0, 5, 0)}) {
        const Camera camera{.position = {0, 5, 0}, .target = target};
        EXPECT_NEAR(glm::determinant(camera.viewMatrix()), 1, 1e-5);
    }
}

TEST(CameraRig, TurnsAtTheStatedRates) {
    CameraRig rig({}, {});
    for (int tick = 0; tick < kTicksPerSecond / 2; ++tick) {
        rig.tick({.stick = {1, -1}});
    }
    EXPECT_NEAR(rig.yaw(), -70, 0.01);
    EXPECT_NEAR(rig.pitch(), -49, 0.01);
    rig.tick({.mouse = {-100, 200}});
    EXPECT_NEAR(rig.yaw(), -55, 0.01);
    EXPECT_NEAR(rig.pitch(), -19, 0.01);

    CameraRig inverted({.invertVertical = true}, {});
    inverted.tick({.mouse = {0, 100}});
    EXPECT_NEAR(inverted.pitch(), -15, 0.01);
}

TEST(CameraRig, StaysInItsLimitsWhateverTheInput) {
    CameraRig rig({.minPitch = -200, .maxPitch = 20});
    rig.tick({.mouse = {0, 1e6f}});
    EXPECT_EQ(rig.pitch(), 20);
    rig.tick({.mouse = {0, -1e6f}});
    EXPECT_EQ(rig.pitch(), -89);
    rig.tick({.mouse = Vec2(std::numeric_limits<float>::quiet_NaN()), .stick = Vec2(kInfinity)});
    EXPECT_EQ(rig.yaw(), 0);
    EXPECT_EQ(rig.pitch(), -89);
}

TEST(CameraRig, MovesAndTurnsTheWayTheScreenSuggests) {
    for (int yaw = -180; yaw < 180; yaw += 30) {
        CameraRig rig({}, {.yaw = static_cast<float>(yaw), .pitch = -20});
        const Camera camera = CameraFollower().follow(rig, {});
        const Vec2 feet = *camera.project(Vec3(0), kScreen);
        EXPECT_GT(camera.project(rig.movement({1, 0}), kScreen)->x, feet.x + 50);
        EXPECT_LT(camera.project(rig.movement({0, 1}), kScreen)->y, feet.y - 20);
        EXPECT_NEAR(glm::length(rig.movement({1, 1})), 1, 1e-5);

        rig.tick({.mouse = {50, 50}});
        const Vec2 ahead = *camera.project(camera.position + rig.anglesToDraw(1).direction(), kScreen);
        EXPECT_GT(ahead.x, kScreen.x / 2);
        EXPECT_LT(ahead.y, kScreen.y / 2);
    }
}

TEST(CameraRig, DrawsASteadyTurnSteadilyAtAnyFrameRate) {
    constexpr float kPixelsPerSecond = 400;
    for (const int framesPerSecond : {30, 60, 144}) {
        CameraRig rig({}, {.yaw = -170});
        rig.tick({.stick = {1, 0}});
        float shown = rig.anglesToDraw(0).yaw;
        const float seconds = 1 / static_cast<float>(framesPerSecond);
        float owed = 0;
        Vec2 pending(0);
        for (int frame = 0; frame < framesPerSecond; ++frame) {
            pending.x += kPixelsPerSecond * seconds;
            owed += seconds;
            while (owed >= kTickSeconds) {
                rig.tick({.mouse = std::exchange(pending, Vec2(0)), .stick = {1, 0}});
                owed -= kTickSeconds;
            }
            const float next = rig.anglesToDraw(owed / kTickSeconds, pending).yaw;
            ASSERT_NEAR(wrapDegrees(next - shown), -(140 + 0.15f * kPixelsPerSecond) * seconds, 0.002);
            shown = next;
        }
    }
}

TEST(CameraRig, SwingsAreBlendedAndCutsAreNot) {
    CameraRig rig({}, {.yaw = 179});
    rig.tick();
    rig.swingTowards(-90, 120);
    EXPECT_NEAR(rig.yaw(), -179, 0.001);
    EXPECT_NEAR(rig.anglesToDraw(0.25f).yaw, 179.5, 0.001);
    rig.cutTo({.yaw = 30});
    EXPECT_NEAR(rig.anglesToDraw(0).yaw, 30, 0.001);
}

TEST(CameraRig, HashFollowsTheAngles) {
    const auto hashAfter = [](Vec2 mouse) {
        CameraRig rig;
        rig.tick({.mouse = mouse});
        StateHash hash;
        rig.hashState(hash);
        return hash.value();
    };
    EXPECT_EQ(hashAfter({3, 4}), hashAfter({3, 4}));
    EXPECT_NE(hashAfter({3, 4}), hashAfter({4, 4}));
    EXPECT_NE(hashAfter({3, 4}), hashAfter({3, 5}));
}

TEST(CameraFollower, SitsBehindTheShoulder) {
    const CameraRig rig({.armLength = 5.5f, .pivotHeight = 0.9f, .shoulderOffset = 0.5f}, {.yaw = 90});
    const Camera camera = CameraFollower().follow(rig, {.target = {10, 1, 20}});
    EXPECT_TRUE(test::near(camera.position, {4.5f, 1.9f, 20.5f}));
    EXPECT_TRUE(test::near(camera.forward(), {1, 0, 0}));
}

TEST(CameraFollower, WallsPullItInAtOnceAndFencesDoNot) {
    const CameraRig rig({}, {});
    CameraFollower follower;
    EXPECT_NEAR(armOf(follower.follow(rig, {}, levelOf({{{0, 0, 1}, 2, false}})), rig), 4, 1e-4);
    EXPECT_NEAR(armOf(follower.follow(rig, {}, levelOf({{{0, 0, 1}, 2}})), rig), 1.8, 1e-4);
    follower.reset();
    EXPECT_NEAR(armOf(follower.follow(rig, {}), rig), 4, 1e-4);
}

TEST(CameraFollower, BackedAgainstAWallItRisesAndKeepsItsTargetInView) {
    const CameraRig rig({.closeLift = 2}, {.pitch = -14});
    EXPECT_NEAR(armOf(CameraFollower().follow(rig, {}), rig), 4, 1e-4);
    const Plane wall{{0, 0, 1}, 0.4f};
    const Camera camera = CameraFollower().follow(rig, {}, levelOf({wall}));
    EXPECT_GT(camera.position.y, 3.3f);
    EXPECT_LT(camera.project(kUp * 0.5f, kScreen).value().y, kScreen.y);
    EXPECT_LT(CameraFollower().follow(rig, {}, levelOf({wall, {{0, -1, 0}, 2.5f}})).position.y, 2.31f);
}

TEST(CameraFollower, EasesOutAlikeAtAnyFrameRate) {
    const CameraRig rig({}, {});
    for (const int framesPerSecond : {30, 60, 144}) {
        CameraFollower follower;
        Camera camera = follower.follow(rig, {}, levelOf({{{0, 0, 1}, 2}}));
        for (int frame = 0; frame < framesPerSecond / 2; ++frame) {
            camera = follower.follow(rig, {.seconds = 1 / static_cast<float>(framesPerSecond)});
        }
        EXPECT_NEAR(armOf(camera, rig), 4 - 2.2 * std::exp(-2), 1e-3);
    }
}

TEST(CameraFollower, NearPlaneNeverEntersACorner) {
    Random random(1);
    for (int trial = 0; trial < 60; ++trial) {
        const float left = random.range(0.17f, 2);
        const float back = random.range(0.17f, 2);
        const std::vector<Plane> corner{{kUp, 0}, {{1, 0, 0}, left}, {{0, 0, 1}, back}};
        const RayCaster level = levelOf(corner);
        const float shoulder = random.range(-0.8f, 0.8f);
        CameraRig rig({.armLength = 5.5f, .pivotHeight = 0.9f, .shoulderOffset = shoulder},
                      {.pitch = random.range(-70, 35)});
        CameraFollower follower;
        for (int tick = 0; tick < 160; ++tick) {
            rig.tick({.stick = {1, 0}});
            const Camera camera = follower.follow(rig, {.seconds = kTickSeconds}, level);
            const Mat4 toWorld = glm::inverse(camera.projectionMatrix(21.0f / 9) * camera.viewMatrix());
            for (const Vec2 edge : {Vec2(-1, -1), Vec2(-1, 1), Vec2(1, -1), Vec2(1, 1)}) {
                const Vec4 point = toWorld * Vec4(edge, 1, 1);
                for (const Plane& plane : corner) {
                    ASSERT_GT(plane.heightOf(Vec3(point) / point.w), 0) << "trial " << trial << ", tick " << tick;
                }
            }
        }
    }
}

} // namespace
} // namespace kke
