#include "lua/Call.h"
#include "lua/HeapHash.h"
#include "lua/Marshal.h"
#include "lua/Sandbox.h"
#include "lua/ScriptReference.h"

#include <kke/lua/ScriptVM.h>

namespace kke {
namespace {

/// Runs `body`, which may raise but calls no script, and gives what `take` makes of the value that it leaves.
template <class Body>
Result<ScriptValue> produce(lua_State* lua, Body body, ScriptValue (*take)(lua_State*, int) = referTo) {
    const int top = lua_gettop(lua);
    Result<ScriptValue> value = fail("stack overflow");
    try {
        if (lua_checkstack(lua, LUA_MINSTACK) != 0) {
            value = protect(lua, 0, body) ? Result<ScriptValue>(take(lua, top + 1)) : fail("{}", lua_tostring(lua, -1));
        }
    } catch (const ScriptError& error) {
        value = fail("{}", error.what());
    }
    lua_settop(lua, top);
    return value;
}

/// Whether the value is a block of its own, which was made under `account`.
bool isMadeBy(lua_State* lua, int index, ScriptAccount account) {
    const int type = lua_type(lua, index);
    const bool isBlock =
        type == LUA_TTABLE || type == LUA_TSTRING || (type == LUA_TFUNCTION && lua_iscfunction(lua, index) == 0);
    return isBlock && accountOf(lua_topointer(lua, index)) == account;
}

} // namespace

ScriptVM::ScriptVM(const ScriptVMSettings& settings, Log& log) : m_state(std::make_shared<ScriptState>(settings, log)) {
    lua_State* lua = m_state->main;
    const bool opened = protect(lua, 0, [lua] { openSandbox(lua); });
    KKE_ASSERT(opened);
    lua_settop(lua, 0);
}

ScriptVM::~ScriptVM() = default;

void ScriptVM::define(ScriptFunction function) {
    KKE_ASSERT(function.run && m_state->depth == 0);
    const ScriptBinding& binding = m_state->bindings.emplace_back(std::move(function));
    const std::string& name = binding.function.name;
    const std::size_t split = name.find_first_of(".:");
    const std::string owner = name.substr(0, split);
    lua_State* lua = m_state->main;
    const bool defined = protect(lua, 0, [&] {
        if (split == std::string::npos) {
            lua_pushglobaltable(lua);
        } else if (name[split] == ':') {
            pushMethods(lua, owner.c_str());
        } else {
            pushNamespace(lua, owner.c_str());
        }
        pushBinding(lua, binding);
        lua_setfield(lua, -2, name.c_str() + (split == std::string::npos ? 0 : split + 1));
    });
    KKE_ASSERT(defined);
    lua_settop(lua, 0);
}

Result<ScriptValue> ScriptVM::run(std::string_view source, std::string_view name) {
    const std::string chunkName = formatText("@{}", name);
    try {
        return callScript(*m_state, [&](lua_State* lua) { pushChunk(lua, source, chunkName.c_str()); }, {}, name);
    } catch (const ScriptError& error) {
        return fail("{}", error.what());
    }
}

Result<ScriptValue> ScriptVM::runFile(const Path& path) {
    const auto source = readTextFile(path);
    KKE_TRY(source);
    return run(*source, path.string());
}

Result<ScriptValue> ScriptVM::call(const ScriptValue& function, ScriptArguments arguments) {
    try {
        return function(arguments);
    } catch (const ScriptError& error) {
        return fail("{}", error.what());
    }
}

ScriptOutcome ScriptVM::callApart(const ScriptValue& function, ScriptArguments arguments, ScriptAccount account,
                                  std::string_view name) {
    return callScriptApart(*m_state, function, arguments, account, name);
}

bool ScriptVM::withinLimits() {
    return m_state->checkLimits();
}

ScriptValue ScriptVM::newTable() {
    lua_State* lua = m_state->running;
    return produce(lua, [lua] { lua_newtable(lua); }).value_or(ScriptValue());
}

ScriptValue ScriptVM::newGlobals() {
    lua_State* lua = m_state->running;
    return produce(lua, [lua] { pushGlobals(lua); }).value_or(ScriptValue());
}

Result<ScriptValue> ScriptVM::compile(std::string_view source, std::string_view name, const ScriptValue& globals) {
    lua_State* lua = m_state->running;
    const std::string chunkName = formatText("@{}", name);
    return produce(
               lua, [&] { pushChunk(lua, source, chunkName.c_str(), &globals); }, referToFunction)
        .transform_error([&](const Error& error) { return Error{withLocation(error.message, name)}; });
}

Result<ScriptValue> ScriptVM::copy(const ScriptValue& reference) {
    lua_State* lua = m_state->running;
    return produce(lua, [&] { pushValue(lua, reference); }, readValue);
}

void ScriptVM::setGlobal(const std::string& name, const ScriptValue& value) {
    lua_State* lua = m_state->running;
    const Result<ScriptValue> set = produce(lua, [&] {
        pushValue(lua, value);
        lua_setglobal(lua, name.c_str());
    });
    KKE_ASSERT(set.has_value());
}

void ScriptVM::removeMadeBy(const ScriptValue& table, ScriptAccount account) {
    lua_State* lua = m_state->running;
    const Result<ScriptValue> removed = produce(lua, [&] {
        pushValue(lua, table);
        luaL_checktype(lua, 1, LUA_TTABLE);
        for (lua_pushnil(lua); lua_next(lua, 1) != 0; lua_settop(lua, 2)) {
            if (isMadeBy(lua, 3, account)) {
                lua_pushvalue(lua, 2);
                lua_pushnil(lua);
                lua_rawset(lua, 1);
            }
        }
    });
    KKE_ASSERT(removed.has_value());
}

void ScriptVM::collectGarbage() {
    lua_gc(m_state->running, LUA_GCCOLLECT);
}

std::vector<ScriptAccount> ScriptVM::gluttons() const {
    return m_state->gluttons;
}

void ScriptVM::pardon(ScriptAccount account) {
    std::erase(m_state->gluttons, account);
}

std::size_t ScriptVM::memoryUsed() const {
    return m_state->memoryUsed;
}

std::size_t ScriptVM::memoryUsed(ScriptAccount account) const {
    return account < m_state->memoryByAccount.size() ? m_state->memoryByAccount[account] : 0;
}

void ScriptVM::hashState(StateHash& hash) const {
    hash.add(m_state->random.state());
    hash.add(hashHeap(m_state->running));
}

} // namespace kke
