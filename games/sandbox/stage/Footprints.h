#pragma once

// The patches of ground that objects stand on, where no grass grows. A model is measured, as a game measures it, once
// for each size and depth that looks different.

#include "stage/StageContents.h"

#include <kke/world/Level.h>

namespace sandbox {

class Footprints {
public:
    /// Adds those of each of the piece's cells.
    void append(const Piece& piece, const StageContents& stage, std::vector<kke::Footprint>& all);

private:
    /// The scale along each axis, and the metres that it is sunk by, come last.
    using Stance = std::tuple<kke::ModelRef, kke::Collision, bool, float, float, float, float>;

    std::map<Stance, std::vector<kke::Footprint>> m_measured;
};

} // namespace sandbox
