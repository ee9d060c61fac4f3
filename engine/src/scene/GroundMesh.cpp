#include <kke/scene/detail/GroundMesh.h>

#include <algorithm>
#include <map>

namespace kke {
namespace {

constexpr int kBlockSide = GroundHeights::kTileSide;

/// Points of the grid, both ends included.
struct PointRange {
    glm::ivec2 first;
    glm::ivec2 last;

    [[nodiscard]] bool hasArea() const { return first.x < last.x && first.y < last.y; }
};

class GroundMesher {
public:
    explicit GroundMesher(const Ground& ground)
        : m_heights(ground.heights),
          m_half(ground.size / 2.0f),
          m_whole{glm::floor(-m_half / m_heights.spacing()), glm::ceil(m_half / m_heights.spacing())} {
        // Blocks come column by column, so `done` sweeps the ground and leaves level rectangles behind it.
        PointRange done{m_whole.first, {m_whole.first.x, m_whole.last.y}};
        for (const auto& [column, row] : sculptedBlocks(m_heights)) {
            const glm::ivec2 corner = glm::ivec2(column, row) * kBlockSide;
            const PointRange block{glm::max(corner, m_whole.first), glm::min(corner + kBlockSide, m_whole.last)};
            if (!block.hasArea()) {
                continue;
            }
            if (block.first.x >= done.last.x) {
                finishColumn(done, block.first.x);
                done.last.y = m_whole.first.y;
            }
            addLevel({{block.first.x, done.last.y}, {block.last.x, block.first.y}});
            addBlock(block);
            done = block;
        }
        finishColumn(done, m_whole.last.x);
        std::ranges::for_each(m_level, [this](const PointRange& range) { addFan(range); });
    }

    void addSidesAndBottom(float bottom) {
        const std::vector<std::uint32_t> rim = rimOf(m_whole);
        for (std::size_t i = 0; i < rim.size(); ++i) {
            const Vec3 from = m_mesh.positions[rim[i]];
            const Vec3 to = m_mesh.positions[rim[(i + 1) % rim.size()]];
            m_mesh.addQuad(from, atHeight(onGround(from), bottom), atHeight(onGround(to), bottom), to);
        }
        m_mesh.addQuad(atHeight(-m_half, bottom), {m_half.x, bottom, -m_half.y}, atHeight(m_half, bottom),
                       {-m_half.x, bottom, m_half.y});
    }

    [[nodiscard]] TriangleMesh take() { return std::move(m_mesh); }

private:
    using Corners = std::map<std::pair<int, int>, std::uint32_t>;

    std::uint32_t cornerAt(int x, int z) {
        const auto [entry, isNew] = m_byX.try_emplace({x, z}, static_cast<std::uint32_t>(m_mesh.positions.size()));
        if (isNew) {
            const Vec2 point = Vec2(x, z) * m_heights.spacing();
            const Vec2 within = glm::clamp(point, -m_half, m_half);
            m_mesh.positions.push_back(
                atHeight(within, within == point ? m_heights.atPoint({x, z}) : m_heights.at(within)));
            if (z % kBlockSide == 0 || z == m_whole.first.y || z == m_whole.last.y) {
                m_byZ[{z, x}] = entry->second;
            }
        }
        return entry->second;
    }

    void finishColumn(const PointRange& done, int nextX) {
        addLevel({{done.first.x, done.last.y}, {done.last.x, m_whole.last.y}});
        addLevel({{done.last.x, m_whole.first.y}, {nextX, m_whole.last.y}});
    }

    void addLevel(const PointRange& range) {
        if (range.hasArea()) {
            m_level.push_back(range);
            for (const int x : {range.first.x, range.last.x}) {
                cornerAt(x, range.first.y);
                cornerAt(x, range.last.y);
            }
        }
    }

