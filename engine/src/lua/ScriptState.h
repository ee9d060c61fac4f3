#pragma once

// Lua is built as C, so its errors jump past destructors. The rule in this folder: a function that may raise a Lua
// error holds nothing with a destructor, and a function that holds such things reaches Lua through protect().

#include "lua/Signature.h"

#include <kke/core/Random.h>
#include <kke/lua/ScriptVM.h>

#include <lua.hpp>

#include <chrono>
#include <deque>
#include <memory>
#include <string>

namespace kke {

/// What one call from C++ has used up.
struct ScriptSpending {
    std::int64_t instructions = 0;
    std::size_t bytes = 0; ///< Of long strings that were made or searched.
    double seconds = 0;

    /// In instructions, leaving out the first `freeBytes`.
    [[nodiscard]] std::int64_t work(std::size_t freeBytes = 0) const;
};

struct ScriptBinding {
    explicit ScriptBinding(ScriptFunction declared) : function(std::move(declared)), signature(function) {}
    ScriptBinding(const ScriptBinding&) = delete;
    ScriptBinding& operator=(const ScriptBinding&) = delete;

    ScriptFunction function;
    Signature signature;
};

struct ScriptState : std::enable_shared_from_this<ScriptState> {
    ScriptState(ScriptVMSettings wanted, Log& output);
    ~ScriptState();
    ScriptState(const ScriptState&) = delete;
    ScriptState& operator=(const ScriptState&) = delete;

    [[nodiscard]] static ScriptState& of(lua_State* lua) {
        return **static_cast<ScriptState**>(lua_getextraspace(lua));
    }

    /// Counts memory. Past the limit, the script is interrupted at its next instruction.
    void charge(ScriptAccount payer, std::size_t bytes);
    void refund(ScriptAccount payer, std::size_t bytes);

    /// Adds the time since the last look to `spent`, but `most` seconds at most: the program may have been suspended.
    void lookAtClock(double most);

    /// Notes a limit that `spent` has passed, and gives whether there is none.
    bool checkLimits();

    ScriptVMSettings settings;
    Log& log;
    Random random;
    std::deque<ScriptBinding> bindings; ///< Closures point into it.

    lua_State* main = nullptr;
    lua_State* running = nullptr; ///< The coroutine that called the innermost binding.
    int depth = 0;                ///< Of calls from C++ into Lua; limits hold only inside one.

    std::size_t memoryUsed = 0;
    std::vector<std::size_t> memoryByAccount{0};
    ScriptAccount account = 0;
    ScriptSpending spent;
    std::chrono::steady_clock::time_point lastLook;
    std::uint64_t lastSerial = 0;
    ScriptLimit exceeded = ScriptLimit::None; ///< Stays until the call that has the limits ends.
    std::vector<ScriptAccount> gluttons;
    std::string refusedAt; ///< "file:line" of an allocation that was refused; may be empty.
};

/// An error that already has its file and line.
class LocatedScriptError : public ScriptError {
public:
    explicit LocatedScriptError(const std::string& message) : ScriptError("{}", message) {}
};

/// Runs `body`, which may raise, on the top `arguments` values. It leaves the last value that `body` pushed, or with
/// LUA_MULTRET all of them; on false it leaves the error.
template <int Results = 1, class Body>
[[nodiscard]] bool protect(lua_State* lua, int arguments, Body body) {
    lua_pushcfunction(lua, [](lua_State* inner) {
        Body& run = *static_cast<Body*>(lua_touserdata(inner, -1));
        lua_pop(inner, 1);
        run();
        return Results == LUA_MULTRET || lua_gettop(inner) == 0 ? lua_gettop(inner) : 1;
    });
    lua_insert(lua, -arguments - 1);
    lua_pushlightuserdata(lua, &body);
    return lua_pcall(lua, arguments + 1, Results, 0) == LUA_OK;
}

/// Finds the innermost script on the stack from `level` on, and leaves `level` just beyond it.
bool findScriptFrame(lua_State* lua, int& level, lua_Debug& frame);

/// Pushes "file:line: " for the innermost script on the stack, or "". May raise.
void pushLocation(lua_State* lua);

/// Raises again the error of a limit that was passed, if any.
void raiseIfExceeded(lua_State* lua);

/// Counts work that Lua's instructions do not show, and raises if a limit has been passed.
void spend(lua_State* lua, std::int64_t instructions, std::size_t bytes = 0);

/// Makes `lua` count its instructions from now.
void startCounting(lua_State* lua);

/// "the script passed its ...", for the limit that was passed.
[[nodiscard]] std::string limitMessage(const ScriptState& state);

/// Counts up as tables, closures and coroutines are made, and so orders them without their addresses.
/// `block` is the start of the allocation.
[[nodiscard]] std::uint64_t serialOf(const void* block);
[[nodiscard]] ScriptAccount accountOf(const void* block);

} // namespace kke
