#pragma once

// What goes into an AiWorld, and what comes out.
//
//     const Result<AgentId> hen = ai.spawn({.species = "chicken", .position = {2, 0, 5}});
//     ai.makeNoise({.position = barn, .loudness = 30, .frightening = true});

#include <kke/ai/AiAction.h>
#include <kke/core/Handle.h>
#include <kke/core/Math.h>

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace kke {

/// Names an agent or an actor until it is removed, and nothing after that.
using AgentId = Handle<struct AgentTag>;
using PlaceId = Handle<struct PlaceTag>;

struct AgentSettings {
    std::string_view species;
    Vec3 position{0};
    float yaw = 0;            ///< degrees
    std::optional<Vec3> home; ///< The middle of its range; where it starts, unless given.
};

/// Somewhere to eat or drink. Its middle may lie inside an obstacle, such as a trough: animals stand round it.
struct Place {
    std::string_view kind; ///< A word from some species' `eats` or `drinks`.
    Vec3 position{0};
    float radius = 2; ///< m
};

struct Noise {
    Vec3 position{0};
    float loudness = 10;      ///< m that ordinary ears hear it from
    AgentId source;           ///< Who made it, if anyone. It frightens those who fear the source.
    bool frightening = false; ///< It frightens all but the source's friends: a gunshot, thunder.
};

/// One agent after the latest tick. Its texts and `needs` are good until the world next changes.
struct AgentView {
    AgentId id;
    std::string_view species;
    bool actor = false; ///< The game moves it.

    Vec3 position{0};
    Vec3 previousPosition{0}; ///< A tick ago, for drawing between ticks.
    float yaw = 0;            ///< degrees
    float previousYaw = 0;
    Vec3 velocity{0}; ///< m/s, over the ground

    std::string_view action; ///< The running action's name.
    Behavior behavior = Behavior::Idle;
    float score = 0;       ///< What that action last scored.
    std::string_view anim; ///< idle, walk, run, eat, drink, sniff, alert, rest or attack

    float fear = 0;               ///< 0..1
    std::span<const float> needs; ///< 0..1, in the order of its species' needs.

    AgentId focus;              ///< Whom it watches, flees, chases or investigates, if anyone.
    std::optional<Vec3> lookAt; ///< Where it believes the thing that it attends to stands.
};

struct AiEvent {
    enum class Kind : std::uint8_t {
        Spotted,       ///< `agent` became sure of `other`.
        Lost,          ///< It lost track of `other`.
        Heard,         ///< It heard a noise from `other`. One a tick at most, however many noises there were.
        Scared,        ///< It began to run from `other`.
        Calmed,        ///< Its fright has passed.
        Attack,        ///< It struck at `other`. Damage is the game's business.
        Arrived,       ///< It reached its food, its water, its goal, or the `other` that it came for.
        ActionChanged, ///< It began an action, about `other` where that has a subject.
        GaveUp,        ///< There is no way to where it was sent, and it has gone as near as it can.
    };

    Kind kind = Kind::Spotted;
    Behavior behavior = Behavior::Idle; ///< What `agent` was doing once this had happened.
    std::uint16_t noise = 0;            ///< For Heard: an index in AiWorld::noises().
    AgentId agent;
    AgentId other; ///< May name nothing.

    bool operator==(const AiEvent&) const = default;
};

} // namespace kke
