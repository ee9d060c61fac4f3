#include "Builder.h"

namespace sandbox::test {
namespace {

using kke::DeviceEvent;

TEST(EditorCamera, StartsBehindTheSpawnAndLooksItsWay) {
    kke::SceneFile scene = meadowWith();
    scene.spawn = {{10, 0, 5}, 90};
    const Builder user(scene);
    EXPECT_LT(user.eye().x, 0);
    EXPECT_GT(user.tools.viewport().camera.forward().x, 0.7f);
    EXPECT_NEAR(glm::distance(user.eye(), user.tools.pivot()), 27.5f, 2.5f);
    EXPECT_TRUE(Builder::kArea.contains(user.shown(scene.spawn.position)));
}

TEST(EditorCamera, OpensWithBothTheSpawnAndTheHorizonWellInView) {
    Builder user;
    user.tools.resetCamera();
    for (const Vec3 place : {user.scene().spawn.position, Vec3(0, 0, 500)}) {
        EXPECT_TRUE(Builder::kArea.grown(-100).contains(user.shown(place)));
    }
}

TEST(EditorCamera, KeysFlyLevelAndShiftIsFaster) {
    Builder slow;
    Builder fast;
    const Vec3 start = slow.eye();
    slow.type({"W"}, 30);
    fast.type({"Right Shift", "W"}, 30);
    EXPECT_NEAR(slow.eye().y, start.y, 0.001f);
    EXPECT_GT(glm::dot(slow.eye() - start, slow.tools.viewport().camera.forward()), 4);
    EXPECT_GT(glm::distance(fast.eye(), start), 2.5f * glm::distance(slow.eye(), start));
}

TEST(EditorCamera, AChordDoesNotFlyEvenWhenCtrlIsLetGoFirst) {
    Builder user;
    const Vec3 start = user.eye();
    user.key("Right Ctrl", true);
    user.key("S", true);
    user.key("Right Ctrl", false);
    user.tick(10);
    EXPECT_EQ(user.eye(), start);
    user.key("S", false);
    user.type({"S"}, 10);
    EXPECT_NE(user.eye(), start);
}

TEST(EditorCamera, APadFliesAndTurns) {
    Builder user;
    const kke::Camera start = user.tools.viewport().camera;
    user.send(DeviceEvent::padAxis(1, 1, -1));
    user.send(DeviceEvent::padAxis(1, 2, 1));
    user.tick(20);
    EXPECT_GT(glm::distance(user.eye(), start.position), 2);
    EXPECT_GT(glm::dot(user.tools.viewport().camera.forward(), glm::cross(start.forward(), kke::kUp)), 0.3f);
}

TEST(EditorCamera, TheRightButtonLooksRoundFromWhereItIs) {
    Builder user;
    const kke::Camera start = user.tools.viewport().camera;
    user.button(true, "right");
    user.send(DeviceEvent::mouseMotion({100, -50}));
    EXPECT_TRUE(near(user.eye(), start.position, 0.001f));
    EXPECT_LT(user.tools.viewport().project(start.target)->x, Builder::kArea.center().x - 50);
    EXPECT_GT(user.tools.viewport().project(start.target)->y, Builder::kArea.center().y + 25);
}

TEST(EditorCamera, TheMiddleButtonAndAltOrbitAlikeAndSelectNothing) {
    Builder middle;
    Builder alt(meadowWith({{.asset = "barn"}}));
    const Vec3 pivot = middle.tools.pivot();
    const Vec3 start = middle.eye();
    middle.button(true, "middle");
    middle.send(DeviceEvent::mouseMotion({200, 40}));
    alt.key("Left Alt", true);
    alt.drag(Builder::kArea.center(), Builder::kArea.center() + Vec2(200, 40));
    EXPECT_GT(glm::distance(middle.eye(), start), 10);
    EXPECT_TRUE(near(middle.tools.pivot(), pivot));
    EXPECT_TRUE(near(alt.eye(), middle.eye(), 0.01f));
    EXPECT_TRUE(alt.workspace.selection.empty());
}

TEST(EditorCamera, PanningKeepsThePivotUnderTheHand) {
    Builder user;
    const Vec3 pivot = user.tools.pivot();
    user.key("Left Shift", true);
    user.button(true, "middle");
    user.send(DeviceEvent::mouseMotion({120, 30}));
    EXPECT_LT(glm::distance(user.shown(pivot), Builder::kArea.center() + Vec2(120, 30)), 1);
}

TEST(EditorCamera, TheWheelZoomsTowardsThePointerButNotOverAPanel) {
    Builder user;
    const Vec3 place{6, 0, -5};
    const Vec2 point = user.shown(place);
    const Vec3 start = user.eye();
    user.pointAt(Builder::kOnPanel);
    user.send(DeviceEvent::mouseWheel({0, 5}));
    EXPECT_EQ(user.eye(), start);
    user.pointAt(point);
    user.send(DeviceEvent::mouseWheel({0, 5}));
    user.tick(60);
    EXPECT_LT(glm::distance(user.eye(), place), glm::distance(start, place) / 2);
    EXPECT_LT(glm::distance(user.shown(place), point), 1);
}

TEST(EditorCamera, NeverGoesUnderAHill) {
    kke::SceneFile scene = meadowWith();
    scene.ground.heights.sculpt({.center = {0, 0}, .radius = 20, .amount = 15});
    Builder user(scene);
    user.key("Q", true);
    user.key("W", true);
    for (int i = 0; i < 400; ++i) {
        user.tick();
        ASSERT_GT(user.eye().y, user.ground().heights.at(kke::onGround(user.eye())) + 0.3f);
    }
}

TEST(EditorCamera, GlidesToTheSelectionAndToTheTopViewAndBack) {
    Builder user(meadowWith({{.asset = "well", .position = {30, 0, 30}}}));
    const Vec3 gaze = user.tools.viewport().camera.forward();
    user.workspace.selection = {kFirstObject};
    user.type({"F"});
    EXPECT_GT(glm::distance(user.tools.pivot(), Vec3(30, 0, 30)), 10);
    user.tick(90);
    EXPECT_TRUE(near(user.tools.pivot(), {30, 0, 30}, 0.05f));
    EXPECT_LT(glm::distance(user.eye(), Vec3(30, 0, 30)), 12);
    user.type({"T"}, 90);
    EXPECT_LT(user.tools.viewport().camera.forward().y, -0.999f);
    user.type({"T"}, 90);
    EXPECT_NEAR(user.tools.viewport().camera.forward().y, gaze.y, 0.001f);
}

} // namespace
} // namespace sandbox::test
