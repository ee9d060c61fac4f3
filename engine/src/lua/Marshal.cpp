#include "lua/Marshal.h"

#include "lua/VecType.h"

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

constexpr int kDeepestTable = 32;
constexpr int kMostValues = 1'000'000;
constexpr std::size_t kBytesPerInstruction = 256; ///< The price of the work that went into an object.

struct Boxed {
    UserdataHeader header;
    ScriptValue value;
    std::size_t bytes;
};

/// Keeps a script's function alive. It may outlive the VM.
class FunctionReference {
public:
    FunctionReference(ScriptState& state, int reference) : m_state(state.weak_from_this()), m_reference(reference) {}
    ~FunctionReference() {
        if (const auto state = m_state.lock(); state && lua_checkstack(state->running, 2) != 0) {
            luaL_unref(state->running, LUA_REGISTRYINDEX, m_reference);
        }
    }
    FunctionReference(const FunctionReference&) = delete;
    FunctionReference& operator=(const FunctionReference&) = delete;

    [[nodiscard]] ScriptValue call(ScriptArguments arguments) const {
        const auto state = m_state.lock();
        if (!state) {
            throw ScriptError("the script that made this function is gone");
        }
        const auto push = [this](lua_State* lua) { lua_rawgeti(lua, LUA_REGISTRYINDEX, m_reference); };
        return callScript(*state, push, arguments, "a script's function");
    }

private:
    std::weak_ptr<ScriptState> m_state;
    int m_reference;
};

ScriptValue readFunction(lua_State* lua, int index) {
    int reference = LUA_NOREF;
    lua_pushvalue(lua, index);
    const bool kept = protect(lua, 1, [&] { reference = luaL_ref(lua, LUA_REGISTRYINDEX); });
    lua_pop(lua, 1);
    if (!kept) {
        throw ScriptError("there is no memory left for a function");
    }
    return ScriptValue::function([function = std::make_shared<FunctionReference>(ScriptState::of(lua), reference)](
                                     ScriptArguments arguments) { return function->call(arguments); });
}

ScriptValue read(lua_State* lua, int index, int depth, int& values);

ScriptValue readTable(lua_State* lua, int table, int depth, int& values) {
    if (depth > kDeepestTable) {
        throw ScriptError("a table holds itself, or is more than {} levels deep", kDeepestTable);
    }
    std::vector<ScriptValue> items;
    std::vector<ScriptValue::Field> fields;
    lua_pushnil(lua);
    while (lua_next(lua, table) != 0) {
        const lua_Integer position = lua_isinteger(lua, -2) != 0 ? lua_tointeger(lua, -2) : 0;
        if (lua_type(lua, -2) == LUA_TSTRING) {
            fields.emplace_back(lua_tostring(lua, -2), read(lua, lua_gettop(lua), depth + 1, values));
        } else if (position >= 1 && position <= kMostValues - values) {
            const auto size = std::max(items.size(), static_cast<std::size_t>(position));
            values += static_cast<int>(size - items.size());
            items.resize(size);
            items[position - 1] = read(lua, lua_gettop(lua), depth + 1, values);
        } else {
            throw ScriptError("a table's keys must be names, or count from 1 to at most {}", kMostValues);
        }
        lua_pop(lua, 1);
    }
    values += static_cast<int>(fields.size());
    return ScriptValue::table(std::move(items), std::move(fields));
}

ScriptValue read(lua_State* lua, int index, int depth, int& values) {
    if (values > kMostValues || lua_checkstack(lua, 8) == 0) {
        throw ScriptError("a table holds more than {} values", kMostValues);
    }
    switch (lua_type(lua, index)) {
    case LUA_TBOOLEAN:
        return lua_toboolean(lua, index) != 0;
    case LUA_TNUMBER:
        return lua_tonumber(lua, index);
    case LUA_TSTRING:
        return std::string(lua_tostring(lua, index), lua_rawlen(lua, index));
    case LUA_TTABLE:
        return readTable(lua, index, depth, values);
    case LUA_TFUNCTION:
        return readFunction(lua, index);
    case LUA_TUSERDATA:
        if (const glm::dvec3* vector = toVec(lua, index)) {
            return Vec3(*vector);
        }
        return static_cast<const Boxed*>(lua_touserdata(lua, index))->value;
    case LUA_TTHREAD:
        throw ScriptError("a coroutine cannot be handed to the engine");
    default:
        return {};
    }
}

int collectBoxed(lua_State* lua) {
    auto* boxed = static_cast<Boxed*>(lua_touserdata(lua, 1));
    ScriptState::of(lua).memoryUsed -= boxed->bytes;
    boxed->~Boxed();
    return 0;
}

int findMethod(lua_State* lua) {
    lua_pushvalue(lua, 2);
    return lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL
               ? 1
               : raiseUnknownKey(lua, lua_upvalueindex(1), lua_tostring(lua, lua_upvalueindex(2)));
}

void pushMetatable(lua_State* lua, const char* type) {
    if (luaL_newmetatable(lua, type) == 0) {
        return;
    }
    lua_pushcfunction(lua, collectBoxed);
    lua_setfield(lua, -2, "__gc");
    lua_pushstring(lua, type);
    lua_setfield(lua, -2, "__metatable");
    lua_newtable(lua);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, -3, "methods");
    lua_pushstring(lua, type);
    lua_pushcclosure(lua, findMethod, 2);
    lua_setfield(lua, -2, "__index");
}

