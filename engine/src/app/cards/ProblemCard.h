#pragma once

#include <kke/script/ScriptHost.h>
#include <kke/ui/Canvas.h>

namespace kke::cards {

/// The first few, at the bottom left or as near to there as is not `taken`.
void drawProblems(Canvas& canvas, std::span<const ScriptProblem> problems, std::span<const Rect> taken);

} // namespace kke::cards
