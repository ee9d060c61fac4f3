#pragma once

#include <lua.hpp>

#include <cstdint>

namespace kke {

/// Sums up the entries of all tables, and the upvalues of all functions, that the registry leads to. Neither addresses
/// nor the order of a table's keys count. It never raises.
[[nodiscard]] std::uint64_t hashHeap(lua_State* lua);

} // namespace kke
