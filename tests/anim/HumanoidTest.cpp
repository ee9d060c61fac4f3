#include "support/Person.h"
#include "support/Properties.h"
#include "support/Support.h"

#include <kke/anim/HumanArmIk.h>
#include <kke/anim/Retarget.h>

namespace kke {
namespace {

using namespace test;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::array kSides{BodySide::Left, BodySide::Right};

float any(float low, float high) {
    return glm::mix(low, high, static_cast<float>(*rc::gen::resize(100, rc::gen::inRange(0, 1001))) / 1000);
}

PersonSettings anyBuild() {
    return {.names = any(0, 1) < 0.5f ? kUnrealNames : kMixamoNames,
            .size = any(0.4f, 2.2f),
            .armDrop = any(0, 88),
            .axes = static_cast<std::uint64_t>(any(1, 1000)),
            .rootScale = std::pow(10.0f, any(-2, 2)),
            .mirroredRight = any(0, 1) < 0.5f};
}

void rename(Skeleton& skeleton, std::string_view from, std::string to) {
    skeleton.bones[skeleton.find(from).value()].name = std::move(to);
}

TEST(Humanoid, IsFoundUnderEveryNaming) {
    const std::vector<BoneNaming> namings{
        kMixamoNames,
        {"l",
         "r",
         {"pelvis", "spine_01", "spine_02", "neck_01", "Head"},
         kUnrealNames.arm,
         kUnrealNames.leg,
         {"thumb_01_%", "index_01_%", "pinky_01_%"}},
        {"L",
         "R",
         {"DEF-spine", "DEF-spine.001", "DEF-spine.002", "DEF-spine.004", "DEF-spine.006"},
         {"DEF-shoulder.%", "DEF-upper_arm.%", "DEF-forearm.%", "DEF-hand.%"},
         {"DEF-thigh.%", "DEF-shin.%", "DEF-foot.%", "DEF-toe.%"},
         {"DEF-thumb.01.%", "DEF-f_index.01.%", "DEF-f_pinky.01.%"}},
        {"L",
         "R",
         {"Hips", "Spine_01", "Spine_02", "Neck", "Head"},
         {"Clavicle_%", "Shoulder_%", "Elbow_%", "Hand_%"},
         {"UpperLeg_%", "LowerLeg_%", "Ankle_%", "Ball_%"},
         {"Thumb_01", "IndexFinger_01", "LittleFinger_01"}},
        {"Left",
         "Right",
         {"Hips", "Spine", "Chest", "Neck", "Head"},
         {"%Shoulder", "%UpperArm", "%LowerArm", "%Hand"},
         {"%UpperLeg", "%LowerLeg", "%Foot", "%Toes"},
         {"% Thumb Proximal", "% Index Proximal", "% Little Proximal"}},
        {"L",
         "R",
         {"Bip01 Pelvis", "Bip01 Spine", "Bip01 Spine1", "Bip01 Neck", "Bip01 Head"},
         {"Bip01 % Clavicle", "Bip01 % UpperArm", "Bip01 % Forearm", "Bip01 % Hand"},
         {"Bip01 % Thigh", "Bip01 % Calf", "Bip01 % Foot", "Bip01 % Toe0"},
         {}}};
    for (const BoneNaming& names : namings) {
        SCOPED_TRACE(names.arm[1]);
        const auto body = findHumanoid(makePerson({.names = names}));
        ASSERT_OK(body);
        EXPECT_EQ(body->hips, 1);
        EXPECT_THAT(body->spine, ElementsAre(2, 3));
        EXPECT_THAT(body->neck, ElementsAre(4));
        int next = 5;
        EXPECT_EQ(body->head, next++);
        for (const BodySide side : kSides) {
            const HumanArm& arm = body->arm(side);
            const HumanLeg& leg = body->leg(side);
            std::vector bones{arm.collar, arm.upper, arm.lower, arm.hand};
            for (const std::vector<int>& finger : arm.fingers) {
                bones.insert(bones.end(), finger.begin(), finger.end());
            }
            bones.insert(bones.end(), {leg.upper, leg.lower, leg.foot, leg.toes});
            EXPECT_EQ(bones.size(), 8 + names.digits.size());
            for (const int bone : bones) {
                EXPECT_EQ(bone, next++);
            }
            EXPECT_TRUE(near(arm.palmDirection, -kUp));
        }
    }
}

TEST(Humanoid, PassesOverHelpersAndMeshes) {
    Skeleton skeleton = makePerson();
    const Humanoid plain = findHumanoid(skeleton).value();
    skeleton.bones.push_back({.name = "Head"});
    skeleton.bones.push_back({.name = "ik_hand_l", .parent = 0});
    skeleton.bones.push_back({.name = "weapon_hand_l", .parent = 0});
    skeleton.bones.push_back({.name = "lowerarm_twist_01_l", .parent = plain.arms[0].lower});
    const auto body = findHumanoid(skeleton);
    ASSERT_OK(body);
    EXPECT_EQ(body->head, plain.head);
    EXPECT_EQ(body->arms[0].hand, plain.arms[0].hand);
    EXPECT_EQ(body->arms[0].lower, plain.arms[0].lower);
}

TEST(Humanoid, SaysWhichBoneIsMissing) {
    const auto without = [](std::string_view bone) {
        Skeleton skeleton = makePerson();
        rename(skeleton, bone, "thing");
        return errorOf(findHumanoid(skeleton, "Hero.fbx"));
    };
    EXPECT_EQ(without("hand_r"), "Hero.fbx: not a humanoid: no bone is named as a right hand");
    EXPECT_THAT(without("calf_l"), HasSubstr("\"foot_l\" hangs from no bone that is named as a left shin"));
    EXPECT_THAT(without("upperarm_l"), HasSubstr("left upper arm"));
    EXPECT_THAT(without("head"), HasSubstr("named as a head"));
    for (const char* optional : {"clavicle_l", "ball_r", "neck_01", "pelvis"}) {
        EXPECT_EQ(without(optional), "");
    }
    EXPECT_THAT(errorOf(findHumanoid({})), HasSubstr("left hand"));
    EXPECT_THAT(errorOf(findHumanoid(makePerson({.thighShare = 0}))), HasSubstr("\"thigh_l\" has no length"));
}

TEST(Humanoid, AnyNamesAndParentsGiveABodyOrAnError) {
    EXPECT_TRUE(rc::check([] {
        Skeleton skeleton = makePerson();
        const auto pick = [&] { return static_cast<int>(any(1, static_cast<float>(skeleton.bones.size()) - 0.5f)); };
        const int moved = pick();
        skeleton.bones[moved].parent = std::min(pick(), moved) - 1;
        skeleton.bones[pick()].name = any(0, 1) < 0.5f ? skeleton.bones[pick()].name : *rc::gen::string<std::string>();
        const auto clip = retargetClip(makeWalk(makePerson()), makePerson(), skeleton);
        if (clip) {
            RC_ASSERT(std::isfinite(glm::length(bonePosition(skeleton, poseAt(skeleton, *clip, 0.3f), moved))));
        } else {
            RC_ASSERT(errorOf(clip).contains("not a humanoid"));
        }
    }));
}

class Reaching : public testing::Test {
protected:
    [[nodiscard]] Vec3 at(int bone) const { return bonePosition(skeleton, pose, bone); }

