#pragma once

// Runs a folder of Lua scripts, with `hook`, `timer`, `kke` and `shared`. Modules give them all else.
//
//     ScriptHost host({.seed = 7}, log);
//     host.add(std::make_unique<Scores>(host));
//     host.start(*readScripts(folder));
//
//     host.beginTick(players, commands);   // every tick
//     world.step();
//     host.endTick();

#include <kke/core/Files.h>
#include <kke/core/Log.h>
#include <kke/core/Result.h>
#include <kke/script/ScriptModule.h>

#include <cstdint>
#include <map>
#include <memory>

namespace kke {

/// The text of each Lua file, by its path from the scripts' folder. Those at the top run, in the order of their names;
/// any of them may be required.
using ScriptSources = std::map<std::string, std::string>;

[[nodiscard]] Result<ScriptSources> readScripts(const Path& folder);

struct ScriptHostSettings {
    std::uint64_t seed = 1; ///< Of `math.random`.
};

/// An error in a script is logged with its file and line, and the rest go on.
class ScriptHost {
public:
    /// `log` must outlive it.
    ScriptHost(const ScriptHostSettings& settings, Log& log);
    ~ScriptHost();
    ScriptHost(const ScriptHost&) = delete;
    ScriptHost& operator=(const ScriptHost&) = delete;

    /// Both come before start().
    void add(std::unique_ptr<ScriptModule> module);
    void define(ScriptFunction function);

    /// Runs the scripts, and then their Init hooks.
    void start(ScriptSources sources);

    /// Runs the Shutdown hooks, and removes all that the scripts made.
    void stop();

    /// The modules, the timers that are due, Think and Tick.
    void beginTick(std::span<const Actions> players, std::span<const std::string> commands = {});
    void endTick();

    /// In a function that a script has called: the script that owns what the function makes.
    [[nodiscard]] ScriptId current() const;

    /// Whether any hook listens, so that a module can spare itself the arguments.
    [[nodiscard]] bool hears(std::string_view event) const;
    void emit(std::string_view event, ScriptArguments arguments = {});

    /// Calls a function that `owner` handed over. Nothing happens once the owner is gone.
    void call(ScriptId owner, const ScriptValue& function, ScriptArguments arguments = {});

    /// All that has been declared, in the order in which it was added.
    [[nodiscard]] std::span<const ScriptFunction> functions() const;
    [[nodiscard]] std::span<const ScriptEvent> events() const;

    void hashState(StateHash& hash) const;

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace kke
