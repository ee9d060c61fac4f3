#pragma once

// A script host with no window, for the tests of modules.
//
//     test::Scripted lua;   // after all that the module borrows
//     lua.add(physicsModule(lua.host, world, avatar));
//     lua.step = [&] { world.step(); };
//     EXPECT_EQ(lua.run("ball = physics.sphere{}"), "");
//     lua.tick(60);
//     EXPECT_LT(lua.value("physics.position(ball)").vec().y, 1);
//     EXPECT_THAT(lua.error("physics.remove(99)"), HasSubstr("physics.remove"));
//     lua.unload();

#include "support/Support.h"

#include <kke/script/ScriptHost.h>

namespace kke::test {

class Scripted {
public:
    explicit Scripted(const ScriptHostSettings& settings = {}) : host(settings, log) {}

    /// Before the first script.
    void add(std::unique_ptr<ScriptModule> module) { host.add(std::move(module)); }

    /// Loads a script and runs its Init hooks; with a file of that name running, it is a reload. Gives errors().
    std::string run(std::string source, const std::string& file = "test.lua") {
        start();
        host.reload({{file, std::move(source)}});
        return errors();
    }

    /// As when the file is deleted: Shutdown, and then the modules forget the script.
    void unload(const std::string& file = "test.lua") { host.reload({}, std::array{file}); }

    /// Each is beginTick, `step` and endTick. The first takes `commands`.
    void tick(int count = 1) {
        start();
        for (int done = 0; done < count; ++done) {
            host.beginTick(players, std::exchange(commands, {}));
            if (step) {
                step();
            }
            host.endTick();
        }
    }

    /// An expression, which sees the globals of `file`. An error in it fails the test.
    ScriptValue value(const std::string& expression, const std::string& file = "test.lua") {
        const auto result = evaluate("return " + expression, file);
        EXPECT_EQ(errorOf(result), "") << expression;
        return result.value_or(ScriptValue());
    }

    /// Runs statements as part of `file`, without reloading it. Gives their error, or "".
    std::string error(const std::string& source, const std::string& file = "test.lua") {
        return errorOf(evaluate(source, file));
    }

    /// The problems that stand, one on each line; "" when all is well.
    [[nodiscard]] std::string errors() const {
        std::string text;
        for (const ScriptProblem& problem : host.problems()) {
            text += (text.empty() ? "" : "\n") + problem.message;
        }
        return text;
    }

    [[nodiscard]] std::uint64_t hash() const {
        StateHash sum;
        host.hashState(sum);
        return sum.value();
    }

    Log log{{.print = false}};
    ScriptHost host;
    std::vector<Actions> players{1};
    std::vector<std::string> commands;
    std::function<void()> step;

private:
    void start() {
        if (!std::exchange(m_started, true)) {
            host.start({});
        }
    }

    Result<ScriptValue> evaluate(const std::string& source, const std::string& file) {
        start();
        return host.evaluate(source, file);
    }

    bool m_started = false;
};

} // namespace kke::test
