#pragma once

#include "ui/PageRow.h"

#include <vector>

namespace kke {

/// It is measured in the mouse's pixels, so a key or a stick would hardly move it.
[[nodiscard]] bool isMouseOnly(const ActionDefinition& definition);

/// A row for every action with a label and for each direction of an axis, and a button that resets them.
[[nodiscard]] std::vector<PageRow> controlsRows(InputMap& input, int player);

} // namespace kke
