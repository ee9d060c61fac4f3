#pragma once

// How creatures meet the things of a world: their bodies, their sight, and the things that they are sent after.

#include <kke/ai/AiWorld.h>
#include <kke/world/Things.h>

#include <set>

namespace kke::fauna {

/// A kinematic box over its feet, about the animal's size. It comes from the species and not from a model, so that an
/// installed pack changes nothing in the tick.
[[nodiscard]] Result<BodySettings> bodyFor(const Species& species, float size);

/// The level and all that is kinematic block it, except for `creatures`. Both must outlive it.
[[nodiscard]] RayCaster sightThrough(const RigidWorld& physics, const std::set<BodyId>& creatures);

/// m from its feet, along its own axes.
[[nodiscard]] Vec3 mouthOf(const Species& species);

/// The middle of the underside of the box round it.
[[nodiscard]] Vec3 footOf(const Things& things, ThingId id);

/// Adds an actor that stands for this thing. The id of its species, which is defined if need be, starts with a bracket.
[[nodiscard]] Result<AgentId> addMark(AiWorld& ai, const Things& things, ThingId id);

} // namespace kke::fauna
