#include "lua/ScriptState.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace kke {
namespace {

constexpr int kHookInterval = 1000;
constexpr std::size_t kCollectedPerInstruction = 64;       ///< bytes; the price of a forced collection.
constexpr std::size_t kCopiedPerInstruction = 16;          ///< bytes; the price of making or searching a string.
constexpr std::size_t kFreeBytes = std::size_t{128} << 20; ///< Of such strings, in each call.
constexpr std::size_t kLongString = 128; ///< bytes; Lua reuses shorter ones until it happens to collect them.

/// Lies before each of Lua's blocks.
struct alignas(std::max_align_t) BlockHeader {
    std::uint64_t serial;
    ScriptAccount account;
};

bool isOverspent(const ScriptState& state, std::size_t freeBytes = kFreeBytes) {
    return state.spent.work(freeBytes) > state.settings.instructions ||
           (state.settings.seconds > 0 && state.spent.seconds > state.settings.seconds);
}

/// The memory that counts against the running script.
std::size_t countedMemory(const ScriptState& state) {
    std::size_t bytes = state.memoryUsed;
    for (const ScriptAccount glutton : state.gluttons) {
        bytes -= glutton != state.account ? state.memoryByAccount[glutton] : 0;
    }
    return bytes;
}

void blameForMemory(ScriptState& state, ScriptAccount account) {
    if (account != 0 && !std::ranges::contains(state.gluttons, account)) {
        state.gluttons.push_back(account);
    }
    if (account == state.account) {
        state.exceeded = ScriptLimit::Memory;
    }
}

ScriptAccount heaviestAccount(const ScriptState& state) {
    const std::vector<std::size_t>& held = state.memoryByAccount;
    ScriptAccount heaviest = state.account;
    for (ScriptAccount other = 1; other < held.size(); ++other) {
        heaviest = held[other] > held[heaviest] && !std::ranges::contains(state.gluttons, other) ? other : heaviest;
    }
    return heaviest;
}

void onInstructions(lua_State* lua, lua_Debug* /*event*/) {
    ScriptState& state = ScriptState::of(lua);
    state.spent.instructions += lua_gethookcount(lua);
    state.lookAtClock(1);
    if (countedMemory(state) > state.settings.memoryBytes && state.exceeded == ScriptLimit::None) {
        lua_gc(lua, LUA_GCCOLLECT);
        state.spent.instructions += static_cast<std::int64_t>(state.memoryUsed / kCollectedPerInstruction);
        while (countedMemory(state) > state.settings.memoryBytes && state.exceeded == ScriptLimit::None) {
            blameForMemory(state, heaviestAccount(state));
        }
    }
    startCounting(lua);
    spend(lua, 0);
}

/// Some slack is lent past each limit, until the hook can collect garbage and name the line.
bool mayGrow(ScriptState& state, std::size_t growth, bool isNew) {
    if (growth / 2 + countedMemory(state) / 2 > state.settings.memoryBytes) {
        blameForMemory(state, state.account);
    } else if (growth >= kLongString && state.exceeded == ScriptLimit::None && state.spent.bytes > 2 * kFreeBytes &&
               isOverspent(state, 2 * kFreeBytes)) {
        state.exceeded = ScriptLimit::Instructions;
    } else {
        return true;
    }
    lua_Debug frame;
    // A block that is not new may be the stack, which cannot be read while it moves.
    if (int level = 0; isNew && findScriptFrame(state.running, level, frame)) {
        state.refusedAt = formatText("{}:{}", frame.source + 1, frame.currentline);
    }
    return false;
}

/// For a new block, `oldSize` is the type of what it will hold.
void* allocate(void* user, void* block, std::size_t oldSize, std::size_t newSize) {
    ScriptState& state = *static_cast<ScriptState*>(user);
    BlockHeader* header = block != nullptr ? static_cast<BlockHeader*>(block) - 1 : nullptr;
    const std::size_t held = block != nullptr ? oldSize : 0;
    const ScriptAccount holder = block != nullptr ? header->account : 0;
    if (newSize == 0) {
        std::free(header);
        state.refund(holder, held);
        return nullptr;
    }
    if (state.depth > 0 && newSize > held && !mayGrow(state, newSize - held, block == nullptr)) {
        return nullptr;
    }
    // NOLINTNEXTLINE(*-suspicious-realloc-usage): Lua keeps the old block when this fails.
    header = static_cast<BlockHeader*>(std::realloc(header, newSize + sizeof(BlockHeader)));
    if (header == nullptr) {
        return nullptr;
    }
    if (block == nullptr) {
        const bool numbered = oldSize == LUA_TTABLE || oldSize == LUA_TFUNCTION || oldSize == LUA_TTHREAD;
        header->serial = numbered ? ++state.lastSerial : 0;
        state.spent.bytes += oldSize == LUA_TSTRING && newSize >= kLongString ? newSize : 0;
    }
    header->account = newSize > held ? state.account : holder;
    state.refund(holder, held);
    state.charge(header->account, newSize);
    return header + 1;
}

} // namespace

