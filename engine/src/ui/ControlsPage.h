#pragma once

#include "ui/PageRow.h"

#include <vector>

namespace kke {

/// A row for every action with a label and for each direction that keys push it in, and a button that resets them.
[[nodiscard]] std::vector<PageRow> controlsRows(InputMap& input, int player);

} // namespace kke
