#pragma once

#include "art/Piece.h"

namespace sea::art {

/// Gives sails, their bundles and pennants those colours, and leaves other pieces as they are.
[[nodiscard]] Piece dyed(Piece piece, Colours colours);

} // namespace sea::art
