#pragma once

#include <kke/anim/Humanoid.h>

#include <span>

namespace kke::anim {

/// Opens a hand, and lays its fingers on a ball of `radius` that touches the middle of its palm.
void wrapFingers(const Skeleton& skeleton, const HumanArm& arm, float radius, std::span<Transform> pose);

} // namespace kke::anim
