// Every real program gives life to a scene's herds, and starts afresh when the scene is saved.

#include "support/GameTest.h"
#include "support/Pen.h"

#include <csignal>

namespace kke::test {
namespace {

Vec3 pointIn(const Value& entry) {
    const auto numbers = entry["position"].items();
    return {numbers[0].number(), numbers[1].number(), numbers[2].number()};
}

class SceneLife : public GameTest, public testing::WithParamInterface<const char*> {
protected:
    SceneLife() : GameTest(GetParam()) {
        scene.herds = {{"sheep", 5, {3, 0, 3}, 6}, {"pig", 2}};
        scene.places = {{"water", {-3, 0, 3}}};
        save();
    }

    void save() { ASSERT_OK(scene.save(folder / "pen.scene.json")); }
    [[nodiscard]] std::span<const Value> animals() const { return report["state"]["animals"].items(); }

    SceneFile scene = penScene();
};

TEST_P(SceneLife, HerdsStayInTheirPenAndAReplayRepeatsThem) {
    ASSERT_EQ(run("--scene pen.scene.json --seconds 10 --record a.replay"), 0) << outcome.log;
    EXPECT_THAT(report["warnings"].items(), testing::IsEmpty());
    ASSERT_EQ(animals().size(), 7u);
    for (const Value& animal : animals()) {
        EXPECT_TRUE(isInPen(pointIn(animal)));
    }
    EXPECT_EQ(run("--replay a.replay"), 0) << outcome.log;
}

TEST_P(SceneLife, ASaveBringsTheNewSceneAndLeavesThePlayerWhereTheyWere) {
    folder.write("walk.txt", "0 key D down\n1 key D up");
    scene.herds.push_back({"yeti"}); // Its warning tells that the game has read the file.
    save();
    Process game(folder,
                 builtProgram(GetParam()) +
                     " --headless --scene pen.scene.json --input walk.txt --seconds 80000 --report report.json");
    ASSERT_TRUE(eventually([&] { return game.log().contains("yeti"); })) << game.log();
    for (const char* species : {"cow", "horse"}) { // By the second, the walk is over.
        const std::size_t seen = game.log().size();
        scene.herds = {{species, 2}};
        save();
        ASSERT_TRUE(eventually([&] { return game.log().find("reloaded", seen) != std::string::npos; })) << game.log();
    }
    game.signal(SIGINT);
    ASSERT_EQ(game.wait().status, 0) << game.log();

    report = readData(folder / "report.json");
    EXPECT_EQ(report["sceneReloads"].number(), 2);
    ASSERT_EQ(animals().size(), 2u);
    EXPECT_EQ(animals().front()["species"].text(), "horse");
    EXPECT_LT(pointIn(report["state"][GetParam() == std::string("farm_demo") ? "dog" : "player"]).x, -1);
}

TEST_P(SceneLife, WithoutHerdsThereIsNoAnimalAndNoWarning) {
    scene = {.name = "Farm", .ground = {.size = Vec2(120)}};
    save();
    ASSERT_EQ(run("--scene pen.scene.json --autopilot --seconds 1"), 0) << outcome.log;
    EXPECT_THAT(report["warnings"].items(), testing::IsEmpty());
    EXPECT_THAT(animals(), testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Games, SceneLife, testing::Values("farm_demo", "kke_demo", "starter_game"),
                         [](const auto& each) { return std::string(each.param); });

} // namespace
} // namespace kke::test
