#include "Builder.h"

namespace sandbox::test {
namespace {

using testing::ElementsAre;

void holdBrush(Builder& user, Vec3 place, int ticks) {
    user.pointAt(place);
    user.button(true);
    user.tick(ticks);
    user.button(false);
}

TEST(Brushes, SculptingRaisesByTimeAndStrengthAndShiftDigs) {
    Builder user;
    user.type({"5"});
    holdBrush(user, {8, 0, 0}, 18);
    EXPECT_NEAR(user.ground().heights.at({8, 0}), 0.6f, 0.05f);
    EXPECT_EQ(user.workspace.document.undoLabel(), "Raise the ground");
    user.workspace.settings.brushStrength = 0.25f;
    user.key("Left Shift", true);
    holdBrush(user, {-8, 0, 0}, 18);
    user.key("Left Shift", false);
    EXPECT_NEAR(user.ground().heights.at({-8, 0}), -0.3f, 0.03f);
    EXPECT_EQ(user.undoAll(), 2);
    EXPECT_TRUE(user.ground().heights.flat());
}

TEST(Brushes, FlattenSpreadsTheHeightOfThePressAndSmoothBluntsAPeak) {
    kke::SceneFile scene = meadowWith();
    scene.ground.heights.sculpt({.radius = 3, .amount = 2});
    Builder user(scene);
    user.type({"5"});
    user.workspace.settings.brush = SculptBrush::Smooth;
    holdBrush(user, {0, 0, -1}, 10);
    EXPECT_NEAR(user.ground().heights.at({0, 0}), 1.1f, 0.5f);
    user.workspace.settings.brush = SculptBrush::Flatten;
    user.dragWithoutRelease(Vec3(0, 0, -8), Vec3(0));
    user.tick(60);
    EXPECT_NEAR(user.ground().heights.at({0, 0}), 0, 0.03f);
}

TEST(Brushes, FlatteningAHilltopLeavesABankAndNoCliff) {
    kke::SceneFile scene = meadowWith();
    scene.ground.heights.sculpt({.radius = 12, .amount = 4});
    Builder user(scene);
    user.type({"5"});
    user.workspace.settings.brush = SculptBrush::Flatten;
    holdBrush(user, {0, 0, 0}, 120);
    const kke::GroundHeights& heights = user.ground().heights;
    EXPECT_NEAR(heights.atPoint({2, 0}), heights.atPoint({0, 0}), 0.15f);
    for (int x = 0; x < 12; ++x) {
        EXPECT_LT(heights.atPoint({x, 0}) - heights.atPoint({x + 1, 0}), 0.75f) << x; // Steeper ground is bare.
    }
}

TEST(Brushes, TheGroundUnderABuildingRisesInOnePieceAndThatUnderATreeDoesNot) {
    Builder user(
        meadowWith({{.asset = "barn", .position = {0, 0, 8}, .yaw = 30}, {.asset = "oak", .position = {14, 0, 2}}}));
    const std::vector<Plot> plots = user.workspace.stage.plotsIn({Vec3(-40), Vec3(40)});
    ASSERT_EQ(plots.size(), 1);
    user.type({"5"});
    user.workspace.settings.brushRadius = 10;
    for (const SculptBrush brush : {SculptBrush::Raise, SculptBrush::Smooth, SculptBrush::Flatten}) {
        user.workspace.settings.brush = brush;
        holdBrush(user, {9, 0, 3}, brush == SculptBrush::Raise ? 60 : 5);
        const kke::GroundHeights& heights = user.ground().heights;
        const float floor = heights.at(plots[0].center);
        EXPECT_GT(floor, 0);
        EXPECT_GT(heights.at({13, 0}), floor + 0.1f);
        for (const Vec2 corner : {Vec2(1, 1), Vec2(1, -1), Vec2(-1, 1), Vec2(-1, -1)}) {
            EXPECT_NEAR(heights.at(plots[0].center + tools::rotated(corner * plots[0].half, 30)), floor, 0.002f);
        }
    }
    EXPECT_EQ(user.undoAll(), 3);
    EXPECT_TRUE(user.ground().heights.flat());
}

TEST(Brushes, EachOfARowOfBuildingsStaysLevelHoweverCloseTheyStand) {
    Builder lone(meadowWith({{.asset = "barn"}}));
    const float width = 2 * lone.workspace.stage.plotsIn({Vec3(-40), Vec3(40)}).at(0).half.x;
    for (const float alley : {0.5f, 2.0f, 4.0f}) {
        Builder user(meadowWith({{.asset = "barn", .position = {0, 0, 8}, .grid = {4, 1, {width + alley, 1}}}}));
        user.type({"5"});
        user.workspace.settings.brushRadius = 10;
        holdBrush(user, {-width / 2 - 2, 0, 3}, 60);
        const kke::GroundHeights& heights = user.ground().heights;
        EXPECT_GT(heights.at({0, 8}), 0);
        const std::vector<Plot> plots = user.workspace.stage.plotsIn({Vec3(-90), Vec3(90)});
        ASSERT_EQ(plots.size(), 4);
        for (const Plot& plot : plots) {
            for (const Vec2 corner : {Vec2(1, 1), Vec2(1, -1), Vec2(-1, 1), Vec2(-1, -1)}) {
                EXPECT_NEAR(heights.at(plot.center + corner * plot.half), heights.at(plot.center), 0.002f) << alley;
            }
        }
    }
}

TEST(Brushes, AHillRisesWhereItWasBegunFromALowViewToo) {
    Builder user;
    user.tools.resetCamera();
    user.type({"5"});
    holdBrush(user, {0, 0, 6}, 120);
    EXPECT_GT(user.ground().heights.at({0, 6}), 3.4f);
    EXPECT_EQ(user.ground().heights.at({0, -2}), 0);
}

TEST(Brushes, BracketsSizeTheBrushWithinItsLimits) {
    Builder user;
    user.type({"5"});
    user.type({"]"});
    EXPECT_EQ(user.workspace.settings.brushRadius, 7.2f);
    user.type({"6"});
    user.type({"["}, 120);
    EXPECT_EQ(user.workspace.settings.paintWidth, 0.5f);
    user.type({"]"}, 200);
    EXPECT_EQ(user.workspace.settings.paintWidth, 20);
}

TEST(Brushes, ADragPaintsOneSimpleStrokeAndRubbingSplitsOrRemoves) {
    Builder user;
    user.type({"6"});
    user.drag(Vec3(-8, 0, 0), Vec3(8, 0, 0));
    user.click({0, 0, 8});
    ASSERT_EQ(user.ground().paint.size(), 2U);
    EXPECT_THAT(user.ground().paint[0].points, ElementsAre(Vec2(-8, 0), Vec2(8, 0)));
    EXPECT_THAT(user.ground().paint[1].points, ElementsAre(Vec2(0, 8)));

    user.workspace.settings.paint.reset();
    user.drag(Vec3(0, 0, 0), Vec3(0, 0, 8));
    ASSERT_EQ(user.ground().paint.size(), 2U);
    EXPECT_THAT(user.ground().paint[0].points, ElementsAre(Vec2(-8, 0), Vec2(-2, 0)));
    EXPECT_THAT(user.ground().paint[1].points, ElementsAre(Vec2(2, 0), Vec2(8, 0)));
    EXPECT_EQ(user.undoAll(), 3);
}

TEST(Brushes, WithoutGroundTheyComplain) {
    for (const std::string_view tool : {"5", "6"}) {
        Builder user{kke::SceneFile{}};
        user.type({tool});
        user.click({0, 0, 4});
        EXPECT_THAT(user.workspace.complaint, testing::HasSubstr("no ground"));
        EXPECT_EQ(user.undoAll(), 0);
    }
}

} // namespace
} // namespace sandbox::test
