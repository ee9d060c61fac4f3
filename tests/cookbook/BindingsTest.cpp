#include "Bindings.h"

#include "input/Devices.h"
#include "support/Support.h"

namespace cookbook {
namespace {

struct Bindings : testing::Test, kke::test::Devices {
    CookbookActions actions = addCookbookBindings(input);
};

TEST_F(Bindings, HoldingChargesAndLettingGoThrows) {
    for (const bool onPad : {false, true}) {
        const auto set = [&](bool down) { onPad ? button("rightshoulder", down) : key("Q", down); };
        set(true);
        int waited = 0;
        for (; waited < 60 && !tick().held(actions.charge); ++waited) {
        }
        EXPECT_NEAR(static_cast<float>(waited) * kke::kTickSeconds, 0.35f, 0.02f);
        EXPECT_FALSE(tick().held(actions.release));
        set(false);
        const kke::Actions thrown = tick();
        EXPECT_TRUE(thrown.pressed(actions.release));
        EXPECT_TRUE(thrown.released(actions.charge));
        EXPECT_FALSE(tick().held(actions.release));
    }
}

TEST_F(Bindings, TheChordResetsAndSilencesItsPlainKey) {
    const kke::ActionId reload = input.define({"reload", "Reload", {kke::bind::key("R")}});
    tapKey("R");
    EXPECT_TRUE(tick().pressed(reload));
    key("Left Ctrl", true);
    tapKey("R");
    const kke::Actions chord = tick();
    EXPECT_TRUE(chord.pressed(actions.reset));
    EXPECT_FALSE(chord.pressed(reload));

    button("y", true);
    EXPECT_FALSE(tick().pressed(actions.reset));
    button("y", false);
    button("leftshoulder", true);
    button("y", true);
    EXPECT_TRUE(tick().pressed(actions.reset));
}

TEST_F(Bindings, KeysGiveTheEndsOfTheAxisAndAStickAllBetween) {
    key(",", true);
    EXPECT_EQ(tick().value(actions.lean), -1);
    key(",", false);
    axis("rightx", 0.59f);
    EXPECT_EQ(tick().value(actions.lean), 0);
    button("leftshoulder", true);
    EXPECT_NEAR(tick().value(actions.lean), 0.5f, 0.01f);
}

} // namespace
} // namespace cookbook
