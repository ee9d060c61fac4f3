#include "Builder.h"

namespace sandbox::test {
namespace {

void takeUp(Builder& user, std::string asset) {
    carry(user.workspace, {kke::SceneObject{.asset = std::move(asset)}});
}

TEST(Placing, AGhostFollowsAndAClickPutsItDownAndKeepsCarrying) {
    Builder user;
    takeUp(user, "well");
    user.type({"R"});
    user.pointAt(Vec3(3.1f, 0, -0.1f));
    ASSERT_EQ(user.tools.ghosts().size(), 1U);
    const Item ghost = user.tools.ghosts()[0];
    EXPECT_TRUE(user.scene().objects.empty());
    user.click({3.1f, 0, -0.1f});
    EXPECT_EQ(Item(user.object()), ghost);
    EXPECT_EQ(user.object(), (kke::SceneObject{.asset = "well", .position = {3, 0, 0}, .yaw = 15}));
    EXPECT_EQ(user.workspace.selection, Selection{kFirstObject});
    user.type({"X"});
    user.click({-5.123f, 0, 2});
    EXPECT_EQ(user.object(1).position, Vec3(-5.123f, 0, 2));
    user.pointAt(Builder::kOnPanel);
    EXPECT_TRUE(user.tools.ghosts().empty());
}

TEST(Placing, HeightsCountFromTheGroundAndALightKeepsItsOwn) {
    kke::SceneFile scene = meadowWith({{.asset = "square_bale", .position = {-6, 0, 0}, .scale = Vec3(3)}});
    scene.ground.heights.sculpt({.radius = 12, .amount = 3});
    Builder user(scene);
    takeUp(user, "barrel");
    user.click({1, 0, -2});
    EXPECT_EQ(user.object(1).position, Vec3(1, 0, -2));
    const float top = user.workspace.stage.boundsOf(kFirstObject).max.y - scene.ground.heights.at({-6, 0});
    carry(user.workspace, {kke::SceneLight{.position = {0, 2.5f, 0}}});
    user.click({-6, top, 0});
    EXPECT_TRUE(near(user.scene().lights.at(0).position, {-6, top + 2.5f, 0}, 0.1f));
}

TEST(Placing, AFenceRunsExactlyFromPressToRelease) {
    Builder user;
    takeUp(user, "plank_fence");
    user.drag(Vec3(-5.1f, 0, 2.1f), Vec3(6, 0, 2.6f));
    EXPECT_EQ(user.object().grid, (kke::SceneGrid{4, 1, {2.75f, 0}}));
    EXPECT_EQ(user.object().scale, Vec3(1.1f, 1, 1));
    EXPECT_TRUE(near(user.endsOf(0).first, {-5, 0, 2}));
    EXPECT_TRUE(near(user.endsOf(0).second, {6, 0, 2}));
    EXPECT_EQ(user.undoAll(), 1);
}

TEST(Placing, FencesCatchEachOthersEndsSoThatACrookedPenCloses) {
    Builder user;
    takeUp(user, "plank_fence");
    user.drag(Vec3(-5, 0, -3), Vec3(5.2f, 0, -0.4f));
    user.drag(user.endsOf(0).second + Vec3(0.2f, 0.6f, 0), Vec3(0, 0, 8));
    user.drag(user.endsOf(1).second + Vec3(-0.2f, 0, 0.3f), Vec3(-5.3f, 0, -2.8f));
    for (std::size_t side = 0; side < 3; ++side) {
        EXPECT_TRUE(near(user.endsOf(side).second, user.endsOf((side + 1) % 3).first, 0.004f)) << side;
    }
}

TEST(Placing, AFieldOfFenceIsAClosedPenInOneStep) {
    Builder user;
    takeUp(user, "wire_fence");
    user.type({"V"});
    user.drag(Vec3(-6, 0, -4), Vec3(5.1f, 0, 4.4f));
    ASSERT_EQ(user.workspace.selection.size(), 4U);
    std::vector<Vec3> corners;
    for (std::size_t side = 0; side < 4; ++side) {
        EXPECT_TRUE(near(user.endsOf(side).second, user.endsOf((side + 1) % 4).first, 0.002f)) << side;
        corners.push_back(tools::tidy(user.endsOf(side).first));
    }
    EXPECT_THAT(corners,
                testing::UnorderedElementsAre(Vec3(-6, 0, -4), Vec3(5, 0, -4), Vec3(5, 0, 4.5f), Vec3(-6, 0, 4.5f)));
    EXPECT_EQ(user.undoAll(), 1);
}

TEST(Placing, PanelsShareTheWholePostsOfAModelThatLiesAlongZ) {
    const kke::SceneObject fence{.asset = "any", .pivot = true};
    const kke::Bounds bounds{{-0.1f, 0, -0.1f}, {0.1f, 1, 2.6f}};
    const kke::SceneObject row = tools::layRow(fence, tools::footprintOf(fence, bounds), {1, 1}, {12, 1});
    EXPECT_EQ(row.grid, (kke::SceneGrid{1, 4, {0, 2.75f}}));
    EXPECT_EQ(row.yaw, 90);
    EXPECT_EQ(row.position, Vec3(1, 0, 1));
}

TEST(Placing, TheKitsFencesAreKnownFromWhatIsMerelyOblong) {
    const Builder user;
    const auto isFence = [&](const char* asset) {
        return tools::footprintOf({.asset = asset}, user.workspace.stage).fence;
    };
    for (const char* asset : {"plank_fence", "log_fence", "wire_fence", "rustic_fence", "picket_fence", "board_fence",
                              "hedge", "garden_hedge", "low_hedge", "dry_stone_wall"}) {
        EXPECT_TRUE(isFence(asset)) << asset;
    }
    for (const char* asset :
         {"oak", "trough", "wheat", "square_bale", "cart", "scarecrow", "signpost", "lantern_post"}) {
        EXPECT_FALSE(isFence(asset)) << asset;
    }
}

TEST(Placing, TreesAreSpacedByTheirSize) {
    Builder user;
    takeUp(user, "apple_tree");
    user.drag(Vec3(-8, 0, 3), Vec3(9, 0, 3));
    const std::vector<Vec3> cells = kke::cellPositions(user.object());
    const Vec3 size = user.workspace.stage.assetOf(user.object()).model->bounds.size();
    ASSERT_GT(cells.size(), 2U);
    EXPECT_EQ(cells[0], Vec3(-8, 0, 3));
    EXPECT_NEAR(cells[1].x - cells[0].x, size.x, size.x * 0.15f);
    EXPECT_NEAR(cells.back().x, 9, size.x * 0.6f);
}

TEST(Placing, AFieldFillsTheRectangleAsOneObject) {
    Builder user;
    takeUp(user, "square_bale");
    user.workspace.settings.spread = Spread::Field;
    user.drag(Vec3(6, 0, -3), Vec3(-4, 0, 5));
    ASSERT_EQ(user.scene().objects.size(), 1U);
    const kke::Bounds bounds = user.workspace.stage.boundsOf(kFirstObject);
    EXPECT_NEAR(bounds.max.x, 6, 0.01f);
    EXPECT_NEAR(bounds.min.z, -3, 0.01f);
    EXPECT_NEAR(bounds.min.x, -4, user.object().grid.step.x / 2);
    EXPECT_NEAR(bounds.max.z, 5, user.object().grid.step.y / 2);
}

TEST(Placing, PlantsFillTheirFieldToTheEdgeAndBearNothing) {
    Builder user;
    carry(user.workspace, {kke::SceneObject{.asset = "wheat", .collision = kke::Collision::None}});
    user.workspace.settings.spread = Spread::Field;
    user.drag(Vec3(6, 0, -3), Vec3(-4, 0, 5));
    const kke::Bounds bounds = user.workspace.stage.boundsOf(kFirstObject);
    EXPECT_TRUE(near(bounds.min, {-4, 0, -3}, 0.01f));
    EXPECT_TRUE(near(bounds.max, {6, bounds.max.y, 5}, 0.01f));
    takeUp(user, "scarecrow");
    user.click({1, 0, 2});
    EXPECT_EQ(user.object(1).position, Vec3(1, 0, 2));
}

TEST(Placing, AHerdStandsOnTheGroundAndNotOnWhatHidesIt) {
    Builder user(meadowWith({{.asset = "barrel", .scale = Vec3(3)}}));
    carry(user.workspace, {kke::SceneHerd{"sheep", 8}});
    user.click({0.5f, 0, 1});
    EXPECT_EQ(user.scene().herds.at(0).position, Vec3(0.5f, 0, 1));
}

TEST(Placing, VariedThingsEachHaveTheirOwnYawAndSize) {
    Builder user;
    takeUp(user, "barrel");
    user.workspace.settings.vary = true;
    user.click({0, 0, 6});
    user.click({3, 0, 6});
    user.drag(Vec3(-4, 0, 0), Vec3(4, 0, 0));
    for (const std::size_t first : {0, 2}) {
        EXPECT_NE(user.object(first).yaw, user.object(first + 1).yaw);
        EXPECT_NE(user.object(first).scale, user.object(first + 1).scale);
    }
    EXPECT_EQ(user.undoAll(), 3);
}

TEST(Placing, ADragSizesAHerdAndASpawnMovesTheOnlyOne) {
    Builder user;
    carry(user.workspace, {kke::SceneHerd{"sheep", 8}});
    user.drag(Vec3(1, 0, 1), Vec3(4, 0, 5));
    EXPECT_EQ(user.scene().herds.at(0), (kke::SceneHerd{"sheep", 8, {1, 0, 1}, 5}));
    carry(user.workspace, {kke::SceneSpawn{}});
    user.click({-3, 0, 2});
    EXPECT_EQ(user.scene().spawn.position, Vec3(-3, 0, 2));
    EXPECT_EQ(user.workspace.selection, Selection{kSpawn});
}

TEST(Placing, SeveralThingsDraggedFromThePaletteLandTogether) {
    Builder user;
    for (const float x : {2.0f, 8.0f}) {
        user.pointAt(Builder::kOnPanel);
        user.button(true);
        carry(user.workspace, {kke::SceneObject{.asset = "trough"}, kke::ScenePlace{"water", {0, 0, 1}}});
        user.pointAt(Vec3(x, 0, 3));
        EXPECT_EQ(user.tools.ghosts().size(), 2U);
        user.button(false);
        EXPECT_EQ(user.scene().objects.back().position, Vec3(x, 0, 3));
        EXPECT_EQ(user.scene().places.back().position, Vec3(x, 0, 4));
    }
    user.drag(Builder::kOnPanel, Builder::kArea.center()); // As when a slider is let go over the viewport.
    EXPECT_EQ(user.undoAll(), 2);
}

} // namespace
} // namespace sandbox::test
