#pragma once

// A part of the Lua API, with the state behind it. The engine's namespaces are modules, and a game may add its own.
//
//     scripting.host().add(std::make_unique<Scores>());   // before start()

#include <kke/core/Handle.h>
#include <kke/core/StateHash.h>
#include <kke/input/Actions.h>
#include <kke/lua/ScriptFunction.h>

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kke {

/// One run of one script file. A reload makes a new one.
using ScriptId = Handle<struct ScriptTag>;

/// Everything here runs in the tick.
class ScriptModule {
public:
    virtual ~ScriptModule() = default;

    /// Asked once, when the module is added.
    [[nodiscard]] virtual std::vector<ScriptFunction> functions() = 0;
    [[nodiscard]] virtual std::vector<ScriptEvent> events() const { return {}; }

    /// Gets each of the tick's commands, and ignores those that are not its own.
    virtual void obey(std::string_view /*command*/) {}

    /// Before the timers, Think and Tick.
    virtual void beginTick(std::span<const Actions> /*players*/) {}

    /// After the world has stepped: the time to emit what happened in it.
    virtual void endTick() {}

    /// The script has been stopped, and gets no more calls. Give back what the player needs in order to go on, such as
    /// the controls. forget() comes later.
    virtual void halt(ScriptId /*script*/) {}

    /// Removes all that the script made.
    virtual void forget(ScriptId /*script*/) {}

    virtual void hashState(StateHash& /*hash*/) const {}
};

} // namespace kke
