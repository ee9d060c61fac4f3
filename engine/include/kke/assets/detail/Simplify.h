#pragma once

#include <kke/assets/Model.h>

#include <cstdint>
#include <span>
#include <vector>

namespace kke {

/// Fewer triangles over the same vertices, for drawing at a distance. `triangles` is any run of the model's indices.
/// The surface moves by about `error` at most, in model space, and details smaller than that may go altogether.
[[nodiscard]] std::vector<std::uint32_t> simplifyTriangles(const Model& model, std::span<const std::uint32_t> triangles,
                                                           float error);

/// The same shape with one vertex for each position, for passes that need no normal, colour or texture.
[[nodiscard]] std::vector<std::uint32_t> weldTriangles(const Model& model, std::span<const std::uint32_t> triangles);

} // namespace kke
