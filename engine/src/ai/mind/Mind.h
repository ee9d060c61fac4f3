#pragma once

// What an agent carries from one thought to the next. It is plain data with no padding, so it is hashed as it lies.

#include "ai/Maths.h"
#include "ai/species/Breeds.h"

#include <kke/ai/Agent.h>

#include <array>

namespace kke::ai {

inline constexpr float kSpottedAt = 0.6f;

/// Something that it has sensed.
struct Memory {
    AgentId who;      ///< Nobody, for a noise.
    Vec3 position{0}; ///< Where it was last sensed.
    float awareness = 0;
    float salience = 0;  ///< Its claim on this place in memory.
    float menace = 0;    ///< m/s: mostly how fast it comes nearer.
    float attention = 0; ///< s spent on it. Below zero, s of boredom left.
    Tick sensedAt = 0;
    Attitude attitude = Attitude::Ignore; ///< Ignore marks an unused place.
    bool spotted = false;
    bool hidden = false;       ///< By the latest ray.
    std::uint8_t rayDelay = 0; ///< Thoughts until the next ray.
    std::uint8_t scent = 0;    ///< The latest sniff's stimulus, in 255ths.
    bool remarkable = false;   ///< An actor or a noise: interesting even when other animals are not.
    std::uint16_t unused = 0;

    [[nodiscard]] bool used() const { return attitude != Attitude::Ignore; }
};

/// The way to a goal.
struct Trip {
    Vec3 goal{0};
    float longest = 0; ///< m. Rather than walk further than this, it goes straight as far as it can.
    std::array<Vec2, 5> corners{};
    float leastLeft = 0; ///< m: the least that has been left of this route; 0 before it has been measured.
    float progress = 0;  ///< m by which that has fallen since `checkedAt`
    Tick checkedAt = 0;  ///< In the future while it waits for others to move.
    std::uint8_t count = 0;
    std::uint8_t next = 0;
    std::uint8_t frustration = 0;
    bool active = false;
    bool wantsPath = false;
    bool hasMore = false; ///< The path goes on past its last corner.
    bool fallsShort = false;
    std::int8_t passing = 0; ///< Above 0 it passes others on the left, below on the right, for this many thoughts.
};

enum class Anim : std::uint8_t { Idle, Walk, Run, Eat, Drink, Sniff, Alert, Rest, Attack };

inline constexpr std::uint8_t kNoAction = 255;

struct Mind {
    Random random;
    std::array<Memory, 4> memories{};
    std::array<float, kMaxNeeds> needs{};
    float fear = 0;
    float restless = 0;
    float pace = 1;     ///< Scales its walk, so that no two keep step.
    float wavering = 0; ///< How often it has lately turned back the other way.
    Vec3 home{0};
    std::uint32_t homePolygon = 0;
    Vec2 lastScentMark{0};

    Tick thoughtAt = 0; ///< For an actor, when the game last moved it.
    Tick decideAt = 0;
    Tick restlessAt = 0; ///< When `restless` is next drawn.
    Tick nosyAt = 0;     ///< When other animals next become interesting.
    Tick placesAt = 0;   ///< When it next looks for food and water.
    Tick attackAt = 0;   ///< When it may next strike.
    Tick heardAt = 0;
    Tick markedAt = 0;
    Tick animAt = 0; ///< When `anim` began.

    PlaceId food;
    PlaceId water;
    PlaceId shunned; ///< It could not get there last time.
    std::uint32_t placesVersion = 0;

    // The running action.
    float score = 0;
    float startScore = 0;
    Tick startedAt = 0;
    Tick timer = 0; ///< Its behaviour's own.
    AgentId focus;
    Vec3 focusPosition{0};
    Trip trip;
    std::uint8_t action = kNoAction;
    Behavior behavior = Behavior::Idle;
    std::uint8_t attempts = 0;
    bool hasFocus = false;
    bool busy = false; ///< It is seeing something through, and only the world outside can interrupt.
    bool arrived = false;

    Anim anim = Anim::Idle;
    std::uint8_t turning = 0; ///< Thoughts for which it goes on turning where it stands.
    bool scared = false;
    bool startled = false; ///< It decides at its next thought, whether or not that is due.
    bool queued = false;   ///< For a path.
    bool grassUnderfoot = false;
    std::uint8_t thoughts = 0; ///< Counts round and round, to stagger occasional work.
    std::uint8_t gameInputCount = 0;
    bool finished = false; ///< The running action ends at its next thought.
    bool failed = false;
    std::int8_t turnSide = 0; ///< 1 if its last turn was to the left, -1 if to the right.
    bool queueing = false;    ///< It is hemmed in by others who are going its way,
    bool waiting = false;     ///< and they hold it back.
    std::int8_t winding = 0;  ///< How far it has lately turned to the left, in steps of 3 degrees.

    // Seldom read, so last.
    std::uint32_t cooling = 0;                          ///< A bit for each action that may not start yet.
    std::array<std::uint16_t, kMaxActions> cooldowns{}; ///< In thoughts.
    std::array<std::uint8_t, 8> gameInputs{};           ///< Which inputs the game has set,
    std::array<float, 8> gameValues{};                  ///< and to what.
};

static_assert(sizeof(Memory) == 44 && sizeof(Trip) == 76 && sizeof(Mind) == 544, "keep them free of padding");

} // namespace kke::ai
