#include "Tool.h"

#include <kke/core/System.h>

#include <csignal>
#include <regex>
#include <sstream>

namespace kke::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class Make : public Tool {
protected:
    [[nodiscard]] std::string text(const Path& file) const { return readFile(folder / file).value_or(""); }

    /// With no level, so that it starts quickly.
    void writeTinyGame(std::string_view script) const {
        folder.write("tiny/game.json", R"({"id": "org.example.tiny", "title": "Tiny", "seats": 2})");
        folder.write("tiny/scripts/game.lua", script);
    }

    void expectLinksLead(const Path& page) const {
        const std::string words = text(page);
        const std::regex link(R"(\]\(([^)#:]+)[#)])");
        int count = 0;
        for (std::sregex_iterator found(words.begin(), words.end(), link), end; found != end; ++found, ++count) {
            const std::string file = std::regex_replace((*found)[1].str(), std::regex("%20"), " ");
            EXPECT_TRUE(std::filesystem::exists(folder / page.parent_path() / file)) << page << ": " << file;
        }
        EXPECT_GT(count, 0) << page;
    }
};

TEST_F(Make, ANewGameIsNamedAfterItsFolderAndPassesItsOwnTest) {
    ASSERT_EQ(run("new 'mes jeux/Été indien/'"), 0) << log;
    const Value manifest = readData(folder / "mes jeux/Été indien/game.json");
    EXPECT_EQ(manifest["id"].text(), "ete_indien");
    EXPECT_EQ(manifest["title"].text(), "Été indien");
    EXPECT_THAT(text("mes jeux/Été indien/editor/kke.lua"), HasSubstr("function scene.load"));
    EXPECT_THAT(text("mes jeux/Été indien/.luarc.json"), HasSubstr("editor"));
    EXPECT_THAT(text("mes jeux/Été indien/.gitignore"), HasSubstr("build"));
    expectLinksLead("mes jeux/Été indien/README.md");

    EXPECT_EQ(run("check --strict 'mes jeux/Été indien/scenes/meadow.scene.yaml'"), 0) << log;
    EXPECT_EQ(run("verify 'mes jeux/Été indien'"), 0) << out << log;
    EXPECT_THAT(out, HasSubstr("ok    tests/first_star.input"));
    ASSERT_EQ(run("play 'mes jeux/Été indien' --headless --report r.json"), 0) << log;
    EXPECT_EQ(readData(folder / "r.json")["game"].text(), "ete_indien");
    EXPECT_TRUE(readData(folder / "r.json")["warnings"].items().empty()) << log;
}

TEST_F(Make, NamesThatWouldClashAreChanged) {
    for (const auto& [given, id] : {std::pair{"all", "my_all"}, {"Sandbox", "my_sandbox"}, {"a \"b\"!", "a_b"}}) {
        ASSERT_EQ(run(formatText("new '{}'", given)), 0) << log;
        EXPECT_EQ(readData(folder / given / "game.json")["id"].text(), id);
    }
    ASSERT_EQ(run("new 羊"), 0);
    ASSERT_EQ(run("new 犬"), 0);
    EXPECT_NE(readData(folder / "羊/game.json")["id"].text(), readData(folder / "犬/game.json")["id"].text());
}

TEST_F(Make, NewRefusesAndChangesNothing) {
    folder.write("full/notes.txt", "mine");
    EXPECT_EQ(run("new full"), 1);
    EXPECT_THAT(log, HasSubstr("not an empty folder"));
    EXPECT_FALSE(std::filesystem::exists(folder / "full/game.json"));
    EXPECT_EQ(run("new full/notes.txt"), 1);
    EXPECT_EQ(text("full/notes.txt"), "mine");
    EXPECT_EQ(run("new other --from farm"), 1);
    EXPECT_THAT(log, HasSubstr("farm_demo"));
    EXPECT_FALSE(std::filesystem::exists(folder / "other"));
    EXPECT_EQ(run("new"), 2);
}

TEST_F(Make, ACopyOfEachGameIsRenamedAndItsLinksLead) {
    for (const std::string game : {"farm_demo", "kke_demo", "sea_demo", "cookbook", "sandbox"}) {
        const Path copy = "own " + game;
        ASSERT_EQ(run(formatText("new '{}' --from {}", copy.string(), game)), 0) << log;
        EXPECT_THAT(text(copy / "main.cpp"), HasSubstr(formatText(".name = \"own_{}\"", game)));
        EXPECT_THAT(text(copy / "CMakeLists.txt"), HasSubstr("kke_add_game(own_" + game));
        EXPECT_THAT(text(copy / "README.md"), Not(HasSubstr("kke run " + game)));
        expectLinksLead(copy / "README.md");
    }
    EXPECT_THAT(text("own sea_demo/CMakeLists.txt"), HasSubstr("battle/*.cpp"));
    EXPECT_FALSE(std::filesystem::is_symlink(folder / "own cookbook/scripts/level.lua"));
}

