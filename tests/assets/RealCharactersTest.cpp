// Clips from one maker's files on another's characters.

#include "support/Person.h"
#include "support/Support.h"

#include <kke/anim/Animator.h>
#include <kke/anim/Gait.h>
#include <kke/anim/HumanArmIk.h>
#include <kke/assets/Character.h>
#include <kke/assets/Import.h>
#include <kke/assets/detail/Recipe.h>

#include <algorithm>

namespace kke {
namespace {

using namespace test;

constexpr int kFrames = 32;
constexpr const char* kKenney = "kenney_animated_characters/Model/characterMedium.fbx";
constexpr const char* kKenneyRun = "kenney_animated_characters/Animations/run.fbx";
constexpr const char* kLibrary = "quaternius_universal_animation_library/glTF/AnimationLibrary_Godot_Standard.gltf";
constexpr const char* kFemale = "quaternius_ual2_female_mannequin/Female Mannequin/Unreal-Godot/Mannequin_F.glb";

/// Each bone of the limbs, with the one at its end.
std::vector<std::pair<int, int>> limbBones(const Skeleton& skeleton) {
    const Humanoid body = findHumanoid(skeleton).value();
    std::vector<std::pair<int, int>> bones;
    for (const HumanArm& arm : body.arms) {
        bones.insert(bones.end(), {{arm.upper, arm.lower}, {arm.lower, arm.hand}});
    }
    for (const HumanLeg& leg : body.legs) {
        bones.insert(bones.end(), {{leg.upper, leg.lower}, {leg.lower, leg.foot}});
    }
    return bones;
}

/// The worst of a clip on a model, against the same clip on the model that it was made for.
struct Faults {
    float stretch = 0; ///< A fraction of a bone's length.
    float aim = 0;     ///< Degrees between the limbs.
    float twist = 0;   ///< Degrees between their fronts, about the limb.
    float sunk = 0;    ///< Of the lowest vertex: below the ground, as a fraction of the height...
    float raised = 0;  ///< ...and above it.
};

Faults compare(const Model& model, const Clip& clip, const Model& original, const Clip& originalClip) {
    const auto bones = limbBones(model.skeleton);
    const auto originalBones = limbBones(original.skeleton);
    const auto span = [](const Model& of, const Pose& pose, std::pair<int, int> ends) {
        return bonePosition(of.skeleton, pose, ends.second) - bonePosition(of.skeleton, pose, ends.first);
    };
    const auto front = [&](const Model& of, const Pose& pose, std::pair<int, int> ends) {
        const Vec3 along = glm::normalize(span(of, of.skeleton.restPose(), ends));
        return carriedBy(of.skeleton, pose, ends.first, Vec3(0, 0, 1) - along * along.z);
    };
    Faults faults;
    for (int frame = 0; frame < kFrames; ++frame) {
        const float time = clip.seconds * static_cast<float>(frame) / kFrames;
        const Pose has = poseAt(model.skeleton, clip, time);
        const Pose had = poseAt(original.skeleton, originalClip, time);
        for (std::size_t i = 0; i < bones.size(); ++i) {
            const Vec3 limb = span(model, has, bones[i]);
            const Vec3 originalLimb = span(original, had, originalBones[i]);
            const float length = glm::length(span(model, model.skeleton.restPose(), bones[i]));
            const Vec3 expected =
                Quat(glm::normalize(originalLimb), glm::normalize(limb)) * front(original, had, originalBones[i]);
            faults.stretch = std::max(faults.stretch, std::abs(glm::length(limb) / length - 1));
            faults.aim = std::max(faults.aim, degreesBetween(limb, originalLimb));
            faults.twist = std::max(faults.twist, degreesBetween(front(model, has, bones[i]), expected));
        }
        const float lowest = std::ranges::min(posedPositions(model, has), {}, &Vec3::y).y / model.bounds.size().y;
        faults.sunk = std::max(faults.sunk, -lowest);
        faults.raised = std::max(faults.raised, lowest);
    }
    testing::Test::RecordProperty(model.name,
                                  formatText("stretch {:.5f}, aim {:.1f}, twist {:.1f}, sunk {:.4f}, raised {:.4f}",
                                             faults.stretch, faults.aim, faults.twist, faults.sunk, faults.raised));
    return faults;
}

class RealCharacters : public testing::Test {
protected:
    void SetUp() override { SKIP_WITHOUT_OUTSIDE_DATA(); }

    Model load(const Path& name) { return importModel(*outsideData() / "packs" / name, log).value(); }

    static const Clip& clipOf(const Model& model, std::string_view name) {
        return *std::ranges::find(model.clips, name, &Clip::name);
    }

    void expectTheLibrarysWalkFits(Model model) {
        const Model library = load(kLibrary);
        ASSERT_OK(appendClip(model, library, "borrowed", "Walk_Loop"));
        const Faults faults = compare(model, clipOf(model, "borrowed"), library, clipOf(library, "Walk_Loop"));
        EXPECT_LT(faults.stretch, 0.01f);
        EXPECT_LT(faults.twist, 5);
        EXPECT_LT(faults.aim, 15);
        EXPECT_LT(faults.sunk, 0.015f);
        EXPECT_LT(faults.raised, 0.015f);
    }

