#pragma once

#include <kke/script/ScriptQuota.h>
#include <kke/script/detail/Runner.h>

namespace kke::script {

/// `hook`. An event's hooks run in the order of their files' names, and then in that in which they were added, so a
/// reload does not change it.
class Hooks final : public ScriptModule {
public:
    /// `added` hears of each hook's event. `runner` must outlive it.
    Hooks(Runner& runner, std::function<void(const std::string& event)> added)
        : m_runner(runner), m_added(std::move(added)) {}

    [[nodiscard]] std::vector<ScriptFunction> functions() override;
    [[nodiscard]] std::vector<ScriptEvent> events() const override;
    void forget(ScriptId script) override;
    void hashState(StateHash& hash) const override;

    [[nodiscard]] bool hears(std::string_view event) const { return m_hooks.contains(event); }

    /// Runs the hooks of `only`, or of every script. Hooks that they add wait for the next time, and those that they
    /// remove do not run. Gives the results of the first hook whose first result is not nil.
    ScriptValue run(std::string_view event, ScriptArguments arguments, ScriptId only = {});

private:
    struct Hook {
        ScriptId owner;
        std::string file;
        std::string id;
        ScriptValue function; ///< Nil once it has been removed.
    };
    using List = std::vector<std::shared_ptr<Hook>>;

    void add(const std::string& event, const std::string& id, const ScriptValue& function);
    void remove(Hook& hook);
    ScriptValue runFromScript(const std::string& event, ScriptArguments arguments);
    [[nodiscard]] Hook* findOwn(const std::string& event, const std::string& id);
    void sweep();

    Runner& m_runner;
    std::function<void(const std::string&)> m_added;
    std::map<std::string, List, std::less<>> m_hooks; ///< No list is empty.
    ScriptQuota m_quota{2000, "hooks"};
    int m_depth = 0; ///< Of hook.Run inside hook.Run.
};

/// A hook's id or a timer's name, which may be a number. Throws ScriptError for one that is too long.
[[nodiscard]] std::string nameFrom(const ScriptValue& value);

} // namespace kke::script
