#include "Builder.h"

namespace sandbox::test {
namespace {

using testing::ElementsAre;

constexpr Vec3 kLeftBale{4, 0.3f, 0};
constexpr Vec3 kRightBale{-4, 0.3f, 0};

kke::SceneFile twoBales() {
    return meadowWith(
        {{.asset = "square_bale", .position = {4, 0, 0}}, {.asset = "square_bale", .position = {-4, 0, 0}}});
}

TEST(Selecting, HoversClicksAddsAndTakesAway) {
    Builder user(twoBales());
    user.pointAt(kLeftBale);
    EXPECT_EQ(user.tools.hovered(), kFirstObject);
    user.click(kLeftBale);
    EXPECT_THAT(user.workspace.selection, ElementsAre(kFirstObject));
    user.key("Right Shift", true);
    user.click(kRightBale);
    user.key("Right Shift", false);
    EXPECT_THAT(user.workspace.selection, ElementsAre(kFirstObject, kSecondObject));
    user.key("Left Ctrl", true);
    user.click(kRightBale);
    user.key("Left Ctrl", false);
    EXPECT_THAT(user.workspace.selection, ElementsAre(kFirstObject));
    user.click({0, 0, 9});
    EXPECT_TRUE(user.workspace.selection.empty());
    EXPECT_EQ(user.undoAll(), 0);
}

TEST(Selecting, AClickWithinOneTickSelects) {
    Builder user(twoBales());
    user.pointAt(kLeftBale);
    user.input.handle(kke::DeviceEvent::mouseButton(1, true));
    user.button(false);
    EXPECT_THAT(user.workspace.selection, ElementsAre(kFirstObject));
    EXPECT_FALSE(user.tools.isDragging());
}

TEST(Selecting, ABoxTakesWhatIsInItAndAPressOnAPanelTakesNothing) {
    Builder user(twoBales());
    const Vec2 least = glm::min(user.shown(kLeftBale), user.shown(kRightBale)) - 40.0f;
    const Vec2 most = glm::max(user.shown(kLeftBale), user.shown(kRightBale)) + 10.0f;
    user.drag(Vec2(100, least.y), most);
    EXPECT_TRUE(user.workspace.selection.empty());
    user.drag(least, most);
    EXPECT_THAT(user.workspace.selection, ElementsAre(kFirstObject, kSecondObject));
}

TEST(Selecting, ADragSlidesFromWhereItWasGrabbedAsOneStep) {
    Builder user(twoBales());
    const Vec2 from = user.shown(kLeftBale);
    user.drag(from, from + user.shown({7.1f, 0, 4.9f}) - user.shown({4, 0, 0}));
    EXPECT_EQ(user.object().position, Vec3(7, 0, 5));
    EXPECT_EQ(user.workspace.document.undoLabel(), "Move Square bale");
    EXPECT_EQ(user.undoAll(), 1);
}

TEST(Selecting, ASlideClimbsOntoThingsAndHugsHills) {
    kke::SceneFile scene = twoBales();
    scene.objects[1].scale = {4, 2, 4};
    scene.ground.heights.sculpt({.center = {8, 8}, .radius = 6, .amount = 2});
    Builder user(scene);
    const float top = user.workspace.stage.boundsOf(kSecondObject).max.y;
    const Vec2 grab = user.shown(kLeftBale) - user.shown({4, 0, 0});
    user.dragWithoutRelease(user.shown(kLeftBale), user.shown({-4, top, 0.5f}) + grab);
    EXPECT_TRUE(near(user.object().position, {-4, top, 0.5f}, 0.08f));
    user.pointAt(user.shown({8, 0, 7}) + grab);
    EXPECT_EQ(user.object().position, Vec3(8, 0, 7));
}

TEST(Selecting, ASelectedThingSlidesByItsMiddleThoughAnArrowRunsThere) {
    Builder user(meadowWith({{.asset = "barrel", .scale = Vec3(2)}}));
    user.workspace.selection = {kFirstObject};
    const Vec2 from = user.shown({0, 1.2f, 0});
    user.drag(from, from + user.shown({3, 0, 4}) - user.shown({0, 0, 0}));
    EXPECT_EQ(user.object().position, Vec3(3, 0, 4));
}

TEST(Selecting, ASlidFenceCatchesTheEndOfAnother) {
    Builder user(meadowWith(
        {{.asset = "plank_fence", .position = {4.1f, 0, 0.1f}}, {.asset = "plank_fence", .position = {-3, 0, -3}}}));
    const Vec2 from = user.shown({-3, 0.65f, -3});
    user.drag(from, from + user.shown({1.5f, 0, 0}) - user.shown({-3, 0, -3}));
    EXPECT_EQ(user.object(1).position, Vec3(1.6f, 0, 0.1f));
}

TEST(Selecting, EscapeEndsADragThenPutsAwayThenDeselects) {
    Builder user(twoBales());
    user.workspace.selection = {kSecondObject};
    user.dragWithoutRelease(kLeftBale, Vec3(8, 0, 5));
    EXPECT_NE(user.scene(), twoBales());
    user.type({"Escape"});
    user.pointAt(Vec3(9, 0, 5));
    user.button(false);
    EXPECT_EQ(user.scene(), twoBales());
    user.type({"5"});
    user.type({"Escape"});
    EXPECT_EQ(user.workspace.settings.tool, Tool::Move);
    EXPECT_THAT(user.workspace.selection, ElementsAre(kSecondObject));
    user.type({"Escape"});
    EXPECT_TRUE(user.workspace.selection.empty());
}

TEST(Selecting, ADragEndsWhenItsItemIsTakenAwayUnderIt) {
    Builder user(twoBales());
    user.dragWithoutRelease(kLeftBale, Vec3(8, 0, 5));
    deleteSelection(user.workspace);
    user.pointAt(Vec3(9, 0, 5));
    EXPECT_FALSE(user.tools.isDragging());
    EXPECT_EQ(user.scene().objects.size(), 1U);
}

} // namespace
} // namespace sandbox::test
