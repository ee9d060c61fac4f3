#include "support/Support.h"

#include <kke/camera/CameraFollower.h>
#include <kke/camera/Shake.h>
#include <kke/core/Random.h>
#include <kke/core/Spring.h>
#include <kke/physics/StaticGeometry.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace kke {
namespace {

using enum CameraMode;
using testing::HasSubstr;

constexpr std::array kViews{First, Third, Orbit, Cinematic, TopDown, Isometric, Side, Fixed};
constexpr Vec2 kPicture{1280, 720};

Camera still(const CameraRig& rig, Vec3 feet = Vec3(0)) {
    return CameraFollower().follow(rig, {.target = feet});
}

void run(CameraRig& rig, int ticks, const LookInput& look = {}) {
    for (int tick = 0; tick < ticks; ++tick) {
        rig.tick(look);
    }
}

float degreesBetween(Vec3 a, Vec3 b) {
    return glm::degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

StaticGeometry floorWith(const std::vector<Bounds>& boxes = {}) {
    TriangleMesh mesh;
    mesh.addBox({{-50, -1, -50}, {50, 0, 50}});
    for (const Bounds& box : boxes) {
        mesh.addBox(box);
    }
    return StaticGeometry::build(mesh).value();
}

TEST(Spring, ArrivesWithNoOvershootOnTheSamePathAt30And240) {
    for (const float halfLife : {0.01f, 0.1f, 0.5f}) {
        Vec3 coarse(0);
        Vec3 fine(0);
        Vec3 coarseVelocity(0);
        Vec3 fineVelocity(0);
        const Vec3 goal{10, -3, 0};
        for (int step = 0; step < 150; ++step) {
            const float before = coarse.x;
            springTowards(coarse, coarseVelocity, goal, halfLife, 1.0f / 30);
            for (int part = 0; part < 8; ++part) {
                springTowards(fine, fineVelocity, goal, halfLife, 1.0f / 240);
                ASSERT_TRUE(fine.x <= goal.x && fine.y >= goal.y);
            }
            ASSERT_TRUE(coarse.x >= before && coarse.x <= goal.x && coarse.y >= goal.y);
            ASSERT_TRUE(test::near(coarse, fine, 1e-4f));
        }
        EXPECT_TRUE(test::near(coarse, goal, 1e-3f));
    }
}

TEST(Spring, ClosesHalfTheGapInItsHalfLife) {
    float value = 0;
    float velocity = 0;
    springTowards(value, velocity, 8, 0.3f, 0.3f);
    EXPECT_NEAR(value, 4, 1e-4);
    springTowards(value, velocity, 8, 0, 0);
    EXPECT_EQ(value, 8);
    EXPECT_EQ(velocity, 0);
}

TEST(Shake, GrowsWithTheSquareOfTraumaAndIsSmooth) {
    Vec3 most(0);
    for (int step = 0; step < 5000; ++step) {
        const float seconds = static_cast<float>(step) / 1000;
        const Vec3 full = shakeOffset(1, seconds);
        ASSERT_TRUE(test::near(shakeOffset(0.5f, seconds), full / 4.0f));
        ASSERT_TRUE(test::near(shakeOffset(0.1f, seconds), full / 100.0f));
        ASSERT_TRUE(test::near(shakeOffset(1, seconds + 0.001f), full, 0.35f));
        most = glm::max(most, glm::abs(full));
    }
    EXPECT_TRUE(std::min({most.x, most.y, most.z}) > 5.5f && std::max({most.x, most.y, most.z}) <= 6);
    EXPECT_EQ(shakeOffset(0, 1), Vec3(0));
}

TEST(Shake, FadesAndTurnsEveryViewByWhatThePlayerAllows) {
    for (const CameraMode view : kViews) {
        CameraRig rig;
        rig.setMode(view);
        rig.shake(0.6f);
        rig.shake(0.6f);
        run(rig, 3);
        const auto shownAt = [&](float share) { return CameraFollower().follow(rig, {.shake = share}); };
        const Vec3 offset = rig.shakeToDraw(1);
        const auto upOf = [](const Camera& camera) { return glm::transpose(Mat3(camera.viewMatrix()))[1]; };
        for (const float share : {1.0f, 0.5f}) {
            EXPECT_EQ(shownAt(share).position, shownAt(0).position);
            EXPECT_NEAR(degreesBetween(shownAt(share).forward(), shownAt(0).forward()),
                        glm::length(Vec2(offset)) * share, 0.02);
            EXPECT_NEAR(degreesBetween(upOf(shownAt(share)), upOf(shownAt(0))), std::hypot(offset.y, offset.z) * share,
                        0.4);
        }
        run(rig, 57);
        EXPECT_NEAR(rig.trauma(), 0.1, 1e-4);
        run(rig, 8);
        EXPECT_EQ(rig.shakeToDraw(0), Vec3(0));
    }
}

TEST(Shake, ARollToTheRightLiftsTheRightOfTheHorizon) {
    const Camera camera{.position = Vec3(0), .target = {0, 0, 1}, .roll = 10};
    const Vec2 seen = *camera.project({-1, 0, 5}, kPicture) - kPicture / 2.0f;
    EXPECT_NEAR(glm::degrees(std::atan2(-seen.y, seen.x)), 10, 1e-3);
}

TEST(Views, HaveNames) {
    for (const CameraMode view : kViews) {
        EXPECT_EQ(cameraModeFromName(cameraModeName(view)).value(), view);
    }
    EXPECT_EQ(cameraModeName(Isometric), "iso");
    EXPECT_THAT(test::errorOf(cameraModeFromName("top")), HasSubstr("topdown"));
}

TEST(Views, StandWhereTheirSettingsSay) {
    const Vec3 feet{1, 2, 3};
    const auto expect = [&](CameraMode view, Vec3 position, float fieldOfView) {
        CameraRig rig;
        rig.setMode(view);
        EXPECT_TRUE(test::near(still(rig, feet).position, position)) << cameraModeName(view);
        EXPECT_NEAR(still(rig, feet).fieldOfView, fieldOfView, 1e-3) << cameraModeName(view);
    };
    expect(First, feet + kUp * 1.65f, 65);
    expect(TopDown, feet + Vec3(0, 11, 2), 50);
    expect(Isometric, feet + Vec3(9, 11, 9), 30);
    expect(Side, feet + Vec3(0, 2.2f, 12), 50);
    expect(Fixed, {9, 5, 9}, 50);
}

TEST(Views, OnlyTheSteeredOnesTurnAndTheOrbitKeepsItsOwnPitch) {
    for (const CameraMode view : kViews) {
        CameraRig rig;
        rig.setMode(view);
        rig.tick({.mouse = {100, 0}});
        EXPECT_EQ(rig.yaw() != 0, isSteered(view));
        EXPECT_EQ(rig.pitch(), view == Orbit ? -30 : -14);
        rig.setMode(Third);
        EXPECT_EQ(rig.pitch(), -14);
    }
}

TEST(Views, FollowACrouchOnlyWhenSteered) {
    for (const CameraMode view : kViews) {
        CameraRig rig;
        rig.setMode(view);
        CameraFollower follower;
        const float standing = follower.follow(rig, {}).position.y;
        EXPECT_LT(standing - follower.follow(rig, {.seconds = kTickSeconds, .crouch = 0.6f}).position.y, 0.12f);
        const float drop = standing - follower.follow(rig, {.seconds = 1, .crouch = 0.6f}).position.y;
        EXPECT_NEAR(drop, isSteered(view) ? 0.55f : 0, isSteered(view) ? 0.08f : 1e-6f) << cameraModeName(view);
    }
}

TEST(Zoom, MovesTheArmAtFourMetresASecondWithinItsLimits) {
    CameraRig rig;
    CameraFollower follower;
    const auto armAfter = [&](int ticks, const LookInput& look) {
        Camera camera;
        for (int tick = 0; tick < ticks; ++tick) {
            rig.tick(look);
            camera = follower.follow(rig, {.seconds = kTickSeconds});
        }
        return glm::distance(camera.position, kUp * 1.5f);
    };
    EXPECT_NEAR(armAfter(30, {.zoom = -1}), 6, 1e-3);
    EXPECT_NEAR(armAfter(60, {.zoom = -1}), 8, 1e-3);
    EXPECT_NEAR(armAfter(30, {.zoom = 0.5f}), 7, 1e-3);
    EXPECT_GT(armAfter(1, {.wheel = 2}), 6.7f);
    EXPECT_NEAR(armAfter(60, {}), 6, 1e-3);
    EXPECT_NEAR(armAfter(120, {.zoom = 9, .wheel = kInfinity}), 1.5, 1e-3);
}

TEST(Zoom, EnlargesThingsInEveryViewAndEachKeepsItsOwn) {
    for (const CameraMode view : kViews) {
        CameraRig rig;
        rig.setMode(view);
        const auto size = [&] {
            const Camera camera = still(rig);
            return 1 / (std::tan(glm::radians(camera.fieldOfView) / 2) * glm::distance(camera.position, camera.target));
        };
        const float before = size();
        run(rig, 180, {.zoom = 1});
        EXPECT_GT(size(), before * 1.95f) << cameraModeName(view);
        EXPECT_EQ(std::ranges::count_if(kViews, [&](CameraMode other) { return rig.zoom(other) != 1; }), 1);
    }
}

TEST(Blends, NeverPopDipOrLoseTheTargetBetweenAnyTwoViews) {
    constexpr int kFrames = 144;
    const StaticGeometry level = floorWith();
    for (const CameraMode from : kViews) {
        for (const CameraMode to : kViews) {
            for (const ViewAngles angles : {ViewAngles{0, -14}, ViewAngles{45, 35}, ViewAngles{-170, -70}}) {
                SCOPED_TRACE(formatText("{} to {} at {}", cameraModeName(from), cameraModeName(to), angles.yaw));
                CameraRig rig({}, angles);
                rig.setMode(from);
                CameraFollower follower;
                Camera last = follower.follow(rig, {}, level.sphereCaster());
                rig.setMode(to, 1);
                for (int frame = 0; frame <= kFrames; ++frame) {
                    const Camera camera = follower.follow(rig, {.seconds = 1.0f / kFrames}, level.sphereCaster());
                    const bool atAnEnd = frame == 0 || frame == kFrames;
                    ASSERT_LT(glm::distance(camera.position, last.position), atAnEnd ? 0.01f : 0.4f);
                    ASSERT_LT(degreesBetween(camera.forward(), last.forward()), atAnEnd ? 0.1f : 3);
                    ASSERT_LT(std::abs(camera.fieldOfView - last.fieldOfView), 0.4f);
                    ASSERT_GT(camera.position.y, 0.19f);
                    if (from != First && to != First) {
                        ASSERT_GT(glm::length(onGround(camera.position)), 1.3f);
                        ASSERT_LT(degreesBetween(camera.forward(), kUp * 1.5f - camera.position), 8) << "the head";
                    }
                    last = camera;
                }
                EXPECT_TRUE(test::near(last.position, CameraFollower().follow(rig, {}, level.sphereCaster()).position));
            }
        }
    }
}

TEST(Blends, OneBegunDuringAnotherKeepsPlaceAndSpeed) {
    constexpr float kFrame = 1.0f / 240;
    Random random(3);
    CameraRig rig;
    CameraFollower follower;
    Vec3 place = follower.follow(rig, {}).position;
    Vec3 step(0);
    for (int change = 0; change < 200; ++change) {
        rig.setMode(kViews[static_cast<std::size_t>(random.range(0.0f, 7.99f))], random.range(0.6f, 2.0f));
        for (float left = random.range(0.01f, 0.5f); left > 0;) {
            const Vec3 next = follower.follow(rig, {.seconds = kFrame}).position;
            ASSERT_LT(glm::distance(next - place, step), 0.02f) << "change " << change;
            step = next - place;
            place = next;
            left -= kFrame;
        }
    }
}

TEST(Blends, TakeTheSameWayAtAnyFrameRateAndNoTimeMeansACut) {
    const auto halfWay = [](int frames, float seconds) {
        CameraRig rig;
        CameraFollower follower;
        Camera camera = follower.follow(rig, {});
        rig.setMode(Isometric, seconds);
        for (int frame = 0; frame < frames; ++frame) {
            camera = follower.follow(rig, {.seconds = 0.5f / static_cast<float>(frames)});
        }
        return camera.position;
    };
    EXPECT_TRUE(test::near(halfWay(15, 1), halfWay(72, 1), 1e-3f));
    EXPECT_NEAR(halfWay(15, 1).y, (11 + still(CameraRig()).position.y) / 2, 1e-3);
    EXPECT_TRUE(test::near(halfWay(1, 0), {9, 11, 9}));
}

TEST(Blends, GetPastARoofWithoutStoppingInIt) {
    const StaticGeometry level = floorWith({{{-20, 4, -20}, {20, 4.2f, 20}}});
    CameraRig rig;
    CameraFollower follower;
    Camera camera = follower.follow(rig, {}, level.sphereCaster());
    for (const CameraMode view : {TopDown, Third}) {
        rig.setMode(view);
        for (int frame = 0; frame < 300; ++frame) {
            camera = follower.follow(rig, {.seconds = 1.0f / 400}, level.sphereCaster());
            ASSERT_GT(std::abs(camera.position.y - 4.1f), 0.1f + 0.17f) << frame;
        }
        EXPECT_TRUE(test::near(camera.position, still(rig).position));
    }
}

TEST(Paths, PassEachKeyOnTimeSmoothlyAndStayBetweenKeys) {
    Random random(5);
    for (int trial = 0; trial < 40; ++trial) {
        std::vector<CameraKey> keys;
        for (int key = 0; key < 2 + trial % 5; ++key) {
            const Vec3 place{random.range(-5.0f, 5.0f), random.range(1.0f, 5.0f), random.range(-5.0f, 5.0f)};
            keys.push_back({place, -place, keys.empty() ? 0 : keys.back().time + random.range(1.0f, 4.0f)});
        }
        const CameraPath path = CameraPath::create(keys, trial % 2 == 0).value();
        for (const CameraKey& key : keys) {
            ASSERT_TRUE(test::near(path.at(key.time).position, key.position));
            ASSERT_TRUE(test::near(path.at(key.time).target, key.target));
        }
        const auto placeAt = [&](int step) { return path.at(step / 100.0).position; };
        for (int step = 0; step < static_cast<int>(path.duration() * 210); ++step) {
            ASSERT_LT(glm::length(placeAt(step + 1) - 2.0f * placeAt(step) + placeAt(step - 1)),
                      step == 0 && path.loops() ? 1 : 0.01f);
            ASSERT_GE(placeAt(step).y, 1);
        }
    }
}

TEST(Paths, HoldStillBetweenTwoKeysAtOnePlaceAndEndOrLoop) {
    const std::vector<CameraKey> keys{
        {{0, 1, 0}, Vec3(9), 0}, {{4, 2, 0}, Vec3(9), 1}, {{4, 2, 0}, Vec3(9), 2}, {{8, 1, 3}, Vec3(9), 3}};
    for (const bool loop : {false, true}) {
        CameraRig rig;
        rig.play(CameraPath::create(keys, loop).value());
        run(rig, 60);
        for (int tick = 0; tick < 60; ++tick) {
            rig.tick();
            ASSERT_EQ(still(rig).position, keys[1].position);
        }
        run(rig, 59);
        EXPECT_FALSE(rig.pathEnded());
        run(rig, 61);
        EXPECT_EQ(rig.pathEnded(), !loop);
        EXPECT_TRUE(test::near(still(rig).position, keys[loop ? 0 : 3].position));
    }
}

TEST(Paths, NameTheKeyThatIsWrong) {
    const auto errorWith = [](CameraKey second) { return test::errorOf(CameraPath::create({{}, second})); };
    EXPECT_EQ(errorWith({.time = 1}), "");
    EXPECT_THAT(errorWith({}), HasSubstr("key 2 at 0 s must come after key 1"));
    EXPECT_THAT(errorWith({.time = -1}), HasSubstr("key 2 must have a time"));
    EXPECT_THAT(errorWith({.target = Vec3(0), .time = 1}), HasSubstr("key 2 looks at its own position"));
    EXPECT_THAT(errorWith({.position = Vec3(std::nanf("")), .time = 1}), HasSubstr("key 2 must lie within"));
    EXPECT_THAT(test::errorOf(CameraPath::create({CameraKey()})), HasSubstr("2 to 1000 keys, not 1"));
}

TEST(Views, EachPartOfTheStateIsHashed) {
    const CameraPath path = CameraPath::create({{}, {.time = 1}}).value();
    const std::vector<std::function<void(CameraRig&)>> changes{[](CameraRig&) {},
                                                               [](CameraRig& rig) { rig.setMode(Side); },
                                                               [](CameraRig& rig) { rig.setMode(Fixed); },
                                                               [](CameraRig& rig) { rig.watchFrom(Vec3(3)); },
                                                               [](CameraRig& rig) { rig.tick({.zoom = 1}); },
                                                               [](CameraRig& rig) { rig.shake(0.5f); },
                                                               [](CameraRig& rig) { rig.play({}); },
                                                               [&](CameraRig& rig) { rig.play(path); },
                                                               [&](CameraRig& rig) {
                                                                   rig.play(path);
                                                                   rig.tick();
                                                               }};
    std::set<std::uint64_t> hashes;
    for (const auto& change : changes) {
        CameraRig rig;
        change(rig);
        StateHash hash;
        rig.hashState(hash);
        hashes.insert(hash.value());
    }
    EXPECT_EQ(hashes.size(), changes.size());
}

} // namespace
} // namespace kke
