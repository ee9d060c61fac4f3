#pragma once

// Lua is built as C, so its errors jump past destructors. The rule in this folder: a function that may raise a Lua
// error holds nothing with a destructor, and a function that holds such things reaches Lua through protect().

#include "lua/Signature.h"

#include <kke/core/Random.h>
#include <kke/lua/ScriptVM.h>

#include <lua.hpp>

#include <deque>
#include <memory>
#include <string>

namespace kke {

enum class ScriptLimit { None, Instructions, Memory };

struct ScriptBinding {
    explicit ScriptBinding(ScriptFunction declared) : function(std::move(declared)), signature(function) {}
    ScriptBinding(const ScriptBinding&) = delete;
    ScriptBinding& operator=(const ScriptBinding&) = delete;

    ScriptFunction function;
    Signature signature;
};

struct ScriptState : std::enable_shared_from_this<ScriptState> {
    ScriptState(ScriptSettings wanted, Log& output);
    ~ScriptState();
    ScriptState(const ScriptState&) = delete;
    ScriptState& operator=(const ScriptState&) = delete;

    [[nodiscard]] static ScriptState& of(lua_State* lua) {
        return **static_cast<ScriptState**>(lua_getextraspace(lua));
    }

    /// Counts memory. Past the limit, the script is interrupted at its next instruction.
    void charge(std::size_t bytes);

    ScriptSettings settings;
    Log& log;
    Random random;
    std::deque<ScriptBinding> bindings; ///< Closures point into it.

    lua_State* main = nullptr;
    lua_State* running = nullptr; ///< The coroutine that called the innermost binding.
    int depth = 0;                ///< Of calls from C++ into Lua; limits hold only inside one.

    std::size_t memoryUsed = 0;
    std::int64_t instructionsLeft = 0;
    std::uint64_t lastSerial = 0;
    ScriptLimit exceeded = ScriptLimit::None; ///< Stays until the outermost call ends.
};

/// An error that already has its file and line.
class LocatedScriptError : public ScriptError {
public:
    explicit LocatedScriptError(const std::string& message) : ScriptError("{}", message) {}
};

/// Runs `body`, which may raise, on the top `arguments` values. It leaves one value: the result, or on false the error.
template <class Body>
[[nodiscard]] bool protect(lua_State* lua, int arguments, Body body) {
    lua_pushcfunction(lua, [](lua_State* inner) {
        Body& run = *static_cast<Body*>(lua_touserdata(inner, -1));
        lua_pop(inner, 1);
        run();
        return lua_gettop(inner) > 0 ? 1 : 0;
    });
    lua_insert(lua, -arguments - 1);
    lua_pushlightuserdata(lua, &body);
    return lua_pcall(lua, arguments + 1, 1, 0) == LUA_OK;
}

/// Pushes "file:line: " for the innermost script on the stack, or "". May raise.
void pushLocation(lua_State* lua);

/// Raises again the error of a limit that was passed, if any.
void raiseIfExceeded(lua_State* lua);

/// Calls the function that `pushFunction` pushes, under the limits. `pushFunction` may raise. `name` stands in front
/// of an error that has no line. Throws LocatedScriptError.
ScriptValue callScript(ScriptState& state, const std::function<void(lua_State*)>& pushFunction,
                       ScriptArguments arguments, std::string_view name);

/// Counts up as tables, closures and coroutines are made, and so orders them without their addresses.
/// `block` is the start of the allocation.
[[nodiscard]] std::uint64_t serialOf(const void* block);

} // namespace kke
