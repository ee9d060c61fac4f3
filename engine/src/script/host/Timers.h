#pragma once

#include <kke/script/ScriptQuota.h>
#include <kke/script/detail/Runner.h>

namespace kke::script {

/// `timer`. Timers that are due in one tick run in the order in which they were made.
class Timers final : public ScriptModule {
public:
    /// `runner` must outlive it.
    explicit Timers(Runner& runner) : m_runner(runner) {}

    [[nodiscard]] std::vector<ScriptFunction> functions() override;
    void forget(ScriptId script) override;
    void hashState(StateHash& hash) const override;

    void runDue();

private:
    static constexpr int kMaxTimers = 2000; ///< Of one script.

    struct Timer {
        ScriptId owner;
        std::optional<std::string> name;
        ScriptValue function;
        double interval = 1; ///< ticks; it keeps its fraction, so that a repeating timer does not drift.
        double due = 0;      ///< tick
        int runsLeft = 1;    ///< 0 is for ever.
    };
    using Table = std::map<std::uint64_t, Timer>;

    void add(std::optional<std::string> name, double seconds, int runs, const ScriptValue& function);
    void remove(Table::iterator timer);
    [[nodiscard]] Table::iterator findOwn(const std::string& name);

    Runner& m_runner;
    Table m_timers; ///< By serial.
    std::map<std::pair<ScriptId, std::string>, std::uint64_t> m_named;
    std::uint64_t m_lastSerial = 0;
    ScriptQuota m_quota{kMaxTimers, "timers"};
};

} // namespace kke::script
