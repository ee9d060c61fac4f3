#pragma once

// Lua's matcher backtracks, can take years, and cannot be interrupted. So each search is rehearsed here first, step for
// step, under the instruction limit. The results and the errors still come from Lua.

#include <lua.hpp>

namespace kke {

enum class PatternUse { Find, Match, Iterate, Replace }; ///< string.find, match, gmatch and gsub

/// Takes that function's arguments from the stack, and leaves them. May raise.
void spendOnSearch(lua_State* lua, PatternUse use);

} // namespace kke
