#include <kke/assets/detail/Simplify.h>

#include <meshoptimizer.h>

#include <array>
#include <cstddef>

namespace kke {

std::vector<std::uint32_t> simplifyTriangles(const Model& model, std::span<const std::uint32_t> triangles,
                                             float error) {
    if (triangles.empty()) {
        return {};
    }
    // Normal, texture position and colour lie side by side in a vertex. Faceted art splits nearly every vertex, so
    // collapses must be allowed across those seams, at a price that keeps colour edges longest.
    static_assert(offsetof(Vertex, color) == offsetof(Vertex, normal) + 5 * sizeof(float));
    constexpr std::array kWeights{0.15f, 0.15f, 0.15f, 2.0f, 2.0f, 1.0f, 1.0f, 1.0f};
    constexpr unsigned kOptions = meshopt_SimplifyErrorAbsolute | meshopt_SimplifyPermissive | meshopt_SimplifyPrune;

    const Vertex& first = model.vertices.front();
    std::vector<std::uint32_t> result(triangles.size());
    result.resize(meshopt_simplifyWithAttributes(result.data(), triangles.data(), triangles.size(), &first.position.x,
                                                 model.vertices.size(), sizeof(Vertex), &first.normal.x, sizeof(Vertex),
                                                 kWeights.data(), kWeights.size(), nullptr, 0, error, kOptions));
    meshopt_optimizeVertexCache(result.data(), result.data(), result.size(), model.vertices.size());
    return result;
}

std::vector<std::uint32_t> weldTriangles(const Model& model, std::span<const std::uint32_t> triangles) {
    if (triangles.empty()) {
        return {};
    }
    const Vertex& first = model.vertices.front();
    std::vector<meshopt_Stream> streams{{&first.position, sizeof(Vec3), sizeof(Vertex)},
                                        {&first.sway, sizeof(float), sizeof(Vertex)}};
    if (!model.skin.empty()) {
        streams.push_back({model.skin.data(), sizeof(SkinWeights), sizeof(SkinWeights)});
    }
    std::vector<std::uint32_t> result(triangles.size());
    meshopt_generateShadowIndexBufferMulti(result.data(), triangles.data(), triangles.size(), model.vertices.size(),
                                           streams.data(), streams.size());
    meshopt_optimizeVertexCache(result.data(), result.data(), result.size(), model.vertices.size());
    return result;
}

} // namespace kke
