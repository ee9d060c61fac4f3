#include "script/host/Basics.h"
#include "script/host/EventHint.h"
#include "script/host/StoreModule.h"
#include "script/host/Timers.h"

#include <kke/script/ScriptHost.h>
#include <kke/script/ScriptQuota.h>
#include <kke/script/detail/Loader.h>
#include <kke/script/detail/ScriptStore.h>

#include <algorithm>

namespace kke {
namespace {

constexpr std::string_view kSave = "lua.save "; ///< The file's name follows, then a line break and the text.
constexpr std::string_view kDelete = "lua.delete ";

} // namespace

std::string reloadCommand(std::string_view file, std::optional<std::string_view> text) {
    return text ? formatText("{}{}\n{}", kSave, file, *text) : formatText("{}{}", kDelete, file);
}

struct ScriptHost::State {
    State(const ScriptHostSettings& settings, Log& log)
        : runner(settings, log),
          hooks(runner, [this](const std::string& event) { hint(event); }),
          timers(runner),
          loader(settings, runner, hooks, modules) {}

    void hint(const std::string& event) {
        constexpr std::size_t kMaxHints = 20;
        if (hinted.size() == kMaxHints || hinted.contains(event)) {
            return;
        }
        if (const std::string_view meant = script::eventMeantBy(event, events, loader.sources()); !meant.empty()) {
            hinted.insert(event);
            runner.log().warn("{}: hook.Add: the engine has no event '{}'; did you mean '{}'?", runner.caller().file,
                              event, meant);
        }
    }

    /// Reloads all the files of one tick together.
    void obey(std::span<const std::string> commands) {
        ScriptSources changed;
        std::vector<std::string> deleted;
        for (const std::string& command : commands) {
            if (const std::size_t end = command.find('\n'); command.starts_with(kSave) && end != std::string::npos) {
                changed[command.substr(kSave.size(), end - kSave.size())] = command.substr(end + 1);
            } else if (command.starts_with(kDelete)) {
                changed.erase(deleted.emplace_back(command.substr(kDelete.size())));
            } else {
                for (ScriptModule* module : modules) {
                    module->obey(command);
                }
            }
        }
        if (!changed.empty() || !deleted.empty()) {
            loader.reload(changed, deleted);
        }
    }

