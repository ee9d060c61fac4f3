#pragma once

// Lua's own order of keys depends on addresses and on a seed that changes with every run. These Lua functions use
// one that does not: booleans, numbers and strings by value, then everything else by when it was made.

#include <lua.hpp>

namespace kke {

/// `sortedKeys(table)`: a list of its keys.
int sortedKeys(lua_State* lua);

/// `next(table, key)`
int orderedNext(lua_State* lua);

/// `tostring(value)`, with no address in it.
int repeatableText(lua_State* lua);

} // namespace kke
