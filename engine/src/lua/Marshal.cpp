#include "lua/Marshal.h"

#include "lua/ScriptReference.h"
#include "lua/VecType.h"

#include <kke/core/Text.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace kke {
namespace {

constexpr int kDeepestTable = 32;
constexpr int kMaxValues = 1'000'000;
constexpr std::size_t kMaxText = std::size_t{16} << 20; ///< bytes
constexpr int kValueCost = 4;                           ///< The instructions that copying a value counts as.
constexpr std::size_t kBytesPerInstruction = 256;       ///< The price of the work that went into an object.

struct Boxed {
    UserdataHeader header;
    ScriptValue value;
    std::size_t bytes;
    ScriptAccount payer;
};

/// Copies the values of one call, and refuses too much: a small table can name one huge string a million times.
class Reader {
public:
    explicit Reader(lua_State* lua) : m_lua(lua), m_spent(ScriptState::of(lua).spent) {}

    /// For a value that C++ keeps as it is: a whole number that a double would round is refused.
    void requireExact(bool exact) { m_exact = exact; }

    ScriptValue read(int index, int depth = 0) {
        m_spent.instructions += kValueCost;
        if (m_values > kMaxValues || lua_checkstack(m_lua, 8) == 0) {
            throw ScriptError("a table holds more than {} values", kMaxValues);
        }
        switch (lua_type(m_lua, index)) {
        case LUA_TBOOLEAN:
            return lua_toboolean(m_lua, index) != 0;
        case LUA_TNUMBER:
            return readNumber(index);
        case LUA_TSTRING:
            return readText(index);
        case LUA_TTABLE:
            return readTable(index, depth);
        case LUA_TFUNCTION:
            return referToFunction(m_lua, index);
        case LUA_TUSERDATA:
            if (const glm::dvec3* vector = toVec(m_lua, index)) {
                return Vec3(*vector);
            }
            return static_cast<const Boxed*>(lua_touserdata(m_lua, index))->value;
        case LUA_TTHREAD:
            throw ScriptError("a coroutine cannot be handed to the engine");
        default:
            return {};
        }
    }

private:
    double readNumber(int index) {
        constexpr lua_Integer kLargestExact = lua_Integer{1} << 53;
        const lua_Integer whole = m_exact && lua_isinteger(m_lua, index) != 0 ? lua_tointeger(m_lua, index) : 0;
        if (whole > kLargestExact || whole < -kLargestExact) {
            throw ScriptError("{} cannot be kept exactly, for whole numbers go up to 2^53; make it a string", whole);
        }
        return lua_tonumber(m_lua, index);
    }

    std::string readText(int index) {
        const std::size_t size = lua_rawlen(m_lua, index);
        m_text += size;
        if (m_text > kMaxText) {
            throw ScriptError("the engine takes at most {} MB of text at once", kMaxText >> 20);
        }
        m_spent.bytes += size;
        return {lua_tostring(m_lua, index), size};
    }

    ScriptValue readTable(int table, int depth) {
        if (depth > kDeepestTable) {
            throw ScriptError("a table holds itself, or is more than {} levels deep", kDeepestTable);
        }
        std::vector<ScriptValue> items;
        std::vector<ScriptValue::Field> fields;
        for (lua_pushnil(m_lua); lua_next(m_lua, table) != 0; lua_pop(m_lua, 1)) {
            const lua_Integer position = lua_isinteger(m_lua, -2) != 0 ? lua_tointeger(m_lua, -2) : 0;
            if (lua_type(m_lua, -2) == LUA_TSTRING) {
                std::string name = readText(-2);
                ++m_values;
                fields.emplace_back(std::move(name), read(lua_gettop(m_lua), depth + 1));
            } else if (position >= 1 && position <= kMaxValues) {
                const auto size = std::max(items.size(), static_cast<std::size_t>(position));
                m_values += static_cast<int>(size - items.size());
                items.resize(size);
                items[position - 1] = read(lua_gettop(m_lua), depth + 1);
            } else {
                throw ScriptError("a table's keys must be names, or count from 1 to at most {}", kMaxValues);
            }
        }
        m_spent.instructions += std::ssize(items);
        return ScriptValue::table(std::move(items), std::move(fields));
    }

