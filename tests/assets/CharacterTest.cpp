#include "support/Person.h"
#include "support/Support.h"

#include <kke/assets/Character.h>

#include <algorithm>
#include <utility>

namespace kke {
namespace {

using namespace test;
using testing::HasSubstr;

/// A tube round the left leg, from the ground to the hip, that bends at the knee.
Model personWithALeg(const PersonSettings& settings = {}) {
    constexpr std::uint32_t kRings = 48;
    constexpr std::uint32_t kSides = 12;
    Model model{.name = "Hero",
                .materials = {{.name = "skin", .color = Vec4(0.6f, 0.6f, 0.6f, 1)}},
                .skeleton = makePerson(settings)};
    const HumanLeg leg = findHumanoid(model.skeleton).value().legs[0];
    for (const int bone : {leg.upper, leg.lower}) {
        model.joints.push_back({bone, glm::inverse(boneMatrix(model.skeleton, model.skeleton.restPose(), bone))});
    }
    for (std::uint32_t ring = 0; ring < kRings; ++ring) {
        for (std::uint32_t side = 0; side < kSides; ++side) {
            const float height = 0.02f * static_cast<float>(ring);
            const Vec3 out = directionFromYaw(360.0f * static_cast<float>(side) / kSides);
            const float thigh = glm::smoothstep(0.48f, 0.54f, height);
            model.vertices.push_back(
                {.position = (Vec3(0.1f, height, 0) + out * 0.06f) * settings.size, .normal = out});
            model.skin.push_back({{0, 1}, {thigh, 1 - thigh, 0, 0}});
            const std::uint32_t here = ring * kSides + side;
            const std::uint32_t next = ring * kSides + (side + 1) % kSides;
            if (ring + 1 < kRings) {
                model.indices.insert(model.indices.end(),
                                     {here, next, next + kSides, here, next + kSides, here + kSides});
            }
        }
    }
    model.parts = {{.indexCount = static_cast<std::uint32_t>(model.indices.size()), .skinned = true}};
    model.bounds = measureBounds(model);
    return model;
}

Model walkFile(const BoneNaming& names = kUnrealNames) {
    Model file{.name = "Moves", .skeleton = makePerson({.names = names})};
    file.clips = {{.name = "Rig|Still", .seconds = 0.1f}, makeWalk(file.skeleton)};
    return file;
}

void expectSameWalk(const Model& model, const Clip& clip, float size, float tolerance) {
    const Model file = walkFile();
    const Pose had = poseAt(file.skeleton, file.clips[1], 0.3f);
    const Pose has = poseAt(model.skeleton, clip, 0.3f);
    for (int bone = 0; std::cmp_less(bone, had.size()); ++bone) {
        EXPECT_TRUE(
            near(bonePosition(model.skeleton, has, bone), bonePosition(file.skeleton, had, bone) * size, tolerance))
            << file.skeleton.bones[bone].name;
    }
    EXPECT_NEAR(clip.groundSpeed, file.clips[1].groundSpeed * size, 1e-3f);
}

TEST(Character, CopiesTheKeysOfTheSameRigThoughItRestsOtherwise) {
    Model hero = personWithALeg();
    hero.skeleton.bones[hero.skeleton.find("clavicle_l").value()].rest.rotation = rotationFromYaw(40);
    ASSERT_OK(appendClip(hero, walkFile(), "walk"));
    EXPECT_EQ(hero.clips.at(0).tracks.at(0).position.times.size(), 3U);
    expectSameWalk(hero, hero.clips[0], 1, 1e-4f);
}

TEST(Character, RetargetsWhenOnlyTheNamesAreTheSame) {
    Model hero = personWithALeg({.size = 2, .armDrop = 45, .axes = 5, .rootScale = 100});
    ASSERT_OK(appendClip(hero, walkFile(), "walk"));
    expectSameWalk(hero, hero.clips.at(0), 2, 0.005f);
}

TEST(Character, RetargetsFromThePoseThatAFileOfClipsHolds) {
    Model file = walkFile();
    const int foot = file.skeleton.find("foot_l").value();
    file.skeleton.bones[foot].rest.rotation = glm::angleAxis(1.0f, Vec3(1, 0, 0));
    file.clips[0] = {.name = "T-Pose", .tracks = {{.bone = foot, .rotation = {{0}, {Quat(1, 0, 0, 0)}}}}};
    Model hero = personWithALeg({.axes = 5});
    ASSERT_OK(appendClip(hero, file, "walk"));
    expectSameWalk(hero, hero.clips.at(0), 1, 0.005f);
}

TEST(Character, TakesANamedClipOrAllAndSaysWhatIsWrong) {
    Model hero = personWithALeg();
    const Model file = walkFile(kMixamoNames);
    ASSERT_OK(appendClip(hero, file, "Walk", "still"));
    EXPECT_EQ(hero.clips.at(0).seconds, 0.1f);
    ASSERT_OK(appendClips(hero, file));
    ASSERT_EQ(hero.clips.size(), 2U);
    EXPECT_EQ(hero.clips[0].seconds, 1);
    EXPECT_EQ(errorOf(appendClip(hero, file, "run", "Run")),
              "Moves: there is no clip \"Run\". It has: Rig|Still, Walk");
    EXPECT_EQ(errorOf(appendClips(hero, {.name = "Rock"})), "Rock: the file has no clip");

    Model blob{.name = "Blob", .skeleton = {{{.name = "mixamorig:Hips"}}}};
    EXPECT_THAT(errorOf(appendClip(blob, file, "walk")),
                HasSubstr("Blob: not a humanoid: no bone is named as a left hand"));
    EXPECT_FALSE(appendClips(blob, file));
    EXPECT_TRUE(blob.clips.empty());
}

TEST(Character, ScalesWithItsClipsWhetherTheyComeBeforeOrAfter) {
    Model hero = personWithALeg();
    ASSERT_OK(appendClip(hero, walkFile(), "before"));
    const Vec3 vertex = posedPositions(hero, poseAt(hero.skeleton, hero.clips[0], 0.3f))[40];
    scaleToHeight(hero, 0.47f);
    ASSERT_OK(appendClip(hero, walkFile(), "after"));
    EXPECT_NEAR(hero.bounds.size().y, 0.47f, 1e-5f);
    for (const Clip& clip : hero.clips) {
        expectSameWalk(hero, clip, 0.5f, 1e-4f);
        EXPECT_TRUE(near(posedPositions(hero, poseAt(hero.skeleton, clip, 0.3f))[40], vertex / 2.0f));
    }
}

TEST(Character, HoldsAPropAtItsOwnSizeWhateverTheBonesScale) {
    const Model sword{.name = "Sword",
                      .vertices = {{{0, 0, 0}}, {{0, 1, 0}}, {{0.1f, 0, 0}}},
                      .indices = {0, 1, 2},
                      .parts = {{.indexCount = 3}},
                      .materials = {{.name = "steel"}}};
    for (const float scale : {0.01f, 100.0f}) {
        Model hero = personWithALeg({.axes = 4, .rootScale = scale, .mirroredRight = scale > 1});
        EXPECT_THAT(errorOf(attachProp(hero, sword, "hand.r")), HasSubstr("did you mean \"hand_r\"?"));
        ASSERT_OK(attachProp(hero, sword, "hand_r", {.position = {0, 0.1f, 0}}));
        ASSERT_OK(appendClip(hero, walkFile(), "walk"));
        EXPECT_EQ(hero.materials.at(hero.parts.back().material).name, "steel");

        const int hand = hero.skeleton.find("hand_r").value();
        const Pose pose = poseAt(hero.skeleton, hero.clips[0], 0.3f);
        const Vec3 tip = posedPositions(hero, pose).at(hero.indices.at(hero.parts.back().firstIndex + 1));
        EXPECT_NEAR(glm::distance(tip, bonePosition(hero.skeleton, pose, hand)), 1.1f, 1e-3f);
        EXPECT_TRUE(near(tip, transformPoint(propMatrix(hero.skeleton, pose, hand), {0, 1.1f, 0}), 1e-3f));
    }
}

TEST(Character, WearsASkinWhereItHasNoTexture) {
    const TempDirectory folder;
    ASSERT_OK(savePng({1, 1, {9, 8, 7, 255}}, folder / "skin.png"));
    Model hero = personWithALeg();
    EXPECT_THAT(errorOf(setSkin(hero, folder / "gone.png")), HasSubstr("gone.png"));
    ASSERT_OK(setSkin(hero, folder / "skin.png"));
    EXPECT_EQ(hero.materials[0].texture->pixels[0], 9);
    EXPECT_EQ(hero.materials[0].color, Vec4(1));

    ASSERT_OK(savePng({1, 1, {1, 2, 3, 255}}, folder / "other.png"));
    ASSERT_OK(setSkin(hero, folder / "other.png"));
    EXPECT_EQ(hero.materials[0].texture->pixels[0], 1);
    hero.materials.push_back({.name = "eyes", .texture = std::make_shared<const Image>()});
    EXPECT_THAT(errorOf(setSkin(hero, folder / "skin.png")), HasSubstr("several textures"));
}

TEST(Character, SimplifiedStillBendsAtTheKnee) {
    Model hero = personWithALeg();
    const Model whole = hero;
    simplifyModel(hero, 0.2f);
    EXPECT_LE(hero.triangleCount(), whole.triangleCount() / 5);
    EXPECT_LT(hero.vertices.size(), whole.vertices.size() / 4);

    const Pose pose = poseAt(hero.skeleton, makeWalk(hero.skeleton), 0);
    const std::vector<Vec3> before = posedPositions(whole, pose);
    const std::vector<Vec3> after = posedPositions(hero, pose);
    for (std::size_t i = 0; i < hero.indices.size(); i += 3) {
        const Vec3 middle = (after[hero.indices[i]] + after[hero.indices[i + 1]] + after[hero.indices[i + 2]]) / 3.0f;
        ASSERT_TRUE(std::ranges::any_of(before, [&](Vec3 point) { return glm::distance(point, middle) < 0.025f; }));
    }
}

} // namespace
} // namespace kke