TEST_F(Make, ACopyOfTheStarterGameNeedsNoCompiler) {
    ASSERT_EQ(run("new coins --from starter_game"), 0) << log;
    EXPECT_FALSE(std::filesystem::exists(folder / "coins/CMakeLists.txt"));
    expectLinksLead("coins/README.md");
    EXPECT_EQ(run("play coins --headless --guests 3"), 0) << log;
}

TEST_F(Make, AGamesOwnMoodIsFoundFromAnyFolder) {
    writeTinyGame("scene.load('lawn')");
    folder.write("tiny/moods/evening.yaml", "sun: { elevation: 12 }");
    folder.write("tiny/scenes/lawn.scene.yaml", "{format: kke.scene, version: 1, mood: evening, objects: []}");
    EXPECT_EQ(run("check --strict tiny/scenes/lawn.scene.yaml"), 0) << log;
    EXPECT_EQ(run("play tiny --headless --shot a.png --size 64x36 --quality low"), 0) << log;
    EXPECT_THAT(log, testing::Not(testing::HasSubstr("no such mood")));
    EXPECT_EQ(run("play tiny --headless --mood evening"), 0) << log;
}

TEST_F(Make, PlaySaysWhatIsMissing) {
    EXPECT_EQ(run("play nowhere"), 1);
    EXPECT_THAT(log, HasSubstr("nowhere: there is no such game"));
    EXPECT_EQ(run("play"), 1);
    EXPECT_THAT(log, HasSubstr("no game.json"));
    ASSERT_EQ(run("new mine"), 0) << log;
    for (const std::string command : {"play", "pack"}) {
        EXPECT_EQ(run(command + " mine/game.json"), 1);
        EXPECT_THAT(log, HasSubstr("give the game's folder"));
    }
    EXPECT_EQ(run("play mine/scripts/game.lua --headless"), 1);
    EXPECT_THAT(log, HasSubstr("The game is the folder"));

    ASSERT_EQ(run("new native --cpp"), 0) << log;
    EXPECT_THAT(runProgram(folder, "kke", "play native", "PATH=/nowhere").log, HasSubstr("needs CMake"));
    const Path cmake = folder.write("tools/cmake", "#!/bin/sh\n");
    std::filesystem::permissions(cmake, std::filesystem::perms::owner_all);
    const Outcome outcome = runProgram(folder, "kke", "play native", "PATH=tools CXX=no-compiler");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.log, HasSubstr("needs a C++23 compiler"));
}

TEST_F(Make, AWrongCallExitsWithTwoAndHelpRunsNothing) {
    writeTinyGame("");
    for (const char* call :
         {"play tiny --bogus", "verify tiny --bogus", "play --headless tiny", "pack tiny --out a.zip"}) {
        EXPECT_EQ(run(call), 2) << call;
        EXPECT_THAT(log, HasSubstr("error: ")) << call;
        EXPECT_EQ(out, "") << call;
    }
    EXPECT_EQ(run("verify tiny --help"), 0);
    EXPECT_THAT(out, testing::AllOf(HasSubstr("Usage: kke verify"), Not(HasSubstr("passed"))));
}

TEST_F(Make, PlayConfiguresAfreshOnlyABuildFolderThatItMade) {
    const Path cmake = folder.write("tools/cmake", "#!/bin/sh\necho \"cmake $*\"\ntest \"$1\" = --version\n");
    std::filesystem::permissions(cmake, std::filesystem::perms::owner_all);
    const auto play = [&] { return runProgram(folder, "kke", "play tiny", "PATH=tools CXX=true").log; };
    writeTinyGame("");
    folder.write("tiny/CMakeLists.txt", "");
    EXPECT_THAT(play(), HasSubstr("--fresh"));
    folder.write("tiny/build/CMakeCache.txt", "");
    EXPECT_THAT(play(), HasSubstr("--fresh")) << "the cache is that of its own failure";

    std::filesystem::remove_all(folder / "tiny/build");
    folder.write("tiny/build/CMakeCache.txt", "");
    EXPECT_THAT(play(), testing::AllOf(HasSubstr("cmake --build"), Not(HasSubstr("--fresh"))));
}

TEST_F(Make, PackAndVerifyNameWhatTheyCannotRead) {
    writeTinyGame("");
    for (const std::string place : {"scripts", "assets", "tests"}) {
        const Path link = folder / "tiny" / place / "lost";
        std::filesystem::create_directories(link.parent_path());
        std::filesystem::create_symlink("lost", link); // Unlike a folder's permissions, this stops root too.
        EXPECT_EQ(run(place == "tests" ? "verify tiny" : "pack tiny"), 1);
        EXPECT_THAT(log, HasSubstr(place + "/lost: cannot read it"));
        std::filesystem::remove(link);
    }
}

TEST_F(Make, AnInterruptedPackOrVerifyStopsTheGameAndLeavesNothing) {
    writeTinyGame("");
    folder.write("tiny/tests/long.input", "1000000 key W down");
    std::filesystem::create_directory(folder / "out");
    for (const char* command : {"pack tiny --out out/tiny.tar.gz", "verify tiny"}) {
        Process tool(folder, formatText("TMPDIR=out {} {}", builtProgram("kke"), command));
        ASSERT_TRUE(eventually([&] { return !std::filesystem::is_empty(folder / "out"); })) << tool.log();
        tool.signal(SIGINT);
        const Outcome outcome = tool.wait();
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.log, HasSubstr("interrupted"));
        EXPECT_TRUE(std::filesystem::is_empty(folder / "out")) << command;
    }
}

