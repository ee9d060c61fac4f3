#include "script/host/Timers.h"

#include <kke/script/detail/Hooks.h>

#include <algorithm>

namespace kke::script {

std::vector<ScriptFunction> Timers::functions() {
    const ScriptParameter name{"name", "string|number", "Each script has its own names"};
    const ScriptParameter seconds{"seconds", "number", "Of game time; one tick at the least", {}, 0};
    const ScriptParameter callback{"callback", "function"};
    return {
        {.name = "timer.Simple",
         .about = "Calls a function once, after a while.",
         .parameters = {seconds, callback},
         .run =
             [this](ScriptArguments in) {
                 add(std::nullopt, in[0].exactNumber(), 1, in[1]);
                 return ScriptValue();
             }},
        {.name = "timer.Create",
         .about = "Calls a function again and again. It replaces a timer of the same name.",
         .parameters = {name, seconds, {"repeats", "integer", "How many times; 0 is for ever", {}, 0}, callback},
         .run =
             [this](ScriptArguments in) {
                 remove(findOwn(nameFrom(in[0])));
                 add(nameFrom(in[0]), in[1].exactNumber(), in[2].integer(), in[3]);
                 return ScriptValue();
             }},
        {.name = "timer.Remove",
         .about = "Stops a timer that this script created, if there is one.",
         .parameters = {name},
         .run =
             [this](ScriptArguments in) {
                 remove(findOwn(nameFrom(in[0])));
                 return ScriptValue();
             }},
        {.name = "timer.Exists",
         .about = "Whether this script has a timer of that name that is still to run.",
         .parameters = {name},
         .returns = "boolean",
         .run = [this](ScriptArguments in) { return findOwn(nameFrom(in[0])) != m_timers.end(); }},
    };
}

void Timers::add(std::optional<std::string> name, double seconds, int runs, const ScriptValue& function) {
    Script& script = m_runner.caller();
    if (m_quota.used(script.id) == kMaxTimers) { // An error alone would leave them all running, in every tick.
        m_runner.halt(script, formatText("{}: the script passed its limit of {} timers; does each one start others?",
                                         script.file, kMaxTimers));
    }
    m_quota.take(script.id);
    ++m_lastSerial;
    if (name) {
        m_named[{script.id, *name}] = m_lastSerial;
    }
    const double interval = std::max(seconds * kTicksPerSecond, 1.0);
    const double due = static_cast<double>(m_runner.ticks()) + interval;
    m_timers[m_lastSerial] = {script.id, std::move(name), function, interval, due, runs};
    m_runner.ifRunaway([this, serial = m_lastSerial] { remove(m_timers.find(serial)); });
}

Timers::Table::iterator Timers::findOwn(const std::string& name) {
    const auto found = m_named.find({m_runner.current(), name});
    return found != m_named.end() ? m_timers.find(found->second) : m_timers.end();
}

void Timers::remove(Table::iterator timer) {
    if (timer == m_timers.end()) {
        return;
    }
    if (timer->second.name) {
        m_named.erase({timer->second.owner, *timer->second.name});
    }
    m_quota.giveBack(timer->second.owner);
    m_timers.erase(timer);
}

void Timers::runDue() {
    constexpr double kRounding = 1e-4; // ticks
    const double now = static_cast<double>(m_runner.ticks()) + kRounding;
    for (auto next = m_timers.begin(); next != m_timers.end();) {
        if (next->second.due > now) {
            ++next;
            continue;
        }
        const auto [serial, timer] = *next; // A copy: the function may remove any timer.
        next->second.due += timer.interval;
        if (timer.runsLeft > 0 && --next->second.runsLeft == 0) {
            remove(next);
        }
        m_runner.call(timer.owner, timer.function);
        next = m_timers.upper_bound(serial);
    }
}

void Timers::forget(ScriptId script) {
    std::erase_if(m_timers, [&](const auto& entry) { return entry.second.owner == script; });
    std::erase_if(m_named, [&](const auto& entry) { return entry.first.first == script; });
    m_quota.forget(script);
}

void Timers::hashState(StateHash& hash) const {
    for (const auto& [serial, timer] : m_timers) {
        hash.add(serial);
        hash.add(timer.interval);
        hash.add(timer.due);
        hash.add(timer.runsLeft);
    }
}

} // namespace kke::script
