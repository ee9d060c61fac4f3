#pragma once

// Calls from C++ into Lua.

#include "lua/ScriptState.h"

namespace kke {

/// Calls the function that `pushFunction` pushes, under the limits, and copies its first result. `pushFunction` may
/// raise. `name` stands in front of an error that has no line. Throws LocatedScriptError.
ScriptValue callScript(ScriptState& state, const std::function<void(lua_State*)>& pushFunction,
                       ScriptArguments arguments, std::string_view name);

/// See ScriptVM::callApart.
ScriptOutcome callScriptApart(ScriptState& state, const ScriptValue& function, ScriptArguments arguments,
                              ScriptAccount account, std::string_view name);

/// `message`, with `name` in front unless it has a file and line.
[[nodiscard]] std::string withLocation(std::string_view message, std::string_view name);

} // namespace kke
