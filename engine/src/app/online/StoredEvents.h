#pragma once

// Network events as a replay holds them.

#include <kke/core/DataReader.h>
#include <kke/net/NetEvent.h>

namespace kke {

[[nodiscard]] Value storeEvents(std::span<const NetEvent> events);
[[nodiscard]] std::vector<NetEvent> readEvents(const DataNode& list);

} // namespace kke
