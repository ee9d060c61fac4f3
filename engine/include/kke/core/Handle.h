#pragma once

#include <compare>
#include <cstdint>

namespace kke {

/// Names a thing that something else owns: `using AgentId = Handle<struct AgentTag>;`. The default one names nothing.
/// What `value` means is the owner's business.
template <class Tag>
struct Handle {
    std::uint32_t value = 0;

    constexpr explicit operator bool() const { return value != 0; }
    constexpr auto operator<=>(const Handle&) const = default;
};

} // namespace kke
