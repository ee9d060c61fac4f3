#include "render/ground/ReliefBlock.h"

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

ReliefVertex reliefAt(const GroundHeights& heights, glm::ivec2 point, Vec2 origin) {
    const float height = heights.atPoint(point);
    const auto around = [&](int reach) {
        return Vec4(heights.atPoint(point - glm::ivec2(reach, 0)), heights.atPoint(point + glm::ivec2(reach, 0)),
                    heights.atPoint(point - glm::ivec2(0, reach)), heights.atPoint(point + glm::ivec2(0, reach)));
    };
    ReliefVertex vertex{atHeight(origin + Vec2(point) * heights.spacing(), height)};
    const Vec4 near = around(1);
    // The edge of the plain is shaded as the plain is, or it would show.
    if (height == 0 && glm::dot(Vec4(glm::equal(near, Vec4(0))), Vec4(1)) >= 2) {
        return vertex;
    }
    vertex.tilt = onGround(glm::normalize(Vec3(near.x - near.y, 2 * heights.spacing(), near.z - near.w)));
    const float bulge = height - glm::dot(around(ReliefBlock::kReach), Vec4(0.25f));
    vertex.crest = std::tanh(2.5f * bulge / heights.spacing());
    return vertex;
}

} // namespace

ReliefBlock::ReliefBlock(const GroundHeights& heights, GroundHeights::TilePlace place, Vec2 origin) {
    const glm::ivec2 first = glm::ivec2(place.first, place.second) * kSquares;
    for (int index = 0; ReliefVertex& vertex : m_corners) {
        vertex = reliefAt(heights, first + glm::ivec2(index % (kSquares + 1), index / (kSquares + 1)), origin);
        m_bounds.include(vertex.position);
        ++index;
    }
    for (int z = 0; z < kSquares; ++z) {
        for (int x = 0; x < kSquares; ++x) {
            const Vec2 sides(corner(x + 1, z).position.y, corner(x, z + 1).position.y);
            const Vec2 rise = glm::max(glm::abs(sides - corner(x, z).position.y),
                                       glm::abs(corner(x + 1, z + 1).position.y - Vec2(sides.y, sides.x)));
            m_steepest = std::max(m_steepest, glm::length(rise) / heights.spacing());
        }
    }
    for (int level = 1; level < kLevels; ++level) {
        m_errors[level] = std::max(m_errors[level - 1], errorAt(level));
    }
}

float ReliefBlock::errorAt(int level) const {
    const int stride = 1 << level;
    float error = 0;
    for (int z = 0; z <= kSquares; ++z) {
        for (int x = 0; x <= kSquares; ++x) {
            const glm::ivec2 square = glm::min(glm::ivec2(x, z), kSquares - 1) / stride * stride;
            const Vec2 within = Vec2(glm::ivec2(x, z) - square) / static_cast<float>(stride);
            const float first = corner(square.x, square.y).position.y;
            const float last = corner(square.x + stride, square.y + stride).position.y;
            const float side =
                (within.x >= within.y ? corner(square.x + stride, square.y) : corner(square.x, square.y + stride))
                    .position.y;
            const float coarse =
                first + (side - first) * std::max(within.x, within.y) + (last - side) * std::min(within.x, within.y);
            error = std::max(error, std::abs(coarse - corner(x, z).position.y));
        }
    }
    return error;
}

int ReliefBlock::levelFor(float error) const {
    return static_cast<int>(std::ranges::upper_bound(m_errors, std::max(error, 0.0f)) - m_errors.begin()) - 1;
}

std::uint32_t ReliefBlock::addCorners(int level, std::vector<ReliefVertex>& vertices) const {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (int z = 0; z <= kSquares; z += 1 << level) {
        for (int x = 0; x <= kSquares; x += 1 << level) {
            vertices.push_back(corner(x, z));
        }
    }
    return first;
}

void ReliefBlock::addTop(int level, std::uint32_t first, std::vector<std::uint32_t>& indices) {
    const std::uint32_t row = (kSquares >> level) + 1;
    for (std::uint32_t z = 0; z + 1 < row; ++z) {
        for (std::uint32_t x = 0; x + 1 < row; ++x) {
            const std::uint32_t at = first + z * row + x;
            indices.insert(indices.end(), {at, at + row, at + row + 1, at, at + row + 1, at + 1});
        }
    }
}

void ReliefBlock::addSkirt(int level, std::uint32_t first, std::vector<ReliefVertex>& vertices,
                           std::vector<std::uint32_t>& indices) const {
    const int count = kSquares >> level;
    glm::ivec2 point(0);
    const auto hang = [&] {
        const std::uint32_t top = first + point.y * (count + 1) + point.x;
        ReliefVertex hem = vertices[top];
        hem.position.y -= m_bounds.size().y + 0.05f;
        vertices.push_back(hem);
        return std::pair(top, static_cast<std::uint32_t>(vertices.size() - 1));
    };
    auto from = hang();
    for (const glm::ivec2 step : {glm::ivec2(0, 1), glm::ivec2(1, 0), glm::ivec2(0, -1), glm::ivec2(-1, 0)}) {
        for (int i = 0; i < count; ++i) {
            point += step;
            const auto to = hang();
            indices.insert(indices.end(), {from.first, from.second, to.second, from.first, to.second, to.first});
            from = to;
        }
    }
}

} // namespace kke
