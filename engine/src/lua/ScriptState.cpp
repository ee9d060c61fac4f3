#include "lua/ScriptState.h"

#include "lua/Marshal.h"

#include <cstdlib>
#include <cstring>

namespace kke {
namespace {

constexpr int kHookInterval = 1000;
constexpr std::size_t kHeaderBytes = alignof(std::max_align_t);
constexpr std::size_t kBytesPerInstruction = 64; ///< The price of a forced collection.

void* allocate(void* user, void* block, std::size_t oldSize, std::size_t newSize) {
    ScriptState& state = *static_cast<ScriptState*>(user);
    char* start = block != nullptr ? static_cast<char*>(block) - kHeaderBytes : nullptr;
    const std::size_t held = block != nullptr ? oldSize : 0;
    if (newSize == 0) {
        std::free(start);
        state.memoryUsed -= held;
        return nullptr;
    }
    // Up to twice the limit is lent until the hook can collect garbage and, if that is not enough, name the line.
    if (state.depth > 0 && newSize > held && (state.memoryUsed + (newSize - held)) / 2 > state.settings.memoryBytes) {
        state.exceeded = ScriptLimit::Memory;
        return nullptr;
    }
    start = static_cast<char*>(std::realloc(start, newSize + kHeaderBytes)); // NOLINT(*-suspicious-realloc-usage)
    if (start == nullptr) {
        return nullptr;
    }
    if (block == nullptr) {
        ++state.lastSerial;
        std::memcpy(start, &state.lastSerial, sizeof state.lastSerial);
    }
    state.memoryUsed -= held;
    state.charge(newSize);
    return start + kHeaderBytes;
}

void onInstructions(lua_State* lua, lua_Debug* /*event*/) {
    ScriptState& state = ScriptState::of(lua);
    state.instructionsLeft -= lua_gethookcount(lua);
    if (state.memoryUsed > state.settings.memoryBytes) {
        lua_gc(lua, LUA_GCCOLLECT);
        state.instructionsLeft -= static_cast<std::int64_t>(state.memoryUsed / kBytesPerInstruction);
        if (state.memoryUsed > state.settings.memoryBytes) {
            state.exceeded = ScriptLimit::Memory;
        }
    }
    if (state.instructionsLeft < 0 && state.exceeded == ScriptLimit::None) {
        state.exceeded = ScriptLimit::Instructions;
    }
    lua_sethook(lua, onInstructions, LUA_MASKCOUNT, state.exceeded == ScriptLimit::None ? kHookInterval : 1);
    raiseIfExceeded(lua);
}

bool findScriptFrame(lua_State* lua, int& level, lua_Debug& frame) {
    while (lua_getstack(lua, level++, &frame) != 0) {
        lua_getinfo(lua, "Sl", &frame);
        if (frame.currentline > 0 && frame.source[0] == '@') {
            return true;
        }
    }
    return false;
}

bool startsWithLocation(std::string_view message) {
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

/// Starts the limits afresh for an outermost call, and restores the stack after any.
class CallScope {
public:
    explicit CallScope(ScriptState& state) : m_state(state), m_lua(state.running), m_top(lua_gettop(m_lua)) {
        if (state.depth++ == 0) {
            state.instructionsLeft = state.settings.instructions;
            lua_sethook(m_lua, onInstructions, LUA_MASKCOUNT, kHookInterval);
        }
    }
    ~CallScope() {
        lua_settop(m_lua, m_top);
        if (--m_state.depth == 0 && std::exchange(m_state.exceeded, ScriptLimit::None) == ScriptLimit::Memory) {
            lua_gc(m_lua, LUA_GCCOLLECT);
        }
    }
    CallScope(const CallScope&) = delete;
    CallScope& operator=(const CallScope&) = delete;

private:
    ScriptState& m_state;
    lua_State* m_lua;
    int m_top;
};

} // namespace

ScriptState::ScriptState(ScriptSettings wanted, Log& output)
    : settings(std::move(wanted)), log(output), random(settings.seed) {
    main = lua_newstate(allocate, this);
    KKE_ASSERT(main != nullptr);
    running = main;
    *static_cast<ScriptState**>(lua_getextraspace(main)) = this;
}

ScriptState::~ScriptState() {
    lua_close(main);
}

void ScriptState::charge(std::size_t bytes) {
    memoryUsed += bytes;
    if (depth > 0 && memoryUsed > settings.memoryBytes) {
        lua_sethook(main, onInstructions, LUA_MASKCOUNT, 1);
    }
}

std::uint64_t serialOf(const void* block) {
    std::uint64_t serial = 0;
    std::memcpy(&serial, static_cast<const char*>(block) - kHeaderBytes, sizeof serial);
    return serial;
}

void pushLocation(lua_State* lua) {
    lua_Debug frame;
    int level = 0;
    if (findScriptFrame(lua, level, frame)) {
        lua_pushfstring(lua, "%s:%d: ", frame.source + 1, frame.currentline);
    } else {
        lua_pushliteral(lua, "");
    }
}

void raiseIfExceeded(lua_State* lua) {
    const ScriptState& state = ScriptState::of(lua);
    if (state.exceeded == ScriptLimit::None) {
        return;
    }
    pushLocation(lua);
    if (state.exceeded == ScriptLimit::Memory) {
        lua_pushfstring(lua, "the script passed its memory limit of %I KB",
                        static_cast<lua_Integer>(state.settings.memoryBytes >> 10));
    } else {
        lua_pushfstring(lua, "the script passed its limit of %I instructions; does a loop never end?",
                        static_cast<lua_Integer>(state.settings.instructions));
    }
    lua_concat(lua, 2);
    lua_error(lua);
}

ScriptValue callScript(ScriptState& state, const std::function<void(lua_State*)>& pushFunction,
                       ScriptArguments arguments, std::string_view name) {
    lua_State* lua = state.running;
    const CallScope scope(state);
    const bool finished =
        lua_checkstack(lua, LUA_MINSTACK) != 0 && protect(lua, 0, [&] {
            luaL_checkstack(lua, static_cast<int>(arguments.size()) + LUA_MINSTACK, "too many arguments");
            lua_pushcfunction(lua, explainError);
            pushFunction(lua);
            for (const ScriptValue& argument : arguments) {
                pushValue(lua, argument);
            }
            const int status = lua_pcall(lua, static_cast<int>(arguments.size()), 1, state.depth == 1 ? 1 : 0);
            if (status == LUA_OK) {
                raiseIfExceeded(lua);
            } else {
                lua_error(lua);
            }
        });
    if (!finished) {
        const std::string message = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : "the script failed";
        if (startsWithLocation(message)) {
            throw LocatedScriptError(message);
        }
        if (state.exceeded == ScriptLimit::Memory) {
            throw LocatedScriptError(
                formatText("{}: the script passed its memory limit of {} KB", name, state.settings.memoryBytes >> 10));
        }
        throw LocatedScriptError(formatText("{}: {}", name, message));
    }
    try {
        return readValue(lua, -1);
    } catch (const ScriptError& error) {
        throw LocatedScriptError(formatText("{}: in what it returns, {}", name, error.what()));
    }
}

} // namespace kke
