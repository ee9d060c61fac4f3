#include "lua/Marshal.h"
#include "lua/Sandbox.h"

#include <kke/lua/ScriptVM.h>

namespace kke {

ScriptVM::ScriptVM(const ScriptSettings& settings, Log& log) : m_state(std::make_shared<ScriptState>(settings, log)) {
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

std::size_t ScriptVM::memoryUsed() const {
    return m_state->memoryUsed;
}

} // namespace kke
