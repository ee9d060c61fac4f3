// Pet Companion in its real program. A script of `trials/` sets the scene and watches; only devices give commands.

#include "support/GameTest.h"

namespace kke::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;

class Pet : public GameTest {
protected:
    Pet() : GameTest("pet_companion") {
        std::filesystem::copy(sourceDirectory() / "games/pet_companion/scripts", folder / "scripts");
        std::filesystem::copy(sourceDirectory() / "tests/recipes/lib", folder / "scripts/lib");
    }

    void expectPass(const std::string& trial, int seconds, const std::string& input = "") {
        folder.write("scripts/trial.lua", readFile(sourceDirectory() / "tests/pet/trials" / (trial + ".lua")).value());
        folder.write("play.input", input);
        EXPECT_EQ(run(formatText("--scripts scripts --input play.input --seconds {} --user-dir user", seconds)), 0);
        EXPECT_THAT(outcome.log, HasSubstr("the trial has passed"));
        EXPECT_THAT(texts(report["warnings"]), IsEmpty());
        EXPECT_THAT(texts(report["scripts"]["problems"]), IsEmpty());
    }
};

TEST_F(Pet, FetchesTheBallRoundTheHedgeAndBringsItBack) {
    expectPass("fetch", 12, tap(2, "key F"));
    expectPass("fetch", 12, tap(2, "pad1 rightshoulder"));
    EXPECT_THAT(screen(), Contains("2")) << "balls fetched are counted from run to run";
}

TEST_F(Pet, GivesUpABallThatHasGoneOverTheFence) {
    expectPass("lost_ball", 11, tap(1, "key F"));
    EXPECT_THAT(screen(), Contains(HasSubstr("Out of reach")));
}

TEST_F(Pet, SitsUntilThePlayerWalksOffAndStaysUntilHeIsCalled) {
    expectPass("commands", 18, tap(2, "key 1") + tap(9, "pad1 dpleft") + tap(13, "key 3"));
}

TEST_F(Pet, LikesToBePettedFromCloseBy) {
    expectPass("petting", 8, tap(0.1, "key E") + tap(3, "pad1 x"));
}

TEST_F(Pet, EatsOnceTheBowlIsFilledAndDrinksByHimself) {
    expectPass("bowls", 40, tap(3, "key R"));
}

TEST_F(Pet, SleepsInHisBedWhenTired) {
    expectPass("bed", 36);
}

TEST_F(Pet, LearnsToLeaveTheHenAndRemembersItInTheNextRun) {
    expectPass("chase", 51, tap(13.5, "key 4") + tap(25.5, "key 4") + tap(37.5, "pad1 dpright"));
    expectPass("remember", 17);
}

TEST_F(Pet, TheAutopilotPlaysAndItsRecordingReplays) {
    ASSERT_EQ(run("--autopilot --seconds 16 --record tour.replay"), 0) << outcome.log;
    EXPECT_THAT(screen(), Contains("1")) << "balls fetched";
    EXPECT_THAT(texts(report["scene"]["missing"]), IsEmpty());
    const Value played = report["stateHash"];
    ASSERT_EQ(run("--replay tour.replay"), 0) << outcome.log;
    EXPECT_EQ(report["stateHash"], played);
}

} // namespace
} // namespace kke::test