void pushBoxed(lua_State* lua, const ScriptValue& value, const char* type, std::size_t bytes) {
    ScriptState& state = ScriptState::of(lua);
    pushMetatable(lua, type);
    void* memory = lua_newuserdatauv(lua, sizeof(Boxed), 0);
    new (memory) Boxed{{++state.lastSerial, UserdataHeader::Kind::Boxed}, value, bytes};
    lua_insert(lua, -2);
    lua_setmetatable(lua, -2);
    state.charge(bytes);
    state.instructionsLeft -= static_cast<std::int64_t>(bytes / kBytesPerInstruction);
    if (bytes >= 1024) {
        lua_gc(lua, LUA_GCSTEP, static_cast<int>(bytes >> 10));
    }
}

/// Everything with a destructor lives in here. It leaves the result on the stack, or on false the error.
bool runNative(lua_State* lua, const ScriptBinding* binding, const ScriptValue* function) {
    ScriptState& state = ScriptState::of(lua);
    lua_State* const outer = std::exchange(state.running, lua);
    ScriptValue result;
    std::optional<std::string> failure;
    bool located = false;
    try {
        const int count = lua_gettop(lua);
        std::vector<ScriptValue> arguments;
        for (int index = 1; index <= count; ++index) {
            arguments.push_back(readValue(lua, index));
        }
        if (binding != nullptr) {
            binding->signature.check(arguments);
        }
        result = binding != nullptr ? binding->function.run(arguments) : (*function)(arguments);
    } catch (const LocatedScriptError& error) {
        failure = error.what();
        located = true;
    } catch (const std::exception& error) {
        failure = binding != nullptr ? binding->function.name + ": " + error.what() : error.what();
    }
    state.running = outer;
    lua_settop(lua, 0);
    return protect(lua, 0, [&] {
        if (!failure) {
            pushValue(lua, result);
            return;
        }
        if (!located) {
            pushLocation(lua);
        }
        lua_pushlstring(lua, failure->data(), failure->size());
        lua_concat(lua, lua_gettop(lua));
        lua_error(lua);
    });
}

int callNative(lua_State* lua) {
    raiseIfExceeded(lua);
    const void* target = lua_touserdata(lua, lua_upvalueindex(1));
    const bool finished = lua_islightuserdata(lua, lua_upvalueindex(1))
                              ? runNative(lua, static_cast<const ScriptBinding*>(target), nullptr)
                              : runNative(lua, nullptr, &static_cast<const Boxed*>(target)->value);
    return finished ? 1 : lua_error(lua);
}

/// The result points into a key of the table.
std::string_view nearestKey(lua_State* lua, int table, std::string_view word) {
    std::vector<std::string_view> keys;
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING) {
            keys.emplace_back(lua_tostring(lua, -2));
        }
    }
    std::ranges::sort(keys);
    return nearestWord(word.substr(0, 100), keys);
}

} // namespace

ScriptValue readValue(lua_State* lua, int index) {
    int values = 0;
    return read(lua, lua_absindex(lua, index), 0, values);
}

void pushValue(lua_State* lua, const ScriptValue& value) {
    luaL_checkstack(lua, 8, "a table is too deep");
    switch (value.kind()) {
    case ScriptValue::Kind::Nil:
        lua_pushnil(lua);
        break;
    case ScriptValue::Kind::Boolean:
        lua_pushboolean(lua, value.flag() ? 1 : 0);
        break;
    case ScriptValue::Kind::Number:
        // A whole number arrives as an integer, so that an id prints as 7 and not 7.0.
        if (const double number = value.exactNumber(); std::abs(number) <= 0x1p53 && std::floor(number) == number) {
            lua_pushinteger(lua, static_cast<lua_Integer>(number));
        } else {
            lua_pushnumber(lua, number);
        }
        break;
    case ScriptValue::Kind::Text:
        lua_pushlstring(lua, value.text().data(), value.text().size());
        break;
    case ScriptValue::Kind::Vec:
        pushVec(lua, glm::dvec3(value.exactVec()));
        break;
    case ScriptValue::Kind::Table:
        lua_createtable(lua, static_cast<int>(value.items().size()), static_cast<int>(value.fields().size()));
        for (lua_Integer position = 0; const ScriptValue& item : value.items()) {
            pushValue(lua, item);
            lua_rawseti(lua, -2, ++position);
        }
        for (const auto& [name, field] : value.fields()) {
            pushValue(lua, field);
            lua_setfield(lua, -2, name.c_str());
        }
        break;
    case ScriptValue::Kind::Function:
        pushBoxed(lua, value, "kke.function", 0);
        lua_pushcclosure(lua, callNative, 1);
        break;
    case ScriptValue::Kind::Object:
        pushBoxed(lua, value, value.object().type.c_str(), value.object().bytes);
        break;
    case ScriptValue::Kind::Reference:
    case ScriptValue::Kind::Several:
        luaL_error(lua, "this value cannot be handed to a script");
    }
}

void pushBinding(lua_State* lua, const ScriptBinding& binding) {
    lua_pushlightuserdata(lua, const_cast<ScriptBinding*>(&binding));
    lua_pushcclosure(lua, callNative, 1);
}

void pushMethods(lua_State* lua, const char* type) {
    pushMetatable(lua, type);
    lua_getfield(lua, -1, "methods");
    lua_remove(lua, -2);
}

int raiseUnknownKey(lua_State* lua, int table, const char* what) {
    const char* key = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : luaL_typename(lua, 2);
    const std::string_view nearest = nearestKey(lua, table, key);
    pushLocation(lua);
    lua_pushfstring(lua, "%s has no '%s'", what, key);
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): Lua's strings end in a zero.
    lua_pushfstring(lua, nearest.empty() ? "" : "; did you mean '%s'?", nearest.data());
    lua_concat(lua, 3);
    return lua_error(lua);
}

} // namespace kke
