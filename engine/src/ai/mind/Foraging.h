#pragma once

#include "ai/mind/Thought.h"

namespace kke::ai {

/// Now and then, and whenever the world's places change, picks where it will eat and drink.
void reviewPlaces(Thought& thought);

/// Grazes or drinks: walks up to the place, if there is one, and stays until it has had its fill.
void feed(Thought& thought);

/// Before it settles: takes a few steps if it stands at a trough or against a neighbour. True while it does.
bool makeRoom(Thought& thought);

/// Lowers a need by `perSecond`, in place of its growth. True once it is gone, or when the species has no such need.
bool relieve(Thought& thought, std::optional<std::uint8_t> need, float perSecond);

} // namespace kke::ai