TEST_F(Make, ThePlayerUnderAnotherNamePlaysTheGameOfThatName) {
    std::filesystem::create_symlink(dataDirectory() / "../../bin/kke_player", folder / "template");
    const Outcome outcome = Process(folder, "./template --headless --report r.json").wait();
    ASSERT_EQ(outcome.status, 0) << outcome.log;
    EXPECT_EQ(readData(folder / "r.json")["game"].text(), "starter_game");
}

TEST_F(Make, VerifyFailsOnAnErrorAnAssertionOrADivergence) {
    writeTinyGame("scene.load('floor')");
    constexpr std::string_view kFloor = "format: kke.scene\nversion: 1\nground: {{size: [{0}, {0}]}}\nobjects: []";
    folder.write("tiny/scenes/floor.scene.yaml", formatText(kFloor, 30));
    EXPECT_EQ(run("verify tiny"), 0) << out;
    ASSERT_EQ(run("play tiny --headless --seconds 1 --record tiny/tests/stand.replay"), 0) << log;
    folder.write("tiny/tests/walk.input", "0 key W down\n1 key W up\n");
    folder.write("tiny/tests/walk.lua", "hook.Add('Shutdown', 'x', function()\nassert(player.position().z < 5) end)");
    EXPECT_EQ(run("verify tiny"), 0) << out;
    EXPECT_THAT(out, HasSubstr("2 of 2 passed"));

    folder.write("tiny/tests/walk.input", "1 key W up\n");
    EXPECT_EQ(run("verify tiny"), 1);
    EXPECT_THAT(out, HasSubstr("ok    tests/stand.replay"));
    EXPECT_THAT(out, HasSubstr("FAIL  tests/walk.input\n      tests/walk.lua:2:"));

    folder.write("tiny/scenes/floor.scene.yaml", formatText(kFloor, 1));
    writeTinyGame("mistake()");
    EXPECT_EQ(run("verify tiny"), 1);
    EXPECT_THAT(out, HasSubstr("FAIL  tests/stand.replay"));
    EXPECT_THAT(out, HasSubstr("game.lua:1:"));
}

TEST_F(Make, PlayTakesUpSavedScenesAndRecipesAndOutlivesBrokenOnes) {
    writeTinyGame("scene.load('yard')\nlocal size = models.bounds('slab').size\n"
                  "kke.log(('%d slabs, %.0f wide'):format(#scene.all('slab'), size.x))");
    const auto saveScene = [&](int slabs) {
        folder.write("tiny/scenes/yard.scene.yaml",
                     formatText("format: kke.scene\nversion: 1\nground: {{size: [30, 30]}}\n"
                                "objects: [{{asset: slab, tags: [slab], grid: {{count: [{}, 1], step: [5, 0]}}}}]",
                                slabs));
    };
    saveScene(1);
    folder.write("tiny/assets/slab.lua", "return box { size = { 2, 1, 1 } }");
    Process game(folder, builtProgram("kke") + " play tiny --headless --seconds 1000000");
    const auto says = [&](std::string_view words) { return eventually([&] { return game.log().contains(words); }); };
    ASSERT_TRUE(says("1 slabs, 2 wide")) << game.log();
    saveScene(2);
    ASSERT_TRUE(says("2 slabs, 2 wide")) << game.log();
    folder.write("tiny/assets/slab.lua", "return box {");
    ASSERT_TRUE(says("slab.lua:1:")) << game.log();
    folder.write("tiny/assets/slab.lua", "return box { size = { 3, 1, 1 } }");
    EXPECT_TRUE(says("2 slabs, 3 wide")) << game.log();
    game.signal(SIGTERM);
    EXPECT_THAT(game.wait().log, Not(HasSubstr("Missing asset")));
}

/// KKE_TEST_COPIES names them, such as "farm_demo sea_demo", since each takes minutes.
TEST_F(Make, CppProjectsBuildOutsideTheCheckout) {
    const auto games = environmentValue("KKE_TEST_COPIES");
    if (!games) {
        GTEST_SKIP() << "KKE_TEST_COPIES names no game";
    }
    ASSERT_EQ(run("new 'née ici' --cpp"), 0) << log;
    EXPECT_EQ(run("verify 'née ici'"), 0) << out << log;
    std::istringstream words(*games);
    for (std::string game; words >> game;) {
        ASSERT_EQ(run(formatText("new 'née {0}' --from {0}", game)), 0) << log;
        ASSERT_EQ(run(formatText("play 'née {}' --headless --report r.json", game)), 0) << log;
        EXPECT_EQ(readData(folder / "r.json")["game"].text(), "nee_" + game);
    }
}

} // namespace
} // namespace kke::test
