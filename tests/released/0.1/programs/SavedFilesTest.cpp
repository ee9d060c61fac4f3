// The files that the engine writes for a player.

#include "Stored.h"

#include <kke/ai/Lessons.h>
#include <kke/app/Game.h>
#include <kke/nav/NavMesh.h>
#include <kke/nav/NavQuery.h>

namespace kke::released {
namespace {

/// Its rules are all here, so no mending of the engine's simulation can make its replay diverge.
class Tally final : public Game {
public:
    explicit Tally(App& app) : m_jump(app.input.defineStandard("jump")), m_move(app.input.defineStandard("move")) {
        m_jumps = static_cast<int>(app.saves.load("trial").value().value().root["bestSeconds"].number());
    }

    void tick(const TickInput& input) override {
        m_jumps += input.players[0].pressed(m_jump) ? 1 : 0;
        m_ticksLeaning += input.players[0].axis(m_move).x < 0 ? 1 : 0;
    }

    void draw(DrawList& /*draws*/, std::vector<View>& views) override { views.emplace_back(); }

    void hashState(StateHash& hash) const override {
        hash.add(m_jumps);
        hash.add(m_ticksLeaning);
    }

    void report(Value& report) const override {
        report.set("jumps", m_jumps);
        report.set("ticksLeaning", m_ticksLeaning);
    }

private:
    ActionId m_jump;
    ActionId m_move;
    int m_jumps = 0;
    int m_ticksLeaning = 0;
};

TEST_F(Stored, Replay) {
    const test::TempDirectory folder;
    const std::string replay = path("tally.replay");
    const std::string reportFile = folder / "report.json";
    const std::array words{"tally", "--headless", "--replay", replay.c_str(), "--report", reportFile.c_str()};
    const GameDefinition game{.name = "tally", .create = [](App& app) { return std::make_unique<Tally>(app); }};
    ASSERT_EQ(runGame(static_cast<int>(words.size()), words.data(), game), 0);

    const Value report = test::readData(reportFile);
    EXPECT_EQ(report["jumps"].number(), 84 + 2);
    EXPECT_EQ(report["ticksLeaning"].number(), 12);
    EXPECT_THAT(report["warnings"].items(), testing::IsEmpty());

    const DataFile released = file("report.json");
    for (const std::string& key : released.root.keys()) {
        EXPECT_EQ(report[key].kind(), released.root[key].kind()) << key;
    }
    EXPECT_EQ(report["ticks"], released.root["ticks"]);
}

TEST_F(Stored, Bindings) {
    InputMap input;
    const ActionId jump = input.defineStandard("jump");
    const ActionId look = input.defineStandard("look.rate");
    const ActionId move = input.defineStandard("move");
    const ActionId ping = input.defineStandard("audio.ping");
    ASSERT_OK(input.load(path("user/input.json"), log));

    using testing::ElementsAre;
    EXPECT_THAT(input.bindings(jump), ElementsAre(Binding{.source = {ControlKind::Key, 5},
                                                          .modifiers = {{ControlKind::MouseButton, 3}},
                                                          .trigger = BindingTrigger::Hold,
                                                          .threshold = 0.25f,
                                                          .holdTime = 0.5f,
                                                          .tapTime = 0.125f,
                                                          .doubleTapWindow = 0.75f}));
    EXPECT_THAT(input.bindings(look), ElementsAre(Binding{.source = {ControlKind::PadAxis, 0, 2},
                                                          .sourceY = ControlSource{ControlKind::PadAxis, 1},
                                                          .scale = 1.5f,
                                                          .invert = true,
                                                          .deadzone = 0.25f,
                                                          .curve = 2}));
    EXPECT_THAT(input.bindings(move), ElementsAre(Binding{.source = {ControlKind::JoyAxis, 4, 0, -1}, .component = 1}));
    EXPECT_TRUE(input.bindings(ping).empty());
}

TEST_F(Stored, Lessons) {
    const auto read = readLessons(file("lessons.json"), log);
    ASSERT_OK(read);
    const Lessons& sheep = read->lessons.at(0);
    EXPECT_EQ(std::tuple(sheep.species, sheep.learnt, sheep.examples.at(1).action), std::tuple("sheep", 1u, "graze"));
    const LessonExample& first = sheep.examples[0];
    EXPECT_EQ(std::tie(first.action, first.about, first.distance, first.menace, first.noise, first.danger,
                       first.inputs.at("hunger")),
              std::tuple("investigate", "dog", 6.5f, 2, 0.25f, 0.125f, 0.75f));
}

// A floor of 8 by 8 m, with a wall from (0, -4) to (0, 2) that was added as an obstacle.
TEST_F(Stored, NavMesh) {
    auto mesh = NavMesh::load(path("yard.nav"));
    ASSERT_OK(mesh);
    const auto corners = [&] {
        NavQuery query(*mesh);
        return query.findPath(query.nearestPoint({-2, 0, -2}), query.nearestPoint({2, 0, -2})).corners;
    };
    EXPECT_GT(std::ranges::max(corners(), {}, &Vec3::z).z, 2);

    Workers workers(1);
    mesh->removeObstacle({1});
    ASSERT_OK(mesh->update(workers));
    EXPECT_LT(std::ranges::max(corners(), {}, &Vec3::z).z, 0);
}

TEST_F(Stored, SettingsAddressAndStoreInAGame) {
    const test::TempDirectory folder;
    std::filesystem::copy(path("user"), folder / "user");
    folder.write("scripts/check.lua", R"(
        assert(store.load("runs") == 3 and store.load("checkpoint").z == -2 and store.load("raw") == "\xff\0")
        assert(store.load("bag")[1] == "key" and store.load("bag").open == true)
        input.pressed("audio.ping")
        ui.banner("whole"))");
    const test::Outcome outcome =
        test::runProgram(folder, "starter_game", "--headless --user-dir user --scripts scripts --report report.json");
    EXPECT_EQ(outcome.status, 0) << outcome.log;

    const Value report = test::readData(folder / "report.json");
    EXPECT_THAT(report["warnings"].items(), testing::IsEmpty()) << outcome.log;
    EXPECT_THAT(report["scripts"]["text"].items(), testing::Contains(Value("whole")));
}

} // namespace
} // namespace kke::released
