#pragma once

#include <kke/input/InputMap.h>

#include <span>

namespace kke::input {

/// `{"actions": {"move": [flags, x, y]}, "pointer": [x, y], "picture": [width, height], "style": "xbox"}`, with what
/// is at rest or has its default left out. The flags add up 1 for held, 2 for pressed and 4 for released.
[[nodiscard]] Value storeActions(const Actions& actions, std::span<const ActionDefinition> definitions);
[[nodiscard]] Result<Actions> restoreActions(const Value& stored, std::span<const ActionDefinition> definitions);

} // namespace kke::input
