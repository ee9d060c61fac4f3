// The cookbook's real program, and the C++ that its pages quote.

#include "PhysicsRecipes.h"
#include "support/GameTest.h"

namespace kke::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::array<std::string_view, 8> kViews{"first", "third", "orbit", "topdown",
                                                 "iso",   "side",  "fixed", "cinematic"};

class Cookbook : public GameTest {
protected:
    Cookbook() : GameTest("cookbook") {}

    /// Plays an input script, and returns the view at its end.
    std::string play(std::string_view script, double seconds, std::string_view variables = "") {
        folder.write("script.txt", script);
        EXPECT_EQ(run(formatText("--input script.txt --seconds {}", seconds), variables), 0) << outcome.log;
        EXPECT_THAT(report["warnings"].items(), IsEmpty());
        return report["state"]["view"].text();
    }
};

TEST_F(Cookbook, EachNumberPicksAViewAndThePadStepsOnFromAnyOfThem) {
    for (std::size_t i = 0; i < kViews.size(); ++i) {
        EXPECT_EQ(play(tap(0.1, formatText("key {}", i + 1)), 0.5), kViews[i]);
        EXPECT_EQ(play(tap(0.1, "pad1 dpright"), 0.5, formatText("KKE_COOKBOOK_VIEW={}", kViews[i])),
                  kViews[(i + 1) % kViews.size()]);
    }
    EXPECT_EQ(play(tap(0.1, "key V"), 0.5), "first");
    EXPECT_EQ(play(tap(0.1, "key V"), 0.5, "KKE_COOKBOOK_VIEW=topdown"), "first");
    EXPECT_NE(run("", "KKE_COOKBOOK_VIEW=drone"), 0);
    EXPECT_THAT(outcome.log, HasSubstr("topdown"));
}

TEST_F(Cookbook, TheFlightOverTheStairsEndsInThirdPerson) {
    EXPECT_EQ(play(tap(0.1, "key P"), 6.4), "cinematic");
    EXPECT_EQ(play(tap(0.1, "key P"), 6.8), "third");
}

TEST_F(Cookbook, TheGuideSaysWhatIsNearAndHides) {
    play("", 0.1);
    EXPECT_THAT(screen(), Contains("A playground"));
    play("0 key W down\n0 key D down\n1.2 key W up\n1.2 key D up\n", 2);
    EXPECT_THAT(screen(), Contains("Posed by code"));
    play(tap(0.1, "pad1 dpdown"), 0.5);
    EXPECT_THAT(screen(), IsEmpty());
}

TEST_F(Cookbook, AReleaseThrowsACrateAndAChordClearsItAway) {
    const std::string script =
        "0.1 key Q down\n1 key Q up\n" + tap(1.5, "key R") + "2.4 key \"Left Ctrl\" down\n" + tap(2.5, "key R");
    play(script, 0.9);
    const double things = report["scripts"]["things"].number();
    play(script, 1.05);
    EXPECT_EQ(report["scripts"]["things"].number(), things + 1);
    play(script, 2.3);
    const double landed = report["scripts"]["things"].number();
    EXPECT_GT(landed, things);
    play(script, 3);
    EXPECT_EQ(report["scripts"]["things"].number(), landed - 1);
}

TEST_F(Cookbook, TheMannequinsAreDrawnUnlessSwitchedOffAndTheTourReplays) {
    ASSERT_EQ(run("--autopilot --seconds 12 --record run.replay"), 0) << outcome.log;
    const Value hash = report["stateHash"];
    EXPECT_GE(report["state"]["player"]["vaults"].number(), 1);
    ASSERT_EQ(run("--replay run.replay --frame-rate 144"), 0) << outcome.log;
    EXPECT_EQ(report["stateHash"], hash);

    // In a small picture they would be drawn with few of their triangles.
    const std::string shot = "--shot a.png --size 640x360 --quality low --no-ui";
    ASSERT_EQ(run(shot + " --validate"), 0) << outcome.log;
    EXPECT_THAT(outcome.out, IsEmpty());
    const double triangles = report["triangles"].number();
    ASSERT_EQ(run(shot, "KKE_COOKBOOK_MANNEQUINS=0"), 0) << outcome.log;
    EXPECT_LT(report["triangles"].number(), triangles - 1000);
}

TEST_F(Cookbook, AScriptThatDropsCratesForEverLosesThem) {
    folder.write("scripts/a.lua", "physics.box { pos = Vec(0, -0.5, 0), size = Vec(60, 1, 60), static = true }");
    folder.write("scripts/b.lua", "for n = 0, math.huge do crates.drop(Vec(n % 50 - 25, 1, n // 50 % 50 - 25)) end");
    EXPECT_EQ(run("--scripts scripts --seconds 0.1"), 1);
    EXPECT_THAT(texts(report["errors"]), testing::ElementsAre(HasSubstr("b.lua:1: crates.drop: the script has 500")));
    EXPECT_EQ(report["scripts"]["things"].number(), 1);
}

TEST(PhysicsRecipes, ACrateLandsWhereTheGroundIsSaidToBe) {
    World world;
    ASSERT_OK(world.physics().add(
        {.shape = *CollisionShape::box({4, 1, 4}), .transform = {.position = {0, 0.7f, 0}}, .motion = Motion::Static}));
    const auto ground = cookbook::groundBelow(world.physics(), {1, 5, 1});
    ASSERT_TRUE(ground);
    EXPECT_TRUE(near(ground.value_or(Vec3()), {1, 1.2f, 1}));
    EXPECT_FALSE(cookbook::groundBelow(world.physics(), {9, 5, 9}));

    const auto crate = cookbook::dropCrate(world, {1, 5, 1}, kOwnedByGame);
    ASSERT_OK(crate);
    for (int tick = 0; tick < 3 * kTicksPerSecond; ++tick) {
        ASSERT_OK(world.step());
    }
    EXPECT_TRUE(near(world.things().transform(*crate).position, {1, 1.45f, 1}, 0.05f));
}

} // namespace
} // namespace kke::test
