#pragma once

#include <kke/physics/Fracture.h>

namespace kke::breaking {

/// What holds what in a wall that stands on its foot.
class Supports {
public:
    /// `span` is the metres that a part can reach out over a gap.
    Supports(const Fracture& fracture, float span);

    [[nodiscard]] std::span<const int> neighbours(int piece) const { return m_neighbours[piece]; }

    /// The pieces that are not lost but have no way down to the foot, or none short enough to bear them.
    [[nodiscard]] std::vector<int> hanging(std::span<const PieceState> states) const;

private:
    /// For each piece, the metres by which its best way to the foot goes sideways or up, beyond what an arch could.
    [[nodiscard]] std::vector<float> overhangs(const std::vector<bool>& lost) const;

    std::vector<Vec3> m_centers;
    std::vector<std::vector<int>> m_neighbours;
    std::vector<int> m_feet;
    std::vector<float> m_limits; ///< Of each piece's overhang: the span more than it had in the whole wall.
};

} // namespace kke::breaking
