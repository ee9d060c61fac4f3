#pragma once

// What a species may hold. Files and species made in code are held to the same rules.

#include <kke/ai/Species.h>
#include <kke/core/DataReader.h>

#include <array>
#include <string_view>

namespace kke::ai {

inline constexpr std::array<std::string_view, 16> kBehaviorNames{
    "idle", "watch",       "wander",  "graze", "drink",  "rest",   "flee", "fight",
    "hunt", "investigate", "regroup", "goto",  "follow", "attack", "hold", "interact"};

/// The inputs that the engine works out itself.
enum class Input : std::uint8_t {
    Fear,
    Hostile,
    Threat,
    Prey,
    Curious,
    Alert,
    Food,
    Water,
    Alone,
    Restless,
    Boldness,
    Curiosity,
    Aggression,
    Sociability,
    LeaderFar,
    OrderMoveTo, ///< These six are in the order of Order::Kind.
    OrderFollow,
    OrderAttack,
    OrderHold,
    OrderFlee,
    OrderInteract,
};

inline constexpr std::array<std::string_view, 21> kInputNames{
    "fear",       "hostile",      "threat",       "prey",         "curious",    "alert",      "food",
    "water",      "alone",        "restless",     "boldness",     "curiosity",  "aggression", "sociability",
    "leader_far", "order_moveto", "order_follow", "order_attack", "order_hold", "order_flee", "order_interact"};

inline constexpr Range kFraction{0, 1};
inline constexpr Range kDistance{0, 10000};
inline constexpr Range kFactor{0, 1000};

/// Each calls `visit(group, key, number, range)` for every number; `group` is the key of the object round it, or "".
template <class SpeciesType, class Visit>
void forEachNumber(SpeciesType& species, const Visit& visit) {
    visit("", "walkSpeed", species.walkSpeed, Range::above(0, 100));
    visit("", "runSpeed", species.runSpeed, Range::above(0, 100));
    visit("", "acceleration", species.acceleration, Range::above(0, 10000));
    visit("", "turnRate", species.turnRate, Range::above(0, 100000));
    visit("", "radius", species.radius, Range{0.01, 50});
    visit("senses", "sightRange", species.senses.sightRange, kDistance);
    visit("senses", "fov", species.senses.fov, Range{0, 360});
    visit("senses", "touchRange", species.senses.touchRange, kDistance);
    visit("senses", "hearing", species.senses.hearing, kFactor);
    visit("senses", "smell", species.senses.smell, kFactor);
    visit("senses", "awarenessGain", species.senses.awarenessGain, kFactor);
    visit("senses", "awarenessDecay", species.senses.awarenessDecay, kFactor);
    visit("senses", "memorySeconds", species.senses.memorySeconds, Range::atLeast(0));
    visit("senses", "eyeHeight", species.senses.eyeHeight, kDistance);
    visit("temperament", "boldness", species.temperament.boldness, kFraction);
    visit("temperament", "curiosity", species.temperament.curiosity, kFraction);
    visit("temperament", "aggression", species.temperament.aggression, kFraction);
    visit("temperament", "sociability", species.temperament.sociability, kFraction);
    visit("", "fearDistance", species.fearDistance, kDistance);
    visit("", "investigateDistance", species.investigateDistance, kDistance);
    visit("", "attackRange", species.attackRange, kDistance);
    visit("", "attackCooldown", species.attackCooldown, Range{0, 3600});
    visit("", "homeRadius", species.homeRadius, Range{0, 100000});
    visit("", "flockRadius", species.flockRadius, Range::above(0, 1000));
    visit("flock", "separation", species.flock.separation, kFactor);
    visit("flock", "alignment", species.flock.alignment, kFactor);
    visit("flock", "cohesion", species.flock.cohesion, kFactor);
    visit("flock", "separationDistance", species.flock.separationDistance, kFactor);
    visit("", "footstepsWalk", species.footstepsWalk, kDistance);
    visit("", "footstepsRun", species.footstepsRun, kDistance);
    visit("", "scent", species.scent, kFraction);
}

template <class NeedType, class Visit>
void forEachNeedNumber(NeedType& need, const Visit& visit) {
    visit("", "perSecond", need.perSecond, Range{-1000, 1000});
    visit("", "start", need.start, kFraction);
}

template <class ActionType, class Visit>
void forEachActionNumber(ActionType& action, const Visit& visit) {
    visit("", "weight", action.weight, kFactor);
    visit("", "momentum", action.momentum, kFactor);
    visit("", "cooldown", action.cooldown, Range{0, 3600});
}

} // namespace kke::ai
