#include "lua/HeapHash.h"

#include "lua/ScriptState.h"
#include "lua/VecType.h"

namespace kke {
namespace {

/// Uses the first two places of the stack: a set of what has been seen, and a list of what is still to be read.
class HeapWalk {
public:
    explicit HeapWalk(lua_State* lua) : m_lua(lua) {}

    std::uint64_t run() {
        lua_newtable(m_lua);
        lua_newtable(m_lua);
        for (lua_pushnil(m_lua); lua_next(m_lua, LUA_REGISTRYINDEX) != 0; lua_pop(m_lua, 1)) {
            visit(-1);
        }
        for (; m_waiting > 0; lua_settop(m_lua, kWaiting)) {
            if (lua_rawgeti(m_lua, kWaiting, m_waiting--) == LUA_TTABLE) {
                readTable();
            } else {
                readFunction();
            }
        }
        return m_sum;
    }

private:
    static constexpr int kSeen = 1;
    static constexpr int kWaiting = 2;
    static constexpr int kCurrent = 3;
    static constexpr std::size_t kTextRead = 256; ///< bytes

    void readTable() {
        if (luaL_getmetafield(m_lua, kCurrent, "__mode") != LUA_TNIL) {
            return; // What a weak table holds depends on when garbage was last collected.
        }
        for (lua_pushnil(m_lua); lua_next(m_lua, kCurrent) != 0; lua_pop(m_lua, 1)) {
            const std::uint64_t key = visit(-2);
            m_sum += mixSeeds(key, visit(-1));
        }
        if (lua_getmetatable(m_lua, kCurrent) != 0) {
            visit(-1);
        }
    }

    void readFunction() {
        for (int upvalue = 1; lua_getupvalue(m_lua, kCurrent, upvalue) != nullptr; ++upvalue, lua_pop(m_lua, 1)) {
            m_sum += mixSeeds(upvalue, visit(-1));
        }
    }

    /// The hash of a plain value. A table or a function is put on the list, and stands for its type only.
    std::uint64_t visit(int place) {
        const int index = lua_absindex(m_lua, place);
        const int type = lua_type(m_lua, index);
        StateHash hash;
        hash.add(type);
        if (type == LUA_TBOOLEAN) {
            hash.add(lua_toboolean(m_lua, index));
        } else if (type == LUA_TNUMBER) {
            hash.add(lua_tonumber(m_lua, index));
        } else if (type == LUA_TSTRING) {
            hash.add(lua_rawlen(m_lua, index));
            hash.addText(std::string_view(lua_tostring(m_lua, index), lua_rawlen(m_lua, index)).substr(0, kTextRead));
        } else if (const glm::dvec3* vector = toVec(m_lua, index)) {
            hash.add(*vector);
        } else if (type == LUA_TTABLE || (type == LUA_TFUNCTION && lua_iscfunction(m_lua, index) == 0)) {
            putOnList(index);
        }
        return hash.value();
    }

    void putOnList(int index) {
        const void* identity = lua_topointer(m_lua, index);
        if (lua_rawgetp(m_lua, kSeen, identity) == LUA_TNIL) {
            lua_pushvalue(m_lua, index);
            lua_rawsetp(m_lua, kSeen, identity);
            lua_pushvalue(m_lua, index);
            lua_rawseti(m_lua, kWaiting, ++m_waiting);
        }
        lua_pop(m_lua, 1);
    }

    lua_State* m_lua;
    lua_Integer m_waiting = 0;
    std::uint64_t m_sum = 0;
};

} // namespace

std::uint64_t hashHeap(lua_State* lua) {
    ScriptState& state = ScriptState::of(lua);
    const std::uint64_t lastSerial = state.lastSerial; // Scripts see serials, and must not see that they were hashed.
    std::uint64_t sum = 0;
    std::ignore = protect(lua, 0, [&] { sum = HeapWalk(lua).run(); });
    lua_pop(lua, 1);
    state.lastSerial = lastSerial;
    return sum;
}

} // namespace kke
