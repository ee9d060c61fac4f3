#include "BestTime.h"
#include "Shepherd.h"
#include "Teacher.h"
#include "TrialHud.h"
#include "farm/Play.h"
#include "support/Process.h"

namespace farm::test {
namespace {

using kke::Value;
using testing::AllOf;
using testing::HasSubstr;

constexpr Vec2 kBeforeGate{7.5f, 25};
constexpr Vec2 kInPen{6, 33};

void pressGate(Play& play) {
    kke::Actions actions;
    actions.tap(play.controls().gate);
    play.farm().tick(actions);
}

bool isPenOpen(const Play& play) {
    const kke::NavQuery query(*play.farm().navMesh());
    return query.connected(query.nearestPoint(kke::atHeight(kBeforeGate)), query.nearestPoint(kke::atHeight(kInPen)));
}

/// By where they stand, and not by the trial's own count.
int sheepInPen(const Play& play) {
    return static_cast<int>(std::ranges::count_if(play.all("sheep"), [&](AgentId id) {
        return play.at(id) == glm::clamp(play.at(id), Vec2(2.5f, 27.5f), Vec2(10, 37.5f));
    }));
}

void liftIntoPen(Play& play, int count) {
    for (int index = 0; index < count; ++index) {
        const Vec2 place = Vec2(4, 31) + Vec2(index % 4, index / 4) * 1.4f;
        play.ai().setTransform(play.all("sheep")[index], kke::atHeight(place), Vec3(0), 0);
    }
}

std::uint64_t hashOf(const Play& play) {
    kke::StateHash hash;
    play.farm().hashState(hash);
    return hash.value();
}

TEST(Gate, AnswersADogThatIsNearAndThenBarsItsWay) {
    Play play(seeds()[0], Herds::None);
    const Gate& gate = *play.farm().gate();
    EXPECT_FALSE(play.farm().trial()) << "there is no flock";
    pressGate(play);
    EXPECT_TRUE(gate.isOpen() && isPenOpen(play));

    play.goTo(kBeforeGate + Vec2(0, 1));
    const float openYaw = gate.drawnYaw(0, 1);
    pressGate(play);
    EXPECT_FALSE(isPenOpen(play));
    play.pass(0.5f);
    EXPECT_THAT(gate.drawnYaw(0, 1), AllOf(testing::Gt(110), testing::Lt(openYaw - 20))) << "it swings";
    play.pass(4, kInPen, Pace::Run);
    EXPECT_FLOAT_EQ(gate.drawnYaw(0, 1), 90);
    EXPECT_NE(play.dog(), glm::clamp(play.dog(), Vec2(2.5f, 27.5f), Vec2(10, 37.5f)));

    play.goTo(kBeforeGate + Vec2(0, 1));
    pressGate(play);
    play.pass(1);
    EXPECT_EQ(gate.drawnYaw(0, 1), openYaw);
    play.goTo(kInPen);
}

TEST(Gate, IsInTheStateHashAndLeavesOtherFarmsAlone) {
    Play shut(seeds()[0], Herds::None);
    Play open(seeds()[0], Herds::None);
    EXPECT_EQ(hashOf(shut), hashOf(open));
    shut.farm().gate()->setOpen(false);
    shut.step();
    open.step();
    EXPECT_NE(hashOf(shut), hashOf(open));
    EXPECT_TRUE(isPenOpen(open) && !isPenOpen(shut));
}

TEST(Trial, TheAutopilotPensTwelveOfFourteenOnEightSeedsOfTen) {
    int wins = 0;
    for (std::uint32_t seed = seeds()[1]; seed < seeds()[1] + 10; ++seed) {
        Play play(seed);
        Farm& farm = play.farm();
        Shepherd shepherd(farm, play.controls());
        farm.startTrial();
        for (int tick = 0; tick < 180 * kke::kTicksPerSecond && farm.trial()->phase() == TrialPhase::Running; ++tick) {
            kke::Actions actions;
            shepherd.play(actions);
            farm.tick(actions);
        }
        if (farm.trial()->phase() == TrialPhase::Won) {
            play.pass(5);
            EXPECT_GE(sheepInPen(play), 12);
            EXPECT_GE(sheepInPen(play), farm.trial()->penned());
            ++wins;
        }
    }
    EXPECT_GE(wins, 8);
}

TEST(Trial, RunsOutOfTimeWhenTheDogDoesNothing) {
    Play play(seeds()[0]);
    const Trial& trial = *play.farm().trial();
    EXPECT_EQ(trial.phase(), TrialPhase::Roaming);
    play.farm().startTrial();
    EXPECT_LT(glm::distance(play.dog(), trial.plan().dogStart), 0.1f);
    EXPECT_LT(glm::distance(play.middleOf(play.all("sheep")), trial.plan().flockStart), 1);
    play.pass(181);
    EXPECT_EQ(trial.phase(), TrialPhase::OutOfTime);
    EXPECT_EQ(trial.seconds(), 180);
    EXPECT_EQ(trial.penned(), 0);
}

TEST(Trial, WaitsForStraysAndChargesForThem) {
    Play play(seeds()[0]);
    Farm& farm = play.farm();
    const Trial& trial = *farm.trial();
    farm.startTrial();
    liftIntoPen(play, 12);
    play.pass(4);
    EXPECT_NEAR(trial.secondsUntilGateShuts().value_or(0), 1, 0.02);
    play.pass(2);
    EXPECT_EQ(trial.phase(), TrialPhase::Won);
    EXPECT_FLOAT_EQ(trial.score(), 5 + 2 * 10);
    EXPECT_FALSE(isPenOpen(play));

    farm.startTrial();
    play.pass(1);
    EXPECT_TRUE(isPenOpen(play));
    EXPECT_EQ(sheepInPen(play), 0);
    liftIntoPen(play, 14);
    play.step();
    EXPECT_EQ(trial.phase(), TrialPhase::Won);
    EXPECT_NEAR(trial.score(), 1, 0.02);
}

TEST(Trial, PennedSheepMostlyStayAndGoHomeAfterwards) {
    Play play(seeds()[0]);
    play.farm().startTrial();
    liftIntoPen(play, 11);
    play.pass(30);
    EXPECT_GE(sheepInPen(play), 9);

    play.farm().trial()->giveUp();
    EXPECT_TRUE(play.until(180, [&] { return play.middleOf(play.all("sheep")).x < -12; }));
}

TEST(Trial, SetsLessonsAsideUntilItIsOver) {
    const std::vector<kke::Lessons> lessons{{"sheep", {{.action = "investigate", .about = "dog"}}, 1}};
    Play taught(seeds()[0]);
    Play untaught(seeds()[0]);
    ASSERT_OK(taught.ai().setLessons(lessons));
    for (Play* play : {&taught, &untaught, &taught, &untaught}) { // The second start comes during the first trial.
        play->farm().startTrial();
        play->pass(5, play->farm().trial()->plan().flockStart);
    }
    EXPECT_EQ(hashOf(taught), hashOf(untaught));

    Teacher teacher(taught.farm(), taught.controls());
    kke::TickInput input{.players = {{}}, .commands = {Teacher::forgetCommand()}};
    input.players[0].tap(taught.controls().teach);
    input.players[0].tap(taught.controls().learn);
    teacher.tick(input);
    EXPECT_FALSE(teacher.changedLessons());
    EXPECT_EQ(std::ranges::count(teacher.notes(), "No lessons during a trial", &Teacher::Note::words), 3);

    taught.farm().trial()->giveUp();
    taught.step();
    EXPECT_TRUE(std::ranges::equal(taught.ai().lessons(), lessons));

    taught.farm().startTrial();
    liftIntoPen(taught, 14);
    taught.step();
    EXPECT_EQ(taught.farm().trial()->phase(), TrialPhase::Won);
    EXPECT_EQ(taught.ai().learning("sheep").examples, 1);
}

TEST(Trial, AnAnimalWalksToANewHomeAndABadOneIsRefused) {
    Play play(seeds()[0], Herds::None);
    const AgentId pig = play.spawnFacingDog("pig", {3, 18});
    EXPECT_TRUE(play.ai().setHome(pig, kke::atHeight(kInPen)));
    EXPECT_FALSE(play.ai().setHome(pig, {900, 0, 0}));
    EXPECT_FALSE(play.ai().setHome(pig, Vec3(std::nanf(""))));
    EXPECT_FALSE(play.ai().setHome({}, Vec3(0)));
    EXPECT_TRUE(play.until(120, [&] { return glm::distance(play.at(pig), kInPen) < 4; }));
}

TEST(Trial, NamesMistakesInItsPlan) {
    const kke::test::TempDirectory folder;
    kke::Log log({.print = false});
    const std::string gate = "gate: {from: [0, 0], to: [4, 0]}\n";
    const std::string trial = "trial: {flock: [0, 9], dog: [0, 20], pen: {from: [0, 0], ";
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"gate: {from: [1, 1], to: [1, 1]}", "gate.to must be 1 to 20 m"},
        {trial + "to: [4, -4]}}", "gate"},
        {gate + trial + "to: [4, 0]}}", "trial.pen.to"},
        {gate + trial + "to: [4, -4]}, count: 5, enough: 6}", "trial.enough"},
    };
    for (const auto& [text, cause] : mistakes) {
        const kke::Path file = folder.write("plan.yaml", "version: 1\nscene: a.json\n" + text);
        EXPECT_THAT(kke::test::errorOf(FarmPlan::load(file, log)), AllOf(HasSubstr("plan.yaml"), HasSubstr(cause)));
    }
}

