#pragma once

#include <kke/assets/Model.h>

namespace kke::catalog {

/// What is drawn for a missing asset: a cube of one metre, chequered in magenta, that nobody will take for art.
[[nodiscard]] Model markedBox();

} // namespace kke::catalog
