#pragma once

#include "ai/crowd/Census.h"
#include "ai/mind/Places.h"
#include "ai/motion/Footing.h"
#include "ai/orders/Briefs.h"
#include "ai/senses/Scents.h"

#include <kke/core/RayCast.h>

#include <memory>
#include <vector>

namespace kke::ai {

class Policy;

/// What minds share. While they think, each writes only to itself and to its chunk's Outbox.
struct Commons {
    Breeds breeds;
    Population population;
    Census census;
    Scents scents;
    Places places;
    Briefs briefs;
    RayCaster rayCaster;
    Vec2 wind{0};
    Tick now = 0;
    std::vector<std::shared_ptr<const Policy>> policies; ///< By breed; empty until one has learnt something.

    /// Null for a kind that has learnt nothing.
    [[nodiscard]] const Policy* policyOf(int kind) const {
        const auto breed = static_cast<std::size_t>(kind >> 1);
        return breed < policies.size() ? policies[breed].get() : nullptr;
    }
};

/// What one chunk of minds has to tell the world. Chunks are collected in order, whichever threads ran them.
struct alignas(64) Outbox {
    std::vector<AiEvent> events;
    std::vector<AgentId> pathRequests;
    std::vector<ScentMark> marks;
};

/// What a behaviour asks of the body.
struct Intent {
    Vec2 direction{0};
    float speed = 0;             ///< m/s; 0 to stand
    float remaining = kInfinity; ///< m to where it will stop
    bool urgent = false;         ///< It turns and speeds up as fast as it can.
    bool flocking = false;
    std::optional<Vec2> face; ///< A point to turn to when it stands.
    Anim pose = Anim::Idle;   ///< Shown when it stands.
};

[[nodiscard]] inline const Temperament& temperamentOf(const Breed& breed, const Brief* brief) {
    return brief != nullptr && brief->temperament ? *brief->temperament : breed.species.temperament;
}

/// How many times as big as the usual one of its species it is.
[[nodiscard]] inline float sizeOf(Body body, const Species& species) {
    return body.radius() / species.radius;
}

/// One agent's turn to sense, decide and steer.
struct Thought {
    Commons& world;
    Footing& footing;
    Outbox& outbox;
    Body body;
    Mind& mind;
    const Breed& breed;
    const Species& species;
    Vec2 position;
    Tick now;
    float seconds; ///< Since its last thought.

    Vec2 toHerd{0};      ///< To the middle of the others of its kind; zero with none near.
    Vec2 kinVelocity{0}; ///< The mean of its nearest kin.
    float caughtAlarm = 0;
    Intent intent;
    NavPoint located;                       ///< Read it through here().
    Brief* brief = world.briefs.find(body); ///< Null for most.

    [[nodiscard]] const Temperament& temperament() const { return temperamentOf(breed, brief); }
    [[nodiscard]] bool biased() const { return brief != nullptr && brief->biased(); }

    [[nodiscard]] NavPoint here() {
        if (!located) {
            located = footing.locate(body);
        }
        return located;
    }

    [[nodiscard]] Tick after(float shortest, float longest) {
        return now + ticksIn(mind.random.range(shortest, longest));
    }
    [[nodiscard]] float distanceFromHome(Vec2 point) const { return glm::distance(point, onGround(mind.home)); }
    [[nodiscard]] float wallMargin() const { return footing.marginFor(body.radius()); }

    /// It has left its range by more than a stumble.
    [[nodiscard]] bool astray() const { return distanceFromHome(position) > species.homeRadius + 1; }

    void emit(AiEvent::Kind kind, AgentId other = {}) {
        outbox.events.push_back({.kind = kind, .behavior = mind.behavior, .agent = body.id(), .other = other});
    }

    template <class Visit>
    void forEachNeighbor(const Visit& visit) const {
        for (std::size_t rank = 0; rank < kNeighbors && body.neighbor(rank) != body.slot(); ++rank) {
            visit(world.population.body(body.neighbor(rank)));
        }
    }
};

/// The most events that one thought can emit: each memory lost and another spotted, and one of each other kind.
inline constexpr std::size_t kMaxEventsInAThought = 12;

/// Runs one agent's whole turn.
void think(Commons& world, Footing& footing, Outbox& outbox, Body body);

} // namespace kke::ai
