#pragma once

#include <kke/core/RayCast.h>

#include <functional>
#include <optional>

namespace kke {

/// As RayCaster, for a ball of `radius` metres whose centre follows the ray. The hit's `distance` is how far the centre
/// got, and its `position` is where the ball touches. A ball that starts in something may move out of it.
using SphereCaster = std::function<std::optional<RayHit>(const Ray&, float radius)>;

} // namespace kke
