#pragma once

// The geometry of paint on the ground.

#include <kke/scene/Ground.h>

#include <span>

namespace sandbox::tools {

/// As few of the points as keep the line within `tolerance` of all of them. The ends stay.
[[nodiscard]] std::vector<kke::Vec2> simplified(std::span<const kke::Vec2> points, float tolerance);

/// Takes away all paint that reaches into the circle, which may shorten, split or remove a stroke.
void rubOut(std::vector<kke::GroundPaint>& paint, kke::Vec2 center, float radius);

} // namespace sandbox::tools