std::int64_t ScriptSpending::work(std::size_t freeBytes) const {
    return instructions + static_cast<std::int64_t>((bytes - std::min(bytes, freeBytes)) / kCopiedPerInstruction);
}

ScriptState::ScriptState(ScriptVMSettings wanted, Log& output)
    : settings(std::move(wanted)), log(output), random(settings.seed) {
    main = lua_newstate(allocate, this);
    KKE_ASSERT(main != nullptr);
    running = main;
    *static_cast<ScriptState**>(lua_getextraspace(main)) = this;
}

ScriptState::~ScriptState() {
    lua_close(main);
}

void ScriptState::charge(ScriptAccount payer, std::size_t bytes) {
    memoryUsed += bytes;
    memoryByAccount[payer] += bytes;
    if (depth > 0 &&
        (countedMemory(*this) > settings.memoryBytes || (spent.bytes > kFreeBytes && isOverspent(*this)))) {
        lua_sethook(main, onInstructions, LUA_MASKCOUNT, 1);
    }
}

void ScriptState::refund(ScriptAccount payer, std::size_t bytes) {
    memoryUsed -= bytes;
    memoryByAccount[payer] -= bytes;
}

void ScriptState::lookAtClock(double most) {
    if (settings.seconds > 0) {
        const auto now = std::chrono::steady_clock::now();
        spent.seconds += std::min(std::chrono::duration<double>(now - std::exchange(lastLook, now)).count(), most);
    }
}

bool ScriptState::checkLimits() {
    if (depth > 0 && exceeded == ScriptLimit::None && isOverspent(*this)) {
        exceeded = ScriptLimit::Instructions;
    }
    return exceeded == ScriptLimit::None;
}

std::uint64_t serialOf(const void* block) {
    return (static_cast<const BlockHeader*>(block) - 1)->serial;
}

ScriptAccount accountOf(const void* block) {
    return (static_cast<const BlockHeader*>(block) - 1)->account;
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

void pushLocation(lua_State* lua) {
    lua_Debug frame;
    int level = 0;
    if (findScriptFrame(lua, level, frame)) {
        lua_pushfstring(lua, "%s:%d: ", frame.source + 1, frame.currentline);
    } else {
        lua_pushliteral(lua, "");
    }
}

void startCounting(lua_State* lua) {
    lua_sethook(lua, onInstructions, LUA_MASKCOUNT, kHookInterval);
}

void spend(lua_State* lua, std::int64_t instructions, std::size_t bytes) {
    ScriptState& state = ScriptState::of(lua);
    state.spent.instructions += std::clamp<std::int64_t>(instructions, 0, state.settings.instructions + 1);
    state.spent.bytes += bytes;
    if (!state.checkLimits()) {
        raiseIfExceeded(lua);
    }
}

std::string limitMessage(const ScriptState& state) {
    const ScriptVMSettings& settings = state.settings;
    if (state.exceeded == ScriptLimit::Memory) {
        return formatText("the script passed its memory limit of {} KB", settings.memoryBytes >> 10);
    }
    if (state.spent.work(kFreeBytes) <= settings.instructions) {
        return formatText("the script's instructions took more than {} s; does a loop never end?", settings.seconds);
    }
    return formatText("the script passed its limit of {} instructions; does a loop never end?", settings.instructions);
}

void raiseIfExceeded(lua_State* lua) {
    const ScriptState& state = ScriptState::of(lua);
    if (state.exceeded == ScriptLimit::None) {
        return;
    }
    std::array<char, 128> words{};
    limitMessage(state).copy(words.data(), words.size() - 1);
    lua_sethook(lua, onInstructions, LUA_MASKCOUNT, 1);
    luaL_checkstack(lua, 4, nullptr);
    pushLocation(lua);
    lua_pushstring(lua, words.data());
    lua_concat(lua, 2);
    lua_error(lua);
}

} // namespace kke
