#include "ai/Explain.h"

#include "ai/learning/Heeding.h"
#include "ai/mind/Behaviors.h"
#include "ai/mind/Utility.h"
#include "ai/orders/Attitudes.h"
#include "ai/orders/Orders.h"
#include "ai/senses/Perception.h"

#include <functional>

namespace kke::ai {
namespace {

using State = Explanation::Option::State;

std::vector<Explanation::Option> optionsOf(const Thought& thought, const Feelings& feelings) {
    const auto inputs = readInputs(thought, feelings);
    std::vector<Explanation::Option> options;
    for (std::size_t index = 0; index < thought.breed.choices.size(); ++index) {
        const Breed::Choice& choice = thought.breed.choices[index];
        Explanation::Option option{.name = choice.name, .behavior = choice.behavior};
        const bool possible = isPossible(thought, feelings, choice.behavior);
        option.score = possible ? feelings.swayed(index, scoreOf(choice, inputs)) : 0;
        if (index == thought.mind.action) {
            option.state = State::Running;
        } else if (!possible) {
            option.state = State::Impossible;
        } else if ((thought.mind.cooling >> index & 1) != 0) {
            option.state = State::CoolingDown;
        }
        for (const Breed::Factor& factor : choice.factors) {
            const float value = saturate(inputs[factor.input]);
            option.reasons.push_back({thought.breed.inputNames[factor.input], value, factor.curve(value)});
        }
        options.push_back(std::move(option));
    }
    return options;
}

std::vector<Explanation::Known> knownTo(const Thought& thought) {
    std::vector<Explanation::Known> known;
    for (const Memory& memory : thought.mind.memories) {
        if (memory.used() && memory.awareness > 0 && (!memory.who || thought.world.population.find(memory.who))) {
            known.push_back({memory.who, memory.position, memory.attitude, memory.awareness, memory.spotted,
                             secondsIn(thought.now - memory.sensedAt)});
        }
    }
    std::ranges::stable_sort(known, std::greater(), &Explanation::Known::awareness);
    return known;
}

/// A trip keeps its corners on the map, so their heights are found by walking from each to the next.
std::vector<Vec3> pathOf(Thought& thought) {
    const Trip& trip = thought.mind.trip;
    if (trip.next >= trip.count) {
        return {};
    }
    std::vector<Vec3> path{thought.body.position3()};
    NavPoint point = thought.here();
    for (std::size_t corner = trip.next; corner < trip.count; ++corner) {
        point = thought.footing.walkStraight(point, trip.corners[corner]).end;
        path.push_back(atHeight(trip.corners[corner], point.position.y));
    }
    return path;
}

} // namespace

Explanation explain(Commons& world, Footing& footing, Body body) {
    Mind mind = world.population.mind(body.slot());
    const Breed& breed = world.breeds.ofKind(body.kind());
    Outbox outbox;
    Thought thought{world, footing, outbox, body, mind, breed, breed.species, body.position(), world.now, 0};

    Sightings seen;
    survey(thought, false, kInfinity, seen);
    if (seen.herdCount > 1) {
        thought.toHerd = seen.herdOffset / (seen.herdCount - 1);
    }
    Feelings feelings = weighMemories(thought);
    std::optional<Memory> ordered;
    if (thought.brief != nullptr) {
        heedOrder(thought, feelings, ordered);
    }
    if (const Policy* policy = world.policyOf(body.kind())) {
        heedLessons(thought, *policy, feelings);
    }

    const Senses& senses = breed.species.senses;
    Explanation explanation{.options = optionsOf(thought, feelings),
                            .known = knownTo(thought),
                            .sightRange = senses.sightRange,
                            .fov = senses.fov,
                            .touchRange = senses.touchRange,
                            .hearingRange = senses.hearing * Noise().loudness,
                            .smellRange = senses.smell * kSmellRange};
    if (const Trip& trip = mind.trip; trip.active) {
        explanation.goal = trip.goal;
        explanation.path = pathOf(thought);
        explanation.waitingForPath = trip.wantsPath;
        explanation.fallsShort = trip.fallsShort;
    }
    return explanation;
}

} // namespace kke::ai
