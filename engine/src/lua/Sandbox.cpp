#include "lua/Sandbox.h"

#include "lua/KeyOrder.h"
#include "lua/Marshal.h"
#include "lua/Meter.h"
#include "lua/Prelude.h"
#include "lua/VecType.h"

#include <algorithm>
#include <array>

namespace kke {
namespace {

constexpr const char* kEnvironmentKey = "kke.environment"; ///< The metatable of every script's globals.
constexpr const char* kNamespaceKey = "kke.namespace";
constexpr const char* kMissedKey = "kke.missed";

int checked(lua_State* lua) {
    raiseIfExceeded(lua);
    return lua_gettop(lua);
}

int metafield(lua_State* lua) {
    return luaL_getmetafield(lua, 1, lua_tostring(lua, 2)) != LUA_TNIL ? 1 : 0;
}

int print(lua_State* lua) {
    constexpr int kLineCost = 1000; // instructions
    spend(lua, kLineCost);
    const int count = lua_gettop(lua);
    lua_pushliteral(lua, "");
    for (int index = 1; index <= count; ++index) {
        lua_pushstring(lua, index > 1 ? "\t" : "");
        lua_pushcfunction(lua, repeatableText);
        lua_pushvalue(lua, index);
        lua_call(lua, 1, 1);
        lua_concat(lua, 3);
    }
    ScriptState::of(lua).log.info("{}", std::string_view(lua_tostring(lua, -1)));
    return 0;
}

int random(lua_State* lua) {
    Random& generator = ScriptState::of(lua).random;
    const std::uint64_t upper = generator.next();
    const std::uint64_t bits = (upper << 32) | generator.next();
    if (lua_gettop(lua) == 0) {
        lua_pushnumber(lua, static_cast<double>(bits >> 11) * 0x1p-53);
        return 1;
    }
    const bool both = lua_gettop(lua) > 1;
    const lua_Integer low = both ? luaL_checkinteger(lua, 1) : 1;
    const lua_Integer high = luaL_checkinteger(lua, both ? 2 : 1);
    luaL_argcheck(lua, low <= high, both ? 2 : 1, "interval is empty");
    const std::uint64_t span = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
    const std::uint64_t drawn = static_cast<std::uint64_t>(low) + (span == 0 ? bits : bits % span);
    lua_pushinteger(lua, static_cast<lua_Integer>(drawn));
    return 1;
}

int randomSeed(lua_State* lua) {
    ScriptState::of(lua).random = Random(static_cast<std::uint64_t>(luaL_checkinteger(lua, 1)));
    return 0;
}

struct ModuleSource {
    std::string text;
    std::string chunkName;
};

Result<ModuleSource> readModule(const ScriptVMSettings& settings, std::string name) {
    const auto allowed = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '-' ||
               c == '/';
    };
    const std::string asked = name;
    std::ranges::replace(name, '.', '/');
    if (name.empty() || name.starts_with('/') || name.contains("//") || !std::ranges::all_of(name, allowed)) {
        return fail("cannot require '{}': a name is words joined by dots, such as 'shared.trees'", asked);
    }
    std::string tried;
    for (const Path& folder : settings.moduleFolders) {
        const Path path = folder / (name + ".lua");
        if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored)) {
            auto text = readTextFile(path);
            KKE_TRY(text);
            return ModuleSource{std::move(*text), "@" + path.string()};
        }
        tried += (tried.empty() ? "" : " or ") + path.string();
    }
    return fail("cannot require '{}': there is no {}", asked, tried.empty() ? "folder to look in" : tried);
}

bool pushModule(lua_State* lua, const char* name) {
    const Result<ModuleSource> source = readModule(ScriptState::of(lua).settings, name);
    return protect(lua, 0, [&] {
        if (source) {
            pushChunk(lua, source->text, source->chunkName.c_str());
            return;
        }
        pushLocation(lua);
        lua_pushstring(lua, source.error().message.c_str());
        lua_concat(lua, 2);
        lua_error(lua);
    });
}

int loadModule(lua_State* lua) {
    return pushModule(lua, lua_tostring(lua, 1)) ? 1 : lua_error(lua);
}

