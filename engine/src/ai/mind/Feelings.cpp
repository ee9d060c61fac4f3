#include "ai/mind/Feelings.h"

namespace kke::ai {
namespace {

constexpr float kAlarmPassedOn = 0.75f; // Below 1, so that an alarm that goes round in circles dies out.
constexpr float kCalmBelow = 0.05f;

float interestIn(const Thought& thought, const Memory& memory) {
    const Mind& mind = thought.mind;
    const bool attending = mind.hasFocus && mind.focus == memory.who;
    const bool everyday = memory.attitude == Attitude::Curious && !memory.remarkable;
    if (memory.attention < 0 || (everyday && !attending && (mind.busy || thought.now < mind.nosyAt))) {
        return 0;
    }
    return saturate((kInterestGoneAt - memory.attention) / (kInterestGoneAt - kInterestFadesFrom));
}

/// 0.3 for a threat that stands still, 0.56 for a dog's trot, 1 from a sprint of 7 m/s.
float menaceFactor(float speed) {
    return std::min(0.3f + speed * (0.065f + 0.005f * speed), 1.0f);
}

void weigh(const Thought& thought, Memory& memory, Feelings& feelings) {
    const float interest = interestIn(thought, memory);
    if (interest == 0 && memory.attitude == Attitude::Curious) { // As most memories are, most of the time.
        return;
    }
    const Species& species = thought.species;
    const Vec2 position = onGround(memory.position);
    const float distance = glm::distance(position, thought.position);
    const auto within = [&](float range) { return distance < range ? memory.awareness * (1 - distance / range) : 0; };
    const float loyalty = memory.who == thought.mind.focus ? 1.3f : 1.0f;
    const float rank = loyalty * memory.awareness / (1 + distance);
    const float outOfRange = thought.distanceFromHome(position) - species.homeRadius;

    float alert = memory.spotted ? 0 : memory.awareness / kSpottedAt;
    switch (memory.attitude) {
    case Attitude::Fear:
        // A slow threat must come much nearer than a fast one to frighten it. Until then it keeps an eye on it.
        feelings.feared.offer(memory, within(thought.breed.threatRange * menaceFactor(memory.menace)), rank);
        alert = std::max(alert, saturate(2.5f * within(thought.breed.threatRange)));
        break;
    case Attitude::Hostile:
        if (outOfRange <= species.fearDistance) {
            feelings.hostile.offer(memory, within(thought.breed.threatRange), rank);
        }
        break;
    case Attitude::Hunt:
        if (outOfRange <= species.fearDistance) {
            feelings.prey.offer(memory, within(species.senses.sightRange), rank);
        }
        break;
    default:
        if (memory.spotted && interest > 0 && outOfRange <= (memory.remarkable ? species.senses.sightRange : 0)) {
            feelings.curious.offer(memory, memory.awareness * thought.temperament().curiosity * 1.6f * interest,
                                   rank * (memory.remarkable ? 100.0f : 1.0f));
        }
    }
    if (alert * interest > 0) {
        feelings.alert.offer(memory, alert * interest, alert * interest * loyalty);
    }
}

void updateFear(Thought& thought, const Feelings& feelings) {
    Mind& mind = thought.mind;
    const float nerves = nervesOf(thought.temperament());
    const float own = saturate(feelings.feared.strength * nerves);
    const float caught = thought.caughtAlarm * std::min(nerves, 1.0f);
    const float lingering = mind.fear - (0.06f + 0.35f * mind.fear) * thought.seconds;
    const float fear = std::max({own, caught, lingering, 0.0f});
    mind.startled = mind.startled || fear > mind.fear + 0.02f;
    mind.fear = fear;

    const bool fleeing = mind.behavior == Behavior::Flee;
    const float alarm = own > 0.15f ? std::max(own, 0.6f) : thought.caughtAlarm * kAlarmPassedOn;
    thought.body[Field::Alarm] = fleeing && alarm > 0.15f ? alarm : 0;
    thought.body[Tag::AlarmSource] = mind.focus.value;
    if (mind.scared && !fleeing && fear < kCalmBelow) {
        mind.scared = false;
        thought.emit(AiEvent::Kind::Calmed);
    }
}

} // namespace

Memory* Feelings::subjectOf(Behavior behavior) const {
    if (ordered != nullptr && behavior == orderedBehavior) {
        return ordered;
    }
    switch (behavior) {
    case Behavior::Flee:
        return feared.about ? feared.about : hostile.about;
    case Behavior::Fight:
        return hostile.about;
    case Behavior::Hunt:
        return prey.about;
    case Behavior::Attack:
        return hostile.about ? hostile.about : prey.about;
    case Behavior::Investigate:
        return curious.about;
    case Behavior::Watch:
        for (const Pull* pull : {&alert, &hostile, &feared, &prey, &curious}) {
            if (pull->about != nullptr) {
                return pull->about;
            }
        }
        return nullptr;
    default:
        return nullptr;
    }
}

Feelings weighMemories(const Thought& thought) {
    Feelings feelings;
    for (Memory& memory : thought.mind.memories) {
        if (memory.awareness > 0) {
            weigh(thought, memory, feelings);
        }
    }
    return feelings;
}

Feelings feel(Thought& thought) {
    for (Memory& memory : thought.mind.memories) {
        if (memory.attention < 0) {
            memory.attention = std::min(memory.attention + thought.seconds, 0.0f);
        }
    }
    const Feelings feelings = weighMemories(thought);
    updateFear(thought, feelings);
    return feelings;
}

} // namespace kke::ai
