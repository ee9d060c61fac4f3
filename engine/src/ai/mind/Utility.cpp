#include "ai/mind/Utility.h"

#include "ai/mind/Behaviors.h"
#include "ai/orders/Orders.h"

namespace kke::ai {
namespace {

constexpr Tick kDecisionTicks = 15;

/// These cut in at once. The rest wait until the running action has had its moment.
bool isUrgent(Behavior behavior) {
    return behavior == Behavior::Flee || behavior == Behavior::Fight || behavior == Behavior::Hunt ||
           behavior >= Behavior::GoTo;
}

/// These answer the world outside, so they may interrupt a meal, a rest or the walk home.
bool isReaction(Behavior behavior) {
    return isUrgent(behavior) || behavior == Behavior::Watch || behavior == Behavior::Investigate;
}

Tick shortestRun(Behavior behavior) {
    return ticksIn(behavior == Behavior::Flee || behavior == Behavior::Watch ? 1.8f : 1.0f);
}

float loneliness(const Thought& thought) {
    const Species& species = thought.species;
    // One that is at home does not go out to a herd that has strayed: the herd is on its way back.
    if (!thought.astray() &&
        thought.distanceFromHome(thought.position + thought.toHerd) > species.homeRadius + species.flockRadius / 2) {
        return 0;
    }
    return (glm::length(thought.toHerd) / species.flockRadius - 0.5f) * thought.temperament().sociability;
}

void coolDown(Mind& mind, float seconds) {
    if (const Tick thoughts = ticksIn(seconds) / kThinkTicks; thoughts > 0) {
        mind.cooldowns[mind.action] = static_cast<std::uint16_t>(thoughts);
        mind.cooling |= 1U << mind.action;
    }
}

void endAction(Thought& thought, float leastCooldown) {
    Mind& mind = thought.mind;
    if (mind.action != kNoAction) {
        coolDown(mind, std::max(thought.breed.choices[mind.action].cooldown, leastCooldown));
        endBehavior(thought);
    }
    mind.action = kNoAction;
    mind.behavior = Behavior::Idle;
    mind.trip = {};
    mind.score = 0;
    mind.focus = {};
    mind.hasFocus = mind.busy = mind.arrived = false;
    mind.attempts = 0;
    mind.timer = 0;
}

} // namespace

Inputs readInputs(const Thought& thought, const Feelings& feelings) {
    const Mind& mind = thought.mind;
    const Temperament& temperament = thought.temperament();
    Inputs inputs{};
    const auto set = [&](Input input, float value) { inputs[std::to_underlying(input)] = value; };
    set(Input::Fear, mind.fear);
    set(Input::Hostile, feelings.hostile.strength * (0.4f + temperament.aggression));
    set(Input::Threat, std::max(feelings.feared.strength, feelings.hostile.strength));
    set(Input::Prey, feelings.prey.strength);
    set(Input::Curious, feelings.curious.strength);
    set(Input::Alert, feelings.alert.strength);
    set(Input::Food, mind.food || mind.grassUnderfoot ? 1 : 0);
    set(Input::Water, mind.water ? 1 : 0);
    set(Input::Alone, loneliness(thought));
    set(Input::Restless, thought.astray() ? 1 : mind.restless);
    set(Input::Boldness, temperament.boldness);
    set(Input::Curiosity, temperament.curiosity);
    set(Input::Aggression, temperament.aggression);
    set(Input::Sociability, temperament.sociability);
    if (thought.brief != nullptr) {
        readOrderInputs(thought, inputs);
    }
    std::copy_n(mind.needs.begin(), thought.species.needs.size(), inputs.begin() + kFirstNeedInput);
    for (std::size_t i = 0; i < mind.gameInputCount; ++i) {
        inputs[mind.gameInputs[i]] = mind.gameValues[i];
    }
    return inputs;
}

float scoreOf(const Breed::Choice& choice, std::span<const float> inputs) {
    float product = 1;
    for (const Breed::Factor& factor : choice.factors) {
        product *= factor.curve(inputs[factor.input]);
    }
    // Makes up for how a product shrinks with each further factor.
    const float makeUp = choice.factors.empty() ? 0 : 1 - 1 / static_cast<float>(choice.factors.size());
    return choice.weight * (product + product * (1 - product) * makeUp);
}

void decide(Thought& thought, const Feelings& feelings) {
    Mind& mind = thought.mind;
    const bool due = thought.now >= mind.decideAt;
    if (!std::exchange(mind.startled, false) && !due && !mind.finished) {
        return;
    }
    if (due) {
        mind.decideAt = std::max(mind.decideAt + kDecisionTicks, thought.now + 1);
    }
    if (std::exchange(mind.finished, false)) {
        endAction(thought, std::exchange(mind.failed, false) ? mind.random.range(4, 8) : 0);
    }

    const Inputs inputs = readInputs(thought, feelings);
    const std::vector<Breed::Choice>& choices = thought.breed.choices;
    const bool fresh = mind.action != kNoAction && thought.now < mind.startedAt + shortestRun(mind.behavior);
    float best = 0;
    if (mind.action != kNoAction) {
        const Breed::Choice& running = choices[mind.action];
        mind.score = isPossible(thought, feelings, running.behavior) ? scoreOf(running, inputs) : 0;
        mind.busy = mind.busy && mind.score > 0;
        const float held = fresh || mind.busy ? std::max(mind.score, mind.startScore) : mind.score;
        best = feelings.swayed(mind.action, held) * (1 + running.momentum);
        mind.score = feelings.swayed(mind.action, mind.score);
    }
    std::uint8_t winner = best > 0 ? mind.action : kNoAction;
    for (std::size_t index = 0; index < choices.size(); ++index) {
        const Breed::Choice& choice = choices[index];
        if (index == mind.action || feelings.swayed(index, choice.weight) < best || (mind.cooling >> index & 1) != 0 ||
            (fresh && !isUrgent(choice.behavior)) ||
            (mind.busy && !isReaction(choice.behavior) && !feelings.urged(index)) ||
            !isPossible(thought, feelings, choice.behavior)) {
            continue;
        }
        const float score = feelings.swayed(index, scoreOf(choice, inputs));
        if (score > best || (score == best && score > 0 && index < winner)) {
            best = score;
            winner = static_cast<std::uint8_t>(index);
        }
    }
    if (winner == mind.action) {
        return;
    }

    endAction(thought, 0);
    mind.action = winner;
    mind.behavior = winner == kNoAction ? Behavior::Idle : choices[winner].behavior;
    mind.score = best;
    // What a lesson adds is not held on to, or a taught meal would outlast a charge.
    mind.startScore = feelings.sway && winner != kNoAction ? scoreOf(choices[winner], inputs) : best;
    mind.startedAt = thought.now;
    const Memory* subject = feelings.subjectOf(mind.behavior);
    thought.emit(AiEvent::Kind::ActionChanged, subject ? subject->who : AgentId());
}

void finishAction(Thought& thought) {
    // Even a job that is done at once lasts its moment, or two actions could take turns ten times a second.
    thought.mind.finished = thought.now >= thought.mind.startedAt + shortestRun(thought.mind.behavior);
}

void abandonAction(Thought& thought) {
    finishAction(thought);
    thought.mind.failed = thought.mind.finished;
}

} // namespace kke::ai
