#pragma once

// This test program replaces `new` and `delete` with ones that count.

#include <cstdint>

namespace kke::test {

[[nodiscard]] std::int64_t allocationCount();
[[nodiscard]] std::int64_t bytesInUse();

} // namespace kke::test
