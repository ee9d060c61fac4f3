#include "ai/mind/Thought.h"

#include "ai/learning/Heeding.h"
#include "ai/mind/Behaviors.h"
#include "ai/mind/Foraging.h"
#include "ai/mind/Utility.h"
#include "ai/motion/Steering.h"
#include "ai/orders/Driving.h"
#include "ai/orders/Orders.h"
#include "ai/senses/Perception.h"

namespace kke::ai {
namespace {

void passTime(Thought& thought) {
    Mind& mind = thought.mind;
    for (std::size_t need = 0; need < thought.species.needs.size(); ++need) {
        mind.needs[need] = saturate(mind.needs[need] + thought.species.needs[need].perSecond * thought.seconds);
    }
    if (thought.now >= mind.restlessAt) {
        mind.restless = mind.random.unit();
        mind.restlessAt = thought.after(5, 15);
    }
    forEachLane(mind.cooling, [&](std::uint32_t action) {
        if (--mind.cooldowns[action] == 0) {
            mind.cooling &= ~(1U << action);
        }
    });
}

void leaveScent(Thought& thought) {
    Mind& mind = thought.mind;
    if (thought.species.scent > 0 &&
        (glm::distance(thought.position, mind.lastScentMark) >= 1 || thought.now >= mind.markedAt + ticksIn(2))) {
        mind.lastScentMark = thought.position;
        mind.markedAt = thought.now;
        thought.outbox.marks.push_back({thought.position, thought.body.id(), thought.body.kind(), thought.now});
    }
}

} // namespace

void think(Commons& world, Footing& footing, Outbox& outbox, Body body) {
    Mind& mind = world.population.mind(body.slot());
    const Breed& breed = world.breeds.ofKind(body.kind());
    Thought thought{world, footing,       outbox,          body,      mind,
                    breed, breed.species, body.position(), world.now, secondsIn(world.now - mind.thoughtAt)};
    leaveScent(thought);
    if (isActorKind(body.kind())) {
        return;
    }
    mind.thoughtAt = world.now;
    ++mind.thoughts;

    passTime(thought);
    perceive(thought);
    Feelings feelings = feel(thought);
    std::optional<Memory> ordered;
    if (thought.brief != nullptr) {
        reviewOrder(thought);
        heedOrder(thought, feelings, ordered);
    }
    reviewPlaces(thought);
    if (const Policy* policy = world.policyOf(body.kind())) {
        heedLessons(thought, *policy, feelings);
    }
    decide(thought, feelings);
    behave(thought, feelings);
    steer(thought);
    if (thought.brief != nullptr && thought.brief->driven) {
        leaveToTheGame(thought);
    }

    if (mind.trip.wantsPath && !mind.queued) {
        outbox.pathRequests.push_back(body.id());
    }
}

} // namespace kke::ai
