#include "support/Support.h"

#include <kke/camera/CameraFollower.h>
#include <kke/physics/StaticGeometry.h>

#include <algorithm>
#include <vector>

namespace kke {
namespace {

StaticGeometry levelOf(const std::vector<Bounds>& boxes) {
    TriangleMesh mesh;
    mesh.addBox({{-50, -1, -50}, {50, 0, 50}});
    for (const Bounds& box : boxes) {
        mesh.addBox(box);
    }
    return StaticGeometry::build(mesh).value();
}

Bounds postAt(float z, float width) {
    return {{-width / 2, 0, z - width}, {width / 2, 4, z}};
}

/// The camera's places as its target, which faces +Z, walks along X.
template <class Caster>
std::vector<Vec3> walkPast(const Caster& level, const CameraRigSettings& settings = {}) {
    const CameraRig rig(settings, {});
    CameraFollower follower;
    std::vector<Vec3> places;
    for (int frame = -100; frame <= 100; ++frame) {
        const Vec3 target{static_cast<float>(frame) * 0.02f, 0, 0};
        places.push_back(follower.follow(rig, {.target = target, .seconds = kTickSeconds}, level).position);
    }
    return places;
}

float shortestArm(const std::vector<Vec3>& places) {
    return -std::ranges::max(places, {}, [](Vec3 place) { return place.z; }).z;
}

TEST(CameraArm, LooksPastAThinPost) {
    for (const float width : {0.03f, 0.15f, 0.3f}) {
        for (const float z : {-0.8f, -2.0f, -3.3f}) {
            const StaticGeometry level = levelOf({postAt(z, width)});
            EXPECT_NEAR(shortestArm(walkPast(level.sphereCaster())), 4, 1e-3) << width << " wide at " << z;
            EXPECT_NEAR(shortestArm(walkPast(level.rayCaster())), 4, 1e-3) << width << " wide at " << z;
        }
    }
    EXPECT_NEAR(shortestArm(walkPast(levelOf({postAt(-2, 0.03f)}).sphereCaster(), {.postWidth = 0})), 1.8, 0.01);
}

TEST(CameraArm, StopsAtWallsPillarsAndWhatIsBehindAPost) {
    const auto armAmong = [](const std::vector<Bounds>& boxes) {
        return shortestArm(walkPast(levelOf(boxes).sphereCaster()));
    };
    EXPECT_NEAR(armAmong({{{-9, 0, -2.1f}, {9, 3, -2}}}), 1.8, 0.01);
    EXPECT_NEAR(armAmong({postAt(-2, 0.8f)}), 1.8, 0.01);
    EXPECT_NEAR(armAmong({{{-0.05f, 0, -9}, {0.05f, 3, -2}}}), 1.8, 0.01) << "a wall seen end on";
    EXPECT_NEAR(armAmong({{{-9, 0, -2.1f}, {9, 1.4f, -2}}}), 1.83, 0.01) << "the top of a low wall";
    EXPECT_NEAR(armAmong({postAt(-1, 0.1f), {{-9, 0, -3.1f}, {9, 3, -3}}}), 2.8, 0.01);
}

TEST(CameraArm, NeverEndsInsideAPost) {
    const Bounds post = postAt(-3.9f, 0.2f);
    const std::vector<Vec3> places = walkPast(levelOf({post}).sphereCaster());
    EXPECT_NEAR(shortestArm(places), 3.7, 0.01);
    for (const Vec3 place : places) {
        ASSERT_GT(glm::distance(place, glm::clamp(place, post.min, post.max)), 0.195f);
    }
}

} // namespace
} // namespace kke
