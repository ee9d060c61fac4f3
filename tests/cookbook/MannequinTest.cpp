// The walker and the stander, measured on their skinned meshes.

#include "Stander.h"
#include "Walker.h"
#include "support/Person.h"
#include "support/Support.h"

#include <kke/anim/Blend.h>
#include <kke/physics/StaticGeometry.h>

#include <algorithm>
#include <cstdlib>

namespace cookbook {
namespace {

using namespace kke;
using namespace kke::test;

constexpr const char* kLibrary = "packs/quaternius_universal_animation_library";

Result<Mannequin> bestOf(const AssetCatalogSettings& settings) {
    Log log({.print = false});
    AssetCatalog catalog = AssetCatalog::open(settings, log).value();
    return loadBestMannequin(catalog);
}

RayCaster level() {
    TriangleMesh mesh;
    mesh.addBox({{-20, -1, -20}, {20, 0, 20}});
    mesh.addBox({Stander::kStepCenter - Stander::kStepSize / 2.0f, Stander::kStepCenter + Stander::kStepSize / 2.0f});
    return StaticGeometry::build(mesh).value().rayCaster();
}

class Mannequins : public testing::TestWithParam<std::string> {
protected:
    void SetUp() override {
        AssetCatalogSettings settings;
        if (GetParam() == "library") {
            SKIP_WITHOUT_OUTSIDE_DATA();
            settings.singlePacks = {*outsideData() / kLibrary};
        }
        mannequin = bestOf(settings).value();
    }

    /// The mannequin with only the vertices that mostly follow a bone or those below it.
    [[nodiscard]] Model partFrom(int top) const {
        const Model& model = *mannequin.model;
        Model part{.skeleton = model.skeleton, .joints = model.joints};
        const std::vector<float> below = maskFromBone(model.skeleton, top);
        for (std::size_t i = 0; i < model.vertices.size(); ++i) {
            float share = 0;
            for (int k = 0; k < 4; ++k) {
                share += model.skin[i].weights[k] * below[model.joints[model.skin[i].joints[k]].bone];
            }
            if (share > 0.5f) {
                part.vertices.push_back(model.vertices[i]);
                part.skin.push_back(model.skin[i]);
            }
        }
        return part;
    }

    static std::vector<Vec3> skinOf(const Model& part, const auto& figure) {
        std::vector<Vec3> points = posedPositions(part, figure.pose());
        std::ranges::transform(points, points.begin(),
                               [matrix = figure.matrix()](Vec3 point) { return transformPoint(matrix, point); });
        return points;
    }

