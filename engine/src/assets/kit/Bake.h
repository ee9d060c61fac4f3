#pragma once

#include "assets/kit/Shape.h"

#include <kke/assets/Model.h>

#include <vector>

namespace kke::kit {

/// Bones and clips that pass into the model as they are. The shape is modelled in the skeleton's rest pose.
struct Rig {
    Skeleton skeleton;
    std::vector<Clip> clips;
};

struct OcclusionSettings {
    float strength = 0.8f; ///< 0..1; 0 bakes nothing.
    float ground = 0.8f;   ///< m: the height up to which the ground at y = 0 darkens; 0 for a thing that flies.
};

/// Triangulates, shades and sorts a shape into one part for each name and finish. Joint n is bone n. Spins become
/// further bones, which a clip named "idle" turns.
[[nodiscard]] Model bake(const Shape& shape, Rig rig = {}, const OcclusionSettings& occlusion = {});

} // namespace kke::kit
