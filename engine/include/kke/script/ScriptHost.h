#pragma once

// Runs a folder of Lua scripts, with `hook`, `timer`, `kke`, `store`, `require` and `shared`.
// Modules give them all else. See docs/lua.md.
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
#include <functional>
#include <map>
#include <memory>
#include <optional>

namespace kke {

/// The text of each Lua file, by its path from the scripts' folder. Those at the top run, in the order of their names;
/// any of them may be required.
using ScriptSources = std::map<std::string, std::string>;

[[nodiscard]] Result<ScriptSources> readScripts(const Path& folder);

/// The command that makes ScriptHost::beginTick reload `file` with this text, or with none unload it.
[[nodiscard]] std::string reloadCommand(std::string_view file, std::optional<std::string_view> text);

struct ScriptHostSettings {
    std::uint64_t seed = 1;                          ///< Of `math.random`.
    bool server = true;                              ///< False on a client, where no `sv_*.lua` runs.
    std::size_t memoryBytes = std::size_t{64} << 20; ///< For all the scripts together.
    std::int64_t instructions = 20'000'000;          ///< For one call; twice that for one script in one tick.
};

struct ScriptProblem {
    std::string file;    ///< The script that was running.
    std::string message; ///< As it was logged: "rules.lua:7: ...".
};

class ScriptStore;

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
    void start(const ScriptSources& sources);

    /// Runs the Shutdown hooks, and removes all that the scripts made.
    void stop();

    /// Replaces or adds files, and restarts them and all that required them. A file with a syntax error changes
    /// nothing. In a game, send reloadCommand() instead, so that a replay has it.
    void reload(const ScriptSources& changed, std::span<const std::string> deleted = {});

    /// In place of the settings' `server`: starts or stops `sv_*.lua`, and restarts all that required them.
    void setServer(bool server);

    /// The commands, the modules, the timers that are due, Think and Tick.
    void beginTick(std::span<const Actions> players, std::span<const std::string> commands = {});
    void endTick();

    /// In a function that a script has called: the script that owns what the function makes.
    [[nodiscard]] ScriptId current() const;

    /// In a function that has made something: `remove` is called if the hook, timer or file that is running ends by
    /// being stopped or with a ScriptQuotaError. The thing may be gone by then. `remove` must not throw.
    void ifRunaway(std::function<void()> remove);

    /// Whether any hook listens, so that a module can spare itself the arguments.
    [[nodiscard]] bool hears(std::string_view event) const;
    void emit(std::string_view event, ScriptArguments arguments = {});

    /// Calls a function that `owner` handed over. Nothing happens once the owner is gone.
    void call(ScriptId owner, const ScriptValue& function, ScriptArguments arguments = {});

    /// For tests and consoles: runs `source` as part of the script `file`, with its globals, and gives a copy of the
    /// first value that it returns. A `file` that is not running starts empty. An error is returned, not logged.
    [[nodiscard]] Result<ScriptValue> evaluate(std::string_view source, const std::string& file = "console");

    /// The errors that still stand, by file. A script's errors leave the list when it is reloaded.
    [[nodiscard]] std::vector<ScriptProblem> problems() const;

    /// In bytes, of all the scripts, with garbage that has not been collected yet.
    [[nodiscard]] std::size_t memoryUsed() const;

    /// What `store` holds. It is the engine's own, and no part of its promises.
    [[nodiscard]] ScriptStore& store();

    /// All that has been declared, in the order in which it was added.
    [[nodiscard]] std::span<const ScriptFunction> functions() const;
    [[nodiscard]] std::span<const ScriptEvent> events() const;

    /// The same as a Markdown page's sections, and as a definitions file for the Lua language server.
    [[nodiscard]] std::string reference() const;
    [[nodiscard]] std::string definitions() const;

    void hashState(StateHash& hash) const;

private:
    struct State;

    void enlist(ScriptModule& module);

    std::unique_ptr<State> m_state;
};

} // namespace kke
