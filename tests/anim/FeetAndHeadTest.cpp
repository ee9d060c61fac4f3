#include "support/Person.h"
#include "support/Support.h"

#include <kke/anim/FootPlacer.h>
#include <kke/anim/LookAt.h>
#include <kke/anim/Stride.h>

#include <utility>

namespace kke {
namespace {

using namespace test;

constexpr float kFrame = 1.0f / 60;
constexpr Vec3 kAhead{0, 0, 1};
constexpr float kAnkle = 0.08f; ///< m above the sole.

/// A plane through the origin, which is `step` higher where x is above 0.
RayCaster groundOf(float step, Vec3 normal = kUp) {
    return [=](const Ray& ray) -> std::optional<RayHit> {
        const float distance = glm::dot(ray.origin, normal) / normal.y - (ray.origin.x > 0 ? step : 0);
        if (distance < 0 || distance > ray.length) {
            return std::nullopt;
        }
        return RayHit{.position = ray.origin - kUp * distance, .normal = normal, .distance = distance};
    };
}

struct Person {
    explicit Person(RayCaster ground = {}, const PersonSettings& build = {})
        : skeleton(makePerson(build)), feet(skeleton, body, std::move(ground)), look(skeleton, body) {}

    void stand(int frames = 1) {
        for (int frame = 0; frame < frames; ++frame) {
            pose = clip;
            feet.place(where.matrix(), kFrame, pose);
        }
    }

    /// Returns the way that the face then points.
    Vec3 watch(std::optional<Vec3> target, int frames = 90) {
        for (int frame = 0; frame < frames; ++frame) {
            pose = clip;
            look.aim(target, kFrame, pose);
        }
        return carriedBy(skeleton, pose, body.head, body.forward);
    }

    [[nodiscard]] Vec3 at(int bone) const { return transformPoint(where.matrix(), bonePosition(skeleton, pose, bone)); }
    [[nodiscard]] Vec3 ankle(std::size_t side) const { return at(body.legs[side].foot); }

