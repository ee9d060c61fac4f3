#include "support/Support.h"
#include "ui/FarmPanel.h"

#include <kke/core/Random.h>

namespace kke {
namespace {

using ::testing::ElementsAre;

struct PanelTest : ::testing::Test, test::FarmPanel {
    float scale = 1;

    void pointAt(Vec2 point) {
        input.handle(DeviceEvent::mousePosition(point * scale));
        run();
    }

    void mouse(bool down, int code = 1) {
        input.handle(DeviceEvent::mouseButton(code, down));
        run();
    }

    void clickAt(Vec2 point) {
        pointAt(point);
        mouse(true);
        mouse(false);
    }

    /// Runs the pointer down the card, as a player who looks for a row would.
    float heightOf(std::string_view row) {
        for (int y = 20; y < 700; y += 4) {
            pointAt({100, y});
            if (y > 76 && panel.focusedRow() == row) {
                pointAt({100, y + 8});
                if (panel.focusedRow() == row) {
                    return static_cast<float>(y + 8);
                }
            }
        }
        ADD_FAILURE() << "no row " << row;
        return 0;
    }
};

TEST_F(PanelTest, OpensAndClosesWithEachOfItsControls) {
    for (const char* name : {"F3", "Escape"}) {
        type({name});
        EXPECT_EQ(panel.focusedRow(), "Resume");
        type({name});
        EXPECT_FALSE(panel.isOpen());
    }
    button("back", true);
    EXPECT_TRUE(panel.tick(tick()).opened);
    button("b", true);
    EXPECT_TRUE(panel.tick(tick()).closed);
}

TEST_F(PanelTest, WorksByKeyboardAlone) {
    type({"Escape", "Down", "Return", "Down", "Right"});
    EXPECT_TRUE(thoughts);
    EXPECT_EQ(quality, 2);
    type({"Right", "S", "Left", "A"});
    EXPECT_EQ(quality, 0);
    EXPECT_FLOAT_EQ(volume, 0.3f);
    type({"Down", "Return"});
    EXPECT_EQ(panel.focusedRow(), "Move");
    type({"Escape"});
    EXPECT_EQ(panel.focusedRow(), "Controls");
    type({"PageUp", "Up", "Space"});
    EXPECT_TRUE(quit);
    EXPECT_EQ(barks, 0);
}

TEST_F(PanelTest, WorksByPadAloneAndItsPressesNeverBark) {
    press({"back", "dpdown", "a", "dpdown", "dpleft"});
    EXPECT_TRUE(thoughts);
    EXPECT_EQ(quality, 0);
    axis("lefty", 1);
    run(3);
    axis("lefty", 0);
    EXPECT_EQ(panel.focusedRow(), "Volume");
    press({"leftshoulder", "a"});
    EXPECT_FALSE(panel.isOpen());
    run(30);
    EXPECT_EQ(barks, 0);
    press({"a"});
    EXPECT_EQ(barks, 1);
}

TEST_F(PanelTest, WorksByMouseAloneAtAnySize) {
    for (const Vec2 size : {Vec2(1280, 720), Vec2(640, 360), Vec2(3840, 2160)}) {
        input.setPictureSize(size);
        scale = interfaceScale(size);
        thoughts = false;
        clickAt({600, 300});
        ASSERT_FALSE(panel.isOpen());
        clickAt({280, 40});
        ASSERT_TRUE(panel.isOpen());
        clickAt({100, heightOf("What they think")});
        EXPECT_TRUE(thoughts);
        const float qualityRow = heightOf("Quality");
        clickAt({246, qualityRow});
        EXPECT_EQ(quality, 0);
        clickAt({390, qualityRow});
        EXPECT_EQ(quality, 1);

        pointAt({234, heightOf("Volume")});
        mouse(true);
        EXPECT_EQ(volume, 0);
        pointAt({700, 30});
        EXPECT_EQ(volume, 1);
        mouse(false);
        pointAt({234, 30});
        EXPECT_EQ(volume, 1);

        clickAt({100, heightOf("Controls")});
        EXPECT_EQ(panel.focusedRow(), "Move");
        clickAt({50, 40});
        clickAt({100, heightOf("Resume")});
        EXPECT_FALSE(panel.isOpen());
    }
}

TEST_F(PanelTest, TheWheelAndTheScrollBarReachTheLastRow) {
    for (const bool byWheel : {true, false}) {
        panel.close();
        type({"F3"});
        clickAt({100, heightOf("Controls")});
        if (byWheel) {
            input.handle(DeviceEvent::mouseWheel({0, -20}));
        } else {
            clickAt({411, 650});
        }
        run(20);
        const int before = saves;
        clickAt({100, heightOf("Reset to defaults")});
        EXPECT_EQ(saves, before + 1);
    }
}

TEST_F(PanelTest, AHeldKeyRepeatsAndStopsAtTheEnd) {
    type({"F3"});
    key("Down", true);
    run(24);
    EXPECT_EQ(panel.focusedRow(), "What they think");
    run();
    EXPECT_EQ(panel.focusedRow(), "Quality");
    run(200);
    EXPECT_EQ(panel.focusedRow(), "Quit");
}

TEST_F(PanelTest, AKeyHeldFromPlayDoesNotMoveTheFocus) {
    key("S", true);
    run(40);
    type({"F3"});
    run(60);
    EXPECT_EQ(panel.focusedRow(), "Resume");
}

TEST_F(PanelTest, APadAloneRebindsAndResets) {
    press({"back", "dpup", "dpup", "dpup", "a"});
    press({"dpdown", "dpdown", "dpdown", "dpdown", "dpdown"});
    ASSERT_EQ(panel.focusedRow(), "Bark");
    press({"a", "b"});
    EXPECT_EQ(panel.focusedRow(), "Bark");
    EXPECT_THAT(input.bindings(bark), ElementsAre(bind::key("Space"), bind::pad("b")));
    EXPECT_EQ(saves, 1);

    press({"rightshoulder", "rightshoulder", "rightshoulder", "rightshoulder", "rightshoulder", "a", "b", "b"});
    EXPECT_THAT(input.bindings(bark), ElementsAre(bind::key("Space"), bind::pad("a")));
    EXPECT_EQ(saves, 2);
    EXPECT_FALSE(panel.isOpen());
    EXPECT_EQ(barks, 0);
}

TEST_F(PanelTest, TheKeysOfAnAxisAreReboundOneByOne) {
    type({"F3", "Up", "Up", "Up", "Return", "Return"});
    ASSERT_EQ(panel.focusedRow(), "Forward");
    type({"Return", "Escape"});
    EXPECT_EQ(panel.focusedRow(), "Forward");
    type({"Return", "I", "F3"});
    key("I", true);
    EXPECT_EQ(tick().axis(move), Vec2(0, 1));
}

TEST_F(PanelTest, AStickActionTakesKeysButTheMouseLookTakesNothingElse) {
    type({"F3", "Up", "Up", "Up", "Return", "PageDown"});
    ASSERT_EQ(panel.focusedRow(), "Look");
    type({"Right", "Return"});
    EXPECT_FALSE(input.listening());
    type({"Left", "Down", "Return", "Return", "I", "F3"});
    key("I", true);
    EXPECT_EQ(tick().axis(input.find("look.rate")), Vec2(0, 1));
}

TEST_F(PanelTest, ACallbackMayAddRowsAndCloseThePanel) {
    panel.menu().button("Grow", [&] {
        for (int i = 0; i < 100; ++i) {
            panel.menu().toggle("More", {[&] { return thoughts; }, [&](bool on) { thoughts = on; }});
        }
        panel.close();
    });
    type({"F3", "Up", "Return"});
    EXPECT_FALSE(panel.isOpen());
    type({"F3", "Up", "Return"});
    EXPECT_TRUE(thoughts);
}

TEST(PanelReplay, RecordedActionsAloneRepeatAnySessionWithOrWithoutDrawing) {
    static constexpr std::array kKeys{"Up",     "Down",   "Down",   "Left", "Right",
                                      "Return", "Return", "Escape", "F3",   "PageDown"};
    Canvas canvas = Canvas::create().value();
    int rebindings = 0;
    for (int seed = 0; seed < 12; ++seed) {
        Random random(seed);
        test::FarmPanel live;
        test::FarmPanel replayed;
        live.input.setPictureSize({640, 360});
        for (int step = 0; step < 1200; ++step) {
            const char* name = kKeys[random.below(kKeys.size())];
            live.key(name, random.chance(0.4f));
            if (random.chance(0.1f)) {
                live.input.handle(DeviceEvent::mousePosition(Vec2{random.range(0, 330), random.range(0, 360)}));
                live.input.handle(DeviceEvent::mouseButton(1, random.chance(0.5f)));
            }
            live.run();
            if (random.chance(0.1f)) {
                canvas.begin({640, 360}, step);
                live.panel.draw(canvas);
                ASSERT_FALSE(canvas.end().indices.empty());
            }
            replayed.panel.tick(live.recording.back());
            ASSERT_EQ(std::tuple(live.panel.focusedRow(), live.thoughts, live.quality, live.volume, live.quit),
                      std::tuple(replayed.panel.focusedRow(), replayed.thoughts, replayed.quality, replayed.volume,
                                 replayed.quit))
                << "seed " << seed << ", step " << step;
        }
        rebindings += live.saves;
    }
    EXPECT_GT(rebindings, 0);
}

} // namespace
} // namespace kke
