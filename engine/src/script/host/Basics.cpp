#include "script/host/Basics.h"

#include <algorithm>

namespace kke::script {
namespace {

class Basics final : public ScriptModule {
public:
    explicit Basics(Runner& runner) : m_runner(runner), m_toText(*runner.vm().run("return tostring", "print")) {}

    std::vector<ScriptFunction> functions() override {
        const auto write = [this](ScriptArguments in) {
            print(in);
            return ScriptValue();
        };
        const ScriptParameter values{"...", "reference", "Each is written as tostring gives it"};
        return {
            {.name = "print", .about = "Writes a line to the log.", .parameters = {values}, .run = write},
            {.name = "kke.log", .about = "The same as print.", .parameters = {values}, .run = write},
            {.name = "kke.time",
             .about = "Seconds of game time since the scripts started. It stands still while the game is paused.",
             .returns = "number",
             .run = [this](ScriptArguments) { return static_cast<double>(m_runner.ticks()) / kTicksPerSecond; }},
            {.name = "kke.dt",
             .about = "The length of a tick in seconds: always 1/60.",
             .returns = "number",
             .run = [](ScriptArguments) { return 1.0 / kTicksPerSecond; }},
        };
    }

    void beginTick(std::span<const Actions> /*players*/) override {
        for (auto& [script, allowance] : m_allowances) {
            allowance.lines = std::min(allowance.lines + kLinesEachTick, kLinesAtOnce);
        }
    }

    void forget(ScriptId script) override { m_allowances.erase(script); }

private:
    static constexpr int kLinesAtOnce = 500;
    static constexpr int kLinesEachTick = 2;
    static constexpr std::size_t kLongestLine = 2000;

    struct Allowance {
        int lines = kLinesAtOnce;
        bool warned = false;
    };

    void print(ScriptArguments values) {
        std::string line;
        for (std::size_t index = 0; index < values.size() && line.size() < kLongestLine; ++index) {
            line += (index > 0 ? "\t" : "") + m_toText(values.subspan(index, 1)).text().substr(0, kLongestLine);
        }
        const Script* script = m_runner.find(m_runner.current());
        const std::string_view file = script != nullptr ? std::string_view(script->file) : "a script";
        if (Allowance& allowance = m_allowances[m_runner.current()]; allowance.lines > 0) {
            --allowance.lines;
            m_runner.log().info("{}: {}", file, line.substr(0, kLongestLine));
        } else if (!std::exchange(allowance.warned, true)) {
            m_runner.log().warn("{} prints too much; the log leaves out all but {} lines a second", file,
                                kLinesEachTick * kTicksPerSecond);
        }
    }

    Runner& m_runner;
    ScriptValue m_toText;
    std::map<ScriptId, Allowance> m_allowances;
};

} // namespace

std::unique_ptr<ScriptModule> basicsModule(Runner& runner) {
    return std::make_unique<Basics>(runner);
}

} // namespace kke::script
