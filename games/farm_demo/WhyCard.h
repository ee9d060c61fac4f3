#pragma once

#include <kke/ai/AiWorld.h>
#include <kke/ui/Canvas.h>

namespace farm {

/// At the top right: a bar for each of an animal's actions, with the inputs behind it, and what the animal knows of.
/// Returns the room that it takes.
kke::Rect drawWhyCard(kke::Canvas& canvas, const kke::AiWorld& ai, kke::AgentId id, const kke::Explanation& why,
                      const kke::Prompts& prompts);

} // namespace farm
