#include "Builder.h"

namespace sandbox::test {
namespace {

Vec3 tipOf(const tools::Grip& grip) {
    return grip.origin + grip.direction * grip.reach;
}

TEST(Grips, ArrowsAndThePadMoveAlongTheirAxesOnly) {
    Builder user(meadowWith({{.asset = "barrel", .position = {0.1f, 0, 0}}}));
    user.workspace.selection = {kFirstObject};
    user.pull(tipOf(user.grip(GripKind::Arrow, 0)), {3.1f, 0, 0});
    user.pull(tipOf(user.grip(GripKind::Arrow, 1)), {0, 1.9f, 0});
    user.pull(tipOf(user.grip(GripKind::Arrow, 2)), {0, 0, -1.4f});
    EXPECT_EQ(user.object().position, Vec3(3.1f, 2, -1.5f));
    const tools::Grip pad = user.grip(GripKind::Pad);
    user.key("Right Ctrl", true);
    user.pull(pad.origin + Vec3(0.4f, 0, 0.4f) * pad.reach, {-1.23f, 0, 2.2f});
    user.key("Right Ctrl", false);
    EXPECT_EQ(user.object().position, Vec3(1.87f, 2, 0.7f));
    EXPECT_EQ(user.undoAll(), 4);
}

TEST(Grips, KeepTheirSizeOnTheScreenAndAnswerThePointer) {
    Builder user(meadowWith({{.asset = "barrel", .position = {0, 0, -2}}}));
    user.workspace.selection = {kFirstObject};
    const auto armLength = [&] {
        const std::vector<Vec2> shape = user.grip(GripKind::Arrow, 0).shape;
        return glm::distance(shape[0], shape[1]);
    };
    const float far = armLength();
    user.send(kke::DeviceEvent::mouseWheel({0, 8}));
    user.tick(60);
    EXPECT_NEAR(armLength(), far, 0.5f);
    user.pointAt(user.grip(GripKind::Arrow, 1).shape.back());
    EXPECT_THAT(user.tools.hint(), testing::HasSubstr("along this axis"));
}

TEST(Grips, TheRingTurnsSeveralAboutTheirMiddle) {
    Builder user(meadowWith({{.asset = "barrel", .position = {3, 0, 0}}, {.asset = "barrel", .position = {-1, 0, 0}}}));
    user.workspace.selection = {kFirstObject, kSecondObject};
    user.type({"2"});
    const tools::Grip ring = user.grip(GripKind::Ring, 1);
    user.pull(ring.origin + Vec3(0, 0, ring.reach), Vec3(1, 0, -0.95f) * ring.reach);
    EXPECT_EQ(user.object(0).position, Vec3(1, 0, -2));
    EXPECT_EQ(user.object(1).position, Vec3(1, 0, 2));
    EXPECT_EQ(user.object(1).yaw, 90);
    EXPECT_EQ(user.workspace.document.undoLabel(), "Turn 2 things");
}

TEST(Grips, ScalingAGridScalesItsStepAboutItsMiddle) {
    Builder user(meadowWith({{.asset = "barrel", .yaw = 90, .grid = {3, 1, {2, 0}}}}));
    user.workspace.selection = {kFirstObject};
    user.type({"3"});
    const std::vector<Vec2> arm = user.grip(GripKind::Stretch, 0).shape;
    user.drag(arm[1], arm[1] + (arm[1] - arm[0]) * 0.5f);
    EXPECT_EQ(user.object().scale, Vec3(1.5f, 1, 1));
    EXPECT_EQ(user.object().grid.step, Vec2(3, 0));
    EXPECT_EQ(user.object().position, Vec3(0, 0, 1));
    const Vec2 knob = user.grip(GripKind::Grow).shape[0];
    user.drag(knob, knob + Vec2(110, 0));
    EXPECT_EQ(user.object().scale, Vec3(3, 2, 2));
    EXPECT_EQ(user.object().position, Vec3(0, 0, 4));
}

TEST(Grips, ScalingAHerdSetsItsRadius) {
    kke::SceneFile scene = meadowWith();
    scene.herds = {{.species = "sheep", .radius = 3}};
    Builder user(scene);
    user.workspace.selection = {kFirstObject};
    user.type({"3"});
    const Vec2 knob = user.grip(GripKind::Grow).shape[0];
    user.drag(knob, knob - Vec2(110, 0));
    EXPECT_EQ(user.scene().herds.at(0).radius, 1.5f);
}

TEST(Grips, EitherEndLengthensAFenceExactly) {
    Builder user(meadowWith({{.asset = "plank_fence", .position = {-1.25f, 0, 0}, .grid = {2, 1, {2.5f, 0}}}}));
    user.workspace.selection = {kFirstObject};
    user.pull(user.grip(GripKind::End).origin, {4, 0, 0});
    EXPECT_EQ(user.object().grid.countX, 4);
    user.pull(user.grip(GripKind::Start).origin, {-3.5f, 0, 0});
    EXPECT_TRUE(near(user.endsOf(0).first, {-6, 0, 0}, 0.002f));
    EXPECT_TRUE(near(user.endsOf(0).second, {6.5f, 0, 0}, 0.002f));
    EXPECT_EQ(user.object().grid, (kke::SceneGrid{5, 1, {2.5f, 0}}));
    EXPECT_EQ(user.object().scale, Vec3(1));
}

TEST(Grips, AFieldGrowsByWholeCellsWhicheverWayItSteps) {
    Builder user(meadowWith({{.asset = "barrel", .grid = {4, 4, {2, -2}}}}));
    user.workspace.selection = {kFirstObject};
    user.pull(user.grip(GripKind::End, 2).origin, {0, 0, -4.2f});
    EXPECT_EQ(user.object().grid, (kke::SceneGrid{4, 6, {2, -2}}));
    EXPECT_EQ(user.object().position, Vec3(0));
}

} // namespace
} // namespace sandbox::test
