#pragma once

#include "nav/MeshState.h"

#include <string>
#include <string_view>

namespace kke::nav {

/// 64-bit FNV-1a.
[[nodiscard]] std::uint64_t checksum(std::string_view bytes);

/// No tile of `mesh` may be waiting.
[[nodiscard]] std::string encode(const MeshState& mesh);

/// Fills a new `mesh`.
[[nodiscard]] Result<> decode(std::string_view bytes, MeshState& mesh);

} // namespace kke::nav