    std::vector<ScriptModule*> modules; ///< The hooks, the timers and `owned`.
    script::Runner runner;
    script::Hooks hooks;
    script::Timers timers;
    script::Loader loader;
    ScriptStore store;
    std::vector<std::unique_ptr<ScriptModule>> owned;
    std::vector<ScriptFunction> functions;
    std::vector<ScriptEvent> events;
    std::set<std::string> hinted;
    bool started = false;
};

ScriptHost::ScriptHost(const ScriptHostSettings& settings, Log& log) : m_state(std::make_unique<State>(settings, log)) {
    enlist(m_state->hooks);
    enlist(m_state->timers);
    define(m_state->loader.requireFunction());
    add(script::basicsModule(m_state->runner));
    add(script::storeModule(m_state->store));
}

ScriptHost::~ScriptHost() {
    while (!m_state->owned.empty()) { // A module may borrow from one that was added before it.
        m_state->owned.pop_back();
    }
}

void ScriptHost::enlist(ScriptModule& module) {
    m_state->modules.push_back(&module);
    for (ScriptFunction& function : module.functions()) {
        define(std::move(function));
    }
    for (ScriptEvent& event : module.events()) {
        m_state->events.push_back(std::move(event));
    }
}

void ScriptHost::add(std::unique_ptr<ScriptModule> module) {
    KKE_ASSERT(module != nullptr && !m_state->started);
    enlist(*m_state->owned.emplace_back(std::move(module)));
}

void ScriptHost::define(ScriptFunction function) {
    KKE_ASSERT(!m_state->started && !std::ranges::contains(m_state->functions, function.name, &ScriptFunction::name));
    KKE_ASSERT(function.run != nullptr);
    function.run = [&runner = m_state->runner, run = std::move(function.run)](ScriptArguments arguments) {
        try {
            return run(arguments);
        } catch (const ScriptQuotaError& error) {
            runner.noteRefusal(error.what());
            throw;
        }
    };
    m_state->runner.vm().define(function);
    m_state->functions.push_back(std::move(function));
}

void ScriptHost::start(const ScriptSources& sources) {
    KKE_ASSERT(!m_state->started);
    m_state->started = true;
    reload(sources);
}

void ScriptHost::reload(const ScriptSources& changed, std::span<const std::string> deleted) {
    KKE_ASSERT(!current());
    m_state->loader.reload(changed, deleted);
}

void ScriptHost::setServer(bool server) {
    KKE_ASSERT(!current());
    m_state->loader.setServer(server);
}

void ScriptHost::stop() {
    KKE_ASSERT(!current());
    m_state->loader.stop();
}

void ScriptHost::beginTick(std::span<const Actions> players, std::span<const std::string> commands) {
    KKE_ASSERT(!current());
    State& state = *m_state;
    state.loader.settle();
    state.obey(commands);
    state.runner.beginTick();
    for (ScriptModule* module : state.modules) {
        module->beginTick(players);
    }
    state.timers.runDue();
    const std::array<ScriptValue, 2> arguments{1.0 / kTicksPerSecond, state.runner.ticks()};
    emit("Think", std::span(arguments).first(1));
    emit("Tick", arguments);
    state.loader.settle();
}

void ScriptHost::endTick() {
    for (ScriptModule* module : m_state->modules) {
        module->endTick();
    }
    m_state->loader.settle();
}

ScriptId ScriptHost::current() const {
    return m_state->runner.current();
}

void ScriptHost::ifRunaway(std::function<void()> remove) {
    m_state->runner.ifRunaway(std::move(remove));
}

bool ScriptHost::hears(std::string_view event) const {
    return m_state->hooks.hears(event);
}

void ScriptHost::emit(std::string_view event, ScriptArguments arguments) {
    m_state->hooks.run(event, arguments);
}

void ScriptHost::call(ScriptId owner, const ScriptValue& function, ScriptArguments arguments) {
    m_state->runner.call(owner, ScriptValue(function), arguments); // A copy: the call may replace the module's own.
}

Result<ScriptValue> ScriptHost::evaluate(std::string_view source, const std::string& file) {
    KKE_ASSERT(!current());
    script::Runner& runner = m_state->runner;
    script::Script* running = runner.find(file);
    if (running == nullptr) {
        running = &runner.create(file);
        running->stage = script::Script::Stage::Uncompiled;
    }
    const auto chunk = runner.vm().compile(source, file, running->globals);
    KKE_TRY(chunk);
    const Result<ScriptValue> results = runner.attempt(*running, *chunk).result;
    m_state->loader.settle();
    KKE_TRY(results);
    return results->values().empty() ? ScriptValue() : runner.vm().copy(results->values()[0]);
}

std::vector<ScriptProblem> ScriptHost::problems() const {
    return m_state->loader.problems();
}

std::size_t ScriptHost::memoryUsed() const {
    return m_state->runner.vm().memoryUsed();
}

ScriptStore& ScriptHost::store() {
    return m_state->store;
}

std::span<const ScriptFunction> ScriptHost::functions() const {
    return m_state->functions;
}

std::span<const ScriptEvent> ScriptHost::events() const {
    return m_state->events;
}

std::string ScriptHost::reference() const {
    return referenceMarkdown(functions(), events());
}

std::string ScriptHost::definitions() const {
    std::vector<ScriptFunction> declared = m_state->functions;
    std::erase_if(declared, [](const ScriptFunction& function) {
        return function.name == "print" || function.name == "require"; // The editor knows these better.
    });
    return languageServerDefinitions(declared, events()) +
           "\n---One table for all scripts. It outlives reloads.\n---@type table<any, any>\nshared = {}\n";
}

void ScriptHost::hashState(StateHash& hash) const {
    m_state->runner.hashState(hash);
    for (const ScriptModule* module : m_state->modules) {
        module->hashState(hash);
    }
}

} // namespace kke
