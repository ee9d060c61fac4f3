#include "lua/KeyOrder.h"

#include "lua/Marshal.h"

#include <algorithm>
#include <bit>
#include <tuple>

namespace kke {
namespace {

struct KeyRank {
    int type = LUA_TNIL;
    double number = 0;
    std::int64_t whole = 0; ///< An integer too large for `number` to tell apart, or a serial.
    std::string_view text;
    lua_Integer position = 0;

    bool operator<(const KeyRank& other) const {
        return std::tie(type, number, whole, text) < std::tie(other.type, other.number, other.whole, other.text);
    }
};

/// A C function with no upvalues is a bare address in the program.
bool isBareFunction(lua_State* lua, int index) {
    if (lua_iscfunction(lua, index) == 0) {
        return false;
    }
    if (lua_getupvalue(lua, index, 1) == nullptr) {
        return true;
    }
    lua_pop(lua, 1);
    return false;
}

KeyRank rankOf(lua_State* lua, int index) {
    KeyRank rank{.type = lua_type(lua, index)};
    switch (rank.type) {
    case LUA_TNIL:
        break;
    case LUA_TBOOLEAN:
        rank.whole = lua_toboolean(lua, index);
        break;
    case LUA_TNUMBER:
        rank.number = lua_tonumber(lua, index);
        rank.whole = lua_tointeger(lua, index);
        break;
    case LUA_TSTRING:
        rank.text = {lua_tostring(lua, index), lua_rawlen(lua, index)};
        break;
    case LUA_TUSERDATA:
        rank.whole = static_cast<std::int64_t>(static_cast<UserdataHeader*>(lua_touserdata(lua, index))->serial);
        break;
    case LUA_TTHREAD:
        rank.whole = static_cast<std::int64_t>(serialOf(lua_getextraspace(lua_tothread(lua, index))));
        break;
    default:
        if (isBareFunction(lua, index)) {
            // The program and Lua's library each move as a whole, and the program lies lower.
            rank.number = static_cast<double>(reinterpret_cast<std::uintptr_t>(lua_topointer(lua, index)));
        } else {
            rank.whole = static_cast<std::int64_t>(serialOf(lua_topointer(lua, index)));
        }
    }
    return rank;
}

} // namespace

int sortedKeys(lua_State* lua) {
    lua_settop(lua, 1);
    lua_newtable(lua);
    lua_Integer count = 0;
    for (lua_pushnil(lua); lua_next(lua, 1) != 0;) {
        lua_pop(lua, 1);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, 2, ++count);
    }
    auto* ranks = static_cast<KeyRank*>(lua_newuserdatauv(lua, count * sizeof(KeyRank), 0));
    for (lua_Integer position = 1; position <= count; ++position) {
        lua_rawgeti(lua, 2, position);
        std::construct_at(ranks + position - 1, rankOf(lua, lua_gettop(lua)))->position = position;
        lua_pop(lua, 1);
    }
    std::sort(ranks, ranks + count);
    lua_createtable(lua, static_cast<int>(count), 0);
    for (lua_Integer position = 1; position <= count; ++position) {
        lua_rawgeti(lua, 2, ranks[position - 1].position);
        lua_rawseti(lua, -2, position);
    }
    spend(lua, count * std::bit_width(static_cast<std::uint64_t>(count)) / 2);
    return 1;
}

int orderedNext(lua_State* lua) {
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    const KeyRank after = rankOf(lua, 2);
    KeyRank best;
    lua_pushnil(lua);
    for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_pop(lua, 1)) {
        if (const KeyRank rank = rankOf(lua, 4); after < rank && (best.type == LUA_TNIL || rank < best)) {
            best = rank;
            lua_copy(lua, 4, 3);
        }
        ++ScriptState::of(lua).spent.instructions;
    }
    spend(lua, 0);
    if (best.type == LUA_TNIL) {
        return 1;
    }
    lua_pushvalue(lua, 3);
    lua_rawget(lua, 1);
    return 2;
}

int repeatableText(lua_State* lua) {
    luaL_checkany(lua, 1);
    if (lua_type(lua, 1) < LUA_TTABLE || luaL_getmetafield(lua, 1, "__tostring") != LUA_TNIL) {
        luaL_tolstring(lua, 1, nullptr);
    } else {
        const char* type = luaL_getmetafield(lua, 1, "__name") == LUA_TSTRING ? lua_tostring(lua, -1) : nullptr;
        lua_pushfstring(lua, "%s: %I", type != nullptr ? type : luaL_typename(lua, 1),
                        static_cast<lua_Integer>(rankOf(lua, 1).whole));
    }
    return 1;
}

} // namespace kke
