#include "input/Devices.h"
#include "support/Support.h"

#include <kke/core/DataFile.h>
#include <kke/core/Random.h>

namespace kke {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

constexpr ActionState kTap{{1, 0}, true, true, true};

Actions restingOnAPad() {
    Actions actions;
    actions.style = InputStyle::Xbox;
    return actions;
}

struct InputMapTest : ::testing::Test, test::Devices {
    ActionId move = input.defineStandard("move");
    ActionId look = input.defineStandard("look");
    ActionId sprint = input.defineStandard("sprint");
    ActionId bark = input.define({"bark", "Bark", {bind::key("Space"), bind::pad("a")}});

    ActionId defineOnQ(const std::string& id, BindingTrigger trigger) {
        return input.define({id, id, {bind::key("Q").on(trigger)}});
    }

    int pressesIn(int ticks, ActionId action) {
        int presses = 0;
        for (int i = 0; i < ticks; ++i) {
            presses += tick().pressed(action) ? 1 : 0;
        }
        return presses;
    }
};

TEST_F(InputMapTest, AButtonIsPressedThenHeldThenReleased) {
    key("Space", true);
    EXPECT_EQ(tick().state(bark), (ActionState{{1, 0}, true, true, false}));
    key("Space", true); // The keyboard's own repeat.
    button("a", true);
    key("Space", false);
    EXPECT_EQ(tick().state(bark), (ActionState{{1, 0}, true, false, false}));
    button("a", false);
    EXPECT_EQ(tick().state(bark), (ActionState{{0, 0}, false, false, true}));
    EXPECT_EQ(tick(), restingOnAPad());
}

TEST_F(InputMapTest, ATapBetweenTwoTicksReachesOne) {
    tapKey("Space");
    tapKey("W");
    const Actions actions = tick();
    EXPECT_EQ(actions.state(bark), kTap);
    EXPECT_EQ(actions.axis(move), Vec2(0, 1));
    EXPECT_EQ(tick().axis(move), Vec2(0));
    EXPECT_EQ(pressesIn(5, bark), 0);
}

TEST_F(InputMapTest, EveryTapAndEveryPixelArrivesOnceHoweverTicksFall) {
    for (int seed = 0; seed < 40; ++seed) {
        Random random(seed);
        int presses = 0;
        float pixels = 0;
        const auto run = [&](std::uint32_t ticks) {
            for (std::uint32_t i = 0; i < ticks; ++i) {
                const Actions actions = tick();
                presses += actions.pressed(bark) ? 1 : 0;
                pixels += actions.axis(look).x;
            }
        };
        for (int edge = 0; edge < 40; ++edge) {
            key("Space", edge % 2 == 0);
            input.handle(DeviceEvent::mouseMotion({3, 0}));
            run(random.chance(0.7f) ? 0 : random.below(4));
            EXPECT_EQ(pixels + input.pendingMotion(look).x, static_cast<float>(3 * (edge + 1)));
        }
        run(21);
        EXPECT_EQ(presses, 20) << "seed " << seed;
        EXPECT_EQ(pixels, 120);
    }
}

TEST_F(InputMapTest, AxesPointRightAndUpAndNeverPassOne) {
    key("W", true);
    key("A", true);
    input.handle(DeviceEvent::mouseMotion({40, 10}));
    EXPECT_EQ(input.pendingMotion(look), Vec2(40, -10));
    Actions actions = tick();
    EXPECT_NEAR(glm::distance(actions.axis(move), glm::normalize(Vec2(-1, 1))), 0, 1e-6f);
    EXPECT_EQ(actions.axis(look), Vec2(40, -10));
    EXPECT_EQ(input.pendingMotion(look), Vec2(0));

    key("A", false);
    axis("lefty", -1);
    actions = tick();
    EXPECT_EQ(actions.axis(move), Vec2(0, 1));
    EXPECT_EQ(actions.axis(look), Vec2(0));
}

TEST_F(InputMapTest, DeadZonesCurvesHalvesScaleAndInvertShapeAnAxis) {
    Binding tuned = bind::pad("rightx");
    tuned.deadzone = 0.2f;
    tuned.curve = 2;
    tuned.scale = 3;
    tuned.invert = true;
    const ActionId steer = input.define({"steer", "", {tuned}, ActionType::Axis1D});
    const ActionId leftHalf = input.define({"left", "", {bind::pad("rightx", -1)}});
    const ActionId fire = input.defineStandard("fire");
    axis("leftx", 0.12f);
    axis("lefty", 0.12f);
    axis("rightx", 0.6f);
    axis("righttrigger", 0.3f);
    Actions actions = tick();
    EXPECT_EQ(actions.axis(move), Vec2(0));
    EXPECT_NEAR(actions.value(steer), -0.75f, 1e-5f);
    EXPECT_EQ(actions.state(leftHalf), ActionState());
    EXPECT_EQ(actions.state(fire), (ActionState{.axis = {0.3f, 0}}));

    axis("rightx", -7);
    axis("righttrigger", 0.5f);
    axis("leftx", std::numeric_limits<float>::quiet_NaN());
    actions = tick();
    EXPECT_NEAR(actions.value(steer), 3, 1e-5f);
    EXPECT_TRUE(actions.pressed(leftHalf));
    EXPECT_TRUE(actions.pressed(fire));
    EXPECT_EQ(actions.axis(move), Vec2(0));
}

TEST_F(InputMapTest, ATriggerThatTremblesAtItsThresholdIsPressedOnce) {
    const ActionId fire = input.defineStandard("fire");
    int presses = 0;
    for (const float position : {0.51f, 0.48f, 0.52f, 0.47f, 0.6f}) {
        axis("righttrigger", position);
        presses += pressesIn(1, fire);
    }
    EXPECT_EQ(presses, 1);
    axis("righttrigger", 0.3f);
    EXPECT_TRUE(tick().released(fire));
}

TEST_F(InputMapTest, TapHoldAndReleaseTellShortPressesFromLong) {
    const ActionId tap = defineOnQ("tap", BindingTrigger::Tap);
    const ActionId hold = defineOnQ("hold", BindingTrigger::Hold);
    const ActionId release = defineOnQ("release", BindingTrigger::Release);
    for (const int length : {1, 15, 16, 21, 22, 60}) {
        key("Q", true);
        EXPECT_EQ(pressesIn(length, hold), length > 21 ? 1 : 0) << length;
        key("Q", false);
        const Actions actions = tick();
        EXPECT_EQ(actions.state(tap), length <= 15 ? kTap : ActionState()) << length;
        EXPECT_EQ(actions.state(release), kTap);
    }
}

TEST_F(InputMapTest, ADoubleTapNeedsTwoPressesCloseTogether) {
    const ActionId dash = defineOnQ("dash", BindingTrigger::DoubleTap);
    tapKey("Q");
    EXPECT_EQ(pressesIn(19, dash), 0);
    tapKey("Q");
    EXPECT_EQ(pressesIn(18, dash), 0);
    tapKey("Q");
    EXPECT_EQ(pressesIn(2, dash), 1);
    tapKey("Q");
    EXPECT_EQ(pressesIn(2, dash), 0);
}

TEST_F(InputMapTest, AToggleStaysOnUntilItIsPressedAgainOrCleared) {
    for (const bool cleared : {false, true}) {
        button("leftstick", true);
        button("leftstick", false);
        EXPECT_TRUE(tick().pressed(sprint));
        EXPECT_TRUE(tick().held(sprint));
        if (cleared) {
            input.clearToggles(sprint);
        } else {
            button("leftstick", true);
            button("leftstick", false);
        }
        EXPECT_EQ(tick().state(sprint), ActionState{.released = true});
    }
}

TEST_F(InputMapTest, TheChordWithMostModifiersWins) {
    const Binding control = bind::key("Left Ctrl");
    const ActionId save = input.define({"save", "", {bind::key("S").with(control)}});
    const ActionId saveAs = input.define({"saveAs", "", {bind::key("S").with(control).with(bind::key("Left Alt"))}});
    key("Left Ctrl", true);
    tapKey("S");
    Actions actions = tick();
    EXPECT_TRUE(actions.pressed(save));
    EXPECT_FALSE(actions.held(saveAs));
    EXPECT_EQ(actions.axis(move), Vec2(0));

    key("Left Alt", true);
    tapKey("S");
    actions = tick();
    EXPECT_FALSE(actions.held(save));
    EXPECT_TRUE(actions.pressed(saveAs));
}

TEST_F(InputMapTest, OnlyAContinuousChordTakesItsModifierLate) {
    const ActionId press = input.define({"press", "", {bind::key("E").with(bind::key("Tab"))}});
    const ActionId any =
        input.define({"any", "", {bind::key("E").with(bind::key("Tab")).on(BindingTrigger::Continuous)}});
    key("E", true);
    EXPECT_FALSE(tick().held(any));
    key("Tab", true);
    const Actions actions = tick();
    EXPECT_FALSE(actions.held(press));
    EXPECT_TRUE(actions.pressed(any));
}

TEST_F(InputMapTest, WheelsHatsAndSensorsDriveActions) {
    const ActionId next = input.define({"next", "", {bind::wheel(-1), {.source = {ControlKind::JoyHat, 5}}}});
    const ActionId aim = input.define({"aim", "", {{.source = {ControlKind::Gyro, 1}}}, ActionType::Axis1D});
    input.handle(DeviceEvent::mouseWheel({0, 1}));
    EXPECT_EQ(pressesIn(2, next), 0);
    for (int notch = 0; notch < 2; ++notch) {
        input.handle(DeviceEvent::mouseWheel({0, -1}));
        EXPECT_EQ(pressesIn(1, next), 1);
    }
    EXPECT_FALSE(tick().held(next));
    input.handle(DeviceEvent::joyHat(3, 1, 1 | 2));
    input.handle(DeviceEvent::control(ControlKind::Gyro, 1, 1, -4));
    const Actions actions = tick();
    EXPECT_TRUE(actions.pressed(next));
    EXPECT_EQ(actions.value(aim), -4);
    input.handle(DeviceEvent::joyHat(3, 1, 1));
    EXPECT_TRUE(tick().released(next));
}

TEST_F(InputMapTest, AnUnpluggedPadAndALostFocusLetGoOfTheirOwnControls) {
    const ActionId throwIt = input.define({"throw", "", {bind::pad("x").on(BindingTrigger::Release)}});
    input.handle(DeviceEvent::plugged(2, PadFamily::PlayStation));
    for (const char* name : {"a", "x", "leftstick"}) {
        button(name, true, 2);
    }
    axis("leftx", 1, 2);
    key("W", true);
    EXPECT_TRUE(tick().held(sprint));
    EXPECT_THAT(input.pads(), ElementsAre(2));

    input.handle(DeviceEvent::unplugged(2));
    const Actions actions = tick();
    EXPECT_TRUE(actions.released(bark));
    EXPECT_TRUE(actions.released(sprint));
    EXPECT_FALSE(actions.pressed(throwIt));
    EXPECT_EQ(actions.axis(move), Vec2(0, 1));
    EXPECT_THAT(input.pads(), IsEmpty());

    input.handle(DeviceEvent::focusLost());
    button("a", true, 2);
    EXPECT_EQ(tick().axis(move), Vec2(0));
    EXPECT_TRUE(tick().held(bark));
}

TEST_F(InputMapTest, TheLastDeviceIgnoresDriftAndNudges) {
    input.handle(DeviceEvent::plugged(1, PadFamily::Nintendo));
    axis("leftx", 0.1f);
    tick();
    EXPECT_EQ(input.lastDevice(), DeviceClass::KeyboardMouse);
    button("b", true);
    input.handle(DeviceEvent::mouseMotion({1, 1}));
    tick();
    EXPECT_EQ(input.lastDevice(), DeviceClass::Pad);
    EXPECT_EQ(input.padFamily(), PadFamily::Nintendo);
    input.handle(DeviceEvent::mouseMotion({20, 0}));
    tick();
    EXPECT_EQ(input.lastDevice(), DeviceClass::KeyboardMouse);
    button("a", true);
    input.handle(DeviceEvent::unplugged(1));
    tick();
    EXPECT_EQ(input.lastDevice(), DeviceClass::KeyboardMouse);
}

TEST_F(InputMapTest, EachPlayerHearsOnlyTheirOwnPad) {
    input = InputMap({.players = 4});
    const ActionId jump = input.defineStandard("jump");
    for (int player = 0; player < 4; ++player) {
        input.assignPad(player + 1, player);
    }
    for (int player = 0; player < 4; ++player) {
        button("a", true, player + 1);
        const auto all = input.tick();
        for (int other = 0; other < 4; ++other) {
            EXPECT_EQ(all[other].pressed(jump), other == player);
        }
    }
    input.assignPad(4, 0);
    EXPECT_TRUE(input.tick()[3].released(jump));
}

TEST_F(InputMapTest, ABindingMayNameOnePad) {
    Binding second = bind::pad("y");
    second.source.device = 2;
    const ActionId wave = input.define({"wave", "", {second}});
    button("y", true, 1);
    EXPECT_FALSE(tick().held(wave));
    button("y", true, 2);
    EXPECT_TRUE(tick().held(wave));
}

TEST_F(InputMapTest, AMenuSilencesTheGameAndKeepsTheClosingPress) {
    const ActionId accept = input.defineStandard("ui.accept");
    const ActionId onRelease = input.define({"throw", "", {bind::pad("a").on(BindingTrigger::Release)}});
    input.setMenuOpen(true);
    key("W", true);
    button("leftstick", true);
    input.handle(DeviceEvent::mouseMotion({9, 9}));
    EXPECT_EQ(input.pendingMotion(look), Vec2(0));
    EXPECT_EQ(tick(), Actions());
    button("a", true);
    Actions actions = tick();
    EXPECT_TRUE(actions.pressed(accept));
    EXPECT_FALSE(actions.held(bark));

    input.setMenuOpen(false);
    actions = tick();
    EXPECT_FALSE(actions.held(bark));
    EXPECT_FALSE(actions.held(sprint));
    EXPECT_EQ(actions.axis(move), Vec2(0, 1));
    button("a", false);
    EXPECT_FALSE(tick().pressed(onRelease));
    button("a", true);
    EXPECT_TRUE(tick().pressed(bark));
}

TEST_F(InputMapTest, AClickHappensWhereThePointerWas) {
    const ActionId click = input.defineStandard("ui.click");
    input.handle(DeviceEvent::mousePosition({10, 20}));
    input.handle(DeviceEvent::mouseButton(1, true));
    input.handle(DeviceEvent::mousePosition({500, 20}));
    const Actions actions = tick();
    EXPECT_TRUE(actions.pressed(click));
    EXPECT_EQ(actions.pointer, Vec2(10, 20));
    EXPECT_EQ(tick().pointer, Vec2(500, 20));
}

TEST_F(InputMapTest, ListeningBindsTheNextControlAndSwallowsItsPress) {
    input.listen({bark});
    input.handle(DeviceEvent::mouseMotion({50, 0}));
    axis("leftx", 1);
    EXPECT_EQ(tick(), restingOnAPad());
    axis("leftx", 0);
    key("B", true);
    EXPECT_EQ(pressesIn(3, bark), 0);
    EXPECT_FALSE(input.listening());
    EXPECT_EQ(input.revision(), 1);
    EXPECT_THAT(input.bindings(bark), ElementsAre(bind::key("B"), bind::pad("a")));
    key("B", false);
    key("B", true);
    EXPECT_EQ(pressesIn(1, bark), 1);

    input.resetBindings();
    EXPECT_THAT(input.bindings(bark), ElementsAre(bind::key("Space"), bind::pad("a")));
}

TEST_F(InputMapTest, RebindingKeepsTriggersAndDirectionsAndFindsWholeSticks) {
    input.listen({move, DeviceClass::KeyboardMouse, AxisDirection::Down});
    tapKey("K");
    tick();
    EXPECT_EQ(*input.binding({move, DeviceClass::KeyboardMouse, AxisDirection::Down}),
              bind::key("K").towards(AxisDirection::Down));
    input.listen({sprint, DeviceClass::Pad});
    axis("lefttrigger", 1);
    tick();
    EXPECT_EQ(*input.binding({sprint, DeviceClass::Pad}), bind::pad("lefttrigger").on(BindingTrigger::Toggle));
    input.listen({move, DeviceClass::Pad});
    axis("righty", -0.9f);
    tick();
    EXPECT_EQ(*input.binding({move, DeviceClass::Pad}), bind::rightStick());
    input.listen({move, DeviceClass::Pad, AxisDirection::Left});
    button("dpleft", true);
    tick();
    EXPECT_EQ(input.bindings(move).back(), bind::pad("dpleft").towards(AxisDirection::Left));
}

TEST_F(InputMapTest, ListeningEndsOnEscapeOnTheOtherDeviceAndWithTime) {
    const ActionId back = input.defineStandard("ui.back");
    input.listen({bark});
    key("Escape", true);
    EXPECT_EQ(pressesIn(2, back), 0);
    EXPECT_FALSE(input.listening());
    input.listen({bark});
    button("b", true);
    EXPECT_EQ(pressesIn(2, back), 0);
    EXPECT_FALSE(input.listening());
    input.listen({bark, DeviceClass::Pad});
    pressesIn(300, bark);
    EXPECT_TRUE(input.listening());
    tick();
    EXPECT_FALSE(input.listening());
    EXPECT_EQ(input.revision(), 0);
}

TEST_F(InputMapTest, OnlyControlsThatAPlayerDoubledUpClash) {
    input.defineStandard("jump");
    input.defineStandard("ui.up");
    const ActionId menu = input.defineStandard("ui.menu");
    EXPECT_THAT(input.clashes({bark}), IsEmpty());
    input.setBindings(bark, {bind::key("W"), bind::pad("start")});
    EXPECT_THAT(input.clashes({bark}), ElementsAre(move));
    EXPECT_THAT(input.clashes({move, DeviceClass::KeyboardMouse, AxisDirection::Up}), ElementsAre(bark));
    EXPECT_THAT(input.clashes({bark, DeviceClass::Pad}), ElementsAre(menu));
    input.setBindings(bark, {bind::key("W").with(bind::key("Left Ctrl"))});
    EXPECT_THAT(input.clashes({bark}), IsEmpty());
}

TEST_F(InputMapTest, DefiningAgainKeepsTheIdAndThePlayersChoice) {
    EXPECT_EQ(input.define({"bark", "Woof", {bind::key("B")}}), bark);
    EXPECT_THAT(input.bindings(bark), ElementsAre(bind::key("B")));
    input.setBindings(bark, {bind::key("C")});
    input.define({"bark", "Woof", {bind::key("D")}});
    EXPECT_THAT(input.bindings(bark), ElementsAre(bind::key("C")));
    EXPECT_FALSE(input.find("purr"));
    EXPECT_FALSE(standardAction("purr"));
}

TEST_F(InputMapTest, StoredActionsComeBackExactlyInAMapWithAnotherOrder) {
    InputMap other;
    for (const ActionId action : {bark, sprint, look, move}) {
        other.define(input.definition(action));
    }
    Random random(3);
    for (int round = 0; round < 200; ++round) {
        axis("leftx", random.range(-1, 1));
        axis("lefty", random.range(-1, 1));
        key("Space", random.chance(0.5f));
        input.handle(DeviceEvent::mousePosition({random.range(0, 2000), 7}));
        input.setPictureSize({640, random.range(300, 400)});
        const Actions actions = tick();
        const auto file = DataFile::parse(DataFile{.root = input.store(actions)}.text(), "tick.json");
        ASSERT_OK(file);
        ASSERT_EQ(input.restore(file->root).value(), actions);
        const Actions elsewhere = other.restore(file->root).value();
        ASSERT_EQ(elsewhere.state(other.find("move")), actions.state(move));
        ASSERT_EQ(elsewhere.state(other.find("bark")), actions.state(bark));
    }
}

TEST_F(InputMapTest, DamagedStoredActionsAreRefused) {
    const auto errorFor = [&](std::string_view text) {
        return test::errorOf(input.restore(DataFile::parse(text, "tick.json").value().root));
    };
    EXPECT_THAT(errorFor(R"({"actions": {"purr": [1, 1, 0]}})"), HasSubstr("no action \"purr\""));
    EXPECT_THAT(errorFor(R"({"actions": {"bark": [9, 1, 0]}})"), HasSubstr("flags"));
    EXPECT_THAT(errorFor(R"({"actions": {"bark": [1, 1e300, 0]}})"), HasSubstr("flags"));
    EXPECT_THAT(errorFor(R"({"pointer": [1]})"), HasSubstr("pointer must be two numbers"));
    EXPECT_THAT(errorFor(R"({"actions": 3})"), HasSubstr("must be an object"));
}

TEST_F(InputMapTest, AnAutopilotCanSayWhatDevicesSay) {
    Actions actions;
    actions.hold(sprint);
    actions.tap(bark);
    actions.set(sprint, {});
    tapKey("Space");
    EXPECT_EQ(tick(), actions);
    actions.set(bark, {});
    EXPECT_EQ(actions, Actions());
}

TEST(ControlNames, EveryNameLeadsBackToItselfAndEveryControlHasALabel) {
    for (int kind = 0; kind <= static_cast<int>(ControlKind::TouchY); ++kind) {
        for (int code = 0; code < 512; ++code) {
            const ControlSource source{static_cast<ControlKind>(kind), code};
            const std::string_view name = controlName(source.kind, code);
            EXPECT_EQ(controlName(source.kind, controlCode(source.kind, lowerCase(name)).value_or(-1)), name);
            EXPECT_NE(controlLabel(source), "");
        }
    }
    EXPECT_EQ(controlCode(ControlKind::Key, "Space"), 44);
    EXPECT_EQ(controlCode(ControlKind::MouseButton, "right"), 3);
    EXPECT_EQ(controlLabel(bind::pad("rightshoulder").source, PadFamily::PlayStation), "R1");
    EXPECT_EQ(controlLabel(bind::pad("a").source, PadFamily::Nintendo), "B");
    EXPECT_EQ(controlLabel(bind::wheel(1).source), "Wheel up");
}

} // namespace
} // namespace kke
