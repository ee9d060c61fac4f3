#pragma once

// What a model needs when it was not made for its class.

#include "art/Piece.h"

namespace sea::art {

/// For a model whose masts are part of its hull: makes masts and rigging of the islands that stand high above it.
void freeMasts(Pieces& pieces);

/// Stretches and moves them so that the hull fills the class's box, unless it nearly does already.
void fitToClass(Pieces& pieces, const ShipClass& ship);

} // namespace sea::art
