#pragma once

// Why one agent does what it does. It is a copy, so it outlives changes to the world.
//
//     for (const Explanation::Option& option : ai.explain(sheep)->options) {
//         log.info("{} scores {:.2f}", option.name, option.score);
//     }

#include <kke/ai/Order.h>

#include <string>
#include <vector>

namespace kke {

struct Explanation {
    /// One consideration.
    struct Reason {
        std::string input;
        float value = 0; ///< 0..1, going into the curve
        float score = 0; ///< 0..1, coming out of it
    };

    /// One action.
    struct Option {
        enum class State : std::uint8_t {
            Ready,
            Running,
            Impossible, ///< It has nothing to eat, to flee from or to look at, or no such order. It scores 0.
            CoolingDown,
        };

        std::string name;
        Behavior behavior = Behavior::Idle;
        State state = State::Ready;
        float score = 0; ///< As a decision now would count it, before the running action's momentum.
        std::vector<Reason> reasons;
    };

    /// Someone or something that it knows of.
    struct Known {
        AgentId who;      ///< Nobody, for a noise.
        Vec3 position{0}; ///< Where it believes that they are.
        Attitude attitude = Attitude::Curious;
        float awareness = 0; ///< 0..1
        bool spotted = false;
        float secondsAgo = 0; ///< Since it last sensed them.
    };

    std::vector<Option> options; ///< In the order of its species' actions.
    std::vector<Known> known;    ///< The surest first.

    float sightRange = 0;   ///< m, for something of ordinary size at a walk
    float fov = 0;          ///< degrees, the whole cone
    float touchRange = 0;   ///< m
    float hearingRange = 0; ///< m, for a noise of the default loudness
    float smellRange = 0;   ///< m, for a fresh trail in still air

    std::optional<Vec3> goal;    ///< Where it is trying to get to.
    std::vector<Vec3> path;      ///< Where it stands, then the next few corners. Empty with no route.
    bool waitingForPath = false; ///< It has asked for a route, and has no answer yet.
    bool fallsShort = false;     ///< There is no way to the goal, and the path ends as near as it can.
};

} // namespace kke
