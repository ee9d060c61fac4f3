#include "Builder.h"

namespace sandbox::test {
namespace {

TEST(Commands, UndoAndRedoRepeatWhileHeldWithEitherCtrl) {
    Builder user(meadowWith({{.asset = "barrel"}}));
    user.workspace.selection = {kFirstObject};
    for (int i = 0; i < 5; ++i) {
        user.type({"Right Ctrl", "D"});
    }
    EXPECT_EQ(user.object(5).position, Vec3(5, 0, 0));
    user.type({"Right Ctrl", "Z"}, 15);
    EXPECT_EQ(user.scene().objects.size(), 5U);
    EXPECT_TRUE(user.workspace.selection.empty());
    user.type({"Left Ctrl", "Z"}, 60);
    EXPECT_EQ(user.scene().objects.size(), 1U);
    user.type({"Left Ctrl", "Right Shift", "Z"});
    EXPECT_EQ(user.workspace.selection, Selection{kSecondObject});
    user.type({"Left Ctrl", "Y"}, 60);
    EXPECT_EQ(user.scene().objects.size(), 6U);
}

TEST(Commands, CutAndPasteCarryThingsAsTheyStood) {
    kke::SceneFile scene = meadowWith({{.asset = "barrel", .position = {5, 1, 5}}});
    scene.lights = {{.position = {6, 3, 5}}};
    Builder user(scene);
    user.type({"Left Ctrl", "A"});
    user.type({"Left Ctrl", "X"});
    EXPECT_EQ(user.scene(), meadowWith());
    EXPECT_TRUE(user.workspace.settings.snap);
    user.type({"Left Ctrl", "V"});
    user.click({-2, 0, 1});
    EXPECT_EQ(user.object().position, Vec3(-2, 0, 1));
    EXPECT_EQ(user.scene().lights.at(0).position, Vec3(-1, 2, 1));
}

TEST(Commands, TheSpawnIsNeitherDeletedNorDuplicated) {
    Builder user;
    user.workspace.selection = {kSpawn};
    user.type({"Delete"});
    user.type({"Left Ctrl", "D"});
    EXPECT_THAT(user.workspace.complaint, testing::HasSubstr("one spawn"));
    EXPECT_EQ(user.undoAll(), 0);
}

TEST(Commands, ArrowsNudgeAsThePictureShowsAndRTurnsInPlace) {
    Builder user(meadowWith({{.asset = "barrel", .grid = {3, 1, {2, 0}}}}));
    user.workspace.selection = {kFirstObject};
    user.type({"Right"});
    user.type({"Left Shift", "Up"});
    EXPECT_EQ(user.object().position, Vec3(-0.5f, 0, 2));
    user.workspace.settings.snapAngle = 90;
    user.type({"R"});
    EXPECT_EQ(user.object().position, Vec3(1.5f, 0, 4));
    user.type({"Right Shift", "R"});
    EXPECT_EQ(user.object().position, Vec3(-0.5f, 0, 2));
    EXPECT_EQ(user.object().yaw, 0);
}

TEST(Commands, DropStacksWhatHangsAndLiftsWhatIsBuried) {
    Builder user(meadowWith({{.asset = "square_bale", .position = {0, 6, 0}},
                             {.asset = "square_bale", .position = {0, 3, 0}},
                             {.asset = "barrel", .position = {5, -2, 0}}}));
    const float height = user.workspace.stage.boundsOf(kFirstObject).size().y;
    user.type({"Left Ctrl", "A"});
    user.type({"End"});
    EXPECT_NEAR(user.object(0).position.y, height, 0.05f);
    EXPECT_EQ(user.object(1).position.y, 0);
    EXPECT_EQ(user.object(2).position.y, 0);
    EXPECT_EQ(user.undoAll(), 1);
}

TEST(Commands, BreakingUpLeavesEachCellWhereItWas) {
    Builder user(meadowWith({{.asset = "barrel", .yaw = 90, .grid = {2, 2, {1, 3}}}}));
    const std::vector<Vec3> cells = kke::cellPositions(user.object());
    user.workspace.selection = {kFirstObject};
    user.type({"Left Ctrl", "B"});
    ASSERT_EQ(user.workspace.selection.size(), 4U);
    for (std::size_t i = 0; i < cells.size(); ++i) {
        EXPECT_EQ(user.object(i), (kke::SceneObject{.asset = "barrel", .position = cells[i], .yaw = 90}));
    }
    EXPECT_EQ(user.undoAll(), 1);
}

} // namespace
} // namespace sandbox::test
