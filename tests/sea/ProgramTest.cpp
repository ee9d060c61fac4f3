// The real program, played through its menus and controls.

#include "Voyage.h"
#include "support/GameTest.h"
#include "support/Steps.h"

namespace sea::test {
namespace {

using kke::Value;
using kke::test::steps;
using testing::HasSubstr;
using testing::IsEmpty;

class SeaDemo : public kke::test::GameTest {
protected:
    SeaDemo() : GameTest("sea_demo") {}

    void play(std::string_view script, std::string_view flags = "") {
        folder.write("steps.txt", script);
        EXPECT_EQ(run(kke::formatText("--input steps.txt {}", flags)), 0) << outcome.log;
        EXPECT_THAT(report["warnings"].items(), IsEmpty());
    }

    [[nodiscard]] const Value& state() const { return report["state"]; }
    [[nodiscard]] const Value& ship() const { return state()["ships"].items().front(); }
};

TEST_F(SeaDemo, AScenesHerdsKeepToTheLand) {
    folder.write("isle.scene.yaml", R"({format: kke.scene, version: 1,
        objects: [{asset: fort_island, position: [120, 0, 250], yaw: 205, pivot: true}],
        herds: [{species: pig, count: 12, position: [138, 2.7, 226], radius: 40}]})");
    play("", "--scene isle.scene.yaml --seconds 5");
    ASSERT_EQ(state()["animals"].items().size(), 12u);
    for (const Value& pig : state()["animals"].items()) {
        EXPECT_GT(pig["position"].items()[1].number(), 0.2);
    }
}

TEST_F(SeaDemo, APadChoosesInTheStartMenuAndTheChoicesOutliveTheProcess) {
    play(steps("b, dpdown, dpleft, dpdown, dpright, dpdown, dpright*2, dpdown, dpright, dpdown, dpright"),
         "--user-dir user");
    EXPECT_FALSE(state()["atSea"].flag());
    EXPECT_EQ(state()["ships"].items().size(), 1);
    EXPECT_EQ(ship()["class"].text(), "schooner");

    play(steps("a"), "--user-dir user --record a.replay");
    EXPECT_TRUE(state()["atSea"].flag());
    EXPECT_EQ(ship()["class"].text(), "schooner");
    ASSERT_EQ(state()["ships"].items().size(), 5);
    EXPECT_EQ(state()["ships"].items().back()["class"].text(), "rowing_boat");
    EXPECT_EQ(state()["options"]["mode"].number(), 1);
    EXPECT_EQ(state()["options"]["skill"].number(), 2);

    const Value hash = report["stateHash"];
    ASSERT_EQ(run("--replay a.replay"), 0) << outcome.log;
    EXPECT_EQ(report["stateHash"], hash);
}

TEST_F(SeaDemo, KeysAndAPadSetSailSteerFireThrowAndChangeShip) {
    for (const std::string& script :
         {tap(0.1, "key W") + "0.5 key D down\n" + tap(1, "mouse left") + tap(2, "key 4") + tap(2.5, "key T") +
              tap(4, "key Tab"),
          "0.1 pad1 lefty -1\n0.3 pad1 lefty 0\n0.5 pad1 leftx 1\n" + tap(1, "pad1 righttrigger") +
              tap(2, "pad1 dpleft") + tap(2.5, "pad1 dpright") + tap(4, "pad1 y")}) {
        play(script, "--start --mode 2 --seconds 5");
        EXPECT_EQ(ship()["sails"].number(), 2);
        EXPECT_LT(ship()["yaw"].number(), -20);
        EXPECT_EQ(state()["shots"].number(), 8);
        EXPECT_EQ(state()["flotsam"].number(), 1);
        EXPECT_EQ(ship()["class"].text(), "man_o_war");
    }
}

TEST_F(SeaDemo, ABattleIsTheSameAtAnyFrameRateAndFromItsReplay) {
    const char* variables = "KKE_SEA_START=1 KKE_SEA_MODE=0 KKE_SEA_ENEMIES=6 KKE_SEA_SHIP=4 KKE_MOOD=stormy";
    ASSERT_EQ(run("--autopilot --seconds 70 --frame-rate 30 --record a.replay", variables), 0) << outcome.log;
    EXPECT_GT(state()["hits"].number(), 20);
    EXPECT_EQ(state()["players"].number(), 1);
    EXPECT_GT(state()["options"]["waveHeight"].number(), 3);
    const Value hash = report["stateHash"];
    ASSERT_EQ(run("--autopilot --seconds 70 --frame-rate 75 --threads 1", variables), 0) << outcome.log;
    EXPECT_EQ(report["stateHash"], hash);
    ASSERT_EQ(run("--replay a.replay --shot a.png --size 320x180 --quality low --validate"), 0) << outcome.log;
    EXPECT_EQ(report["stateHash"], hash);
    EXPECT_THAT(outcome.out, IsEmpty());
    EXPECT_THAT(report["scene"]["missing"].items(), IsEmpty());
}

TEST_F(SeaDemo, ThePanelRebuildsTheFortThatABroadsideBroke) {
    const Palisade fort = islands()->palisade();
    const kke::Vec3 middle = (fort.from + fort.to) / 2.0f;
    const kke::Vec3 place = middle * 0.8f;
    folder.write("lua/place.lua",
                 kke::formatText(
                     "hook.Add('Init', 'place', function() player.teleport(Vec({}, 0, {}), {}) view.look({}, -9) end)",
                     place.x, place.z, kke::yawFromDirection(middle) + 90, kke::yawFromDirection(middle)));
    const std::string broadside = tap(0.1, "key S") + tap(0.5, "key Space");
    play(broadside, "--start --mode 2 --scripts lua --seconds 3");
    EXPECT_LT(state()["fort"].number(), 0.99);

    std::string menu;
    double time = 3;
    for (const char* key : {"Escape", "Down", "Down", "Down", "Return", "Up", "Return"}) {
        menu += tap(time += 0.2, kke::formatText("key {}", key));
    }
    play(broadside + menu, "--start --mode 2 --scripts lua --seconds 5");
    EXPECT_EQ(state()["menuRow"].text(), "Rebuild the fort");
    EXPECT_EQ(state()["fort"].number(), 1);
}

TEST_F(SeaDemo, BadFilesAndFlagsAreNamedAndASaveThatCannotBeReadIsKept) {
    EXPECT_EQ(run("--ship 9"), 1);
    EXPECT_THAT(outcome.log, HasSubstr("count from 0 to 4"));
    EXPECT_EQ(run("--ships nowhere.yaml"), 1);
    EXPECT_THAT(outcome.log, HasSubstr("nowhere.yaml"));
    EXPECT_EQ(run("--enemies 7"), 2);

    folder.write("user/choices.json", R"({"version": 1, "ship": 4})");
    folder.write("steps.txt", steps("Down, Right"));
    EXPECT_EQ(run("--user-dir user --input steps.txt"), 1);
    EXPECT_THAT(outcome.log, HasSubstr("choices.json:1"));
    EXPECT_EQ(ship()["class"].text(), "man_o_war");
    EXPECT_EQ(kke::readFile(folder / "user/choices.json").value_or(""), R"({"version": 1, "ship": 4})");
}

TEST_F(SeaDemo, AKenneyShipSailsThroughAChangeOfDataAlone) {
    SKIP_WITHOUT_OUTSIDE_DATA();
    std::string ships = kke::readFile(gameFolder() / "ships.yaml").value_or("");
    ships.replace(ships.find("model: ship_brig"), 16, "model: ship-large");
    folder.write("ships.yaml", ships);
    const std::string flags = "--start --seconds 3 --shot a.png --size 160x90 --quality low";
    ASSERT_EQ(run(flags), 0) << outcome.log;
    const Value hash = report["stateHash"];
    const auto kit = kke::readFile(folder / "a.png");
    const kke::Path packs = kke::test::outsideData().value_or("") / "packs";
    ASSERT_EQ(run(kke::formatText("{} --ships ships.yaml --assets '{}'", flags, packs.string())), 0) << outcome.log;
    EXPECT_THAT(outcome.log, testing::ContainsRegex("pack assets used.*ship-large"));
    EXPECT_EQ(report["stateHash"], hash) << "art never changes the battle";
    EXPECT_TRUE(kke::readFile(folder / "a.png").value_or("") != kit.value_or(""));
}

} // namespace
} // namespace sea::test
