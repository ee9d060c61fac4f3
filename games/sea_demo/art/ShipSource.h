#pragma once

// Finds a class's models, sorts their parts by name, and fits them to its size.

#include "art/Piece.h"

namespace sea::art {

struct ShipSource {
    Pieces pieces; ///< In the ship's own space. Each ensign and emblem is there once for each of the colours.
    std::vector<std::string> packAssets;
};

[[nodiscard]] ShipSource loadShip(const ShipClass& ship, kke::AssetCatalog& catalog, kke::Log& log);

} // namespace sea::art
