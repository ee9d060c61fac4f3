#pragma once

#include "assets/kit/Bake.h"

#include <kke/core/TriangleMesh.h>

#include <span>
#include <vector>

namespace kke::kit {

struct SurfaceSample {
    Vec3 position{0};
    Vec3 normal{0, 1, 0};
};

/// For each sample, the cosine-weighted part of its hemisphere that neither `mesh` nor the nearby ground hides, 0..1.
/// `groundHeight` is OcclusionSettings::ground.
[[nodiscard]] std::vector<float> openness(const TriangleMesh& mesh, std::span<const SurfaceSample> samples,
                                          float groundHeight);

} // namespace kke::kit
