#pragma once

#include <kke/input/Binding.h>

namespace kke::script {

/// From "Space", "Mouse Left", "Wheel Up" or "Ctrl+R"; for a pad, from "a", "rt", "dpad_up" or "lb+y". An unknown name
/// throws ScriptError.
[[nodiscard]] Binding bindingFromWords(std::string_view words, DeviceClass device);

} // namespace kke::script
