#include "script/host/Basics.h"

#include <kke/script/ScriptStore.h>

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

class StoreModule final : public ScriptModule {
public:
    explicit StoreModule(ScriptStore& store) : m_store(store) {}

    std::vector<ScriptFunction> functions() override {
        const ScriptParameter name{"name", "string", "All scripts share the names"};
        return {
            {.name = "store.save",
             .about = "Keeps a value for the next time that the game is played.",
             .parameters = {name, {"value", "any", "A boolean, number, string, Vec, or table of those; up to 1 MB"}},
             .run = [this](ScriptArguments in) { return set(in[0].text(), in[1]); }},
            {.name = "store.load",
             .about = "Gives a copy of a saved value.",
             .parameters = {name, {"default", "reference?", "What to give when nothing was saved"}},
             .returns = "any",
             .run =
                 [this](ScriptArguments in) {
                     const ScriptValue value = m_store.find(in[0].text());
                     return value.given() ? value : in[1];
                 }},
            {.name = "store.add",
             .about = "Adds to a saved number, which starts at 0, and gives the sum.",
             .parameters = {name, {"amount", "number?", "1"}},
             .returns = "number",
             .run = [this](ScriptArguments in) { return add(in[0].text(), in[1].given() ? in[1].exactNumber() : 1); }},
            {.name = "store.remove",
             .about = "Forgets a saved value, if there is one.",
             .parameters = {name},
             .run = [this](ScriptArguments in) { return set(in[0].text(), {}); }},
            {.name = "store.keys",
             .about = "Lists the names of the saved values, in order.",
             .parameters = {{"prefix", "string?", "Only the names that start with this"}},
             .returns = "string[]",
             .run =
                 [this](ScriptArguments in) {
                     const std::vector<std::string> names = m_store.names(in[0].given() ? in[0].text() : "");
                     return ScriptValue::table(std::vector<ScriptValue>(names.begin(), names.end()));
                 }},
        };
    }

    void hashState(StateHash& hash) const override { m_store.hashState(hash); }

private:
    ScriptValue set(const std::string& name, const ScriptValue& value) {
        if (const Result<> kept = m_store.set(name, value); !kept) {
            throw ScriptError("{}", kept.error().message);
        }
        return {};
    }

    double add(const std::string& name, double amount) {
        const ScriptValue old = m_store.find(name);
        if (old.given() && !old.is(ScriptValue::Kind::Number)) {
            throw ScriptError("'{}' holds {}, not a number", name, old.describe());
        }
        const double sum = amount + (old.given() ? old.exactNumber() : 0);
        set(name, sum);
        return sum;
    }

    ScriptStore& m_store;
};

} // namespace

std::unique_ptr<ScriptModule> basicsModule(Runner& runner) {
    return std::make_unique<Basics>(runner);
}

std::unique_ptr<ScriptModule> storeModule(ScriptStore& store) {
    return std::make_unique<StoreModule>(store);
}

} // namespace kke::script
