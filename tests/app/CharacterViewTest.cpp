#include "render/DrawListContents.h"
#include "support/Support.h"

#include <kke/anim/HumanArmIk.h>
#include <kke/anim/Skeleton.h>
#include <kke/app/CharacterView.h>
#include <kke/assets/Import.h>

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

namespace kke {
namespace {

AssetCatalog& catalog() {
    static Log log({.print = false});
    static AssetCatalog kit = AssetCatalog::open({}, log).value();
    return kit;
}

/// A character on a floor, drawn twice in every tick.
struct Stage {
    explicit Stage(const CharacterViewSettings& settings = {})
        : view(CharacterView::create(catalog(), settings).value()) {
        addBox({200, 1, 200}, {0, -0.5f, 0});
    }

    void addBox(Vec3 size, Vec3 center, Quat rotation = {1, 0, 0, 0}) {
        ASSERT_OK(world.add(
            {.shape = CollisionShape::box(size).value(), .transform = {center, rotation}, .motion = Motion::Static}));
    }

    void run(int ticks, const LocomotionInput& input, const std::function<void()>& onFrame = [] {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            body.tick(input);
            ASSERT_OK(world.step());
            for (const float fraction : {0.5f, 1.0f}) {
                view.animate(body, kTickSeconds / 2, fraction);
                footfalls.insert(footfalls.end(), view.footfalls().begin(), view.footfalls().end());
                if (states.empty() || states.back() != view.state()) {
                    states.emplace_back(view.state());
                }
                onFrame();
            }
        }
    }

    [[nodiscard]] std::vector<Vec3> skin() const {
        std::vector<Vec3> points = posedPositions(*view.model(), view.pose());
        for (Vec3& point : points) {
            point = transformPoint(view.matrix(), point);
        }
        return points;
    }

    [[nodiscard]] Bounds bounds() const {
        Bounds box;
        for (const Vec3 point : skin()) {
            box.include(point);
        }
        return box;
    }

    [[nodiscard]] Vec3 palm(BodySide side) const {
        return transformPoint(view.matrix(), palmPosition(view.model()->skeleton, bones, side, view.pose()));
    }

    [[nodiscard]] Vec3 joint(int bone) const {
        return transformPoint(view.matrix(), bonePosition(view.model()->skeleton, view.pose(), bone));
    }

    /// m from the left and the right shoe down to what is under it; below 0 when it is inside.
    [[nodiscard]] Vec2 shoeGaps() const {
        const Model& model = *view.model();
        const std::vector<Vec3> points = skin();
        Vec2 gaps(kInfinity);
        for (std::size_t i = 0; i < points.size(); ++i) {
            const int bone = model.joints[model.skin[i].joints[0]].bone;
            for (int side = 0; side < 2; ++side) {
                if (bone == bones.legs[side].foot || bone == bones.legs[side].toes) {
                    const auto hit = world.castRay({.origin = points[i] + kUp, .direction = -kUp});
                    gaps[side] = std::min(gaps[side], hit.value().distance - 1);
                }
            }
        }
        return gaps;
    }

    /// Twelve steps of 17 by 30 cm up towards +Z, from z = 1, and as many down again.
    void addStairs() {
        for (int step = 0; step < 12; ++step) {
            const auto count = static_cast<float>(step);
            addBox({4, 0.17f, 8 - 0.6f * count}, {0, 0.17f * (count + 0.5f), 5});
        }
        view.setGround(world.rayCaster());
    }