TEST(Trial, ShowsTimesToATenth) {
    EXPECT_EQ(clockText(0), "0:00.0");
    EXPECT_EQ(clockText(59.99f), "0:59.9");
    EXPECT_EQ(clockText(67.4f), "1:07.4");
}

TEST(BestTime, OnlyImprovesAndSurvivesARestart) {
    const kke::test::TempDirectory folder;
    kke::Log log;
    kke::Saves saves(folder.path(), log);
    BestTime best(saves, log);
    EXPECT_FALSE(best.seconds());
    EXPECT_TRUE(best.offer(50));
    EXPECT_TRUE(best.offer(41.25f));
    EXPECT_FALSE(best.offer(45));
    kke::Saves later(folder.path(), log);
    EXPECT_EQ(BestTime(later, log).seconds(), 41.25f);
}

TEST(BestTime, KeepsKeysThatItDoesNotKnow) {
    const kke::test::TempDirectory folder;
    const kke::Path file = folder.write("trial.json", R"({"version": 1, "bestSeconds": 50, "by": {"name": "Ann"}})");
    kke::Log log({.print = false});
    kke::Saves saves(folder.path(), log);
    EXPECT_TRUE(BestTime(saves, log).offer(30));
    const Value saved = kke::test::readData(file);
    EXPECT_EQ(saved["bestSeconds"].number(), 30);
    EXPECT_EQ(saved["by"]["name"].text(), "Ann");
}

