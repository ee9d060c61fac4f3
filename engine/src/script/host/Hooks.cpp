#include <kke/script/detail/Hooks.h>

#include <algorithm>

namespace kke::script {

std::string nameFrom(const ScriptValue& value) {
    constexpr std::size_t kLongestName = 200;
    if (!value.is(ScriptValue::Kind::Text)) {
        return value.describe();
    }
    if (value.text().size() > kLongestName) {
        throw ScriptError("a name may have at most {} letters, not {}", kLongestName, value.text().size());
    }
    return value.text();
}

std::vector<ScriptFunction> Hooks::functions() {
    const ScriptParameter event{"event", "string", "One of the engine's events, or a name of your own for hook.Run"};
    const ScriptParameter id{"id", "string|number", "Your name for the hook. Each script has its own names"};
    return {
        {.name = "hook.Add",
         .about = "Calls a function whenever an event happens. Adding the same id again replaces the function.",
         .parameters = {event, id, {"callback", "function", "Gets the event's arguments"}},
         .run =
             [this](ScriptArguments in) {
                 add(nameFrom(in[0]), nameFrom(in[1]), in[2]);
                 return ScriptValue();
             }},
        {.name = "hook.Remove",
         .about = "Removes a hook that this script added, if there is one.",
         .parameters = {event, id},
         .run =
             [this](ScriptArguments in) {
                 if (Hook* hook = findOwn(nameFrom(in[0]), nameFrom(in[1]))) {
                     remove(*hook);
                 }
                 return ScriptValue();
             }},
        {.name = "hook.Run",
         .about =
             "Runs every script's hooks for an event, now. Gives what the first hook that returns anything returns.",
         .parameters = {event, {"...", "reference", "Passed on as they are; tables are not copied"}},
         .returns = "any",
         .run = [this](ScriptArguments in) { return runFromScript(nameFrom(in[0]), in.subspan(1)); },
         .cost = 100},
    };
}

std::vector<ScriptEvent> Hooks::events() const {
    const ScriptParameter step{"dt", "number", "s; always 1/60"};
    return {
        {"Init", "Once, when all the scripts have run; and again for a script that has been reloaded."},
        {"Think", "Sixty times a second, after the timers and before the world moves.", {step}},
        {"Tick", "Just after Think, with the tick's number.", {step, {"tick", "integer", "Counts from 1"}}},
        {"Shutdown", "Before the script is reloaded or removed, and when the game ends. What it made still exists."},
    };
}

void Hooks::add(const std::string& event, const std::string& id, const ScriptValue& function) {
    const Script& script = m_runner.caller();
    if (Hook* hook = findOwn(event, id)) {
        hook->function = function;
        return;
    }
    m_quota.take(script.id);
    m_added(event);
    List& list = m_hooks[event];
    const auto place = std::ranges::upper_bound(list, script.file, {}, &Hook::file);
    const std::weak_ptr added = *list.insert(place, std::make_shared<Hook>(script.id, script.file, id, function));
    m_runner.ifRunaway([this, added] {
        if (const auto hook = added.lock(); hook && hook->function.given()) {
            remove(*hook);
        }
    });
}

void Hooks::remove(Hook& hook) {
    hook.function = {};
    m_quota.giveBack(hook.owner);
    sweep();
}

Hooks::Hook* Hooks::findOwn(const std::string& event, const std::string& id) {
    const auto list = m_hooks.find(event);
    if (list == m_hooks.end()) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(
        list->second, [&](const auto& hook) { return hook->owner == m_runner.current() && hook->id == id; });
    return found != list->second.end() ? found->get() : nullptr;
}

ScriptValue Hooks::run(std::string_view event, ScriptArguments arguments, ScriptId only) {
    const auto found = m_hooks.find(event);
    ScriptValue answer;
    for (const auto& hook : found != m_hooks.end() ? List(found->second) : List()) {
        if (!m_runner.vm().withinLimits()) { // Each hook has limits of its own, and the script that runs them pays.
            break;
        }
        if (const ScriptValue function = hook->function; function.given() && (!only || hook->owner == only)) {
            const auto results = m_runner.call(hook->owner, function, arguments);
            if (!answer.given() && results && !results->values().empty() && results->values()[0].given()) {
                answer = *results;
            }
        }
    }
    return answer;
}

ScriptValue Hooks::runFromScript(const std::string& event, ScriptArguments arguments) {
    constexpr int kDeepest = 16;
    std::ignore = m_runner.caller();
    if (m_depth == kDeepest) {
        throw ScriptError("events are more than {} deep; does a hook for '{}' run its own event?", kDeepest, event);
    }
    ++m_depth;
    ScriptValue answer = run(event, arguments);
    --m_depth;
    return answer;
}

void Hooks::forget(ScriptId script) {
    for (auto& [event, list] : m_hooks) {
        for (const auto& hook : list) {
            if (hook->owner == script) {
                hook->function = {};
            }
        }
    }
    m_quota.forget(script);
    sweep();
}

void Hooks::sweep() {
    for (auto& [event, list] : m_hooks) {
        std::erase_if(list, [](const auto& hook) { return !hook->function.given(); });
    }
    std::erase_if(m_hooks, [](const auto& entry) { return entry.second.empty(); });
}

void Hooks::hashState(StateHash& hash) const {
    for (const auto& [event, list] : m_hooks) {
        hash.addText(event);
        for (const auto& hook : list) {
            hash.add(hook->owner);
            hash.addText(hook->id);
        }
    }
}

} // namespace kke::script
