// The real program, run as a user runs it.

#include "support/GameTest.h"

#include <kke/scene/Placement.h>

namespace kke::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::Each;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

class SandboxProgram : public GameTest {
protected:
    SandboxProgram() : GameTest("sandbox") { folder.write("game.json", R"({"id": "my.game", "title": "Mine"})"); }

    static std::string penScript() {
        return formatText("--input '{}'", (sourceDirectory() / "games/sandbox/examples/pen.input").string());
    }

    static std::vector<Vec3> sheepOf(const Value& animals) {
        std::vector<Vec3> places;
        for (const Value& animal : animals.items()) {
            const auto numbers = animal["position"].items();
            EXPECT_EQ(animal["species"].text(), "sheep");
            places.emplace_back(numbers[0].number(), numbers[1].number(), numbers[2].number());
        }
        return places;
    }

    Log log{{.print = false}};
};

TEST_F(SandboxProgram, BuildsAPenThatHoldsItsSheepHereAndOnTheFarm) {
    ASSERT_EQ(run(penScript() + " --seconds 30"), 0) << outcome.log;
    EXPECT_THAT(texts(report["warnings"]), IsEmpty());
    const SceneFile scene = SceneFile::load(folder / "scenes/sandbox.scene.json", log).value();
    ASSERT_THAT(scene.objects, SizeIs(5));
    EXPECT_EQ(scene.objects.back().asset, "trough");
    EXPECT_THAT(scene.lights, SizeIs(1));
    EXPECT_THAT(scene.places, SizeIs(1));
    Bounds pen;
    for (const SceneObject& side : std::span(scene.objects).first(4)) {
        EXPECT_EQ(side.asset, "plank_fence");
        std::ranges::for_each(cellPositions(side), [&](Vec3 cell) { pen.include(cell); });
    }
    const auto inPen = testing::Truly([&](Vec3 place) {
        return place.x > pen.min.x && place.x < pen.max.x && place.z > pen.min.z && place.z < pen.max.z;
    });
    EXPECT_THAT(scene.objects.back().position, inPen);
    EXPECT_EQ(report["state"]["play"]["as"].text(), "dog");
    EXPECT_THAT(sheepOf(report["state"]["play"]["animals"]), AllOf(SizeIs(6), Each(inPen)));

    std::string barks;
    for (int second = 1; second < 120; second += 3) {
        barks += tap(second, "key Space");
    }
    folder.write("barks.input", barks);
    for (const std::string_view way : {"--input barks.input --seconds 120", "--autopilot --seconds 60 --seed 5"}) {
        outcome = runProgram(folder, "farm_demo",
                             formatText("--headless --scene scenes/sandbox.scene.json --report farm.json {}", way));
        ASSERT_EQ(outcome.status, 0) << outcome.log;
        const Value farm = readData(folder / "farm.json");
        EXPECT_THAT(texts(farm["warnings"]), IsEmpty());
        EXPECT_THAT(sheepOf(farm["state"]["animals"]), AllOf(SizeIs(6), Each(inPen)));
    }
}

TEST_F(SandboxProgram, RepeatsARunFromItsRecordingAtAnotherFrameRate) {
    ASSERT_EQ(run(penScript() + " --record run.replay"), 0) << outcome.log;
    const Value hash = report["stateHash"];
    const std::string saved = readFile(folder / "scenes/sandbox.scene.json").value();
    std::filesystem::remove_all(folder / "scenes");
    ASSERT_EQ(run("--replay run.replay --frame-rate 24"), 0) << outcome.log;
    EXPECT_EQ(report["stateHash"], hash);
    EXPECT_EQ(readFile(folder / "scenes/sandbox.scene.json").value(), saved);
}

TEST_F(SandboxProgram, ItsAutopilotBuildsAFarmAndSavesNothing) {
    ASSERT_EQ(run("--autopilot --shot farm.png --size 640x360 --quality low"), 0) << outcome.log;
    EXPECT_THAT(texts(report["state"]["items"]), AllOf(Contains("Barn"), Contains("Sheep ×6"), Contains("Water")));
    EXPECT_THAT(texts(report["warnings"]), IsEmpty());
    EXPECT_FALSE(std::filesystem::exists(folder / "scenes"));
}

TEST_F(SandboxProgram, OffersTheWorkOfARunThatEndedUnsaved) {
    ASSERT_EQ(run("--autopilot --user-dir user"), 0) << outcome.log;
    const std::vector<std::string> built = texts(report["state"]["items"]);
    ASSERT_EQ(run("--user-dir user"), 0) << outcome.log;
    EXPECT_EQ(report["state"]["question"].text(), "Recover your work?");
    folder.write("yes.input", tap(0.5, "key Return"));
    ASSERT_EQ(run("--user-dir user --input yes.input"), 0) << outcome.log;
    EXPECT_THAT(texts(report["state"]["items"]), testing::UnorderedElementsAreArray(built));
}

TEST_F(SandboxProgram, SavingInTheMiddleOfAFieldKeepsWhatWasTyped) {
    ASSERT_EQ(run("--seconds 0.1"), 0) << outcome.log;
    const auto field = report["state"]["widgets"]["scene.Name"].items();
    folder.write("name.input", formatText("0.1 mouse at {} {}\n", field[0].number(), field[1].number()) +
                                   tap(0.2, "mouse left") + tap(0.4, "key Q") + "0.6 key \"Left Ctrl\" down\n" +
                                   tap(0.7, "key S"));
    ASSERT_EQ(run("--input name.input"), 0) << outcome.log;
    EXPECT_EQ(SceneFile::load(folder / "scenes/sandbox.scene.json", log).value().name, "q");
}

TEST_F(SandboxProgram, APlaytestLooksRoundWithTheMouseAtOnce) {
    std::vector<Value> hashes;
    for (const char* motion : {"0 0", "200 0"}) {
        folder.write("look.input", tap(0.1, "key F5") + formatText("0.4 mouse move {}\n0.5 key W down\n", motion));
        ASSERT_EQ(run("--input look.input --seconds 1"), 0) << outcome.log;
        hashes.push_back(report["stateHash"]);
    }
    EXPECT_NE(hashes[0], hashes[1]);
}

TEST_F(SandboxProgram, NamesABadSceneOrGameAndLeavesItAlone) {
    const std::string bad = R"({"format": "kke.scene", "version": 1, "objects": [{"asset": 3}]})";
    folder.write("bad.json", bad);
    EXPECT_EQ(run("--scene bad.json"), 1);
    EXPECT_THAT(outcome.log, AllOf(HasSubstr("bad.json"), HasSubstr("asset")));
    EXPECT_EQ(readFile(folder / "bad.json").value(), bad);
    EXPECT_EQ(run("--game nowhere"), 1);
    EXPECT_THAT(outcome.log, HasSubstr("nowhere: there is no such folder"));
}

} // namespace
} // namespace kke::test
