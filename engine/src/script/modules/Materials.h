#pragma once

#include <kke/lua/ScriptValue.h>

#include <array>

namespace kke::script {

/// By number. Each has the sound "impact_" and its name in lower case.
inline constexpr auto kMaterials =
    std::to_array<std::string_view>({"Default", "Stone", "Wood", "Metal", "Glass", "Rubber", "Dirt", "Plastic"});

/// One of those names in any case, or any number; 0 for nil. Throws ScriptError.
[[nodiscard]] int readMaterial(const ScriptValue& value);

} // namespace kke::script