    lua_State* m_lua;
    ScriptSpending& m_spent;
    int m_values = 0;
    std::size_t m_text = 0;
    bool m_exact = false;
};

int collectBoxed(lua_State* lua) {
    auto* boxed = static_cast<Boxed*>(lua_touserdata(lua, 1));
    ScriptState::of(lua).refund(boxed->payer, boxed->bytes);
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
    new (memory) Boxed{{++state.lastSerial, UserdataHeader::Kind::Boxed}, value, bytes, state.account};
    lua_insert(lua, -2);
    lua_setmetatable(lua, -2);
    state.charge(state.account, bytes);
    state.spent.instructions += static_cast<std::int64_t>(bytes / kBytesPerInstruction);
    if (bytes >= 1024) {
        lua_gc(lua, LUA_GCSTEP, static_cast<int>(bytes >> 10));
    }
}

std::vector<ScriptValue> readArguments(lua_State* lua, const ScriptBinding* binding) {
    Reader reader(lua);
    std::vector<ScriptValue> arguments;
    for (int index = 1, count = lua_gettop(lua); index <= count; ++index) {
        const std::string_view type = binding != nullptr ? binding->signature.typeAt(arguments.size()) : "";
        const bool uncopied = type == "reference";
        reader.requireExact(type == "any");
        if (uncopied && index > kMaxReferences) {
            throw ScriptError("it takes at most {} arguments, not {}", kMaxReferences, count);
        }
        arguments.push_back(uncopied ? referTo(lua, index) : reader.read(index));
    }
    if (binding != nullptr) {
        binding->signature.check(arguments);
    }
    return arguments;
}

/// A message may quote a name of any length. Its two ends say what is wrong.
std::string shortened(std::string_view message) {
    constexpr std::size_t kLongest = 1000;
    constexpr std::size_t kEnd = 150;
    if (message.size() <= kLongest) {
        return std::string(message);
    }
    const auto startOfLetter = [&](std::size_t at) {
        for (int step = 0; step < 3 && (message[at] & 0xc0) == 0x80; ++step) {
            --at;
        }
        return at;
    };
    return formatText("{}...{}", message.substr(0, startOfLetter(kEnd)),
                      message.substr(startOfLetter(message.size() - kEnd)));
}

/// Everything with a destructor lives in here. It leaves the results on the stack, or on false the error.
bool runNative(lua_State* lua, const ScriptBinding* binding, const ScriptValue* function) {
    constexpr double kLongestCounted = 0.002; // s; loading a model is slow, and no fault of the script's.
    ScriptState& state = ScriptState::of(lua);
    lua_State* const outer = std::exchange(state.running, lua);
    ScriptValue result;
    std::optional<std::string> failure;
    bool located = false;
    state.lookAtClock(1);
    try {
        const std::vector<ScriptValue> arguments = readArguments(lua, binding);
        result = binding != nullptr ? binding->function.run(arguments) : (*function)(arguments);
    } catch (const LocatedScriptError& error) {
        failure = error.what();
        located = true;
    } catch (const std::exception& error) {
        failure = binding != nullptr ? binding->function.name + ": " + shortened(error.what()) : error.what();
    }
    state.lookAtClock(kLongestCounted);
    state.running = outer;
    lua_settop(lua, 0);
    return protect<LUA_MULTRET>(lua, 0, [&] {
        if (!failure) {
            for (const ScriptValue& value : result.values()) {
                pushValue(lua, value);
            }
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
    const void* target = lua_touserdata(lua, lua_upvalueindex(1));
    const auto* binding =
        lua_islightuserdata(lua, lua_upvalueindex(1)) ? static_cast<const ScriptBinding*>(target) : nullptr;
    spend(lua, binding != nullptr ? binding->function.cost : 0);
    const ScriptValue* function = binding != nullptr ? nullptr : &static_cast<const Boxed*>(target)->value;
    if (!runNative(lua, binding, function)) {
        return lua_error(lua);
    }
    raiseIfExceeded(lua);
    return lua_gettop(lua);
}

/// It ends in a zero, and needs no destructor, which an error of Lua's would jump over.
std::array<char, 1000> suggestKey(lua_State* lua, int table, std::string_view word) {
    std::vector<std::string_view> keys;
    for (lua_pushnil(lua); lua_next(lua, table) != 0; lua_pop(lua, 1)) {
        if (lua_type(lua, -2) == LUA_TSTRING) {
            keys.emplace_back(lua_tostring(lua, -2));
        }
    }
    std::ranges::sort(keys);
    std::array<char, 1000> words{};
    suggestionFor(word, keys).copy(words.data(), words.size() - 1);
    return words;
}

} // namespace

ScriptValue readValue(lua_State* lua, int index) {
    return Reader(lua).read(lua_absindex(lua, index));
}

void pushValue(lua_State* lua, const ScriptValue& value) {
    luaL_checkstack(lua, 8, "a table is too deep");
    ScriptState::of(lua).spent.instructions += kValueCost;
    if (const ScriptReference* reference = value.reference(); reference != nullptr && reference->push(lua)) {
        return;
    }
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
            lua_pushlstring(lua, name.data(), name.size());
            pushValue(lua, field);
            lua_rawset(lua, -3);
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
        luaL_error(lua, "a script cannot be handed several values as one, or a value of another VM");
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

void pushUnknownKey(lua_State* lua, int table, const char* what, const char* key) {
    lua_pushfstring(lua, "%s has no '%s'%s", what, key, suggestKey(lua, table, key).data());
}

int raiseUnknownKey(lua_State* lua, int table, const char* what) {
    const char* key = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : luaL_typename(lua, 2);
    pushLocation(lua);
    pushUnknownKey(lua, table, what, key);
    lua_concat(lua, 2);
    return lua_error(lua);
}

} // namespace kke