    float reach(const HumanArmIk& ik) {
        pose = skeleton.restPose();
        return solveHumanArm(skeleton, body, ik, pose);
    }

    Skeleton skeleton = makePerson({.armDrop = 45, .axes = 3});
    Humanoid body = findHumanoid(skeleton).value();
    const HumanArm& arm = body.arm(BodySide::Right);
    Pose pose;
};

TEST_F(Reaching, PutsThePalmOnThePointWithAHumanElbowOnAnyRig) {
    EXPECT_TRUE(rc::check([] {
        const PersonSettings build = anyBuild();
        const Skeleton rig = makePerson(build);
        const Humanoid person = findHumanoid(rig).value();
        const float x = any(0, 1) < 0.5f ? 1 : -1;
        const BodySide side = x > 0 ? BodySide::Left : BodySide::Right;
        const Vec3 way = glm::normalize(Vec3(x * any(-0.5f, 1), any(-1, 1), any(0.1f, 1)));
        const HumanArmIk ik{.side = side,
                            .target = (Vec3(0.18f * x, 1.45f, 0) + way * any(0.3f, 0.48f)) * build.size,
                            .palmDirection = any(0, 1) < 0.5f ? std::optional(-kUp) : std::nullopt};
        Pose posed = rig.restPose();
        RC_ASSERT(solveHumanArm(rig, person, ik, posed) < 1e-3f * build.size);
        RC_ASSERT(near(palmPosition(rig, person, side, posed), ik.target, 1e-3f * build.size));

        const HumanArm& limb = person.arm(side);
        const Vec3 upper = bonePosition(rig, posed, limb.lower) - bonePosition(rig, posed, limb.upper);
        const Vec3 lower = bonePosition(rig, posed, limb.hand) - bonePosition(rig, posed, limb.lower);
        RC_ASSERT(std::abs(glm::length(upper) / build.size - 0.28f) < 1e-3f);
        RC_ASSERT(degreesBetween(upper, lower) < 150.1f);
        const Vec3 biceps = carriedBy(rig, posed, limb.upper, {0, 0, 1});
        RC_ASSERT(degreesBetween(glm::cross(upper, lower), glm::cross(upper, biceps)) < 1);
        RC_ASSERT(twistOf(rig, posed, limb.lower, limb.hand) < 51);
        RC_ASSERT(degreesBetween(lower, Mat3(boneMatrix(rig, posed, limb.hand)) * limb.fingerDirection) < 85);
    }));
}

TEST_F(Reaching, LaysAHandOnALedgeWithTheElbowOutAndDown) {
    const Vec3 ledge{-0.25f, 1.3f, 0.42f};
    EXPECT_LT(reach({.target = ledge, .palmDirection = -kUp, .fingerDirection = Vec3(0, 0, 1)}), 1e-3f);
    const Mat3 hand(boneMatrix(skeleton, pose, arm.hand));
    EXPECT_TRUE(near(hand * arm.palmDirection, -kUp, 0.01f));
    EXPECT_TRUE(near(hand * arm.fingerDirection, {0, 0, 1}, 0.01f));
    const Vec3 lean = at(arm.lower) - (at(arm.upper) + at(arm.hand)) / 2.0f;
    EXPECT_LT(lean.x, -0.05f);
    EXPECT_LT(lean.y, -0.05f);
}

TEST_F(Reaching, TheElbowLeansOutAndDownWhereverTheHandGoesInFront) {
    for (int yaw = -90; yaw <= 30; yaw += 10) {
        for (int pitch = -60; pitch <= 80; pitch += 10) {
            const float rise = glm::radians(static_cast<float>(pitch));
            const Vec3 way = directionFromYaw(static_cast<float>(yaw)) * std::cos(rise) + kUp * std::sin(rise);
            ASSERT_LT(reach({.target = Vec3(-0.18f, 1.45f, 0) + way * 0.45f}), 1e-3f);
            const Vec3 line = glm::normalize(at(arm.hand) - at(arm.upper));
            const Vec3 upper = at(arm.lower) - at(arm.upper);
            const Vec3 lean = glm::normalize(upper - line * glm::dot(upper, line));
            // Only a hand that is itself out and down leaves the elbow nowhere to go but back.
            EXPECT_GT(-lean.x - lean.y - (yaw <= -50 && pitch < 0 ? lean.z : 0), 0.3f) << yaw << " " << pitch;
            EXPECT_LT(lean.y, pitch >= 0 ? 0 : 0.5f) << yaw << " " << pitch;
        }
    }
}

TEST_F(Reaching, TheCollarboneHelpsOnlyAHighOrFarHand) {
    reach({.target = {-0.3f, 1.2f, 0.3f}});
    EXPECT_TRUE(near(at(arm.upper), {-0.18f, 1.45f, 0}, 1e-3f));
    EXPECT_LT(reach({.target = {-0.2f, 2.0f, 0.1f}}), 1e-3f);
    EXPECT_GT(at(arm.upper).y, 1.5f);
    EXPECT_NEAR(reach({.target = {-0.18f, 1.45f, 2}}), 1.35f, 0.03f);
    EXPECT_GT(at(arm.upper).z, 0.03f);
}

TEST_F(Reaching, NeverJumpsAsTheTargetCirclesAndTheWeightGrows) {
    Vec3 before(0);
    for (int step = 0; step <= 360; ++step) {
        const float angle = glm::radians(static_cast<float>(step));
        reach({.target = {-0.25f + 0.4f * std::cos(angle), 1.45f + 0.55f * std::sin(angle), 0.2f},
               .weight = std::min(static_cast<float>(step) / 60, 1.0f)});
        ASSERT_TRUE(near(at(arm.lower), step == 0 ? bonePosition(skeleton, skeleton.restPose(), arm.lower) : before,
                         step == 0 ? 1e-6f : 0.03f))
            << step;
        before = at(arm.lower);
    }
}

TEST_F(Reaching, KeepsItsLimitsForImpossibleAndBadTargets) {
    EXPECT_GT(reach({.target = {-0.18f, 1.45f, 0}}), 0.02f);
    EXPECT_NEAR(degreesBetween(at(arm.lower) - at(arm.upper), at(arm.hand) - at(arm.lower)), 150, 0.1f);
    reach({.target = Vec3(std::nanf(""))});
    EXPECT_TRUE(near(at(arm.hand), bonePosition(skeleton, skeleton.restPose(), arm.hand)));
}

TEST(Retargeting, GivesTheSameWalkToAnyRigOfTheSameProportions) {
    const Skeleton source = makePerson();
    const Humanoid from = findHumanoid(source).value();
    const Clip walk = makeWalk(source);
    EXPECT_TRUE(rc::check([&] {
        PersonSettings build = anyBuild();
        build.yaw = any(-180, 180);
        const Skeleton target = makePerson(build);
        const Humanoid to = findHumanoid(target).value();
        const Clip clip = retargetClip(walk, source, target).value();
        RC_ASSERT(std::abs(clip.groundSpeed - walk.groundSpeed * build.size) < 1e-3f);

        const float time = any(0, 1);
        const Pose had = poseAt(source, walk, time);
        const Pose has = poseAt(target, clip, time);
        const Quat facing = rotationFromYaw(build.yaw);
        // A bone in the same place with its front the same way is neither stretched nor twisted.
        const auto matches = [&](int a, int b) {
            const Vec3 front = facing * carriedBy(source, had, a, from.forward);
            return near(bonePosition(target, has, b) / build.size, facing * bonePosition(source, had, a), 0.02f) &&
                   degreesBetween(carriedBy(target, has, b, to.forward), front) < 1;
        };
        RC_ASSERT(matches(from.head, to.head));
        for (const BodySide side : kSides) {
            for (const auto bone : {&HumanArm::upper, &HumanArm::lower, &HumanArm::hand}) {
                RC_ASSERT(matches(from.arm(side).*bone, to.arm(side).*bone));
            }
            for (const auto bone : {&HumanLeg::upper, &HumanLeg::lower, &HumanLeg::foot, &HumanLeg::toes}) {
                RC_ASSERT(matches(from.leg(side).*bone, to.leg(side).*bone));
            }
        }
    }));
}

TEST(Retargeting, ComesBackFromARigWithOtherAxesAndAnARest) {
    const Skeleton plain = makePerson();
    const Skeleton odd =
        makePerson({.names = kMixamoNames, .size = 2, .armDrop = 50, .yaw = 180, .axes = 8, .rootScale = 100});
    const Clip walk = makeWalk(plain);
    const Clip back = retargetClip(retargetClip(walk, plain, odd).value(), odd, plain).value();
    for (int bone = 0; std::cmp_less(bone, plain.bones.size()); ++bone) {
        EXPECT_TRUE(near(bonePosition(plain, poseAt(plain, back, 0.3f), bone),
                         bonePosition(plain, poseAt(plain, walk, 0.3f), bone), 0.02f))
            << plain.bones[bone].name;
    }
}

TEST(Retargeting, KeepsSolesAtTheirHeightOnOtherLegs) {
    const Skeleton source = makePerson();
    const Skeleton target = makePerson({.size = 0.5f, .thighShare = 0.38f, .footLength = 0.28f, .axes = 2});
    const Clip walk = makeWalk(source);
    const Clip clip = retargetClip(walk, source, target).value();
    const HumanLeg leg = findHumanoid(source).value().legs[0];
    const auto sole = [&](const Skeleton& skeleton, const Pose& pose) {
        const float length = bonePosition(skeleton, skeleton.restPose(), leg.toes).z;
        const Vec3 ball = bonePosition(skeleton, pose, leg.toes);
        const Vec3 ahead = carriedBy(skeleton, pose, leg.foot, {0, 0, 1}) * length;
        return std::min((ball - ahead * 1.45f).y, (ball + ahead * 0.7f).y);
    };
    for (int frame = 0; frame < 30; ++frame) {
        const float time = static_cast<float>(frame) / 30;
        const Pose pose = poseAt(target, clip, time);
        EXPECT_NEAR(sole(target, pose), sole(source, poseAt(source, walk, time)) / 2, 0.001f);
        EXPECT_LT(twistOf(target, pose, leg.upper, leg.lower), 3);
        EXPECT_LT(twistOf(target, pose, leg.lower, leg.foot), 3);
    }
}

TEST(Retargeting, LiftsAFootOutOfAShallowDipButLetsABodySink) {
    const Skeleton person = makePerson();
    const Humanoid body = findHumanoid(person).value();
    const Clip sinking{.seconds = 1,
                       .tracks = {{.bone = body.hips, .position = {{0, 1}, {{0, 0.98f, 0}, {0, 0.38f, 0}}}}}};
    const Clip clip = retargetClip(sinking, person, person).value();
    EXPECT_NEAR(bonePosition(person, poseAt(person, clip, 1.0f / 29), body.legs[0].foot).y, 0.08f, 0.002f);
    EXPECT_LT(bonePosition(person, poseAt(person, clip, 1), body.legs[0].foot).y, -0.45f);
}

} // namespace
} // namespace kke
