#pragma once

#include <kke/input/DeviceEvent.h>

#include <span>
#include <string_view>

namespace kke {

/// By code, with an empty name for a code that has none.
[[nodiscard]] std::span<const std::string_view> controlNames(ControlKind kind);

} // namespace kke