int refuseGlobal(lua_State* lua) {
    return raiseUnknownKey(lua, 1, "the script");
}

constexpr auto kLibraries = std::to_array<luaL_Reg>({
    {LUA_GNAME, luaopen_base},
    {LUA_COLIBNAME, luaopen_coroutine},
    {LUA_TABLIBNAME, luaopen_table},
    {LUA_STRLIBNAME, luaopen_string},
    {LUA_MATHLIBNAME, luaopen_math},
    {LUA_UTF8LIBNAME, luaopen_utf8},
});

constexpr auto kNative = std::to_array<luaL_Reg>({
    {"checked", checked},
    {"metafield", metafield},
    {"sortedKeys", sortedKeys},
    {"next", orderedNext},
    {"tostring", repeatableText},
    {"print", print},
    {"random", random},
    {"randomseed", randomSeed},
    {"loadModule", loadModule},
    {nullptr, nullptr},
});

} // namespace

void openSandbox(lua_State* lua) {
    for (const luaL_Reg& library : kLibraries) {
        luaL_requiref(lua, library.name, library.func, 1);
        lua_pop(lua, 1);
    }
    meterLibraries(lua);
    if (luaL_loadbufferx(lua, kPrelude.data(), kPrelude.size(), "=sandbox", "t") != LUA_OK) {
        lua_error(lua);
    }
    lua_newtable(lua);
    luaL_setfuncs(lua, kNative.data(), 0);
    lua_call(lua, 1, 2);
    lua_setfield(lua, LUA_REGISTRYINDEX, kMissedKey);
    lua_setfield(lua, LUA_REGISTRYINDEX, kNamespaceKey);

    lua_pushglobaltable(lua);
    openVec(lua);
    if (ScriptState::of(lua).settings.strictGlobals) {
        lua_newtable(lua);
        lua_pushcfunction(lua, refuseGlobal);
        lua_setfield(lua, -2, "__index");
        lua_setmetatable(lua, -2);
    }
    luaL_newmetatable(lua, kEnvironmentKey);
    lua_insert(lua, -2);
    lua_setfield(lua, -2, "__index");
    lua_pushliteral(lua, "globals");
    lua_setfield(lua, -2, "__metatable");
    lua_pop(lua, 1);
}

void pushGlobals(lua_State* lua) {
    lua_newtable(lua);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, -2, LUA_GNAME);
    luaL_setmetatable(lua, kEnvironmentKey);
}

void pushChunk(lua_State* lua, std::string_view source, const char* chunkName, const ScriptValue* globals) {
    if (luaL_loadbufferx(lua, source.data(), source.size(), chunkName, "t") != LUA_OK) {
        lua_error(lua);
    }
    if (globals != nullptr) {
        pushValue(lua, *globals);
    } else {
        pushGlobals(lua);
    }
    lua_setupvalue(lua, -2, 1);
}

void pushNamespace(lua_State* lua, const char* name) {
    lua_getfield(lua, LUA_REGISTRYINDEX, kNamespaceKey);
    lua_pushstring(lua, name);
    lua_call(lua, 1, 1);
}

void explainMissingFunction(lua_State* lua) {
    const int message = lua_gettop(lua);
    lua_getfield(lua, LUA_REGISTRYINDEX, kMissedKey);
    if (lua_rawgeti(lua, message + 1, 1) == LUA_TTABLE) {
        const int functions = lua_gettop(lua);
        lua_rawgeti(lua, message + 1, 2);
        const char* name = lua_tostring(lua, -1);
        lua_rawgeti(lua, message + 1, 3);
        const char* key = lua_tostring(lua, -1);
        const std::string_view plain = lua_pushfstring(lua, "attempt to call a nil value (field '%s')", key);
        if (const std::string_view words = lua_tostring(lua, message); words.ends_with(plain)) {
            lua_pushlstring(lua, words.data(), words.size() - plain.size());
            pushUnknownKey(lua, functions, name, key);
            lua_concat(lua, 2);
            lua_replace(lua, message);
        }
    }
    lua_settop(lua, message);
}

} // namespace kke
