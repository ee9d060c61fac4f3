// The kit's mannequin, and the verbs that it is made with.

#include "support/Support.h"

#include <kke/assets/detail/Recipe.h>

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

namespace kke {
namespace {

using ::testing::HasSubstr;

const Model& mannequin() {
    static const Model kModel = [] {
        Log log({.print = false});
        return loadRecipe(test::sourceDirectory() / "assets/kit/people/mannequin.lua", log).value();
    }();
    return kModel;
}

const Clip& clipNamed(std::string_view name) {
    const auto found = std::ranges::find(mannequin().clips, name, &Clip::name);
    KKE_ASSERT(found != mannequin().clips.end());
    return *found;
}

Pose poseAtPhase(const Model& model, const Clip& clip, float phase) {
    Pose pose = model.skeleton.restPose();
    sampleClip(clip, phase * clip.seconds, pose);
    return pose;
}

std::vector<Vec3> skinAt(const Clip& clip, float phase) {
    return posedPositions(mannequin(), poseAtPhase(mannequin(), clip, phase));
}

Mat4 boneAt(const Model& model, const Clip& clip, float phase, std::string_view bone) {
    std::vector<Mat4> matrices(model.skeleton.bones.size());
    boneMatrices(model.skeleton, poseAtPhase(model, clip, phase), matrices);
    return matrices[model.skeleton.find(bone).value()];
}

TEST(Mannequin, IsAPersonsSizeAndWithinBudget) {
    EXPECT_NEAR(mannequin().bounds.max.y, 1.8f, 0.005f);
    EXPECT_NEAR(mannequin().bounds.min.y, 0, 0.001f);
    EXPECT_LE(mannequin().bounds.size().x, 0.6f); // The capsule's width.
    EXPECT_THAT(mannequin().triangleCount(), testing::AllOf(testing::Ge(1500u), testing::Le(3000u)));
    EXPECT_EQ(mannequin().parts.size(), 1u);
    for (std::size_t i = 0; i < mannequin().skin.size(); ++i) {
        const SkinWeights& skin = mannequin().skin[i];
        const std::string& bone = mannequin().skeleton.bones[skin.joints[0]].name;
        ASSERT_NEAR(glm::dot(skin.weights, Vec4(1)), 1, 1e-5f);
        ASSERT_NE(bone, "root");
        ASSERT_FALSE(bone.ends_with(mannequin().vertices[i].position.x > 0 ? "_r" : "_l") &&
                     std::abs(mannequin().vertices[i].position.x) > 0.03f)
            << bone;
    }
}

TEST(Mannequin, LoopsClose) {
    for (const char* name :
         {"idle", "walk", "run", "sprint", "crouch_idle", "crouch_walk", "fall", "swim_idle", "swim"}) {
        const std::vector<Vec3> first = skinAt(clipNamed(name), 0);
        const std::vector<Vec3> last = skinAt(clipNamed(name), 1);
        for (std::size_t i = 0; i < first.size(); ++i) {
            ASSERT_TRUE(test::near(first[i], last[i], 1e-3f)) << name;
        }
    }
}

TEST(Mannequin, PlantedFeetNeitherSlideNorSink) {
    constexpr int kSteps = 100;
    constexpr float kTouching = 0.002f;
    // The last figure is the part of the time that some foot is down.
    for (const auto& [name, speed, down] : {std::tuple{"idle", 0.0f, 1.0f},
                                            {"crouch_idle", 0.0f, 1.0f},
                                            {"land", 0.0f, 1.0f},
                                            {"walk", 1.6f, 1.0f},
                                            {"crouch_walk", 1.4f, 1.0f},
                                            {"run", 3.6f, 0.62f},
                                            {"sprint", 6.2f, 0.46f}}) {
        const Clip& clip = clipNamed(name);
        EXPECT_EQ(clip.groundSpeed, speed) << name;
        std::vector<std::optional<Vec2>> planted(mannequin().vertices.size());
        float slide = 0;
        float lowest = 0;
        int stepsDown = 0;
        for (int step = 0; step < kSteps; ++step) {
            const float phase = static_cast<float>(step) / kSteps;
            const std::vector<Vec3> skin = skinAt(clip, phase);
            for (std::size_t i = 0; i < skin.size(); ++i) {
                const Vec2 place = onGround(skin[i]) + Vec2(0, speed * phase * clip.seconds);
                planted[i] = skin[i].y < kTouching ? std::optional(planted[i].value_or(place)) : std::nullopt;
                slide = std::max(slide, glm::distance(planted[i].value_or(place), place));
                lowest = std::min(lowest, skin[i].y);
            }
            stepsDown += std::ranges::any_of(skin, [](Vec3 point) { return point.y < kTouching; }) ? 1 : 0;
        }
        EXPECT_LT(slide, 0.01f) << name;
        EXPECT_GT(lowest, -0.01f) << name;
        EXPECT_NEAR(static_cast<float>(stepsDown) / kSteps, down, 0.06f) << name;
    }
}

TEST(Mannequin, EachArmSwingsWithTheOtherLeg) {
    for (const char* name : {"walk", "run", "sprint", "crouch_walk"}) {
        const auto leftAhead = [&](const std::string& bone) {
            return boneAt(mannequin(), clipNamed(name), 0, bone + "_l")[3].z -
                   boneAt(mannequin(), clipNamed(name), 0, bone + "_r")[3].z;
        };
        EXPECT_GT(leftAhead("foot"), 0.3f) << name;
        EXPECT_LT(leftAhead("hand"), -0.1f) << name;
    }
}

TEST(Mannequin, CrouchesUnderTheCrouchingCapsule) {
    for (const char* name : {"crouch_idle", "crouch_walk"}) {
        for (int step = 0; step < 20; ++step) {
            const std::vector<Vec3> skin = skinAt(clipNamed(name), static_cast<float>(step) / 20);
            EXPECT_LE(std::ranges::max(skin, {}, [](Vec3 point) { return point.y; }).y, 1.2f) << name;
        }
    }
}

constexpr std::string_view kArm = R"(local bones = { {name = "root", at = {0, 0, 0}},
    {name = "upper_l", parent = "root", at = {0.2, 2, 0}}, {name = "lower_l", parent = "upper_l", at = {0.2, 1, 0}},
    {name = "hand_l", parent = "lower_l", at = {0.2, 0, 0}} }
local function clip(pose) creature.clip { name = "wave", seconds = 2, pose = function() return pose end } end
)";

