// What the application lends a game that edits things: typing, a say in quitting, a folder and the interface's size.

#include "app/ProbeGame.h"
#include "support/Steps.h"

namespace kke::test {
namespace {

class Editing : public testing::Test {
protected:
    Value run(std::vector<std::string> flags) {
        typed.clear();
        asks = jumps = 0;
        const auto create = [&](App& app) {
            const ActionId jump = app.input.defineStandard("jump");
            prepare(app);
            return std::make_unique<ProbeGame>(app, [this, jump](App& lent, const TickInput& input) {
                typed += input.typed;
                jumps += input.players.front().pressed(jump) ? 1 : 0;
                asks += input.quitAsked ? 1 : 0;
                lent.typing = lent.typing && !typed.ends_with(edit_key::kEnter);
                lent.quit = lent.quit || asks == 2;
                size = lent.interfaceSize;
            });
        };
        return runProbe(folder, std::move(flags), {.name = "probe", .create = create});
    }

    /// Records it too, and leaves what its replay heard.
    Value playAndReplay(const std::string& script) {
        const std::string replay = folder / "a.replay";
        const Value played = run({"--input", folder.write("in.txt", script), "--seconds", "9", "--record", replay});
        const std::tuple heard{typed, asks, jumps};
        EXPECT_EQ(run({"--replay", replay})["status"].number(), 0);
        EXPECT_EQ(std::tuple(typed, asks, jumps), heard);
        return played;
    }

    TempDirectory folder;
    std::function<void(App&)> prepare = [](App& /*app*/) {};
    std::string typed;
    int asks = 0;
    int jumps = 0;
    float size = 0;
};

TEST_F(Editing, KeysAreTypedAndSetOffNothingUntilTheFieldLetsGo) {
    prepare = [](App& app) { app.typing = true; };
    playAndReplay(steps("key \"Left Shift\" down, A, key \"Left Shift\" up, B, Space, Backspace, Left, Escape, "
                        "key \"Left Ctrl\" down, A, key \"Left Ctrl\" up, Return, Space, C"));
    EXPECT_EQ(typed, std::string("Ab \b") + edit_key::kLeft + edit_key::kEscape + edit_key::kSelectAll + '\n');
    EXPECT_EQ(jumps, 1);
}

TEST_F(Editing, AHeldKeyRepeats) {
    prepare = [](App& app) { app.typing = true; };
    playAndReplay("0.1 key X down\n0.3 key X up\n1 key Z down\n2 key Z up");
    EXPECT_THAT(typed, testing::MatchesRegex("xz{10,30}"));
}

TEST_F(Editing, QuitOnlyAsksWhileThereIsUnsavedWork) {
    const std::string twice = steps("Escape, Up, Return, wait, Escape, Up, Return");
    const Value unasked = playAndReplay(twice);
    EXPECT_EQ(asks, 0);
    prepare = [](App& app) { app.asksBeforeQuitting = true; };
    const Value asked = playAndReplay(twice);
    EXPECT_EQ(asks, 2);
    EXPECT_GT(asked["ticks"].number(), unasked["ticks"].number());
    EXPECT_LT(asked["ticks"].number(), 2 * kTicksPerSecond);
}

TEST_F(Editing, TheUsersFolderAndInterfaceSizeAreLent) {
    Path lent = "unset";
    prepare = [&](App& app) { lent = app.userFolder; };
    run({});
    EXPECT_EQ(lent, Path());
    EXPECT_EQ(size, 1);
    folder.write("user/settings.json", R"({"version": 1, "interfaceSize": 1.25})");
    run({"--user-dir", folder / "user"});
    EXPECT_EQ(lent, folder / "user");
    EXPECT_EQ(size, 1.25f);
}

} // namespace
} // namespace kke::test
