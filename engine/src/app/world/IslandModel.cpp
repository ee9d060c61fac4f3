#include "app/world/IslandModel.h"

namespace kke::looks {

ModelRef islandModel(const TriangleMesh& slab, Vec3 color) {
    constexpr Vec3 kEarth{0.235f, 0.145f, 0.07f};
    Model model{.name = "ground", .indices = slab.indices, .materials = {Material()}, .bounds = slab.bounds()};
    model.parts.push_back({.indexCount = static_cast<std::uint32_t>(slab.indices.size())});
    std::vector<Vec3> normals(slab.positions.size(), Vec3(0));
    for (std::size_t first = 0; first < slab.indices.size(); first += 3) {
        const auto corner = [&](std::size_t which) { return slab.positions[slab.indices[first + which]]; };
        for (std::size_t which = 0; which < 3; ++which) {
            normals[slab.indices[first + which]] += glm::cross(corner(1) - corner(0), corner(2) - corner(0));
        }
    }
    model.vertices.reserve(normals.size());
    for (std::size_t index = 0; index < normals.size(); ++index) {
        const Vec3 normal = normalizeOr(normals[index], kUp);
        model.vertices.push_back({.position = slab.positions[index],
                                  .normal = normal,
                                  .color = Vec4(glm::mix(kEarth, color, glm::smoothstep(0.75f, 0.85f, normal.y)), 1)});
    }
    return std::make_shared<const Model>(std::move(model));
}

} // namespace kke::looks
