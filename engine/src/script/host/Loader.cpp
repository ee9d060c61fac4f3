#include <kke/script/detail/Loader.h>

#include <algorithm>
#include <ranges>

namespace kke::script {
namespace {

using Stage = Script::Stage;

bool isAtTop(const std::string& file) {
    return !file.contains('/');
}

/// "lib.maze", "lib/maze" and "lib/maze.lua" are all lib/maze.lua.
std::string fileFor(std::string_view name) {
    std::string file(name.substr(0, name.size() - (name.ends_with(".lua") ? 4 : 0)));
    std::ranges::replace(file, '.', '/');
    if (file.empty() || file.starts_with('/') || file.contains("//") || file.contains('\\') || file.contains(':')) {
        throw ScriptError("'{}' is not a name inside the scripts' folder; write 'lib.maze' for lib/maze.lua", name);
    }
    return file + ".lua";
}

} // namespace

bool isServerScript(const std::string& file) {
    return Path(file).filename().string().starts_with("sv_");
}

Loader::Loader(const ScriptHostSettings& settings, Runner& runner, Hooks& hooks,
               const std::vector<ScriptModule*>& modules)
    : m_settings(settings), m_runner(runner), m_hooks(hooks), m_modules(modules), m_shared(runner.vm().newTable()) {
    runner.vm().setGlobal("shared", m_shared);
}

ScriptFunction Loader::requireFunction() {
    return {.name = "require",
            .about = "Runs another file of the scripts' folder, unless it has run already, and gives what it returned.",
            .parameters = {{"name", "string", "'lib.maze' for lib/maze.lua"}},
            .returns = "any",
            .run = [this](ScriptArguments in) { return require(nameFrom(in[0])); }};
}

bool Loader::mayRun(const std::string& file) const {
    return m_settings.server || !isServerScript(file);
}

ScriptValue Loader::require(std::string_view name) {
    constexpr std::size_t kMaxMissing = 100;
    const std::string file = fileFor(name);
    if (Script& caller = m_runner.caller(); caller.required.size() < m_sources.size() + kMaxMissing) {
        caller.required.insert(file);
    }
    if (!m_sources.contains(file)) {
        const auto keys = std::views::keys(m_sources);
        const std::vector<std::string_view> files(keys.begin(), keys.end());
        throw ScriptError("there is no {}; the nearest is {}", file, nearestWord(file, files));
    }
    if (!mayRun(file)) {
        throw ScriptError("{} runs only offline or on the host", file);
    }
    const Script* found = m_runner.find(file);
    const Script& script = found != nullptr ? *found : run(file);
    if (script.stage == Stage::Loading) {
        throw ScriptError("{} requires itself, through this file", file);
    }
    if (script.stage != Stage::Loaded) {
        throw ScriptError("{} has an error", file);
    }
    return script.exported.given() ? script.exported : ScriptValue(true);
}

Script& Loader::run(const std::string& file) {
    Script& script = m_runner.create(file);
    const auto chunk = m_runner.vm().compile(m_sources.at(file), file, script.globals);
    if (!chunk) {
        script.stage = Stage::Uncompiled;
        m_runner.report(script, chunk.error().message);
        return script;
    }
    const auto results = m_runner.runFile(script.id, *chunk);
    script.stage = results ? Stage::Loaded : Stage::Failed;
    if (results && !results->values().empty()) {
        script.exported = results->values()[0];
    }
    m_awaitingInit.push_back(script.id);
    return script;
}

bool Loader::accept(const std::string& file, const std::string& text) {
    m_rejected.erase(file);
    if (const Script* old = m_runner.find(file); old != nullptr && old->stage != Stage::Uncompiled) {
        if (const auto chunk = m_runner.vm().compile(text, file, {}); !chunk) {
            m_rejected[file] = chunk.error().message + " (the version before it still runs)";
            m_runner.log().error("{}", m_rejected[file]);
            return false;
        }
        m_runner.log().info("reloading {}", file);
    }
    m_sources[file] = text;
    return true;
}

void Loader::reload(const ScriptSources& changed, std::span<const std::string> deleted) {
    std::set<std::string> files(deleted.begin(), deleted.end());
    for (const std::string& file : deleted) {
        m_sources.erase(file);
        m_rejected.erase(file);
    }
    for (const auto& [file, text] : changed) {
        if (accept(file, text)) {
            files.insert(file);
        }
    }
    restart(std::move(files));
    settle();
    unloadUnused();
}

void Loader::setServer(bool server) {
    if (std::exchange(m_settings.server, server) == server) {
        return;
    }
    std::set<std::string> files;
    std::ranges::copy_if(std::views::keys(m_sources), std::inserter(files, files.end()), isServerScript);
    restart(std::move(files));
    settle();
    unloadUnused();
}

void Loader::restart(std::set<std::string> files) {
    for (std::size_t before = 0; std::exchange(before, files.size()) != files.size();) {
        for (const auto& [id, script] : m_runner.scripts()) {
            if (std::ranges::any_of(script.required, [&](const std::string& file) { return files.contains(file); })) {
                files.insert(script.file);
            }
        }
    }
    unload(files);
    for (const auto& [file, text] : m_sources) {
        if (isAtTop(file) && mayRun(file) && m_runner.find(file) == nullptr) {
            run(file);
        }
    }
}

void Loader::unload(const std::set<std::string>& files) {
    for (const ScriptId id : std::views::reverse(m_initialised)) {
        if (files.contains(m_runner.find(id)->file)) {
            m_hooks.run("Shutdown", {}, id);
        }
    }
    std::vector<ScriptId> leaving;
    for (const auto& [id, script] : std::views::reverse(m_runner.scripts())) {
        if (files.contains(script.file)) {
            leaving.push_back(id);
        }
    }
    for (const ScriptId id : leaving) {
        m_runner.find(id)->halted = true; // A module may emit events as it clears up.
    }
    for (const ScriptId id : leaving) {
        forget(id);
        m_runner.erase(id);
        std::erase(m_awaitingInit, id);
        std::erase(m_initialised, id);
    }
}

void Loader::unloadUnused() {
    std::set<std::string> unused;
    std::vector<const Script*> used;
    for (const auto& [id, script] : m_runner.scripts()) {
        if (isAtTop(script.file)) {
            used.push_back(&script);
        } else {
            unused.insert(script.file);
        }
    }
    for (std::size_t index = 0; index < used.size(); ++index) {
        for (const std::string& file : used[index]->required) {
            if (unused.erase(file) > 0) {
                used.push_back(m_runner.find(file));
            }
        }
    }
    unload(unused);
}

void Loader::forget(ScriptId id) {
    for (ScriptModule* module : m_modules) {
        module->forget(id);
    }
}

void Loader::stop() {
    m_rejected.clear();
    std::set<std::string> files;
    for (const auto& [id, script] : m_runner.scripts()) {
        files.insert(script.file);
    }
    unload(files);
}

void Loader::settle() {
    for (;;) {
        if (const std::vector<ScriptAccount> gluttons = m_runner.vm().gluttons(); !gluttons.empty()) {
            freeGlutton(ScriptId{gluttons.front()});
        } else if (const ScriptId halted = m_runner.takeHalted()) {
            for (ScriptModule* module : m_modules) {
                module->halt(halted);
            }
        } else if (!m_awaitingInit.empty()) {
            m_initialised.push_back(m_awaitingInit.front());
            m_awaitingInit.erase(m_awaitingInit.begin());
            m_hooks.run("Init", {}, m_initialised.back());
        } else {
            return;
        }
    }
}

void Loader::freeGlutton(ScriptId id) {
    ScriptVM& vm = m_runner.vm();
    if (Script* script = m_runner.find(id)) {
        forget(id);
        script->stage = Stage::Failed;
        script->globals = vm.newGlobals();
        script->exported = {};
        script->required.clear();
    }
    vm.removeMadeBy(m_shared, id.value);
    vm.collectGarbage();
    const bool stillFull = vm.gluttons().size() == 1 && vm.memoryUsed() > m_settings.memoryBytes;
    if (stillFull || vm.memoryUsed(id.value) > m_settings.memoryBytes / 4) {
        m_runner.log().warn("the scripts hold the memory of one that has stopped, so they start again with nothing in "
                            "shared");
        restartWithNothingShared();
    }
    vm.pardon(id.value);
}

void Loader::restartWithNothingShared() {
    std::set<std::string> files;
    for (const auto& [id, script] : m_runner.scripts()) {
        if (!script.halted) {
            files.insert(script.file);
        }
    }
    unload(files);
    m_shared = m_runner.vm().newTable();
    m_runner.vm().setGlobal("shared", m_shared);
    restart({});
}

std::vector<ScriptProblem> Loader::problems() const {
    std::vector<ScriptProblem> problems;
    problems.reserve(m_rejected.size());
    for (const auto& [file, message] : m_rejected) {
        problems.push_back({file, message});
    }
    for (const auto& [id, script] : m_runner.scripts()) {
        for (const std::string& message : script.problems) {
            problems.push_back({script.file, message});
        }
    }
    std::ranges::stable_sort(problems, {}, &ScriptProblem::file);
    return problems;
}

} // namespace kke::script