    Mannequin mannequin;
};

TEST_P(Mannequins, TheStandersSolesLieOnTheStepAndTheFloor) {
    Stander stander(mannequin, level());
    const std::array feet{partFrom(mannequin.body.legs[0].foot), partFrom(mannequin.body.legs[1].foot)};
    const std::array rest{posedPositions(feet[0]), posedPositions(feet[1])};
    float worst = 0;
    for (int frame = 0; frame < 240; ++frame) {
        stander.animate(1.0f / 30, {0, 2, 6});
        for (std::size_t side = 0; side < 2; ++side) {
            const std::vector<Vec3> skin = skinOf(feet[side], stander);
            int sole = 0;
            for (std::size_t i = 0; i < skin.size(); ++i) {
                const Vec2 offStep =
                    glm::abs(onGround(skin[i] - Stander::kStepCenter)) - onGround(Stander::kStepSize) / 2.0f;
                ASSERT_EQ(std::max(offStep.x, offStep.y) < 0, side == 0) << "only the left foot is over the step";
                if (rest[side][i].y < mannequin.model->bounds.min.y + 0.005f) {
                    worst = std::max(worst, std::abs(skin[i].y - (side == 0 ? 0.18f : 0)));
                    ++sole;
                }
            }
            ASSERT_GE(sole, 8);
        }
    }
    RecordProperty("metres", std::to_string(worst));
    EXPECT_LT(worst, 0.02f);
}

TEST_P(Mannequins, TheStandersPalmStaysOnTheBallWithAHumanElbow) {
    Stander stander(mannequin, level());
    const Skeleton& skeleton = mannequin.model->skeleton;
    const HumanArm& arm = mannequin.body.arm(BodySide::Right);
    const Model hand = partFrom(arm.hand);
    const auto at = [&](int bone) { return bonePosition(skeleton, stander.pose(), bone); };
    float palmGap = 0;
    float deepest = 0;
    Bounds drift;
    for (int frame = 0; frame < 330; ++frame) {
        stander.animate(1.0f / 30, {0, 2, 6});
        drift.include(stander.ball());

        // The palm is the skin between the wrist and the knuckles.
        const Vec3 wrist = Stander::kPosition + at(arm.hand);
        const Vec3 toKnuckle = at(arm.fingers[2][0]) - at(arm.hand);
        float nearest = kInfinity;
        for (const Vec3 point : skinOf(hand, stander)) {
            const float gap = glm::distance(point, stander.ball()) - Stander::kBallRadius;
            const float along = glm::dot(point - wrist, toKnuckle) / glm::dot(toKnuckle, toKnuckle);
            nearest = along > 0.3f && along < 1 ? std::min(nearest, gap) : nearest;
            deepest = std::max(deepest, -gap);
        }
        palmGap = std::max(palmGap, std::abs(nearest));
        const Vec3 facing = Mat3(boneMatrix(skeleton, stander.pose(), arm.hand)) * arm.palmDirection;
        ASSERT_LT(degreesBetween(facing, stander.ball() - wrist - toKnuckle * 0.65f), 10) << frame;

        // At rest, an elbow folds forwards.
        const Vec3 upper = at(arm.lower) - at(arm.upper);
        const Vec3 lower = at(arm.hand) - at(arm.lower);
        const Vec3 biceps = carriedBy(skeleton, stander.pose(), arm.upper, mannequin.body.forward);
        ASSERT_LT(degreesBetween(glm::cross(upper, lower), glm::cross(upper, biceps)), 10) << frame;
        ASSERT_GT(degreesBetween(upper, lower), 15) << frame;
        const Vec3 line = glm::normalize(upper + lower);
        const Vec3 lean = upper - line * glm::dot(upper, line);
        ASSERT_LT(std::max(lean.x, lean.y), 0) << "the elbow leans out and down, in frame " << frame;
    }
    RecordProperty("metres", formatText("{} from the ball, {} into it", palmGap, deepest));
    EXPECT_LT(palmGap, 0.02f);
    EXPECT_LT(deepest, 0.01f);
    EXPECT_GT(std::min(drift.size().x, drift.size().y), 0.25f);
}

TEST_P(Mannequins, TheStandersHeadFollowsTheCameraAndStopsAt60Degrees) {
    Stander stander(mannequin, level());
    const auto frontOf = [&](int bone) {
        return carriedBy(mannequin.model->skeleton, stander.pose(), bone, mannequin.body.forward);
    };
    for (const float yaw : {0.0f, 30.0f, 90.0f, 110.0f, -25.0f, -100.0f}) {
        for (int frame = 0; frame < 45; ++frame) {
            stander.animate(1.0f / 30, Stander::kPosition + kUp * 1.65f + directionFromYaw(yaw) * 6.0f);
            ASSERT_LT(degreesBetween(frontOf(mannequin.body.head), frontOf(mannequin.body.spine.back())), 60.1f);
        }
        const Vec3 face = frontOf(mannequin.body.head);
        if (std::abs(yaw) < 60) {
            EXPECT_LT(degreesBetween(face, directionFromYaw(yaw)), 3) << yaw;
        } else {
            EXPECT_NEAR(degreesBetween(face, frontOf(mannequin.body.spine.back())), 60, 0.5f) << yaw;
            EXPECT_GT(face.x * yaw, 0);
        }
    }
}

/// Follows one foot's skin, and adds up how far the part of it that touches the floor moves.
struct Footprints {
    static constexpr float kTouching = 0.008f; ///< m

    /// Returns whether it touches.
    bool add(std::vector<Vec3> skin) {
        std::optional<std::size_t> contact;
        float lowest = kTouching;
        for (std::size_t i = 0; i < before.size(); ++i) {
            if (const float height = std::max(skin[i].y, before[i].y); height < lowest) {
                lowest = height;
                contact = i;
            }
            deepest = std::max(deepest, -skin[i].y);
        }
        steps += !contact && touching ? 1 : 0;
        touching = contact.has_value();
        slide = contact ? slide + glm::distance(onGround(skin[*contact]), onGround(before[*contact])) : 0;
        longestSlide = std::max(longestSlide, slide);
        before = std::move(skin);
        return touching;
    }

