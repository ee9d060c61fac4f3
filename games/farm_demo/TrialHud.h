#pragma once

// The trial's cards and markers.

#include "Trial.h"

#include <kke/camera/Camera.h>
#include <kke/ui/Canvas.h>

namespace farm {

/// "1:07.4"
[[nodiscard]] std::string clockText(float seconds);

/// The time, the count and the best time, at the bottom, where they hide no sheep; and `hint` over them.
void drawScoreboard(kke::Canvas& canvas, const Trial& trial, std::optional<float> best, std::string_view hint);

/// How a trial ended. `oldBest` is the best time before it.
void drawResult(kke::Canvas& canvas, const Trial& trial, std::optional<float> oldBest, float opacity);

/// A pin over `point`; or, when that is out of the picture, an arrow toward it. `label` may be empty.
void drawMarker(kke::Canvas& canvas, const kke::Camera& camera, kke::Vec3 point, std::string_view label,
                kke::UiColor color);

} // namespace farm