    void addBlock(const PointRange& block) {
        for (int x = block.first.x; x < block.last.x; ++x) {
            for (int z = block.first.y; z < block.last.y; ++z) {
                const std::uint32_t first = cornerAt(x, z);
                const std::uint32_t last = cornerAt(x + 1, z + 1);
                m_mesh.indices.insert(m_mesh.indices.end(),
                                      {first, cornerAt(x, z + 1), last, first, last, cornerAt(x + 1, z)});
            }
        }
    }

    /// Every corner on its edges, counter-clockwise from above.
    [[nodiscard]] std::vector<std::uint32_t> rimOf(const PointRange& range) const {
        std::vector<std::uint32_t> rim;
        const auto walk = [&](const Corners& corners, int line, int from, int to) {
            for (auto corner = corners.find({line, from}); corner->first.second != to;
                 std::advance(corner, from < to ? 1 : -1)) {
                rim.push_back(corner->second);
            }
        };
        walk(m_byX, range.first.x, range.first.y, range.last.y);
        walk(m_byZ, range.last.y, range.first.x, range.last.x);
        walk(m_byX, range.last.x, range.last.y, range.first.y);
        walk(m_byZ, range.first.y, range.last.x, range.first.x);
        return rim;
    }

    /// An edge that two triangles do not share whole would trip what slides over it.
    void addFan(const PointRange& range) {
        const std::vector<std::uint32_t> rim = rimOf(range);
        const Vec3 middle = (m_mesh.positions[cornerAt(range.first.x, range.first.y)] +
                             m_mesh.positions[cornerAt(range.last.x, range.last.y)]) /
                            2.0f;
        const auto hub = static_cast<std::uint32_t>(m_mesh.positions.size());
        m_mesh.positions.push_back(middle);
        for (std::size_t i = 0; i < rim.size(); ++i) {
            m_mesh.indices.insert(m_mesh.indices.end(), {hub, rim[i], rim[(i + 1) % rim.size()]});
        }
    }

    const GroundHeights& m_heights;
    Vec2 m_half;
    PointRange m_whole;
    TriangleMesh m_mesh;
    Corners m_byX; ///< By X, then Z.
    Corners m_byZ; ///< By Z, then X: only those that may lie on a level rectangle's edge.
    std::vector<PointRange> m_level;
};

} // namespace

std::set<GroundHeights::TilePlace> sculptedBlocks(const GroundHeights& heights) {
    std::set<GroundHeights::TilePlace> blocks;
    for (const auto& [place, tile] : heights.tiles()) {
        const auto [x, z] = place;
        blocks.insert(place);
        for (std::size_t i = 0; i < kBlockSide; ++i) {
            if ((*tile)[i] != 0) {
                blocks.insert({x, z - 1});
            }
            if ((*tile)[i * kBlockSide] != 0) {
                blocks.insert({x - 1, z});
            }
        }
        if ((*tile)[0] != 0) {
            blocks.insert({x - 1, z - 1});
        }
    }
    return blocks;
}

Bounds groundBounds(const Ground& ground) {
    return ground.exists() ? ground.heights.boundsOver(ground.size / -2.0f, ground.size / 2.0f) : Bounds();
}

bool isLevel(const Ground& ground) {
    const Bounds bounds = groundBounds(ground);
    return bounds.empty() || (bounds.min.y == 0 && bounds.max.y == 0);
}

TriangleMesh groundTop(const Ground& ground) {
    if (!isLevel(ground)) {
        return GroundMesher(ground).take();
    }
    TriangleMesh top;
    if (const Vec2 half = ground.size / 2.0f; ground.exists()) {
        top.addQuad(atHeight(-half), {-half.x, 0, half.y}, atHeight(half), {half.x, 0, -half.y});
    }
    return top;
}

TriangleMesh groundSlab(const Ground& ground, float thickness) {
    const Bounds top = groundBounds(ground);
    if (!isLevel(ground)) {
        GroundMesher mesher(ground);
        mesher.addSidesAndBottom(top.min.y - thickness);
        return mesher.take();
    }
    TriangleMesh slab;
    if (ground.exists()) {
        slab.addBox({top.min - kUp * thickness, top.max});
    }
    return slab;
}

} // namespace kke