    RigidWorld world;
    Locomotion body = Locomotion::create(world, Vec3(0)).value();
    CharacterView view;
    Humanoid bones = findHumanoid(view.model()->skeleton).value();
    std::vector<Footfall> footfalls;
    std::vector<std::string> states;
};

constexpr Vec3 kAhead{0, 0, 1};

struct Obstacle {
    const char* state = "";
    float height = 0;
    float depth = 0;
    Pace pace = Pace::Run;
    bool fromRest = false; ///< It jumps only when it stands against the face.
};

void PrintTo(const Obstacle& obstacle, std::ostream* out) {
    *out << formatText("{} {} x {} m, gait {}{}", obstacle.state, obstacle.height, obstacle.depth,
                       static_cast<int>(obstacle.pace), obstacle.fromRest ? ", from rest" : "");
}

struct Crossed {
    std::array<int, 2> framesHeld{}; ///< In which the left and the right palm lay still on the top.
    float deepest = 0;               ///< m that the skin went into the obstacle or the floor.
    float longestStep = 0;           ///< m that the hips moved in a frame.
    std::string deepestAt;
    std::string longestStepAt;
};

Crossed cross(Stage& stage, const Obstacle& obstacle) {
    constexpr float kFace = 4;
    stage.addBox({6, obstacle.height, obstacle.depth}, {0, obstacle.height / 2, kFace + obstacle.depth / 2});
    LocomotionInput input{.move = kAhead, .pace = obstacle.pace};
    for (int tick = 0; tick < 200 && (obstacle.fromRest || !stage.body.ledgeAhead()); ++tick) {
        stage.run(1, input);
    }

    Crossed crossed;
    std::array<Vec3, 2> palms{};
    Vec3 hips = stage.joint(stage.bones.hips);
    const auto measure = [&] {
        for (std::size_t hand = 0; hand < 2; ++hand) {
            const Vec3 palm = stage.palm(hand == 0 ? BodySide::Left : BodySide::Right);
            const bool onTop =
                std::abs(palm.y - obstacle.height) < 0.015f && palm.z > kFace && palm.z < kFace + obstacle.depth;
            crossed.framesHeld[hand] += onTop && glm::distance(palm, palms[hand]) < 0.005f ? 1 : 0;
            palms[hand] = palm;
        }
        const Model& model = *stage.view.model();
        const float progress = stage.body.pose().progress;
        const std::vector<Vec3> skin = stage.skin();
        for (std::size_t i = 0; i < skin.size() && stage.view.state() == obstacle.state; ++i) {
            const Vec3 point = skin[i] - kAhead * kFace;
            const float inside =
                std::max(std::min({obstacle.height - point.y, point.z, obstacle.depth - point.z}), -point.y);
            if (inside > crossed.deepest) {
                crossed.deepest = inside;
                crossed.deepestAt = formatText(
                    "{} at {:.2f}", model.skeleton.bones[model.joints[model.skin[i].joints[0]].bone].name, progress);
            }
        }
        const Vec3 before = std::exchange(hips, stage.joint(stage.bones.hips));
        if (glm::distance(before, hips) > crossed.longestStep) {
            crossed.longestStep = glm::distance(before, hips);
            crossed.longestStepAt = formatText("{} at {:.2f}", stage.view.state(), progress);
        }
    };
    input.jump = true;
    stage.run(1, input, measure);
    input.jump = false;
    stage.run(60, input, measure);
    return crossed;
}

class CharacterCrossing : public testing::TestWithParam<Obstacle> {};

TEST_P(CharacterCrossing, HoldsTheLedgeAndStaysOutOfIt) {
    const Obstacle& obstacle = GetParam();
    Stage stage;
    const Crossed crossed = cross(stage, obstacle);
    EXPECT_THAT(stage.states, testing::ElementsAre("move", obstacle.state, "move"));
    if (obstacle.height >= 0.7f) {
        EXPECT_GE(crossed.framesHeld[0], 8);
        EXPECT_GE(crossed.framesHeld[1], 2);
    }
    EXPECT_LT(crossed.deepest, 0.04f) << crossed.deepestAt;
    EXPECT_LT(crossed.longestStep, 0.1f) << crossed.longestStepAt;
}

INSTANTIATE_TEST_SUITE_P(Obstacles, CharacterCrossing,
                         testing::Values(Obstacle{"hurdle", 0.45f, 0.3f}, Obstacle{"hurdle", 0.65f, 0.9f, Pace::Sprint},
                                         Obstacle{"hurdle", 0.6f, 0.2f, Pace::Walk, true},
                                         Obstacle{"vault", 0.75f, 0.3f}, Obstacle{"vault", 1, 0.08f, Pace::Walk},
                                         Obstacle{"vault", 1, 0.2f}, Obstacle{"vault", 1, 1, Pace::Sprint},
                                         Obstacle{"vault", 1.25f, 0.2f, Pace::Sprint},
                                         Obstacle{"vault", 1.25f, 0.5f, Pace::Run, true}, Obstacle{"climb", 0.5f, 20},
                                         Obstacle{"climb", 1, 20, Pace::Walk}, Obstacle{"climb", 1.4f, 20},
                                         Obstacle{"climb", 1.85f, 20, Pace::Run, true},
                                         Obstacle{"climb", 2.15f, 20, Pace::Sprint}));

TEST(CharacterView, AWallMetAslantIsHeldByBothHands) {
    Stage stage;
    const Quat turn = rotationFromYaw(30);
    stage.addBox({8, 1, 0.3f}, {0, 0.5f, 4}, turn);
    for (int tick = 0; tick < 200 && !stage.body.ledgeAhead(); ++tick) {
        stage.run(1, {.move = kAhead});
    }
    stage.run(1, {.move = kAhead, .jump = true});
    int held = 0;
    stage.run(60, {.move = kAhead}, [&] {
        const auto onTop = [&](BodySide side) {
            const Vec3 palm = glm::inverse(turn) * (stage.palm(side) - Vec3(0, 1, 4));
            return std::abs(palm.y) < 0.015f && std::abs(palm.z) < 0.15f;
        };
        held += onTop(BodySide::Left) && onTop(BodySide::Right) ? 1 : 0;
    });
    EXPECT_GE(held, 4);
    EXPECT_EQ(stage.body.vaultCount(), 1);
}

TEST(CharacterView, FeetGripAndAreHeardAtEveryGait) {
    for (const auto& [input, steps] : {std::pair{LocomotionInput{.move = kAhead, .pace = Pace::Walk}, 6.25},
                                       {{.move = kAhead, .pace = Pace::Run}, 8.6},
                                       {{.move = kAhead, .pace = Pace::Sprint}, 10.7},
                                       {{.move = kAhead, .crouch = true}, 7.1}}) {
        Stage stage;
        stage.run(60, input);
        stage.footfalls.clear();
        Vec3 ball(0, 1, 0);
        int planted = 0;
        stage.run(180, input, [&] {
            const Vec3 before = std::exchange(ball, stage.joint(stage.bones.legs[0].toes));
            planted += ball.y < 0.035f && glm::distance(ball, before) < 0.002f ? 1 : 0;
        });
        EXPECT_GT(planted, 360 / 6) << steps;
        EXPECT_NEAR(static_cast<double>(stage.footfalls.size()), steps, 1);
        for (std::size_t i = 1; i < stage.footfalls.size(); ++i) {
            EXPECT_LT(stage.footfalls[i].position.x * stage.footfalls[i - 1].position.x, 0);
        }
        stage.run(30, {});
        stage.footfalls.clear();
        stage.run(60, {});
        EXPECT_THAT(stage.footfalls, testing::IsEmpty());
    }
}

TEST(CharacterView, AJumpGoesThroughItsStatesAndLandsOnce) {
    Stage stage;
    stage.run(10, {});
    stage.run(1, {.jump = true});
    stage.run(120, {});
    stage.run(30, {.crouch = true});
    EXPECT_THAT(stage.states, testing::ElementsAre("move", "jump", "fall", "land", "move", "crouch"));
    ASSERT_EQ(stage.footfalls.size(), 1u);
    EXPECT_TRUE(stage.footfalls[0].landing);
    EXPECT_LT(stage.bounds().max.y, 1.25f);
}

TEST(CharacterView, LeansIntoATurn) {
    Stage stage;
    stage.run(60, {.move = kAhead});
    EXPECT_NEAR(stage.view.matrix()[1].x, 0, 1e-3f);
    stage.run(6, {.move = {1, 0, 1}});
    EXPECT_GT(stage.view.matrix()[1].x, 0.04f);
}

TEST(CharacterView, StandsWithBothFeetOnASlope) {
    Stage stage;
    const Quat tilt = glm::angleAxis(glm::radians(20.0f), kAhead);
    stage.addBox({4, 1, 4}, Vec3(0, 3, 0) - tilt * kUp * 0.5f, tilt);
    ASSERT_OK(stage.body.teleport({0, 3.1f, 0}));
    stage.run(90, {});
    for (const HumanLeg& leg : stage.bones.legs) {
        EXPECT_NEAR(glm::dot(stage.joint(leg.toes) - Vec3(0, 3, 0), tilt * kUp), 0.035f, 0.025f);
    }
}

TEST(CharacterView, StandsOnTheTreadsWhereverItStopsOnStairs) {
    Stage stage;
    stage.addStairs();
    for (int stop = 0; stage.body.pose().position.z < 9 && stop < 60; ++stop) {
        stage.run(13 + stop % 5, {.move = {stop % 2 == 0 ? 0.3f : -0.3f, 0, 1}, .pace = Pace::Walk});
        stage.run(70, {});
        const Vec2 gaps = stage.shoeGaps();
        EXPECT_LT(std::max(std::abs(gaps.x), std::abs(gaps.y)), 0.02f)
            << gaps.x << " and " << gaps.y << " at " << stage.body.pose().position.z;
    }
    EXPECT_GT(stage.body.pose().position.z, 9);
}

TEST(CharacterView, WalksOverStairsOnTheirTreads) {
    Stage stage;
    stage.addStairs();
    int frames = 0;
    int supported = 0;
    int sunk = 0;
    Vec3 hips = Vec3(0, 0.97f, 0);
    stage.run(350, {.move = kAhead, .pace = Pace::Walk}, [&] {
        const Vec2 gaps = stage.shoeGaps();
        ++frames;
        supported += std::min(gaps.x, gaps.y) < 0.02f ? 1 : 0;
        sunk += std::min(gaps.x, gaps.y) < -0.03f ? 1 : 0;
        const Vec3 before = std::exchange(hips, stage.joint(stage.bones.hips));
        EXPECT_LT(std::abs(hips.y - before.y), 0.035f) << hips.z;
    });
    EXPECT_GT(stage.body.pose().position.z, 8.5f);
    EXPECT_GT(supported, frames * 85 / 100);
    EXPECT_LT(sunk, frames / 20);
}

TEST(CharacterView, FeetRideAFloorThatMoves) {
    Stage stage;
    LocomotionPose body;
    stage.view.animate(body, kTickSeconds, 1);
    const Vec3 foot = stage.joint(stage.bones.legs[0].foot);
    for (int tick = 0; tick < 60; ++tick) {
        body.previousPosition = std::exchange(body.position, body.position + Vec3(0.03f, -0.03f, 0));
        body.previousSmoothHeight = std::exchange(body.smoothHeight, body.position.y);
        stage.view.animate(body, kTickSeconds, 1);
        ASSERT_TRUE(test::near(stage.joint(stage.bones.legs[0].foot), body.position + foot, 0.002f)) << tick;
    }
}

TEST(CharacterView, IsDrawnBetweenTicksAtItsHeight) {
    Stage stage({.height = 1.5f});
    stage.run(5, {});
    EXPECT_NEAR(stage.bounds().size().y, 1.5f, 0.02f);
    stage.run(60, {.move = kAhead});
    stage.view.animate(stage.body, 0, 0.25f);
    DrawList draws;
    stage.view.draw(draws);
    const DrawListContents contents(draws);
    ASSERT_EQ(contents.instances.size(), 1u);
    const LocomotionPose& pose = stage.body.pose();
    EXPECT_TRUE(
        test::near(contents.instances[0].matrix[3], glm::mix(pose.previousPosition, pose.position, 0.25f), 0.01f));
}

TEST(CharacterView, RefusesWhatItCannotShow) {
    const auto errorFor = [](const CharacterViewSettings& settings) {
        return test::errorOf(CharacterView::create(catalog(), settings));
    };
    EXPECT_THAT(errorFor({.model = catalog().load({.name = "barrel"}).model}), testing::HasSubstr("barrel"));
    EXPECT_THAT(errorFor({.model = catalog().load({.name = "sheep"}).model}), testing::HasSubstr("four legs"));
    EXPECT_THAT(errorFor({.height = 0}), testing::HasSubstr("height"));
    Log log({.print = false});
    auto empty = AssetCatalog::open({.kitFolder = {}}, log).value();
    EXPECT_THAT(test::errorOf(CharacterView::create(empty)), testing::HasSubstr("no mannequin"));
}

void expectToRunAndClimb(const ModelRef& model) {
    for (const Obstacle& obstacle : {Obstacle{"vault", 1, 0.2f}, Obstacle{"climb", 1.8f, 20}}) {
        Stage stage({.model = model});
        stage.run(5, {});
        EXPECT_NEAR(stage.bounds().min.y, 0, 0.03f) << model->name;
        EXPECT_NEAR(stage.bounds().max.y, 1.8f, 0.05f) << model->name;
        const Crossed crossed = cross(stage, obstacle);
        EXPECT_GE(crossed.framesHeld[0], 8) << model->name << " " << obstacle.state;
        stage.footfalls.clear();
        stage.run(120, {.move = kAhead});
        EXPECT_NEAR(static_cast<double>(stage.footfalls.size()), 6, 1.5) << model->name;
    }
}

TEST(CharacterView, AHumanoidWithNoClipsBorrowsTheMannequins) {
    Model giant = *catalog().load({.name = "mannequin"}).model;
    giant.clips.clear();
    giant.skeleton.bones[0].rest.scale = Vec3(3);
    giant.bounds = measureBounds(giant);
    expectToRunAndClimb(std::make_shared<const Model>(std::move(giant)));
}

TEST(CharacterView, AModelKeepsItsOwnGaits) {
    Model model = *catalog().load({.name = "mannequin"}).model;
    std::erase_if(model.clips, [](const Clip& clip) { return clip.name != "run"; });
    Clip& own = model.clips.at(0);
    own.name = "Armature|Running";
    std::erase_if(own.tracks, [&](const BoneTrack& track) { return track.bone == model.skeleton.find("lowerarm_l"); });
    Stage stage({.model = std::make_shared<const Model>(std::move(model))});
    stage.run(60, {.move = kAhead});
    const auto isBent = [&](const HumanArm& arm) { return std::abs(stage.view.pose()[arm.lower].rotation.w) < 0.95f; };
    EXPECT_FALSE(isBent(stage.bones.arms[0]));
    EXPECT_TRUE(isBent(stage.bones.arms[1]));
}

TEST(CharacterView, CharactersFromPacksRunAndClimb) {
    SKIP_WITHOUT_OUTSIDE_DATA();
    Log log({.print = false});
    for (const char* file : {"kenney_animated_characters/Model/characterMedium.fbx",
                             "quaternius_ual2_female_mannequin/Female Mannequin/Unreal-Godot/Mannequin_F.glb"}) {
        auto model = importModel(*test::outsideData() / "packs" / file, log);
        ASSERT_OK(model);
        expectToRunAndClimb(std::make_shared<const Model>(std::move(*model)));
    }
}

} // namespace
} // namespace kke
