// What Scripting gives the application, with no program round it.

#include "audio/WaveFile.h"
#include "support/AppParts.h"
#include "support/Support.h"

#include <kke/app/LuaGame.h>

#include <algorithm>

namespace kke::test {
namespace {

class ScriptedGame : public testing::Test, protected test::AppParts {
protected:
    Result<> start(std::string_view rules) {
        folder.write("scripts/rules.lua", rules);
        app.gameFolder = folder.path();
        app.scriptsFolder = folder / "scripts";
        app.showProgress = [](const std::string& /*words*/, float /*progress*/) {};
        app.dependOn = [this](const Path& file) { read.push_back(file); };
        auto created = LuaGame::create(app);
        KKE_TRY(created);
        return game.emplace(std::move(*created)).start();
    }

    /// The place in the font's picture of each corner that is drawn.
    std::vector<Vec2> lettersOf(const std::function<void()>& draw) {
        canvas.begin({1280, 720}, 0);
        draw();
        std::vector<Vec2> corners;
        for (const OverlayVertex& vertex : canvas.end().vertices) {
            EXPECT_EQ(vertex.position, glm::clamp(vertex.position, Vec2(-50), Vec2(1330, 770)))
                << "a shadow may overhang";
            corners.push_back(vertex.uv);
        }
        return corners;
    }

    bool shows(std::string_view words) {
        const auto wanted = lettersOf([&] { canvas.text({0, 0}, words, {.size = 13}); });
        const auto drawn = lettersOf([&] { game->drawInterface(canvas); });
        return !std::ranges::search(drawn, wanted).empty();
    }

    TempDirectory folder;
    std::vector<Path> read;
    Canvas canvas = Canvas::create().value();
    std::optional<LuaGame> game;
};

TEST_F(ScriptedGame, AnErrorIsDrawnWithItsFileAndLineUntilItIsMended) {
    ASSERT_OK(start("\n\nerror('broken')"));
    EXPECT_TRUE(shows("rules.lua:3: broken"));
    EXPECT_FALSE(shows("rules.lua:2: broken"));
    game->tick({.players = {{}}, .commands = {reloadCommand("rules.lua", "")}});
    EXPECT_FALSE(shows("rules.lua"));
}

TEST_F(ScriptedGame, AScenesHerdsComeAndGoWithItAndMayBeOfAScriptsSpecies) {
    folder.write("scenes/den.scene.yaml", R"({format: kke.scene, version: 1, ground: {size: [20, 20]}, objects: [],
        herds: [{species: sheep, count: 3}, {species: cat, count: 2, position: [5, 0, 5]}, {species: crate}]})");
    const std::string rules = "den = scene.load('den') ai.defineSpecies{id = 'crate'} ";
    ASSERT_OK(start(rules));
    const auto living = [&] { return game->scripting().creatures().all().size(); };
    EXPECT_EQ(living(), 6U);
    game->tick({.players = {{}}, .commands = {reloadCommand("rules.lua", rules + "-- saved again")}});
    EXPECT_EQ(living(), 6U);
    EXPECT_EQ(game->world().things().tagged("cat").size(), 2U);

    game->tick(
        {.players = {{}},
         .commands = {reloadCommand("rules.lua", rules + "timer.Simple(0.1, function() scene.unload(den) end)")}});
    for (int tick = 0; tick < 10; ++tick) {
        game->tick({.players = {{}}});
    }
    EXPECT_EQ(living(), 0U);
    EXPECT_THAT(log.warnings(), testing::IsEmpty());
    EXPECT_THAT(log.errors(), testing::IsEmpty());
}

TEST_F(ScriptedGame, TheFrameTimesGetTheScriptsFigures) {
    ASSERT_OK(start("physics.box{} trigger.box{} text = ('x'):rep(5 << 20)"));
    const std::vector<FrameFigure> figures = app.figures();
    ASSERT_EQ(figures.size(), 3U);
    EXPECT_EQ(figures[0].value, "2");
    EXPECT_EQ(figures[1].value, "1");
    EXPECT_GE(std::stod(figures[2].value), 5);
    game.reset();
    EXPECT_FALSE(app.figures);
}

TEST_F(ScriptedGame, ItDependsOnEachFileThatAScriptLoads) {
    const Path sound = folder.write("sounds/hum.wav", waveFile());
    const Path mood = folder.write("moods/mine.yaml", "exposure: 3\n");
    ASSERT_OK(
        start("audio.play('sounds/hum.wav') mood.set('mine') models.load('barrel') player.setModel('mannequin')"));
    EXPECT_THAT(log.errors(), testing::IsEmpty());
    EXPECT_THAT(read, testing::ElementsAre(sound, mood, catalog.load({.name = "barrel"}).model->source,
                                           catalog.load({.name = "mannequin"}).model->source));
}

TEST_F(ScriptedGame, ThePlayerStandsOnTheScriptsGroundBeforeTheFirstTick) {
    ASSERT_OK(start("physics.box{pos = Vec(0, -0.5, 0), size = Vec(60, 1, 60), static = true}"));
    EXPECT_TRUE(game->player().grounded());
}

TEST_F(ScriptedGame, SeveralErrorsShowTogether) {
    folder.write("scripts/other.lua", "error('first')");
    ASSERT_OK(start("error('second')"));
    EXPECT_TRUE(shows("other.lua:1: first"));
    EXPECT_TRUE(shows("rules.lua:1: second"));
}

} // namespace
} // namespace kke::test