    Log log{{.print = false}};
};

TEST_F(RealCharacters, KenneysRunsOnItsFilesOfClipsAtAnySize) {
    Model hero = load(kKenney);
    scaleToHeight(hero, 1.8f);
    const Model run = load(kKenneyRun);
    ASSERT_OK(appendClip(hero, run, "run"));
    const Clip& clip = hero.clips.at(0);
    EXPECT_NEAR(clip.seconds, 0.667f, 0.001f);
    for (const auto& [bone, end] : limbBones(hero.skeleton)) {
        const int same = run.skeleton.find(hero.skeleton.bones[end].name).value();
        EXPECT_TRUE(near(bonePosition(hero.skeleton, poseAt(hero.skeleton, clip, 0.15f), end),
                         bonePosition(run.skeleton, poseAt(run.skeleton, run.clips[1], 0.15f), same) * (1.8f / 3.765f),
                         0.002f));
    }
    const Faults faults = compare(hero, clip, hero, clip);
    EXPECT_LT(faults.stretch, 0.01f);
    EXPECT_LT(faults.sunk, 0.03f);
    EXPECT_GT(measureGait(hero.skeleton, clip).groundSpeed, 1.5f);
}

TEST_F(RealCharacters, TheLibrarysWalkFitsTheFemaleMannequin) {
    expectTheLibrarysWalkFits(load(kFemale));
}

TEST_F(RealCharacters, TheLibrarysWalkFitsOurMannequin) {
    expectTheLibrarysWalkFits(loadRecipe(sourceDirectory() / "assets/kit/people/mannequin.lua", log).value());
}

TEST_F(RealCharacters, TheLibrarysWalkFitsKenneys) {
    expectTheLibrarysWalkFits(load(kKenney));
}

TEST_F(RealCharacters, KenneysRunFitsTheFemaleMannequin) {
    Model hero = load(kKenney);
    Model woman = load(kFemale);
    const Model run = load(kKenneyRun);
    ASSERT_OK(appendClip(hero, run, "run"));
    ASSERT_OK(appendClip(woman, run, "run"));
    // The file's own T has this forearm rolled 12 degrees from the model's, and the file is all that retargeting sees.
    hero.skeleton.bones[hero.skeleton.find("RightForeArm").value()].rest =
        poseAt(run.skeleton, run.clips[0], 0)[run.skeleton.find("RightForeArm").value()];
    const Faults faults = compare(woman, woman.clips[0], hero, hero.clips[0]);
    EXPECT_LT(faults.twist, 5);
    EXPECT_LT(faults.aim, 15);
    EXPECT_LT(faults.sunk, 0.03f);
}

TEST_F(RealCharacters, TheLibrarysGaitsBlendInStep) {
    const Model library = load(kLibrary);
    std::vector<BlendPoint> points;
    for (const char* name : {"Idle_Loop", "Walk_Loop", "Jog_Fwd_Loop", "Sprint_Loop"}) {
        points.push_back({.clip = static_cast<int>(&clipOf(library, name) - library.clips.data())});
    }
    const std::vector<AnimatorState> states{
        {.name = "move", .blend = BlendSpace(library.skeleton, library.clips, points)}};
    const Humanoid body = findHumanoid(library.skeleton).value();
    Animator animator(library.skeleton, library.clips, states);
    animator.enter("move");
    Pose pose = library.skeleton.restPose();
    for (const float speed : {0.7f, 1.4f, 2.3f, 3.2f, 5.0f, 7.0f}) {
        animator.setGroundSpeed(speed);
        animator.update(0);
        const auto toesAt = [&](float phase, int leg) {
            animator.setPhase(phase);
            animator.sample(pose);
            return bonePosition(library.skeleton, pose, body.legs[leg].toes);
        };
        for (const int leg : {0, 1}) {
            const float down = 0.5f * static_cast<float>(leg);
            EXPECT_LT(toesAt(down + 0.05f, leg).y, 0.05f) << speed;
            EXPECT_GT(toesAt(down, leg).z, toesAt(down, 1 - leg).z + 0.15f) << speed;
        }
    }
}

TEST_F(RealCharacters, PalmsFaceDownAtRestAndReach) {
    for (const char* file : {kKenney, kFemale}) {
        Model model = load(file);
        scaleToHeight(model, 1.8f);
        const Humanoid body = findHumanoid(model.skeleton).value();
        for (const BodySide side : {BodySide::Left, BodySide::Right}) {
            const HumanArm& arm = body.arm(side);
            Pose pose = model.skeleton.restPose();
            EXPECT_LT(degreesBetween(Mat3(boneMatrix(model.skeleton, pose, arm.hand)) * arm.palmDirection, -kUp), 15)
                << file;
            const Vec3 target = bonePosition(model.skeleton, pose, arm.upper) + Vec3(0, 0.2f, 0.35f);
            EXPECT_LT(
                solveHumanArm(model.skeleton, body, {.side = side, .target = target, .palmDirection = -kUp}, pose),
                1e-3f);
        }
    }
}

TEST_F(RealCharacters, AMannequinSimplifiesToAFifth) {
    Model woman = load(kFemale);
    const Bounds whole = woman.bounds;
    simplifyModel(woman, 0.2f);
    EXPECT_NEAR(static_cast<double>(woman.triangleCount()), 14612 * 0.2, 150);
    EXPECT_TRUE(near(woman.bounds.min, whole.min, 0.03f));
    EXPECT_TRUE(near(woman.bounds.max, whole.max, 0.03f));
}

} // namespace
} // namespace kke
