#include "app/world/MeshMaker.h"

#include <algorithm>

namespace kke::looks {

void MeshMaker::addFace(std::span<const Vertex> corners) {
    const Vec3 origin = corners[0].position;
    const auto first = static_cast<std::uint32_t>(m_model.vertices.size());
    m_model.vertices.insert(m_model.vertices.end(), corners.begin(), corners.end());
    for (std::uint32_t i = 1; i + 1 < corners.size(); ++i) {
        const Vec3 facing = glm::cross(corners[i].position - origin, corners[i + 1].position - origin);
        const std::uint32_t turn = glm::dot(facing, corners[0].normal + corners[i].normal) < 0 ? 1 : 0;
        if (facing != Vec3(0)) {
            m_model.indices.insert(m_model.indices.end(), {first, first + i + turn, first + i + 1 - turn});
        }
    }
}

void MeshMaker::addBlock(const Block& block) {
    const Vec3 half = block.bounds.size() / 2.0f;
    const float bevel = std::min({block.bevel, half.x / 2, half.y / 2, half.z / 2});
    const auto shows = [&](Vec3 corner, int axis) { return block.shows.at(axis)[corner[axis] > 0 ? 1 : 0]; };

    // Each corner of the box becomes three points, one on each side that meets there, and lit as that side is.
    const auto point = [&](Vec3 corner, int axis, float shade) {
        const Vec3 normal = Mat3(1)[axis] * corner[axis];
        return Vertex{.position = block.bounds.center() + block.turn * (corner * (half - bevel) + normal * bevel),
                      .normal = block.turn * normal,
                      .color = Vec4(block.color * shade, 1)};
    };
    for (int axis = 0; axis < 3; ++axis) {
        const int u = (axis + 1) % 3;
        const int v = (axis + 2) % 3;
        const auto corner = [&](float along, float alongU, float alongV) {
            return Mat3(1)[axis] * along + Mat3(1)[u] * alongU + Mat3(1)[v] * alongV;
        };
        for (const float side : {-1.0f, 1.0f}) {
            if (shows(Vec3(side), axis)) {
                addFace(std::array{point(corner(side, -1, -1), axis, 1), point(corner(side, 1, -1), axis, 1),
                                   point(corner(side, 1, 1), axis, 1), point(corner(side, -1, 1), axis, 1)});
            }
        }
        for (const Vec2 edge : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1)}) {
            const Vec3 from = corner(-1, edge.x, edge.y);
            const Vec3 to = corner(1, edge.x, edge.y);
            const float shade = block.edgeShade;
            if (shows(from, u) || shows(from, v)) {
                addFace(
                    std::array{point(from, u, shade), point(to, u, shade), point(to, v, shade), point(from, v, shade)});
            }
            for (const Vec3 tip : {from, to}) {
                if (axis == 0 && (shows(tip, 0) || shows(tip, 1) || shows(tip, 2))) {
                    addFace(std::array{point(tip, 0, shade), point(tip, 1, shade), point(tip, 2, shade)});
                }
            }
        }
    }
}

ModelRef MeshMaker::finish(const Material& material) {
    m_model.materials = {material};
    m_model.parts = {{.indexCount = static_cast<std::uint32_t>(m_model.indices.size())}};
    m_model.bounds = measureBounds(m_model);
    return std::make_shared<const Model>(std::move(m_model));
}

} // namespace kke::looks