Result<Model> buildPerson(std::string_view recipe) {
    const test::TempDirectory folder;
    Log log({.print = false});
    return loadRecipe(folder.write("arm.lua", std::string(kArm) + std::string(recipe)), log);
}

TEST(PoseVerbs, APoseMovesTurnsReachesAndFaces) {
    const auto model = buildPerson(R"(creature.skeleton(bones)
        creature.clip { name = "wave", seconds = 2, groundSpeed = 3, pose = function(phase) return {
            root = { move = {0, 0, phase} }, upper_r = { turn = {-90 * phase, 0, 0} },
            hand_l = { reach = {0.2, 1, 1}, bend = {1, 0, 0}, facing = {0, 90, 0} } } end }
        return creature.pair(box { size = 0.1, at = {0.2, 0, 0} }:bind("hand")))");
    ASSERT_OK(model);
    const Clip& clip = model->clips.at(0);
    EXPECT_EQ(clip.groundSpeed, 3);
    EXPECT_TRUE(test::near(boneAt(*model, clip, 1, "hand_r")[3], {-0.2f, 2, 3}));
    EXPECT_TRUE(test::near(boneAt(*model, clip, 1, "hand_l")[3], {0.2f, 1, 1}));
    EXPECT_TRUE(test::near(boneAt(*model, clip, 1, "hand_l")[2], {1, 0, 0}));
    EXPECT_GT(boneAt(*model, clip, 1, "lower_l")[3].x, 1);
    EXPECT_EQ(model->skin.front().joints[0], model->skeleton.find("hand_l"));
    EXPECT_EQ(model->skin.back().joints[0], model->skeleton.find("hand_r"));
}

TEST(PoseVerbs, MistakesNameTheFileTheLineAndTheCause) {
    const std::vector<std::pair<std::string_view, std::string_view>> mistakes{
        {"creature.skeleton {}", "needs 1 to 128 bones"},
        {"for i = 5, 200 do bones[i] = {name = 'b' .. i, at = {0, 0, 0}} end creature.skeleton(bones)", "1 to 128"},
        {"bones[3].name = 'root' creature.skeleton(bones)", "a name of its own"},
        {"bones[2].parent = 'hand_l' creature.skeleton(bones)", "'hand_l' must come before 'upper_l'"},
        {"bones[1].at = {0, 1e6, 0} creature.skeleton(bones)", "from the origin"},
        {"creature.skeleton(bones) creature.skeleton(bones)", "only one rig"},
        {"clip {}", "call creature.skeleton"},
        {"creature.skeleton(bones) clip {} clip {}", "already a clip 'wave'"},
        {"creature.skeleton(bones) clip(3)", "must return a table"},
        {"creature.skeleton(bones) clip { tail = {} }", "'wave' at phase 0.00: the rig has no bone 'tail'"},
        {"creature.skeleton(bones) clip { root = {1, 2, 3} }", "'root' must be a table such as"},
        {"creature.skeleton(bones) clip { root = { spin = 1 } }", "no field 'spin'"},
        {"creature.skeleton(bones) clip { root = { turn = {0 / 0, 0, 0} } }", "at phase 0.00"},
        {"creature.skeleton(bones) clip { upper_l = { reach = {0, 0, 0} } }", "two bones above it"}};
    for (const auto& [recipe, cause] : mistakes) {
        const std::string error = test::errorOf(buildPerson(recipe));
        EXPECT_THAT(error, testing::ContainsRegex("arm.lua:[45]:")) << recipe;
        EXPECT_THAT(error, HasSubstr(cause)) << recipe;
    }
}

} // namespace
} // namespace kke
