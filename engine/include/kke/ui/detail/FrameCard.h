#pragma once

#include <kke/ui/Canvas.h>

namespace kke {

/// Where FrameGraph::draw puts its card, with that many figures.
[[nodiscard]] Rect frameCardPlace(Vec2 screen, std::size_t figures);

} // namespace kke
