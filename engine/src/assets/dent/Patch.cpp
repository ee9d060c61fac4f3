#include "assets/dent/Patch.h"

#include <algorithm>
#include <map>
#include <tuple>

namespace kke::dent {
namespace {

constexpr std::uint32_t kWhole = ~0u;

Vertex between(const Vertex& a, const Vertex& b, float share) {
    return {.position = glm::mix(a.position, b.position, share),
            .normal = normalizeOr(glm::mix(a.normal, b.normal, share), a.normal),
            .uv = glm::mix(a.uv, b.uv, share),
            .color = glm::mix(a.color, b.color, share),
            .occlusion = glm::mix(a.occlusion, b.occlusion, share),
            .sway = glm::mix(a.sway, b.sway, share)};
}

/// `middles[n]` is the new vertex on the edge from corner n to the next. The longest such edge is cut first.
void split(const Model& model, Triangle triangle, std::array<std::uint32_t, 3> middles, std::vector<Triangle>& out) {
    const auto lengthOf = [&](std::size_t edge) {
        return middles[edge] == kWhole ? -1
                                       : glm::distance(model.vertices[triangle.corners[edge]].position,
                                                       model.vertices[triangle.corners[(edge + 1) % 3]].position);
    };
    const auto longest = std::ranges::max({0, 1, 2}, {}, lengthOf);
    if (middles[longest] == kWhole) {
        out.push_back(triangle);
        return;
    }
    std::ranges::rotate(triangle.corners, triangle.corners.begin() + longest);
    std::ranges::rotate(middles, middles.begin() + longest);
    const auto [a, b, c] = triangle.corners;
    split(model, {{a, middles[0], c}, triangle.part}, {kWhole, kWhole, middles[2]}, out);
    split(model, {{middles[0], b, c}, triangle.part}, {kWhole, middles[1], kWhole}, out);
}

} // namespace

std::uint32_t addVertex(Model& model, Vertex vertex, std::uint32_t madeFrom) {
    model.vertices.push_back(vertex);
    if (!model.skin.empty()) {
        model.skin.push_back(SkinWeights(model.skin[madeFrom]));
    }
    return static_cast<std::uint32_t>(model.vertices.size() - 1);
}

bool divide(Model& model, std::vector<Triangle>& triangles, const EdgeRule& rule) {
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> made;
    const auto middleOf = [&](std::uint32_t from, std::uint32_t to) {
        const Vec3 a = model.vertices[from].position;
        const Vec3 b = model.vertices[to].position;
        if (std::tie(b.x, b.y, b.z) < std::tie(a.x, a.y, a.z)) {
            std::swap(from, to);
        }
        const std::optional<float> share = rule(model.vertices[from].position, model.vertices[to].position);
        if (!share) {
            return kWhole;
        }
        const auto [entry, isNew] = made.try_emplace({from, to});
        if (isNew) {
            entry->second = addVertex(model, between(model.vertices[from], model.vertices[to], *share), from);
        }
        return entry->second;
    };
    std::vector<Triangle> divided;
    for (const Triangle& triangle : triangles) {
        const auto [a, b, c] = triangle.corners;
        split(model, triangle, {middleOf(a, b), middleOf(b, c), middleOf(c, a)}, divided);
    }
    triangles = std::move(divided);
    return !made.empty();
}

} // namespace kke::dent
