#pragma once

#include <kke/lua/ScriptVM.h>
#include <kke/script/ScriptHost.h>

#include <set>

namespace kke::script {

/// One run of one file.
struct Script {
    enum class Stage { Loading, Loaded, Failed, Uncompiled };

    ScriptId id;
    std::string file;
    ScriptValue globals;
    ScriptValue exported;           ///< What the file returned.
    std::set<std::string> required; ///< Files, those that were missing or broken too.
    Stage stage = Stage::Loading;
    bool halted = false;   ///< It passed a limit, and none of its functions is called again.
    std::int64_t work = 0; ///< Instructions in this tick.
    std::vector<std::string> problems;
};

/// Calls the scripts' functions, and deals with those that fail or run away.
class Runner {
public:
    Runner(const ScriptHostSettings& settings, Log& log);

    [[nodiscard]] ScriptVM& vm() { return m_vm; }
    [[nodiscard]] Log& log() { return m_log; }

    /// A script stays where it is in memory until it is erased, which must not happen inside a call.
    Script& create(const std::string& file);
    void erase(ScriptId id) { m_scripts.erase(id); }
    [[nodiscard]] Script* find(ScriptId id);
    [[nodiscard]] Script* find(std::string_view file);
    [[nodiscard]] const std::map<ScriptId, Script>& scripts() const { return m_scripts; }

    [[nodiscard]] ScriptId current() const { return m_current; }

    /// The script that called a binding. Throws ScriptError when it has been halted in mid-call.
    [[nodiscard]] Script& caller();

    /// Gives the results, as references; or reports the error and gives nothing. A script that is gone or halted is not
    /// called.
    std::optional<ScriptValue> call(ScriptId id, const ScriptValue& function, ScriptArguments arguments = {});

    /// The same for a file's own run. What that has made is the file's, whatever becomes of a call that required it.
    std::optional<ScriptValue> runFile(ScriptId id, const ScriptValue& chunk);

    /// Leaves an error to the caller, unless it is one of memory.
    [[nodiscard]] ScriptOutcome attempt(Script& script, const ScriptValue& function, ScriptArguments arguments = {});

    /// Logs the first error of each line.
    void report(Script& script, const std::string& message);
    void halt(Script& script, std::string_view reason);

    /// Each script that has been halted and is still there, once; then none.
    [[nodiscard]] ScriptId takeHalted();

    /// See ScriptHost::ifRunaway.
    void ifRunaway(std::function<void()> remove);

    /// A quota has refused something in these words. A call whose error has them did not catch it.
    void noteRefusal(std::string words) { m_refusal = std::move(words); }

    void beginTick();
    [[nodiscard]] std::int64_t ticks() const { return m_ticks; }

    void hashState(StateHash& hash) const;

private:
    /// Removes what was made since `m_removals` had `first` entries, newest first.
    void takeBack(std::size_t first);

    ScriptHostSettings m_settings;
    Log& m_log;
    ScriptVM m_vm;
    std::map<ScriptId, Script> m_scripts;
    std::vector<ScriptId> m_halted;
    std::vector<std::function<void()>> m_removals; ///< Of all that the outermost call has made so far.
    std::string m_refusal;
    ScriptId m_lastId;
    ScriptId m_current;
    std::int64_t m_ticks = 0;
};

} // namespace kke::script