TEST(BestTime, NeverReplacesAFileThatItCannotUse) {
    for (const char* text : {"{\"version\": 1, \"best", R"({"version": 2, "bestSeconds": 9})",
                             R"({"version": 1, "bestSeconds": -1})", "[]"}) {
        const kke::test::TempDirectory folder;
        const kke::Path file = folder.write("trial.json", text);
        kke::Log log({.print = false});
        kke::Saves saves(folder.path(), log);
        BestTime best(saves, log);
        EXPECT_FALSE(best.seconds());
        EXPECT_THAT(log.warnings(), testing::ElementsAre(HasSubstr("trial.json")));
        EXPECT_TRUE(best.offer(30));
        EXPECT_EQ(kke::readTextFile(file), text);
    }
}

TEST(Trial, StandsStillWhileTheMenuIsOpenAndAReplayRepeatsThat) {
    const kke::test::TempDirectory folder;
    const auto run = [&](std::string_view arguments) {
        const auto outcome = kke::test::runProgram(folder, "farm_demo",
                                                   kke::formatText("--headless --report report.json {}", arguments));
        EXPECT_EQ(outcome.status, 0) << outcome.log;
        return kke::test::readData(folder / "report.json");
    };
    const std::string bark = "1.8 key Space down\n1.9 key Space up\n";
    folder.write("bark.txt", bark);
    folder.write("pause.txt", bark + "2 key Escape down\n2.1 key Escape up\n12 pad1 start down\n12.1 pad1 start up");
    const Value straight = run("--trial --seconds 5 --input bark.txt");
    const Value paused = run("--trial --seconds 15 --input pause.txt --record a.replay");
    EXPECT_EQ(paused["state"]["trial"]["seconds"].number(), 5);
    EXPECT_EQ(paused["state"]["events"], straight["state"]["events"]);
    EXPECT_EQ(paused["stateHash"], straight["stateHash"]);
    EXPECT_EQ(run("--replay a.replay")["stateHash"], straight["stateHash"]);
}

TEST(Trial, SaysHowManyAnimalsItLacks) {
    const kke::test::TempDirectory folder;
    const auto outcome = kke::test::runProgram(folder, "farm_demo", "--headless --trial --animals 30");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.log, HasSubstr("--trial needs 14 of the species \"sheep\", and this farm has 8"));
}

TEST(Trial, TheProgramPlaysSavesAndReplaysIt) {
    const kke::test::TempDirectory folder;
    const auto run = [&](std::string_view arguments) {
        const auto outcome = kke::test::runProgram(folder, "farm_demo",
                                                   kke::formatText("--headless --report report.json {}", arguments));
        EXPECT_EQ(outcome.status, 0);
        return kke::test::readData(folder / "report.json")["state"];
    };
    const Value played = run("--trial --autopilot --seconds 90 --user-dir user --record trial.replay");
    EXPECT_EQ(played["trial"]["phase"].text(), "won");
    EXPECT_EQ(played["gate"]["open"], Value(false));
    EXPECT_EQ(run("--replay trial.replay")["trial"], played["trial"]);

    const Value later = run("--user-dir user")["trial"];
    EXPECT_EQ(later["phase"].text(), "roaming");
    EXPECT_EQ(later["best"], played["trial"]["score"]);
}

} // namespace
} // namespace farm::test