    std::vector<Vec3> before;
    bool touching = false;
    int steps = 0;
    float slide = 0; ///< m since it came down.
    float longestSlide = 0;
    float deepest = 0;
};

TEST_P(Mannequins, TheWalkersPlantedFootDoesNotSlideAtAnySpeedOrFrameRate) {
    const std::array feet{partFrom(mannequin.body.legs[0].foot), partFrom(mannequin.body.legs[1].foot)};
    for (const int rate : {30, 60, 144}) {
        SCOPED_TRACE(rate);
        Walker walker(mannequin, level());
        std::array<Footprints, 2> prints;
        Vec2 speeds(kInfinity, 0);
        int walking = 0;
        int supported = 0;
        for (int frame = 0; frame < 20 * rate; ++frame) {
            walker.animate(1.0f / static_cast<float>(rate));
            const bool left = prints[0].add(skinOf(feet[0], walker));
            const bool right = prints[1].add(skinOf(feet[1], walker));
            walking += walker.speed() < 1.4f ? 1 : 0;
            supported += walker.speed() < 1.4f && (left || right) ? 1 : 0;
            speeds = {frame > rate ? std::min(speeds.x, walker.speed()) : kInfinity,
                      std::max(speeds.y, walker.speed())};
            ASSERT_NEAR(glm::distance(Vec3(walker.matrix()[3]), Vec3(-11, 0, 9)), 3, 1e-3f);
        }
        EXPECT_LT(speeds.x, 0.05f);
        EXPECT_GT(speeds.y, 3.15f);
        EXPECT_GT(supported, walking * 9 / 10) << "a walk keeps a foot on the floor";
        for (const Footprints& foot : prints) {
            EXPECT_GE(foot.steps, 17) << "it is not in slow motion";
            EXPECT_LT(foot.longestSlide, 0.02f);
            EXPECT_LT(foot.deepest, 0.02f);
        }
        RecordProperty(formatText("metresAt{}", rate),
                       formatText("{} of slide, {} deep", std::max(prints[0].longestSlide, prints[1].longestSlide),
                                  std::max(prints[0].deepest, prints[1].deepest)));
    }
}

INSTANTIATE_TEST_SUITE_P(Both, Mannequins, testing::Values("kit", "library"),
                         [](const auto& named) { return named.param; });

TEST(BestMannequin, IsTheKitsWhenTheLibraryIsMissingOrBroken) {
    const TempDirectory pack;
    pack.write("UAL1_Standard.fbx", "not a model");
    const auto mannequin = bestOf({.singlePacks = {pack.path()}});
    ASSERT_OK(mannequin);
    EXPECT_EQ(mannequin->model->name, "mannequin");
    EXPECT_EQ(mannequin->model->clips[mannequin->jog].name, "run");
    EXPECT_THAT(errorOf(bestOf({.kitFolder = {}})), testing::HasSubstr("no mannequin"));
}

TEST(BestMannequin, IsTheLibrarysFromAPackOrTheAnimationsFolder) {
    SKIP_WITHOUT_OUTSIDE_DATA();
    const auto packed = bestOf({.singlePacks = {*outsideData() / kLibrary}});
    setenv("KKE_ANIMATIONS_DIR", (*outsideData() / kLibrary / "glTF").c_str(), 1);
    const auto loose = bestOf({});
    unsetenv("KKE_ANIMATIONS_DIR");
    for (const Result<Mannequin>& mannequin : {packed, loose}) {
        ASSERT_OK(mannequin);
        EXPECT_EQ(mannequin->model->clips[mannequin->idle].name, "Idle_Loop");
        EXPECT_EQ(mannequin->model->clips[mannequin->walk].name, "Walk_Loop");
        EXPECT_EQ(mannequin->model->clips[mannequin->jog].name, "Jog_Fwd_Loop");
    }
}

} // namespace
} // namespace cookbook
