#include "ai/learning/Heeding.h"

#include "ai/learning/Moment.h"
#include "ai/mind/Behaviors.h"

#include <numeric>

namespace kke::ai {
namespace {

constexpr float kDamping = 0.9f;
constexpr float kFaintestPull = 0.05f;
constexpr float kPressingNeed = 0.7f;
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
    for (std::size_t action = 0; action < choices.size(); ++action) {
        const bool first = comesFirst(thought, feelings, inputs, action);
        sway.scale[action] = first ? 1 : 1 - kDamping * (confidence - pulls[action]);
        overruled = overruled || first;
    }
    float calm = 0;
    for (std::size_t action = 0; action < choices.size(); ++action) {
        sway.bonus[action] = overruled ? 0 : kLessonBonus * pulls[action];
        if (subject.memory != nullptr && pulls[action] > 0) {
            calm += choices[action].behavior == Behavior::Flee ? 0 : pulls[action];
            if (!overruled) {
                attendTo(*subject.memory, choices[action].behavior, feelings);
            }
        }
    }
    // Or fear would build up as it comes near, and it would bolt the moment that the lesson ceased to apply.
    thought.mind.fear = std::min(thought.mind.fear, 1 - kDamping * calm);
}

} // namespace kke::ai
