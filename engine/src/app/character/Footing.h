#pragma once

// Corrects the limbs of a sampled pose for the obstacle that they cross.

#include "app/character/Figure.h"

namespace kke::character {

/// Moves knees, feet, elbows and hands out of the obstacle and the ground. A hand may come nearer the firmer its
/// `grip`. `toLedge` is from model space.
void keepLimbsClear(const Figure& figure, const Crossing& crossing, std::array<float, 2> grip, const Mat4& toLedge,
                    Pose& pose);

} // namespace kke::character
