#pragma once

// What one agent makes of another, once teams, opinions and its own temperament have had their say.

#include "ai/mind/Thought.h"
#include "ai/senses/Scan.h"

namespace kke::ai {

[[nodiscard]] Attitude biasedAttitude(Commons& world, const Breed& breed, const Brief& brief, Body other);

/// `brief` is the onlooker's, and may be null.
[[nodiscard]] inline Attitude attitudeTo(Commons& world, const Breed& breed, const Brief* brief, Body other) {
    return brief != nullptr ? biasedAttitude(world, breed, *brief, other) : breed.attitudes[other.kind() >> 1];
}

/// No `attitude` takes its opinion away.
void setOpinion(Commons& world, Body body, AgentId about, std::optional<Attitude> attitude);

/// Whom it notices and where its herd is, found one by one: scan() goes by kind, which will not do for the biased.
/// Only a `thorough` look lists animals that it is merely curious about.
void survey(const Thought& thought, bool thorough, float leastSalience, Sightings& seen);

} // namespace kke::ai
