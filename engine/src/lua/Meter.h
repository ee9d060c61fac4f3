#pragma once

#include <lua.hpp>

namespace kke {

/// Wraps the functions of Lua's libraries that can work for long in one call, so that the work counts as instructions,
/// and keeps addresses out of `string.format`. May raise.
void meterLibraries(lua_State* lua);

} // namespace kke
