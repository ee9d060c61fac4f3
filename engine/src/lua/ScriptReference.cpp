#include "lua/ScriptReference.h"

#include "lua/Call.h"

namespace kke {
namespace {

/// A script's function as a ScriptValue::Function.
struct Closure {
    std::shared_ptr<const ScriptReference> function;

    ScriptValue operator()(ScriptArguments arguments) const { return function->call(arguments); }
};

} // namespace

ScriptReference::ScriptReference(lua_State* lua, int index) : m_state(ScriptState::of(lua).weak_from_this()) {
    if (lua_checkstack(lua, 4) != 0) {
        lua_pushvalue(lua, index);
        std::ignore = protect(lua, 1, [&] { m_slot = luaL_ref(lua, LUA_REGISTRYINDEX); });
        lua_pop(lua, 1);
    }
    if (m_slot == LUA_NOREF) {
        throw ScriptError("there is no memory left to keep a value");
    }
}

ScriptReference::~ScriptReference() {
    if (const auto state = m_state.lock(); state && lua_checkstack(state->running, 2) != 0) {
        luaL_unref(state->running, LUA_REGISTRYINDEX, m_slot);
    }
}

bool ScriptReference::push(lua_State* lua) const {
    if (m_state.lock().get() != &ScriptState::of(lua)) {
        return false;
    }
    lua_rawgeti(lua, LUA_REGISTRYINDEX, m_slot);
    return true;
}

ScriptValue ScriptReference::call(ScriptArguments arguments) const {
    const auto state = m_state.lock();
    if (!state) {
        throw ScriptError("the script that made this function is gone");
    }
    const auto pushFunction = [slot = m_slot](lua_State* lua) { lua_rawgeti(lua, LUA_REGISTRYINDEX, slot); };
    return callScript(*state, pushFunction, arguments, "a script's function");
}

ScriptValue referTo(lua_State* lua, int index) {
    return lua_isnil(lua, index) ? ScriptValue() : ScriptValue(std::make_shared<const ScriptReference>(lua, index));
}

ScriptValue referToFunction(lua_State* lua, int index) {
    return ScriptValue::function(Closure{std::make_shared<const ScriptReference>(lua, index)});
}

const ScriptReference* ScriptValue::reference() const {
    if (is(Kind::Reference)) {
        return std::get<std::shared_ptr<const ScriptReference>>(m_value).get();
    }
    const auto* function = std::get_if<std::shared_ptr<const Function>>(&m_value);
    const Closure* closure = function != nullptr ? (*function)->target<Closure>() : nullptr;
    return closure != nullptr ? closure->function.get() : nullptr;
}

} // namespace kke
