#include <kke/script/detail/Runner.h>

#include <algorithm>

namespace kke::script {
namespace {

constexpr double kLongestCall = 5;       ///< s
constexpr std::size_t kMaxProblems = 10; ///< Of one script.

/// A call that made this many things before a quota refused one is a runaway, and would do the same again.
constexpr std::size_t kManyMade = 100;

/// "rules.lua:7"
std::string_view placeOf(std::string_view message) {
    return message.substr(0, message.find(": "));
}

} // namespace

Runner::Runner(const ScriptHostSettings& settings, Log& log)
    : m_settings(settings),
      m_log(log),
      m_vm({.memoryBytes = settings.memoryBytes,
            .instructions = settings.instructions,
            .seed = settings.seed,
            .seconds = kLongestCall},
           log) {}

Script& Runner::create(const std::string& file) {
    ++m_lastId.value;
    return m_scripts[m_lastId] = {.id = m_lastId, .file = file, .globals = m_vm.newGlobals()};
}

Script* Runner::find(ScriptId id) {
    const auto found = m_scripts.find(id);
    return found != m_scripts.end() ? &found->second : nullptr;
}

Script* Runner::find(std::string_view file) {
    const auto found = std::ranges::find_if(m_scripts, [&](const auto& entry) { return entry.second.file == file; });
    return found != m_scripts.end() ? &found->second : nullptr;
}

Script& Runner::caller() {
    Script* script = find(m_current);
    if (script == nullptr || script->halted) {
        throw ScriptError("the script has been stopped");
    }
    return *script;
}

std::optional<ScriptValue> Runner::call(ScriptId id, const ScriptValue& function, ScriptArguments arguments) {
    Script* script = find(id);
    if (script == nullptr || script->halted) {
        return std::nullopt;
    }
    const std::size_t madeBefore = m_removals.size();
    const ScriptOutcome outcome = attempt(*script, function, arguments);
    const bool refused = !outcome.result && !m_refusal.empty() && outcome.result.error().message.contains(m_refusal);
    if ((outcome.passed == ScriptLimit::Instructions && !outcome.result) ||
        (refused && m_removals.size() >= madeBefore + kManyMade)) {
        halt(*script, outcome.result.error().message);
    } else if (outcome.passed == ScriptLimit::None && !outcome.result) {
        report(*script, outcome.result.error().message);
    }
    // An inner call's work is part of the outer one's.
    script->work += m_current ? 0 : outcome.work;
    if (script->work > 2 * m_settings.instructions) {
        halt(*script, formatText("{}: the script's hooks and timers passed their limit of {} instructions in one tick",
                                 script->file, 2 * m_settings.instructions));
    }
    if (refused || script->halted) {
        takeBack(madeBefore);
    }
    if (!m_current) {
        m_removals.clear();
        m_refusal.clear();
    }
    return outcome.result ? std::optional(*outcome.result) : std::nullopt;
}

std::optional<ScriptValue> Runner::runFile(ScriptId id, const ScriptValue& chunk) {
    const std::size_t madeBefore = m_removals.size();
    std::optional<ScriptValue> results = call(id, chunk);
    m_removals.resize(std::min(madeBefore, m_removals.size()));
    return results;
}

void Runner::ifRunaway(std::function<void()> remove) {
    if (m_current) {
        m_removals.push_back(std::move(remove));
    }
}

void Runner::takeBack(std::size_t first) {
    for (; m_removals.size() > first; m_removals.pop_back()) {
        m_removals.back()();
    }
}

ScriptOutcome Runner::attempt(Script& script, const ScriptValue& function, ScriptArguments arguments) {
    const ScriptId outer = std::exchange(m_current, script.id);
    ScriptOutcome outcome = m_vm.callApart(function, arguments, script.id.value, script.file);
    m_current = outer;
    for (const ScriptAccount account : m_vm.gluttons()) {
        Script* glutton = find(ScriptId{account});
        if (glutton == nullptr || glutton->halted) {
            continue;
        }
        halt(*glutton,
             glutton == &script && outcome.passed == ScriptLimit::Memory && !outcome.result
                 ? outcome.result.error().message
                 : formatText("{}: the scripts passed their memory limit of {} KB, and this one held the most",
                              glutton->file, m_settings.memoryBytes >> 10));
    }
    return outcome;
}

void Runner::report(Script& script, const std::string& message) {
    if (!script.halted && script.problems.size() < kMaxProblems &&
        !std::ranges::contains(script.problems, placeOf(message), placeOf)) {
        m_log.error("{}", script.problems.emplace_back(message));
    }
}

void Runner::halt(Script& script, std::string_view reason) {
    if (!std::exchange(script.halted, true)) {
        script.problems.push_back(formatText("{} ({} is stopped until it is saved again)", reason, script.file));
        m_log.error("{}", script.problems.back());
        m_halted.push_back(script.id);
    }
}

ScriptId Runner::takeHalted() {
    std::erase_if(m_halted, [this](ScriptId id) { return !m_scripts.contains(id); });
    if (m_halted.empty()) {
        return {};
    }
    const ScriptId last = m_halted.back();
    m_halted.pop_back();
    return last;
}

void Runner::beginTick() {
    ++m_ticks;
    for (auto& [id, script] : m_scripts) {
        script.work = 0;
    }
}

void Runner::hashState(StateHash& hash) const {
    hash.add(m_ticks);
    for (const auto& [id, script] : m_scripts) {
        hash.add(id);
        hash.addText(script.file);
        hash.add(script.halted);
    }
    m_vm.hashState(hash);
}

} // namespace kke::script
