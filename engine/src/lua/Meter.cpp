#include "lua/Meter.h"

#include "lua/KeyOrder.h"
#include "lua/PatternCost.h"
#include "lua/ScriptState.h"

#include <algorithm>
#include <array>

namespace kke {
namespace {

constexpr double kMovesPerInstruction = 4;

/// Runs Lua's own function in the wrapper's frame, so that its errors name the function and the line as ever.
int original(lua_State* lua) {
    return lua_tocfunction(lua, lua_upvalueindex(1))(lua);
}

void spendOnRange(lua_State* lua, lua_Integer first, lua_Integer last) {
    const double moves = static_cast<double>(last) - static_cast<double>(first);
    spend(lua, static_cast<std::int64_t>(std::clamp(moves / kMovesPerInstruction, 0.0, 1e18)));
}

/// For a function that reads all of its first argument.
int scanning(lua_State* lua) {
    spend(lua, 0, lua_type(lua, 1) == LUA_TSTRING ? lua_rawlen(lua, 1) : 0);
    return original(lua);
}

/// For a function that may give a million results.
int spreading(lua_State* lua) {
    const int results = original(lua);
    spend(lua, results);
    return results;
}

int repeat(lua_State* lua) {
    std::size_t piece = 0;
    std::size_t separator = 0;
    luaL_checklstring(lua, 1, &piece);
    luaL_checkinteger(lua, 2);
    luaL_optlstring(lua, 3, "", &separator);
    if (piece + separator == 0) { // Nothing would be allocated, so no limit would end it.
        lua_settop(lua, 1);
        return 1;
    }
    return original(lua);
}

int format(lua_State* lua) {
    std::size_t size = 0;
    const char* text = luaL_checklstring(lua, 1, &size);
    const std::string_view pattern(text, size);
    spend(lua, 0, size);
    int argument = 1;
    for (std::size_t at = pattern.find('%'); at < size; at = pattern.find('%', at + 1)) {
        at = std::min(pattern.find_first_not_of("-+ #.0123456789", at + 1), size);
        if (text[at] == '%' || ++argument > lua_gettop(lua)) {
            continue;
        }
        luaL_argcheck(lua, text[at] != 'p', argument, "%p is not available; use %s");
        if (lua_type(lua, argument) == LUA_TSTRING) {
            spend(lua, 0, lua_rawlen(lua, argument));
        } else if (text[at] == 's') {
            lua_pushcfunction(lua, repeatableText);
            lua_pushvalue(lua, argument);
            lua_call(lua, 1, 1);
            lua_replace(lua, argument);
        }
    }
    return original(lua);
}

template <PatternUse Use>
int searching(lua_State* lua) {
    spendOnSearch(lua, Use);
    return original(lua);
}

int move(lua_State* lua) {
    const lua_Integer first = luaL_checkinteger(lua, 2);
    spendOnRange(lua, first, luaL_checkinteger(lua, 3));
    return original(lua);
}

// The next three ask for a list's length once, and then keep to it: `__len` may answer differently each time.

int concat(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 4);
    if (lua_isnil(lua, 4)) {
        lua_pushinteger(lua, luaL_len(lua, 1));
        lua_replace(lua, 4);
    }
    const lua_Integer first = luaL_optinteger(lua, 3, 1);
    spendOnRange(lua, first, luaL_checkinteger(lua, 4));
    return original(lua);
}

int insert(lua_State* lua) {
    if (lua_gettop(lua) != 3) {
        return original(lua);
    }
    luaL_checktype(lua, 1, LUA_TTABLE);
    const lua_Integer size = luaL_len(lua, 1);
    const lua_Integer position = luaL_checkinteger(lua, 2);
    luaL_argcheck(lua, position >= 1 && position - 1 <= size && size < LUA_MAXINTEGER, 2, "position out of bounds");
    spendOnRange(lua, position, size);
    for (lua_Integer from = size; from >= position; --from) {
        lua_geti(lua, 1, from);
        lua_seti(lua, 1, from + 1);
    }
    lua_seti(lua, 1, position);
    return 0;
}

int remove(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    const lua_Integer size = luaL_len(lua, 1);
    lua_Integer position = luaL_optinteger(lua, 2, size);
    luaL_argcheck(lua, position == size || (position >= 1 && position - 1 <= size), 2, "position out of bounds");
    spendOnRange(lua, position, size);
    lua_geti(lua, 1, position);
    for (; position < size; ++position) {
        lua_geti(lua, 1, position + 1);
        lua_seti(lua, 1, position);
    }
    lua_pushnil(lua);
    lua_seti(lua, 1, position);
    return 1;
}

/// A coroutine counts its own instructions, in thousands, and may end before the first thousand is reported.
int create(lua_State* lua) {
    constexpr int kCoroutineCost = 500;
    spend(lua, kCoroutineCost);
    const int results = original(lua);
    startCounting(lua_tothread(lua, -1));
    return results;
}

struct Wrapper {
    const char* library;
    const char* name;
    lua_CFunction function;
};

constexpr auto kWrappers = std::to_array<Wrapper>({
    {"_G", "tonumber", scanning},
    {"coroutine", "create", create},
    {"string", "byte", spreading},
    {"string", "find", searching<PatternUse::Find>},
    {"string", "format", format},
    {"string", "gmatch", searching<PatternUse::Iterate>},
    {"string", "gsub", searching<PatternUse::Replace>},
    {"string", "match", searching<PatternUse::Match>},
    {"string", "pack", scanning},
    {"string", "packsize", scanning},
    {"string", "rep", repeat},
    {"string", "unpack", scanning},
    {"table", "concat", concat},
    {"table", "insert", insert},
    {"table", "move", move},
    {"table", "remove", remove},
    {"table", "unpack", spreading},
    {"utf8", "codepoint", spreading},
    {"utf8", "len", scanning},
    {"utf8", "offset", scanning},
});

} // namespace

void meterLibraries(lua_State* lua) {
    for (const Wrapper& wrapper : kWrappers) {
        lua_getglobal(lua, wrapper.library);
        lua_getfield(lua, -1, wrapper.name);
        lua_pushcclosure(lua, wrapper.function, 1);
        lua_setfield(lua, -2, wrapper.name);
        lua_pop(lua, 1);
    }
}

} // namespace kke
