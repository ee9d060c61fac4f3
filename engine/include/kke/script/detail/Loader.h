#pragma once

#include <kke/script/detail/Hooks.h>
#include <kke/script/detail/Runner.h>

namespace kke::script {

[[nodiscard]] bool isServerScript(const std::string& file);

/// Starts, restarts and removes scripts. Every file runs once, whether for its place in the folder or because it is
/// required, and owns what it makes. Only require() may be used inside a call.
class Loader {
public:
    /// All but `settings` must outlive it.
    Loader(const ScriptHostSettings& settings, Runner& runner, Hooks& hooks, const std::vector<ScriptModule*>& modules);

    [[nodiscard]] ScriptFunction requireFunction();

    void reload(const ScriptSources& changed, std::span<const std::string> deleted);
    void setServer(bool server);
    void stop();

    /// What must wait until no script runs and no module is in mid-loop: Init for files that were required late, and
    /// clearing up after scripts that were stopped.
    void settle();

    [[nodiscard]] const ScriptSources& sources() const { return m_sources; }
    [[nodiscard]] std::vector<ScriptProblem> problems() const;

private:
    [[nodiscard]] bool mayRun(const std::string& file) const;
    [[nodiscard]] bool accept(const std::string& file, const std::string& text);
    [[nodiscard]] ScriptValue require(std::string_view name);
    Script& run(const std::string& file);
    void restart(std::set<std::string> files);
    void unload(const std::set<std::string>& files);
    void unloadUnused();
    void forget(ScriptId id);
    void freeGlutton(ScriptId id);
    void restartWithNothingShared();

    ScriptHostSettings m_settings;
    Runner& m_runner;
    Hooks& m_hooks;
    const std::vector<ScriptModule*>& m_modules;
    ScriptValue m_shared;
    ScriptSources m_sources;
    std::map<std::string, std::string> m_rejected; ///< The syntax error of each save that was not taken.
    std::vector<ScriptId> m_awaitingInit;          ///< In the order in which they finished loading.
    std::vector<ScriptId> m_initialised;           ///< The same.
};

} // namespace kke::script
