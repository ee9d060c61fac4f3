#pragma once

#include "render/ViewGeometry.h"
#include "render/ground/GroundChanges.h"
#include "render/ground/ReliefBlock.h"

#include <array>
#include <map>
#include <set>

namespace kke {

/// The triangles that one frame's views need.
struct ReliefMesh {
    struct Run {
        std::uint32_t first = 0;
        std::uint32_t count = 0;
    };

    /// Runs of `indices`.
    struct View {
        Run lit;
        std::array<Run, ShadowCascades::kMost> shadows;
    };

    std::vector<ReliefVertex> vertices;
    std::vector<std::uint32_t> indices;
};

/// Sculpted ground as triangles: blocks of hills, and a quadtree of level squares from them to the horizon.
class GroundRelief {
public:
    explicit GroundRelief(const GroundLook& look) { follow(look, {}); }

    /// Takes up another look, and shapes again only the blocks near `changes`.
    void follow(const GroundLook& look, std::span<const Bounds> changes);

    [[nodiscard]] bool empty() const { return m_blocks.empty(); }

    /// Appends what a view shows, the nearest first, and what shades it.
    [[nodiscard]] ReliefMesh::View gather(const ViewGeometry& view, const ShadowCascades& shadows,
                                          const QualityProfile& profile, ReliefMesh& mesh) const;

private:
    /// A square of 2^`level` blocks a side; below level 0, of part of a block.
    struct Node {
        int level;
        int x;
        int z;

        auto operator<=>(const Node&) const = default;
    };

    struct Gathering;

    [[nodiscard]] Bounds squareOf(Node node) const;
    void visit(Node node, Gathering& gathering) const;

    float m_blockSize = 1; ///< m
    Vec2 m_origin{0};
    int m_rootLevel = 0;
    std::map<GroundHeights::TilePlace, ReliefBlock> m_blocks;
    std::set<Node> m_sculpted; ///< Those that hold a block.
};

} // namespace kke
