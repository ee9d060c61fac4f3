#pragma once

#include "render/gpu/VertexFormats.h"

#include <kke/scene/GroundHeights.h>

#include <array>
#include <vector>

namespace kke {

/// 16 by 16 squares of sculpted ground. At level `n` of detail, one square stands for 2^n by 2^n.
class ReliefBlock {
public:
    static constexpr int kSquares = GroundHeights::kTileSide;
    static constexpr int kLevels = 5;
    static constexpr int kReach = 3; ///< Points beyond its edges that its shading depends on.

    ReliefBlock(const GroundHeights& heights, GroundHeights::TilePlace place, Vec2 origin);

    [[nodiscard]] const Bounds& bounds() const { return m_bounds; }

    /// Whether any of it faces away from the sun. What does not can shade nothing.
    [[nodiscard]] bool shades(Vec3 towardSun) const {
        return m_steepest * glm::length(onGround(towardSun)) > towardSun.y;
    }

    /// The coarsest that strays by no more than `error` m.
    [[nodiscard]] int levelFor(float error) const;

    /// Appends its corners, and returns the index of the first.
    std::uint32_t addCorners(int level, std::vector<ReliefVertex>& vertices) const;
    static void addTop(int level, std::uint32_t first, std::vector<std::uint32_t>& indices);

    /// A wall that hangs from its edges, and fills the gaps beside a neighbour at another level.
    void addSkirt(int level, std::uint32_t first, std::vector<ReliefVertex>& vertices,
                  std::vector<std::uint32_t>& indices) const;

private:
    [[nodiscard]] const ReliefVertex& corner(int x, int z) const { return m_corners[z * (kSquares + 1) + x]; }
    [[nodiscard]] float errorAt(int level) const;

    std::array<ReliefVertex, std::size_t{kSquares + 1} * (kSquares + 1)> m_corners;
    std::array<float, kLevels> m_errors{};
    Bounds m_bounds;
    float m_steepest = 0; ///< m of rise in a metre.
};

} // namespace kke
