#include "app/scripting/ScriptFiles.h"
#include "support/Support.h"

#include <kke/app/Saves.h>

namespace kke {
namespace {

using testing::HasSubstr;

class SavedFiles : public testing::Test {
protected:
    test::TempDirectory folder;
    Log log{{.print = false}};
    Saves saves{folder.path(), log};
};

TEST_F(SavedFiles, ComeBackInTheSyntaxThatTheyWereFoundIn) {
    EXPECT_FALSE(saves.load("best").value());
    ASSERT_OK(saves.save("best", Vec2(1, 2)));
    EXPECT_EQ(Saves(folder.path(), log).load("best").value()->root, Value(Vec2(1, 2)));

    const Path yaml = folder.write("lessons.yaml", "a: 1");
    Value content = saves.load("lessons").value()->root;
    content.set("b", 2);
    ASSERT_OK(saves.save("lessons", content));
    EXPECT_EQ(*readFile(yaml), "a: 1\nb: 2\n");
}

TEST_F(SavedFiles, OneThatCouldNotBeUsedIsNeverReplaced) {
    const Path broken = folder.write("broken.json", "{\"a\": [");
    EXPECT_THAT(test::errorOf(saves.load("broken")), HasSubstr("broken.json:1"));
    EXPECT_THAT(test::errorOf(saves.save("broken", 1)), HasSubstr("broken.json: not saved"));
    EXPECT_EQ(*readFile(broken), "{\"a\": [");

    const Path odd = folder.write("odd.json", "7");
    ASSERT_OK(saves.load("odd"));
    saves.keep("odd");
    EXPECT_FALSE(saves.save("odd", 8));
    EXPECT_EQ(*readFile(odd), "7");
}

TEST_F(SavedFiles, AReplaySeesWhatWasLoadedAndWritesNothing) {
    folder.write("best.json", "7");
    ASSERT_OK(saves.load("best"));
    Saves replayed = Saves::replaying(saves.loaded(), log);
    EXPECT_EQ(replayed.load("best").value()->root, Value(7));
    EXPECT_FALSE(replayed.load("other").value());
    ASSERT_OK(replayed.save("best", 8));
    EXPECT_FALSE(std::filesystem::exists("best.json"));
}

/// One run of a game that is nothing but scripts.
struct ScriptedRun {
    ScriptedRun(const Path& scripts, Saves& saves, Log& log) : host({}, log), files(host, saves, log) {
        EXPECT_EQ(test::errorOf(files.start(scripts)), "");
    }

    std::uint64_t tick(std::span<const std::string> commands = {}) {
        host.beginTick({}, commands);
        host.endTick();
        StateHash hash;
        host.hashState(hash);
        return hash.value();
    }

    ScriptHost host;
    ScriptFiles files;
};

TEST_F(SavedFiles, ScriptsReplayWithTheirReloadsAfterTheFilesHaveGone) {
    folder.write("store.json", R"({"format": "kke.store", "version": 1, "values": {"n": 40}})");
    folder.write("scripts/a.lua", "shared.n = store.load 'n' hook.Add('Think', 1, function() math.random() end)");
    ScriptedRun played(folder / "scripts", saves, log);
    folder.write("scripts/a.lua", "shared.n = shared.n + store.add 'n'");
    std::vector<std::pair<std::vector<std::string>, std::uint64_t>> ticks;
    for (int tick = 0; tick < 30; ++tick) {
        const auto commands = played.files.poll(kTickSeconds);
        ticks.emplace_back(commands, played.tick(commands));
    }
    std::filesystem::remove_all(folder / "scripts");

    Saves recorded = Saves::replaying(saves.loaded(), log);
    ScriptedRun replayed(folder / "scripts", recorded, log);
    for (const auto& [commands, hash] : ticks) {
        EXPECT_TRUE(replayed.files.poll(kTickSeconds).empty());
        EXPECT_EQ(replayed.tick(commands), hash);
    }
    EXPECT_EQ(replayed.host.evaluate("return shared.n").value().integer(), 81);
}

TEST_F(SavedFiles, TheStoreIsWrittenNowAndThenAndAfterShutdown) {
    folder.write("scripts/a.lua", "store.add 'n' hook.Add('Shutdown', 1, function() store.add 'n' end)");
    ScriptedRun run(folder / "scripts", saves, log);
    std::ignore = run.files.poll(1);
    EXPECT_FALSE(std::filesystem::exists(folder / "store.json"));
    std::ignore = run.files.poll(1);
    EXPECT_THAT(readFile(folder / "store.json").value(), HasSubstr("\"n\": 1"));
    run.files.stop();
    EXPECT_THAT(readFile(folder / "store.json").value(), HasSubstr("\"n\": 2"));
}

TEST_F(SavedFiles, ABrokenStoreIsNamedOnceAndLeftAlone) {
    const Path file = folder.write("store.json", R"({"format": "kke.store", "version": 9})");
    const std::string before = readFile(file).value();
    folder.write("scripts/a.lua", "assert(store.add 'n' == 1)");
    ScriptedRun run(folder / "scripts", saves, log);
    run.files.stop();
    EXPECT_THAT(log.errors(), testing::ElementsAre(HasSubstr("store.json:1")));
    EXPECT_EQ(readFile(file).value(), before);
}

} // namespace
} // namespace kke
