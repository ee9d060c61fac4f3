#pragma once

#include <kke/physics/Locomotion.h>

namespace kke::locomotion {

/// Each refuses a number that the character cannot work with, by name.
[[nodiscard]] Result<> checkSettings(const LocomotionSettings& given);
[[nodiscard]] Result<> checkStance(Vec3 feet, float yaw);

} // namespace kke::locomotion
