// --scene starts the game afresh when its file is saved.

#include "app/ProbeGame.h"
#include "app/SceneWatcher.h"

#include <kke/scene/SceneFile.h>

#include <fstream>
#include <thread>

namespace kke::test {
namespace {

TEST(SceneWatcher, WaitsForASaveToEndAndTellsOfEachChangeOnce) {
    const TempDirectory folder;
    const Path file = folder.write("a.json", "one");
    SceneWatcher watcher(file);
    const auto changesIn = [&](int looks) {
        int changes = 0;
        for (; looks > 0; --looks) {
            changes += watcher.poll(0.1) ? 1 : 0;
        }
        return changes;
    };
    EXPECT_EQ(changesIn(9), 0);

    std::ofstream editor(file);
    EXPECT_EQ(changesIn(3), 0);
    editor << "t" << std::flush;
    EXPECT_EQ(changesIn(1), 0);
    editor << "wo" << std::flush;
    EXPECT_EQ(changesIn(9), 1);
    EXPECT_EQ(watcher.text(), "two");

    std::filesystem::rename(folder.write("draft", "two"), file);
    EXPECT_EQ(changesIn(9), 0);
    std::filesystem::rename(folder.write("draft", "six"), file);
    EXPECT_EQ(changesIn(9), 1);
    std::filesystem::remove(file);
    EXPECT_EQ(changesIn(3), 0);
    EXPECT_EQ(changesIn(9), 1);
    EXPECT_EQ(watcher.text(), std::nullopt);
}

class Reloading : public testing::Test {
protected:
    void save(const std::string& name) const { ASSERT_OK(SceneFile{.name = name}.save(file)); }

    /// The game refuses a scene called "cursed", after it has meddled with all that it was lent.
    Value run(std::vector<std::string> flags, bool reloads = true) {
        save("first");
        const auto create = [&](App& app) -> Result<std::unique_ptr<Game>> {
            const auto scene = SceneFile::load(*app.scene, app.log);
            KKE_TRY(scene);
            app.input.defineStandard("jump");
            if (scene->name == "cursed") {
                app.input.remove(app.input.find("jump"));
                app.quit = true;
                return fail("it is cursed");
            }
            return std::make_unique<ProbeGame>(app, [this, name = scene->name](App& lent, const TickInput& input) {
                ++ticks;
                onTick(name, lent, input);
                std::this_thread::sleep_for(std::chrono::milliseconds(2)); // The watcher goes by the wall's clock.
            });
        };
        flags.insert(flags.end(), {"--scene", file});
        return runProbe(folder, flags, {.name = "probe", .seats = 2, .reloadsScene = reloads, .create = create});
    }

    TempDirectory folder;
    Path file = folder / "a.scene.json";
    std::function<void(const std::string& scene, App&, const TickInput&)> onTick;
    int ticks = 0;
};

TEST_F(Reloading, TheOldGamePlaysOnThroughFailuresAndTheNewKeepsSeatsAndHeldControls) {
    const Path script = folder.write("in.txt", "0 key Space down\n0 pad2 a down");
    int stage = 0;
    onTick = [&](const std::string& scene, App& app, const TickInput& input) {
        const ActionId jump = app.input.find("jump");
        EXPECT_TRUE(input.seated[1] && input.players[0].held(jump) && input.players[1].held(jump)) << scene << ticks;
        if (ticks > 2 && stage == std::ssize(app.log.errors())) {
            if (++stage == 1) {
                folder.write("a.scene.json", "{\"format\": \"kke.sc");
            } else {
                save(stage == 2 ? "cursed" : "second");
            }
        }
        app.quit = scene == "second";
    };
    const Value report = run({"--input", script, "--guests", "1", "--seconds", "300"});
    EXPECT_EQ(report["sceneReloads"].number(), 1);
    EXPECT_EQ(report["ticks"].number(), ticks);
    ASSERT_EQ(report["errors"].items().size(), 2u);
    EXPECT_THAT(report["errors"].items()[0].text(), testing::HasSubstr("a.scene.json"));
    EXPECT_EQ(report["errors"].items()[1].text(), "it is cursed");
}

TEST_F(Reloading, NotWhileRecordingNorInAGameThatDeclines) {
    onTick = [&](const std::string& scene, App& /*app*/, const TickInput& /*input*/) {
        EXPECT_EQ(scene, "first");
        if (ticks % 180 == 1) {
            save("second");
        }
    };
    EXPECT_EQ(run({"--seconds", "3", "--record", folder / "a.replay"})["sceneReloads"], Value(0));
    EXPECT_EQ(run({"--seconds", "3"}, false)["sceneReloads"], Value(0));
}

} // namespace
} // namespace kke::test