    Skeleton skeleton;
    Humanoid body = findHumanoid(skeleton).value();
    FootPlacer feet;
    LookAt look;
    Transform where;
    Pose clip = skeleton.restPose();
    Pose pose = clip;
};

TEST(FootPlacer, PutsOneFootOnAStepAndLowersThePelvisOnlyForAHollow) {
    for (const PersonSettings& build : {PersonSettings{}, {.axes = 4, .rootScale = 100, .mirroredRight = true}}) {
        for (const float step : {0.3f, 0.0f, -0.3f}) {
            Person person(groundOf(step), build);
            person.stand();
            EXPECT_TRUE(near(person.ankle(0), {0.1f, kAnkle + step, 0}, 2e-3f));
            EXPECT_TRUE(near(person.ankle(1), {-0.1f, kAnkle, 0}, 2e-3f));
            EXPECT_NEAR(person.at(person.body.hips).y, 0.98f + std::min(step, 0.0f), 2e-3f);
            EXPECT_TRUE(person.feet.isPlanted(BodySide::Left));
            if (step != 0) {
                EXPECT_GT(person.at(person.body.legs[step > 0 ? 0 : 1].lower).z, 0.25f) << "the knee bends forwards";
            }
        }
    }
}

TEST(FootPlacer, WorksOnAModelThatIsScaledAndFacesAnotherWay) {
    Person person(groundOf(0.2f), {.size = 4, .yaw = 180, .axes = 2});
    person.where = {.rotation = rotationFromYaw(180), .scale = Vec3(0.25f)};
    person.stand(5);
    EXPECT_TRUE(near(person.ankle(0), {0.1f, kAnkle + 0.2f, 0}, 2e-3f));
    EXPECT_GT(person.at(person.body.legs[0].lower).z, 0.2f);
}

TEST(FootPlacer, TiltsToASlopeUpToItsLimit) {
    for (const auto& [slope, tilt] : {std::pair(-20.0f, 20.0f), {25.0f, 25.0f}, {50.0f, 35.0f}}) {
        const Vec3 normal = glm::angleAxis(glm::radians(slope), Vec3(1, 0, 0)) * kUp;
        Person person(groundOf(0, normal));
        person.stand(60);
        const Vec3 up = carriedBy(person.skeleton, person.pose, person.body.legs[0].foot, kUp);
        EXPECT_NEAR(degreesBetween(up, kUp), tilt, 0.5f);
        EXPECT_NEAR(degreesBetween(up, normal), std::abs(slope) - tilt, 0.5f);
        if (tilt < 35) {
            EXPECT_NEAR(glm::dot(person.ankle(0), normal), kAnkle, 3e-3f);
        }
    }
}

TEST(FootPlacer, LeavesASwingingFootAndAFootOverNothingAlone) {
    for (const RayCaster& ground : {groundOf(0), groundOf(-3), RayCaster()}) {
        Person person(ground);
        person.clip[person.body.legs[0].upper].rotation = glm::angleAxis(-0.9f, Vec3(1, 0, 0));
        person.clip[person.body.legs[0].lower].rotation = glm::angleAxis(1.2f, Vec3(1, 0, 0));
        person.stand(30);
        for (int bone = 0; std::cmp_less(bone, person.pose.size()); ++bone) {
            EXPECT_TRUE(near(person.at(bone), bonePosition(person.skeleton, person.clip, bone), 1e-3f)) << bone;
        }
        EXPECT_FALSE(person.feet.isPlanted(BodySide::Left));
        EXPECT_EQ(person.feet.isPlanted(BodySide::Right), static_cast<bool>(ground));
    }
}

TEST(FootPlacer, ABodyThatTurnsOnTheSpotStepsRoundAndNeverScrapes) {
    Person person(groundOf(0));
    person.stand();
    for (int frame = 1; frame <= 240; ++frame) {
        const std::array before{person.ankle(0), person.ankle(1)};
        person.where.rotation = rotationFromYaw(static_cast<float>(std::min(frame, 180)));
        person.stand();
        for (std::size_t side = 0; side < 2; ++side) {
            if (person.ankle(side).y < kAnkle + 0.01f) {
                ASSERT_LT(glm::distance(onGround(person.ankle(side)), onGround(before[side])), 2e-3f) << frame;
            }
        }
    }
    EXPECT_TRUE(near(person.ankle(0), {-0.1f, kAnkle, 0}, 0.06f));
    EXPECT_TRUE(near(person.ankle(1), {0.1f, kAnkle, 0}, 0.06f));
}

TEST(FootPlacer, EasesDownWhenTheGroundGoesAndFadesWhenReleased) {
    float step = 0.3f;
    Person person([&](const Ray& ray) { return groundOf(step)(ray); });
    person.stand();
    step = 0.1f;
    person.stand();
    EXPECT_GT(person.ankle(0).y, kAnkle + 0.22f);
    person.stand(20);
    EXPECT_NEAR(person.ankle(0).y, kAnkle + 0.1f, 1e-3f);
    for (int frame = 0; frame < 30; ++frame) {
        const float before = person.ankle(0).y;
        person.pose = person.clip;
        person.feet.release(Mat4(1), kFrame, person.pose);
        EXPECT_NEAR(person.ankle(0).y, before, 0.03f);
    }
    EXPECT_NEAR(person.ankle(0).y, kAnkle, 1e-3f);
    EXPECT_FALSE(person.feet.isPlanted(BodySide::Left));
}

TEST(FootPlacer, StartsAfreshAfterATeleportAndPassesOverBadNumbers) {
    Person person(groundOf(0.2f));
    person.stand(5);
    person.where.position = Vec3(std::nanf(""));
    person.stand();
    person.feet.place(Mat4(0), kFrame, person.pose);
    person.feet.place(Mat4(1), kInfinity, person.pose);
    person.where.position = {-9, 0, 0};
    person.stand();
    EXPECT_TRUE(near(person.ankle(0), {-8.9f, kAnkle, 0}, 1e-3f));
}

TEST(Stride, AShorterOneKeepsTheFeetAtTheirHeightsAndAngles) {
    Person person;
    const Pose full = poseAt(person.skeleton, makeWalk(person.skeleton), 0.25f);
    person.pose = full;
    shortenStride(person.skeleton, person.body, 0.6f, person.pose);
    const float hips = person.at(person.body.hips).z;
    for (const HumanLeg& leg : person.body.legs) {
        const Vec3 had = bonePosition(person.skeleton, full, leg.toes);
        EXPECT_GT(std::abs(had.z - hips), 0.1f);
        EXPECT_TRUE(near(person.at(leg.toes), {had.x, had.y, glm::mix(hips, had.z, 0.6f)}, 1e-3f));
        EXPECT_TRUE(near(carriedBy(person.skeleton, person.pose, leg.foot, kUp),
                         carriedBy(person.skeleton, full, leg.foot, kUp)));
    }
}

TEST(LookAt, ADirectionTurnsTheShortWayAndStopsAtItsLimit) {
    Random random(7);
    const auto any = [&] { return Vec3{random.range(-2, 2), random.range(-2, 2), random.range(-2, 2)}; };
    for (int i = 0; i < 500; ++i) {
        const Vec3 from = any();
        const Vec3 to = i % 10 == 0 ? -from : any();
        const float limit = random.range(0, 180);
        const Vec3 turned = turnTowards(from, to, limit);
        const float gap = degreesBetween(from, to);
        ASSERT_NEAR(glm::length(turned), 1, 1e-5f);
        ASSERT_NEAR(degreesBetween(from, turned), std::min(gap, limit), 0.01f);
        ASSERT_NEAR(degreesBetween(turned, to), std::max(gap - limit, 0.0f), 0.1f);
    }
    EXPECT_TRUE(near(turnTowards(kAhead, Vec3(0), 30), kAhead));
}

TEST(LookAt, TheHeadFacesATargetAndTheNeckTakesItsShare) {
    Person person({}, {.yaw = 90, .axes = 5, .rootScale = 0.01f});
    const Vec3 way = glm::normalize(Vec3(1, 0.4f, 0.6f));
    EXPECT_LT(degreesBetween(person.watch(Vec3(0, 1.69f, 0) + way * 5.0f), way), 0.5f);
    const Vec3 neck = carriedBy(person.skeleton, person.pose, person.body.neck[0], person.body.forward);
    EXPECT_NEAR(degreesBetween(neck, person.body.forward), 0.4f * degreesBetween(way, person.body.forward), 1);
    EXPECT_LT(degreesBetween(person.watch(std::nullopt), person.body.forward), 0.1f);
    EXPECT_LT(degreesBetween(person.watch(Vec3(std::nanf(""))), person.body.forward), 0.1f);
}

TEST(LookAt, NeverSnapsOrPassesItsLimitAsATargetGoesRoundOrOver) {
    for (const Vec3 axis : {kUp, Vec3(1, 0, 0)}) {
        Person person;
        Vec3 face = kAhead;
        float widest = 0;
        for (int degrees = 0; degrees < 720; ++degrees) {
            const Vec3 way = glm::angleAxis(glm::radians(static_cast<float>(degrees)), axis) * kAhead;
            const Vec3 before = std::exchange(face, person.watch(Vec3(0, 1.69f, 0) + way * 3.0f, 1));
            ASSERT_LT(degreesBetween(before, face), 2.5f) << degrees;
            ASSERT_GT(carriedBy(person.skeleton, person.pose, person.body.head, kUp).y, 0.49f) << degrees;
            widest = std::max(widest, degreesBetween(face, kAhead));
        }
        EXPECT_NEAR(widest, 60, 0.1f);
    }
}

} // namespace
} // namespace kke
