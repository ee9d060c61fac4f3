#pragma once

// Sails turn see-through for a player whose view of the fight they block.

#include "battle/Sea.h"

namespace sea {

/// What one view must not lose sight of.
struct Onlooker {
    kke::Vec3 eye{0};
    ShipId own;                    ///< None for a view that is only for show, in which no sail fades.
    std::optional<kke::Vec3> mark; ///< Where the guns are being aimed.
};

/// Whether that ship's sails hang close before the eye, and hide the onlooker's own ship, a near enemy or the mark.
[[nodiscard]] bool blocksView(const Sea& sea, const Ship& ship, const Onlooker& onlooker);

} // namespace sea
