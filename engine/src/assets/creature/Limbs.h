#pragma once

// Each of these poses a limb of a body whose trunk is already posed.

#include "assets/creature/Posture.h"

namespace kke::creature {

/// A turn about X: positive tips what points forward down, and swings what hangs down backwards.
[[nodiscard]] Quat pitchBy(float degrees);

/// Where a bone is in model space.
[[nodiscard]] Transform placeOf(const Skeleton& skeleton, const Pose& pose, int bone);

void placeLeg(const Body& body, const Leg& leg, const Step& step, Pose& pose);
void layLeg(const Body& body, const Leg& leg, Pose& pose);

/// Curls to one side whatever part of the tail would be under the ground.
void layTail(const Body& body, Pose& pose);

} // namespace kke::creature
