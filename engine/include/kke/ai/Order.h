#pragma once

// What a game can tell one agent to do, and to feel. See docs/orders.md.
//
//     ai.give(dog, Order::goTo({12, 0, -4}));
//     ai.give(puppy, Order::follow(dog, 1.5f));
//     ai.setAttitude(puppy, cat, Attitude::Fear);

#include <kke/ai/Agent.h>

#include <cstdint>
#include <optional>

namespace kke {

/// What an agent makes of someone.
enum class Attitude : std::uint8_t { Ignore, Friendly, Curious, Fear, Hostile, Hunt };

/// An agent has one order at most. It always knows where the order's target is, seen or not.
struct Order {
    enum class Kind : std::uint8_t {
        GoTo,   ///< Becomes Hold, with an Arrived or a GaveUp event.
        Follow, ///< Lasts as long as the target.
        Attack, ///< Lasts as long as the target.
        Hold,   ///< Stays at `position`, or where it stands, and walks back when it is pushed off.
        Flee,   ///< Ends once it is 4 m beyond its fearDistance.
        Fetch,  ///< Ends beside the thing, with an Arrived event; or with GaveUp.
    };

    Kind kind = Kind::Hold;
    AgentId target;               ///< Follow and Attack need one. Flee and Fetch need one, or a position.
    std::optional<Vec3> position; ///< GoTo needs one.
    float distance = 2.5f;        ///< m that a follower keeps from its leader, middle to middle
    bool run = false;             ///< For GoTo, Hold and Fetch.

    [[nodiscard]] static Order goTo(Vec3 goal, bool running = false) {
        return {.kind = Kind::GoTo, .position = goal, .run = running};
    }
    [[nodiscard]] static Order follow(AgentId leader, float behind = 2.5f) {
        return {.kind = Kind::Follow, .target = leader, .distance = behind};
    }
    [[nodiscard]] static Order attack(AgentId foe) { return {.kind = Kind::Attack, .target = foe}; }
    [[nodiscard]] static Order hold(std::optional<Vec3> post = {}) { return {.kind = Kind::Hold, .position = post}; }
    [[nodiscard]] static Order flee(AgentId from) { return {.kind = Kind::Flee, .target = from}; }
    [[nodiscard]] static Order flee(Vec3 from) { return {.kind = Kind::Flee, .position = from}; }
    [[nodiscard]] static Order fetch(AgentId thing, bool running = true) {
        return {.kind = Kind::Fetch, .target = thing, .run = running};
    }
    [[nodiscard]] static Order fetch(Vec3 thing, bool running = true) {
        return {.kind = Kind::Fetch, .position = thing, .run = running};
    }

    bool operator==(const Order&) const = default;
};

/// How an agent's mind wants its body to move.
struct Steering {
    Vec3 velocity{0}; ///< m/s, over the ground
    float yaw = 0;    ///< degrees
};

} // namespace kke
