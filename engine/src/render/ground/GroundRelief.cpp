#include "render/ground/GroundRelief.h"

#include <kke/scene/detail/GroundMesh.h>

#include <algorithm>
#include <cmath>
#include <optional>

namespace kke {
namespace {

constexpr float kHorizon = 4000;     ///< m
constexpr float kSmallestSquare = 8; ///< m
constexpr float kSquareShare = 0.4f; ///< Of its distance: small enough for fog to be worked out at its corners.
constexpr float kOverlap = 0.003f;   ///< Of a level square's distance. It closes the pinholes beside a smaller one.

float distanceTo(const Bounds& box, Vec3 eye) {
    return glm::distance(eye, glm::clamp(eye, box.min, box.max));
}

/// The ground goes on beyond the far plane, which is the last.
bool showsInView(const Bounds& box, const ViewGeometry& view) {
    return std::ranges::all_of(std::span(view.planes).first(4), [&](const Vec4& plane) {
        return glm::dot(Vec3(plane), box.center()) + glm::dot(glm::abs(Vec3(plane)), box.size()) / 2 + plane.w >= -0.5f;
    });
}

ReliefMesh::Run runFrom(std::size_t first, const ReliefMesh& mesh) {
    return {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(mesh.indices.size() - first)};
}

} // namespace

struct GroundRelief::Gathering {
    const ViewGeometry& view;
    const ShadowCascades& shadows;
    ReliefMesh& mesh;
    float errorAtOneMetre;
    Vec3 towardSun;
    std::array<std::vector<std::uint32_t>, ShadowCascades::kMost> shading;

    void addLevel(const Bounds& square, float distance) {
        const float overlap = 0.001f + kOverlap * distance;
        const Vec2 low = onGround(square.min) - overlap;
        const Vec2 high = onGround(square.max) + overlap;
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (const Vec2 corner : {low, Vec2(high.x, low.y), Vec2(low.x, high.y), high}) {
            mesh.vertices.push_back({atHeight(corner)});
        }
        ReliefBlock::addTop(ReliefBlock::kLevels - 1, first, mesh.indices);
    }

    /// Its shadow has the triangles that are seen, or the two would disagree on where the ground is.
    void addBlock(const ReliefBlock& block) {
        const Bounds& bounds = block.bounds();
        const int level = block.levelFor(distanceTo(bounds, view.camera.position) * errorAtOneMetre);
        std::optional<std::uint32_t> first;
        if (showsInView(bounds, view)) {
            first = block.addCorners(level, mesh.vertices);
            ReliefBlock::addTop(level, *first, mesh.indices);
            block.addSkirt(level, *first, mesh.vertices, mesh.indices);
        }
        const Bounds inLight = bounds.transformed(shadows.toLight);
        for (int cascade = 0; cascade < shadows.count && block.shades(towardSun); ++cascade) {
            const ShadowCascades::Window& window = shadows.windows[cascade];
            const Vec2 gap = glm::abs(Vec2(inLight.center()) - window.center) - Vec2(inLight.size()) / 2.0f;
            if (std::max(gap.x, gap.y) < window.halfSize) {
                first = first ? *first : block.addCorners(level, mesh.vertices);
                ReliefBlock::addTop(level, *first, shading[cascade]);
            }
        }
    }
};

void GroundRelief::follow(const GroundLook& look, std::span<const Bounds> changes) {
    const GroundHeights& heights = look.ground.heights;
    if (changes.empty() && !m_blocks.empty()) {
        return;
    }
    m_blockSize = heights.spacing() * ReliefBlock::kSquares;
    m_origin = look.heightsOrigin;
    m_rootLevel = static_cast<int>(std::ceil(std::log2(kHorizon / m_blockSize)));
    std::erase_if(m_blocks, [&](const auto& block) {
        return touchesAny(block.second.bounds(), heights.spacing() * ReliefBlock::kReach, changes);
    });
    m_sculpted.clear();
    for (const GroundHeights::TilePlace& place : sculptedBlocks(heights)) {
        m_blocks.try_emplace(place, heights, place, m_origin);
        for (int level = 0; level <= m_rootLevel; ++level) {
            if (!m_sculpted.insert({level, place.first >> level, place.second >> level}).second) {
                break;
            }
        }
    }
}

ReliefMesh::View GroundRelief::gather(const ViewGeometry& view, const ShadowCascades& shadows,
                                      const QualityProfile& profile, ReliefMesh& mesh) const {
    Gathering gathering{.view = view,
                        .shadows = shadows,
                        .mesh = mesh,
                        .errorAtOneMetre =
                            profile.detailPixels * 2 * glm::length(view.up) / static_cast<float>(view.height),
                        .towardSun = glm::normalize(Vec3(glm::transpose(shadows.toLight)[2]))};
    const std::size_t first = mesh.indices.size();
    const Vec2 inRoots = (onGround(view.camera.position) - m_origin) / std::ldexp(m_blockSize, m_rootLevel);
    const glm::ivec2 root(glm::floor(glm::clamp(inRoots, -1e3f, 1e3f)));
    for (const int z : {0, -1, 1}) {
        for (const int x : {0, -1, 1}) {
            visit({m_rootLevel, root.x + x, root.y + z}, gathering);
        }
    }
    ReliefMesh::View runs{.lit = runFrom(first, mesh)};
    for (std::size_t cascade = 0; cascade < runs.shadows.size(); ++cascade) {
        const std::size_t start = mesh.indices.size();
        mesh.indices.insert(mesh.indices.end(), gathering.shading[cascade].begin(), gathering.shading[cascade].end());
        runs.shadows[cascade] = runFrom(start, mesh);
    }
    return runs;
}

Bounds GroundRelief::squareOf(Node node) const {
    const float size = std::ldexp(m_blockSize, node.level);
    return {atHeight(m_origin + Vec2(node.x, node.z) * size), atHeight(m_origin + Vec2(node.x + 1, node.z + 1) * size)};
}

void GroundRelief::visit(Node node, Gathering& gathering) const {
    const Vec3 eye = gathering.view.camera.position;
    const Bounds square = squareOf(node);
    if (!(distanceTo(square, atHeight(onGround(eye))) < kHorizon)) {
        return;
    }
    if (!m_sculpted.contains(node)) {
        const float distance = distanceTo(square, eye);
        if (!showsInView(square, gathering.view)) {
            return;
        }
        if (square.size().x <= std::max(kSmallestSquare, distance * kSquareShare)) {
            gathering.addLevel(square, distance);
            return;
        }
    } else if (node.level == 0) {
        gathering.addBlock(m_blocks.at({node.x, node.z}));
        return;
    }
    const int nearest = (eye.x > square.center().x ? 1 : 0) + (eye.z > square.center().z ? 2 : 0);
    for (int order = 0; order < 4; ++order) {
        const int child = nearest ^ order;
        visit({node.level - 1, node.x * 2 + child % 2, node.z * 2 + child / 2}, gathering);
    }
}

} // namespace kke
