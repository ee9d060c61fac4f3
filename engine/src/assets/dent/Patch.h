#pragma once

#include <kke/assets/Model.h>

#include <functional>
#include <optional>

namespace kke::dent {

struct Triangle {
    std::array<std::uint32_t, 3> corners{};
    std::uint32_t part = 0;
};

/// Where to divide the edge between two points, 0..1, if at all.
using EdgeRule = std::function<std::optional<float>(Vec3 from, Vec3 to)>;

/// Adds a vertex to the model, with the weights of the one that it is made from.
std::uint32_t addVertex(Model& model, Vertex vertex, std::uint32_t madeFrom);

/// Divides each edge that `rule` picks, once, and says whether there was any. The rule sees only an edge's two ends,
/// always in the same order, so triangles that meet at a seam are divided alike and no crack opens between them.
bool divide(Model& model, std::vector<Triangle>& triangles, const EdgeRule& rule);

} // namespace kke::dent
