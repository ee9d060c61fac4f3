#pragma once

#include "lua/ScriptState.h"

namespace kke {

/// Copies a value out of Lua. It never raises; it throws ScriptError for what cannot be copied.
[[nodiscard]] ScriptValue readValue(lua_State* lua, int index);

/// These may raise, and never throw.
void pushValue(lua_State* lua, const ScriptValue& value);
void pushBinding(lua_State* lua, const ScriptBinding& binding);

/// Pushes the table of an object type's methods.
void pushMethods(lua_State* lua, const char* type);

/// The first member of every userdata, so that it can be a table key with a place in the order.
struct UserdataHeader {
    enum class Kind : std::uint8_t { Vec, Boxed };
    std::uint64_t serial;
    Kind kind;
};

/// Pushes "`what` has no 'key'; did you mean ...?", choosing among the keys of `table`.
void pushUnknownKey(lua_State* lua, int table, const char* what, const char* key);

/// Raises that for the key at index 2.
int raiseUnknownKey(lua_State* lua, int table, const char* what);

} // namespace kke
