#pragma once

// A kind of creature, as data. Fields are named like the keys of a species file; see docs/ai.md.
//
//     Species sheep = *ai.species("sheep");
//     sheep.homeRadius = 11;
//     KKE_TRY(ai.defineSpecies(sheep));

#include <kke/ai/AiAction.h>
#include <kke/core/DataFile.h>

#include <span>
#include <string>
#include <vector>

namespace kke {

inline constexpr std::size_t kMaxNeeds = 8;       ///< For each species.
inline constexpr std::size_t kMaxActions = 32;    ///< For each species.
inline constexpr std::size_t kMaxGameInputs = 32; ///< Names that a species reads and only the game can set.

struct Senses {
    float sightRange = 20;       ///< m, for something of ordinary size at a walk
    float fov = 220;             ///< degrees, the whole cone
    float touchRange = 1.5f;     ///< m, all round
    float hearing = 1;           ///< Scales how far noises carry.
    float smell = 1;             ///< Scales how far scents carry.
    float awarenessGain = 2.5f;  ///< 1/s
    float awarenessDecay = 0.2f; ///< 1/s
    float memorySeconds = 12;
    float eyeHeight = 0.8f; ///< m

    bool operator==(const Senses&) const = default;
};

/// Each is 0..1.
struct Temperament {
    float boldness = 0.3f;
    float curiosity = 0.4f;
    float aggression = 0.1f;
    float sociability = 0.6f;

    bool operator==(const Temperament&) const = default;
};

struct Flocking {
    float separation = 1.6f;
    float alignment = 0.6f;
    float cohesion = 0.5f;
    float separationDistance = 0.8f; ///< m, the gap beyond both radii

    bool operator==(const Flocking&) const = default;
};

/// A level in 0..1 that grows. Grazing lowers "hunger", drinking "thirst" and resting "tiredness".
struct Need {
    std::string name;
    float perSecond = 1.0f / 300;
    float start = 0.2f;

    bool operator==(const Need&) const = default;
};

struct Species {
    std::string id;
    std::string label; ///< Empty stands for the id.

    float walkSpeed = 1.2f; ///< m/s
    float runSpeed = 5;     ///< m/s
    float acceleration = 8; ///< m/s^2
    float turnRate = 360;   ///< degrees/s
    float radius = 0.4f;    ///< m

    Senses senses;
    Temperament temperament;

    /// Species ids, which need not be defined. "*" is anyone, except in `friends`.
    std::vector<std::string> fears;
    std::vector<std::string> hunts;
    std::vector<std::string> friends;
    std::vector<std::string> hostileTo;

    /// Kinds of place, the favourite first. "grass" grows everywhere in a world that has no such place.
    std::vector<std::string> eats{"grass"};
    std::vector<std::string> drinks{"water"};

    float fearDistance = 12;       ///< m, how far it runs
    float investigateDistance = 3; ///< m, how near it comes
    float attackRange = 1.2f;      ///< m beyond both radii
    float attackCooldown = 1.5f;   ///< s
    float homeRadius = 25;         ///< m round each animal's own home

    bool flocks = false;
    float flockRadius = 6; ///< m
    Flocking flock;

    float footstepsWalk = 1.5f; ///< m that ordinary ears hear it from
    float footstepsRun = 5;     ///< m
    float scent = 1;            ///< 0..1, the strength of its trail

    std::vector<Need> needs{
        {"hunger", 1.0f / 240, 0.3f}, {"thirst", 1.0f / 360, 0.2f}, {"tiredness", 1.0f / 600, 0.1f}};

    /// Empty stands for defaultActions(), which follow the fields above.
    std::vector<AiAction> actions;

    bool operator==(const Species&) const = default;
};

/// Sheep, cow, pig, horse, fox, dog, chicken, goose, cat and farmer.
[[nodiscard]] std::vector<Species> builtinSpecies();

[[nodiscard]] std::vector<AiAction> defaultActions(const Species& species);

/// The first field that is out of its range, if any.
[[nodiscard]] Result<> checkSpecies(const Species& species);

/// The species that a file defines, in its order. An entry whose id is in `known` is a patch to that one.
[[nodiscard]] Result<std::vector<Species>> readSpecies(const DataFile& file, std::span<const Species> known, Log& log);

} // namespace kke
