#include "ai/learning/Heeding.h"

#include "ai/learning/Moment.h"
#include "ai/mind/Behaviors.h"

#include <numeric>

namespace kke::ai {
namespace {

constexpr float kDamping = 0.9f;
constexpr float kFaintestPull = 0.05f;
constexpr float kPressingNeed = 0.65f;
constexpr float kDireNeed = 0.8f;
constexpr float kEasedNeed = 0.4f;

std::optional<std::uint8_t> needRelievedBy(const Breed& breed, Behavior behavior) {
    switch (behavior) {
    case Behavior::Graze:
        return breed.hunger;
    case Behavior::Drink:
        return breed.thirst;
    case Behavior::Rest:
        return breed.tiredness;
    default:
        return std::nullopt;
    }
}

/// An order, or a meal, drink or rest that it badly needs: no lesson keeps it from those.
bool comesFirst(const Thought& thought, const Feelings& feelings, const Inputs& inputs, std::size_t action) {
    const Mind& mind = thought.mind;
    const Breed::Choice& choice = thought.breed.choices[action];
    const auto need = needRelievedBy(thought.breed, choice.behavior);
    const bool pressing = need && mind.needs[*need] > (mind.action == action ? kEasedNeed : kPressingNeed);
    return (pressing || isOrder(choice.name)) && (mind.cooling >> action & 1) == 0 && scoreOf(choice, inputs) > 0 &&
           (!pressing || isPossible(thought, feelings, choice.behavior));
}

/// A lesson lets needs run higher than instinct would. So when it must break off, it sees to all of them by instinct,
/// and a dire one cuts in even on a walk to the trough. `calm`, 0..1, keeps that from outbidding a taught flight.
void seeToNeeds(const Thought& thought, float calm, Feelings::Sway& sway) {
    for (std::size_t action = 0; action < thought.breed.choices.size(); ++action) {
        if (const auto need = needRelievedBy(thought.breed, thought.breed.choices[action].behavior)) {
            sway.scale[action] = 1;
            sway.bonus[action] = thought.mind.needs[*need] > kDireNeed ? kLessonBonus * calm : 0;
        }
    }
}

void attendTo(Memory& subject, Behavior behavior, Feelings& feelings) {
    if (behavior == Behavior::Investigate) {
        feelings.curious.about = &subject;
    } else if (behavior == Behavior::Flee) {
        feelings.feared.about = &subject;
    } else if (behavior == Behavior::Watch) {
        feelings.alert.about = &subject;
        feelings.alert.strength = std::max(feelings.alert.strength, 0.01f); // Even when it has long been used to it.
    }
}

} // namespace

void heedLessons(Thought& thought, const Policy& policy, Feelings& feelings) {
    const Subject subject = strongestKnown(thought, &policy);
    if (!policy.knows(subject.breed)) {
        return;
    }
    const Inputs inputs = readInputs(thought, feelings);
    Pulls pulls = policy.pulls(situationOf(thought, subject, inputs));
    std::ranges::replace_if(pulls, [](float pull) { return pull < kFaintestPull; }, 0.0f);
    const float confidence = std::min(std::accumulate(pulls.begin(), pulls.end(), 0.0f), 1.0f);
    if (confidence == 0) {
        return;
    }

    const std::vector<Breed::Choice>& choices = thought.breed.choices;
    Feelings::Sway& sway = feelings.sway.emplace();
    bool overruled = false;
    bool ordered = false;
    for (std::size_t action = 0; action < choices.size(); ++action) {
        const bool first = comesFirst(thought, feelings, inputs, action);
        sway.scale[action] = first ? 1 : 1 - kDamping * (confidence - pulls[action]);
        overruled = overruled || first;
        ordered = ordered || (first && isOrder(choices[action].name));
    }
    float calm = 0;
    for (std::size_t action = 0; action < choices.size(); ++action) {
        sway.bonus[action] = overruled ? 0 : kLessonBonus * pulls[action];
        calm += choices[action].behavior == Behavior::Flee ? 0 : pulls[action];
        if (subject.memory != nullptr && pulls[action] > 0 && !overruled) {
            attendTo(*subject.memory, choices[action].behavior, feelings);
        }
    }
    if (overruled && !ordered) {
        seeToNeeds(thought, calm, sway);
    }
    if (subject.memory == nullptr) {
        return;
    }
    // Or fear would build up as it comes near, and it would bolt the moment that the lesson ceased to apply.
    thought.mind.fear = std::min(thought.mind.fear, 1 - kDamping * calm);
}

} // namespace kke::ai
