#pragma once

#include "lua/ScriptState.h"

namespace kke {

/// Of the arguments or results of one call.
inline constexpr int kMaxReferences = 250;

/// Keeps a script's value alive. It may outlive the VM.
class ScriptReference {
public:
    /// Throws ScriptError when there is no memory left.
    ScriptReference(lua_State* lua, int index);
    ~ScriptReference();
    ScriptReference(const ScriptReference&) = delete;
    ScriptReference& operator=(const ScriptReference&) = delete;

    /// Does nothing, and gives false, for another VM than its own.
    [[nodiscard]] bool push(lua_State* lua) const;

    /// As ScriptValue::operator().
    [[nodiscard]] ScriptValue call(ScriptArguments arguments) const;

private:
    std::weak_ptr<ScriptState> m_state;
    int m_slot = LUA_NOREF;
};

/// A reference to the value; nil stays nil. Both never raise, and may throw ScriptError.
[[nodiscard]] ScriptValue referTo(lua_State* lua, int index);
[[nodiscard]] ScriptValue referToFunction(lua_State* lua, int index);

} // namespace kke
