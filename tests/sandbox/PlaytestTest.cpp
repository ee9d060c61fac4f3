#include "play/Playtest.h"

#include "support/Pen.h"
#include "support/Process.h"

namespace sandbox {
namespace {

using kke::Value;
using kke::test::isInPen;
using kke::test::penScene;

/// Starts the scene afresh from within a tick, as the editor does.
class PlaytestHost final : public kke::Game {
public:
    PlaytestHost(kke::App& app, kke::SceneFile scene, PlayAs as)
        : m_app(app),
          m_scene(std::move(scene)),
          m_as(as),
          m_start(app.input.define({"edit.play", "", {kke::bind::key("F5")}})) {
        definePlayControls(app);
    }

    void tick(const kke::TickInput& input) override {
        if (!m_game || input.players.front().pressed(m_start)) {
            m_game = startPlaytest(m_app, m_scene, m_as).value();
        }
        m_game->tick(input);
    }

    void autopilot(kke::Actions& actions) override {
        if (m_game) {
            m_game->autopilot(actions);
        }
    }

    void animate(const kke::FrameTime& time) override {
        if (m_game) {
            m_game->animate(time);
        }
    }

    void draw(kke::DrawList& draws, std::vector<kke::View>& views) override { m_game->draw(draws, views); }
    void hashState(kke::StateHash& hash) const override { m_game->hashState(hash); }
    void report(Value& report) const override { m_game->report(report); }

private:
    kke::App& m_app;
    kke::SceneFile m_scene;
    PlayAs m_as;
    kke::ActionId m_start;
    std::unique_ptr<kke::Game> m_game;
};

class Playing : public testing::Test {
protected:
    /// Returns `state.play`.
    Value play(PlayAs as, const char* seconds, std::string_view script, std::vector<const char*> words = {}) {
        const std::string input = folder.write("input.txt", script).string();
        const std::string file = (folder / "report.json").string();
        words.insert(words.begin(), {"play", "--headless", "--seconds", seconds, "--report", file.c_str()});
        if (!script.empty()) {
            words.insert(words.end(), {"--input", input.c_str()});
        }
        const auto create = [&](kke::App& app) { return std::make_unique<PlaytestHost>(app, scene, as); };
        EXPECT_EQ(kke::runGame(static_cast<int>(words.size()), words.data(), {.name = "play", .create = create}), 0);
        report = kke::test::readData(file);
        EXPECT_TRUE(report["warnings"].items().empty());
        return report["state"]["play"];
    }

    static kke::Vec3 placeOf(const Value& entry) {
        const auto numbers = entry["position"].items();
        return {numbers[0].number(), numbers[1].number(), numbers[2].number()};
    }

    kke::test::TempDirectory folder;
    kke::SceneFile scene = penScene();
    Value report;
};

TEST_F(Playing, SheepFleeTheDogWhichTheFenceKeepsOut) {
    scene.herds = {{"sheep", 6, {0, 0, -2}, 3}};
    const Value state = play(PlayAs::Dog, "2.5", "0.1 key W down\n1 key Space down\n1.1 key Space up");
    EXPECT_EQ(state["as"].text(), "dog");
    EXPECT_NEAR(placeOf(state["player"]).z, -5.5f, 0.4f);
    ASSERT_EQ(state["animals"].items().size(), 6u);
    int fleeing = 0;
    for (const Value& sheep : state["animals"].items()) {
        EXPECT_TRUE(isInPen(placeOf(sheep)));
        fleeing += sheep["action"].text() == "flee" ? 1 : 0;
    }
    EXPECT_GE(fleeing, 4);
}

TEST_F(Playing, TheMannequinGetsOverTheFenceAndStartsAfresh) {
    scene.herds = {{"sheep", 4, {0, 0, 2}, 3}};
    const std::string over = "0.1 key W down\n0.9 key Space down\n1.1 key Space up\n2.5 key W up\n";
    EXPECT_TRUE(isInPen(placeOf(play(PlayAs::Mannequin, "3", over)["player"])));
    const Value again = play(PlayAs::Mannequin, "3.5", over + "3 key F5 down");
    EXPECT_TRUE(kke::test::near(placeOf(again["player"]), scene.spawn.position, 0.05f));
}

TEST_F(Playing, ABallBreaksTheFenceAndLetsTheDogIn) {
    scene.spawn.position.x = 1.25f;
    scene.objects.front().breakable = kke::SceneBreakable::Ceramic;
    const std::string record = (folder / "run.replay").string();
    const Value state =
        play(PlayAs::Dog, "4", "0.2 key F down\n0.3 key F up\n1.5 key W down", {"--record", record.c_str()});
    EXPECT_GE(state["breaks"].number(), 1);
    EXPECT_TRUE(isInPen(placeOf(state["player"])));
    play(PlayAs::Dog, "4", "", {"--replay", record.c_str(), "--threads", "1"});
}

TEST_F(Playing, AFallEndsAtTheSpawn) {
    scene = {.spawn = {.position = {0, 6, 0}},
             .objects = {{.asset = "crate", .position = {0, 4, 0}, .collision = kke::Collision::Box}}};
    const std::string off = "1 key W down\n1.8 key W up";
    EXPECT_LT(placeOf(play(PlayAs::Mannequin, "2.8", off)["player"]).y, 2);
    EXPECT_GT(placeOf(play(PlayAs::Mannequin, "6", off)["player"]).y, 4);
}

TEST_F(Playing, ThereIsAlwaysSomethingToStandOn) {
    for (const PlayAs as : {PlayAs::Mannequin, PlayAs::Dog}) {
        scene = {.herds = {{"cow"}}};
        EXPECT_NEAR(placeOf(play(as, "1", "", {"--autopilot"})["player"]).y, 0, 0.15f);
        scene = {.spawn = {.position = {50, 0, 0}, .facing = kke::Vec2(1, 0)}, .ground = {.size = kke::Vec2(20)}};
        EXPECT_TRUE(kke::test::near(placeOf(play(as, "2", "0 key W down")["player"]), {9.5f, 0, 0}, 0.4f));
    }
}

TEST_F(Playing, HillsOfAGroundWithNoSizeLiftNobody) {
    scene = {};
    scene.ground.heights.sculpt({.radius = 20, .amount = 5});
    EXPECT_NEAR(placeOf(play(PlayAs::Mannequin, "0.2", "")["player"]).y, 0, 0.15f);
}

} // namespace
} // namespace sandbox
