#pragma once

// Damage to one copy of a model.
//
//     ship.hull = std::make_shared<const Model>(dented(*ship.hull, {&dent, 1}));

#include <kke/assets/Model.h>

#include <span>

namespace kke {

/// In the model's space.
struct Dent {
    Vec3 position{0};         ///< Near the surface. The dent goes where the line along `direction` meets it.
    Vec3 direction{0, 0, -1}; ///< Of the blow, and of length 1.
    float radius = 0.6f;      ///< m
    float depth = 0.3f;       ///< m
    float scorch = 0.8f;      ///< 0..1: how much it darkens the middle.
};

/// A model with this many is divided no further: more dents only move and darken the vertices that it has.
inline constexpr std::size_t kMaxDentedTriangles = 16'000;

/// A copy with its vertices pushed in. Triangles round a dent are divided, so that it shows on a coarse model too.
/// Where a dent's line misses the model, it goes to the nearest point. The dark middles become parts named "dent",
/// and a dent that lands in one changes nothing, so no hole grows ever deeper.
[[nodiscard]] Model dented(const Model& model, std::span<const Dent> dents);

} // namespace kke
