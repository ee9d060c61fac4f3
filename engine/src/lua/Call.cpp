#include "lua/Call.h"

#include "lua/Marshal.h"
#include "lua/Sandbox.h"
#include "lua/ScriptReference.h"

#include <cstring>

namespace kke {
namespace {

constexpr std::size_t kLongestMessage = 2000;
constexpr int kCallCost = 50; ///< instructions

bool startsWithLocation(std::string_view message) {
    message = message.substr(0, kLongestMessage);
    for (std::size_t colon = message.find(':'); colon != std::string_view::npos; colon = message.find(':', colon + 1)) {
        const std::size_t end = message.find_first_not_of("0123456789", colon + 1);
        if (end != std::string_view::npos && end > colon + 1 && message[end] == ':') {
            return true;
        }
    }
    return false;
}

/// Makes any error a string with a line, and adds the caller's when the error lies in shared code.
int explainError(lua_State* lua) {
    if (lua_isstring(lua, 1) == 0) {
        lua_pushfstring(lua, "error raised with a %s value", luaL_typename(lua, 1));
        lua_replace(lua, 1);
    }
    explainMissingFunction(lua);
    if (!startsWithLocation(lua_tostring(lua, 1))) {
        pushLocation(lua);
        lua_insert(lua, 1);
    }
    constexpr int kDeepestSearch = 200;
    lua_Debug frame;
    int level = 0;
    const char* innermost = findScriptFrame(lua, level, frame) ? frame.source : nullptr;
    while (innermost != nullptr && level < kDeepestSearch && findScriptFrame(lua, level, frame)) {
        if (std::strcmp(frame.source, innermost) != 0) {
            lua_pushfstring(lua, " (called from %s:%d)", frame.source + 1, frame.currentline);
            break;
        }
    }
    lua_concat(lua, lua_gettop(lua));
    return 1;
}

/// Restores the stack after a call, and gives an outermost call, or one apart, limits of its own.
class CallScope {
public:
    CallScope(ScriptState& state, bool apart, ScriptAccount account)
        : m_state(state),
          m_lua(state.running),
          m_top(lua_gettop(m_lua)),
          m_ownLimits(apart || state.depth == 0),
          m_outerAccount(std::exchange(state.account, account)),
          m_outerLimit(state.exceeded) {
        if (state.depth++ == 0) {
            startCounting(m_lua);
        }
        if (m_ownLimits) {
            state.lookAtClock(0);
            m_outerSpent = std::exchange(state.spent, {});
            state.exceeded = ScriptLimit::None;
            state.refusedAt.clear();
        }
        state.spent.instructions += kCallCost;
    }

    ~CallScope() {
        lua_settop(m_lua, m_top);
        --m_state.depth;
        m_state.account = m_outerAccount;
        if (!m_ownLimits) {
            return;
        }
        const ScriptLimit passed = std::exchange(m_state.exceeded, m_outerLimit);
        const ScriptSpending inner = std::exchange(m_state.spent, m_outerSpent);
        if (passed == ScriptLimit::None) { // The caller pays for honest work, but not for a runaway.
            m_state.spent.instructions += inner.instructions;
            m_state.spent.bytes += inner.bytes;
            m_state.spent.seconds += inner.seconds;
        } else if (passed == ScriptLimit::Memory) {
            lua_gc(m_lua, LUA_GCCOLLECT);
        }
    }

    CallScope(const CallScope&) = delete;
    CallScope& operator=(const CallScope&) = delete;

    /// Leaves the results on the stack, and gives the index of the first. Throws LocatedScriptError.
    int call(const std::function<void(lua_State*)>& pushFunction, ScriptArguments arguments, int results,
             std::string_view name) const {
        lua_State* lua = m_lua;
        const auto body = [&] {
            luaL_checkstack(lua, static_cast<int>(arguments.size()) + LUA_MINSTACK, "too many arguments");
            lua_pushcfunction(lua, explainError);
            pushFunction(lua);
            for (const ScriptValue& argument : arguments) {
                pushValue(lua, argument);
            }
            if (lua_pcall(lua, static_cast<int>(arguments.size()), results, m_ownLimits ? 1 : 0) != LUA_OK) {
                lua_error(lua);
            }
            lua_remove(lua, 1);
            raiseIfExceeded(lua);
        };
        if (lua_checkstack(lua, LUA_MINSTACK) == 0) {
            throw LocatedScriptError(withLocation("stack overflow", name));
        }
        if (protect<LUA_MULTRET>(lua, 0, body)) {
            return m_top + 1;
        }
        const std::string_view message = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "the script failed";
        if (m_state.exceeded != ScriptLimit::None && !startsWithLocation(message)) {
            const std::string_view place = m_state.refusedAt.empty() ? name : m_state.refusedAt;
            throw LocatedScriptError(withLocation(limitMessage(m_state), place));
        }
        throw LocatedScriptError(withLocation(message, name));
    }

private:
    ScriptState& m_state;
    lua_State* m_lua;
    int m_top;
    bool m_ownLimits;
    ScriptAccount m_outerAccount;
    ScriptLimit m_outerLimit;
    ScriptSpending m_outerSpent;
};

} // namespace

std::string withLocation(std::string_view message, std::string_view name) {
    message = message.substr(0, kLongestMessage);
    const bool placed = startsWithLocation(message) || message.starts_with(formatText("{}: ", name));
    return placed ? std::string(message) : formatText("{}: {}", name, message);
}

ScriptValue callScript(ScriptState& state, const std::function<void(lua_State*)>& pushFunction,
                       ScriptArguments arguments, std::string_view name) {
    const CallScope scope(state, false, state.account);
    const int result = scope.call(pushFunction, arguments, 1, name);
    try {
        return readValue(state.running, result);
    } catch (const ScriptError& error) {
        throw LocatedScriptError(formatText("{}: in what it returns, {}", name, error.what()));
    }
}

ScriptOutcome callScriptApart(ScriptState& state, const ScriptValue& function, ScriptArguments arguments,
                              ScriptAccount account, std::string_view name) {
    if (account >= state.memoryByAccount.size()) {
        state.memoryByAccount.resize(std::size_t{account} + 1);
    }
    const CallScope scope(state, true, account);
    ScriptOutcome outcome;
    try {
        const int first = scope.call([&](lua_State* lua) { pushValue(lua, function); }, arguments, LUA_MULTRET, name);
        std::vector<ScriptValue> results;
        for (int index = first; index <= lua_gettop(state.running) && index < first + kMaxReferences; ++index) {
            results.push_back(referTo(state.running, index));
        }
        outcome.result = ScriptValue::several(std::move(results));
    } catch (const ScriptError& error) {
        outcome.result = fail("{}", error.what());
    }
    outcome.passed = state.exceeded;
    outcome.work = state.spent.work();
    return outcome;
}

} // namespace kke
