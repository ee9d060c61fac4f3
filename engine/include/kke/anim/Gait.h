#pragma once

// Reads a walk or a run from its feet.
//
//     const Gait gait = measureGait(model.skeleton, model.clips[clip]);
//     animator.play(clip, {.speed = groundSpeed / gait.groundSpeed, .endSeconds = gait.seconds});

#include <kke/anim/Clip.h>

#include <vector>

namespace kke {

struct Gait {
    float groundSpeed = 0;        ///< m/s, in model space, at which planted feet pass backwards; 0 when none does.
    float seconds = 0;            ///< One loop. Less than the clip when its feet freeze well before its end.
    std::vector<float> footfalls; ///< The phases of that loop, 0..1 and rising, at which a foot comes down.
    float leftFootfall = 0;       ///< The one of the left foot; of four feet, the left front one.
};

/// For a looping clip that stays on the spot. Feet are found by how they move, not by name. `forward` is level.
[[nodiscard]] Gait measureGait(const Skeleton& skeleton, const Clip& clip, Vec3 forward = {0, 0, 1});

} // namespace kke
