#include "ai/mind/Behaviors.h"

#include "ai/mind/Fleeing.h"
#include "ai/mind/Foraging.h"
#include "ai/mind/Utility.h"
#include "ai/motion/Travel.h"
#include "ai/orders/Orders.h"
#include "ai/senses/Recall.h"

namespace kke::ai {
namespace {

constexpr float kStrikeSeconds = 0.6f;

/// Somewhere a little ahead, drawn towards the herd and kept in range. It can be seen from home, so it is never on the
/// wrong side of a fence, and heading for it brings a stray back.
Vec3 pickStroll(Thought& thought) {
    Mind& mind = thought.mind;
    const Species& species = thought.species;
    const Vec2 home = onGround(mind.home);
    const float range = species.homeRadius * (thought.astray() ? 0.5f : 0.9f);
    const Vec2 pull = thought.toHerd / species.flockRadius * thought.temperament().sociability * 0.7f;
    Vec3 goal = mind.home;
    for (const float spread : {70.0f, 130.0f, 180.0f, 180.0f}) {
        const Vec2 whim = turned(thought.body.heading(), mind.random.range(-spread, spread));
        const Vec2 wanted = thought.position + unitOr(whim + pull, whim) * mind.random.range(3, 7) * species.walkSpeed;
        goal = thought.footing.stopShort({mind.home, mind.homePolygon}, home + shortenedTo(wanted - home, range),
                                         thought.wallMargin() + 1);
        if (glm::distance(onGround(goal), thought.position) > 1.5f + thought.body.radius()) {
            break;
        }
    }
    return goal;
}

/// The game's value, where it has set one.
float restlessness(const Mind& mind) {
    const auto given = std::span(mind.gameInputs).first(mind.gameInputCount);
    const auto entry = std::ranges::find(given, static_cast<std::uint8_t>(Input::Restless));
    return entry != given.end() ? mind.gameValues[entry - given.begin()] : mind.restless;
}

void wander(Thought& thought) {
    Mind& mind = thought.mind;
    if (!mind.trip.active) {
        setGoal(thought, pickStroll(thought));
        mind.busy = thought.astray() || mind.trip.wantsPath;
    }
    const float speed = thought.species.walkSpeed * mind.pace * (mind.busy ? 1.0f : 0.8f);
    const Progress progress = travel(thought, speed, 0.6f);
    thought.intent.flocking = !mind.busy;
    if (progress == Progress::Going) {
        return;
    }
    if (progress == Progress::Arrived && thought.now > mind.startedAt && restlessness(mind) > 0.8f && !mind.busy) {
        setGoal(thought, pickStroll(thought));
        if (travel(thought, speed, 0.6f) == Progress::Going) {
            return;
        }
    }
    mind.restless = 0; // A pause before the next stroll.
    mind.restlessAt = thought.after(2, 6);
    mind.busy = false;
    if (progress == Progress::Blocked) {
        abandonAction(thought);
    }
}

void regroup(Thought& thought) {
    Mind& mind = thought.mind;
    const Vec2 middle = thought.position + thought.toHerd;
    mind.busy = true;
    if (!mind.trip.active || glm::distance(middle, onGround(mind.trip.goal)) > 3) {
        setGoal(thought, atHeight(middle, thought.body[Field::Y]));
    }
    const Progress progress = travel(thought, 1.3f * thought.species.walkSpeed * std::min(mind.pace, 1.0f), 1);
    if (progress == Progress::Blocked) {
        abandonAction(thought);
    } else if (progress == Progress::Arrived) {
        finishAction(thought);
    }
}

void watch(Thought& thought, Memory* subject) {
    thought.intent.pose = Anim::Alert;
    if (thought.mind.hasFocus) {
        thought.intent.face = onGround(thought.mind.focusPosition);
    }
    if (subject != nullptr && subject->attention >= 0) {
        subject->attention += thought.seconds * thought.mind.pace;
    }
}

float radiusOfFocus(Thought& thought) {
    const auto other = thought.world.population.find(thought.mind.focus);
    return other ? other->radius() : 0;
}

void investigate(Thought& thought, Memory* subject) {
    Mind& mind = thought.mind;
    const Species& species = thought.species;
    const Vec2 target = onGround(mind.focusPosition);
    const float distance = glm::distance(target, thought.position);
    const float near = std::max(species.investigateDistance, thought.body.radius() + radiusOfFocus(thought) + 0.5f);
    const float shifted = glm::distance(target, onGround(mind.trip.goal));

    if (mind.arrived && distance > near + 1.5f && shifted > 1.5f && thought.now >= mind.timer) {
        mind.arrived = false;
        mind.trip = {};
    }
    if (!mind.arrived) {
        if (distance > near && (!mind.trip.active || shifted > 1 + 0.15f * distance)) {
            setGoal(thought, mind.focusPosition, 1.5f * distance + 4); // A fence will do to look over.
        }
        if (distance <= near || travel(thought, 0.7f * species.walkSpeed * mind.pace, 0.4f) != Progress::Going) {
            mind.arrived = true;
            mind.trip = {.goal = mind.focusPosition};
            mind.timer = thought.now + ticksIn(1.5f);
            if (distance <= near + 1.5f) {
                thought.emit(AiEvent::Kind::Arrived, mind.focus);
            }
        }
    }
    if (mind.arrived) {
        thought.intent = {.face = target, .pose = distance <= near + 2 ? Anim::Sniff : Anim::Alert};
    }
    if (subject != nullptr) { // The walk there wears its interest down only slowly.
        subject->attention += thought.seconds * mind.pace * (mind.arrived ? 1.0f : 0.2f);
    }
}

void chase(Thought& thought, const Memory* subject) {
    Mind& mind = thought.mind;
    const Species& species = thought.species;
    const Vec2 target = onGround(mind.focusPosition);
    const float distance = glm::distance(target, thought.position);
    // A big one's muzzle sticks out beyond its radius by about as much as that has grown.
    const float size = sizeOf(thought.body, species);
    const float range = size < 1 ? species.attackRange * size : species.attackRange + species.radius * (size - 1);
    const float reach = range + thought.body.radius() + radiusOfFocus(thought);
    const bool striking = thought.now < mind.timer;
    thought.intent = {.urgent = true, .face = target, .pose = striking ? Anim::Attack : Anim::Alert};
    if (subject == nullptr || striking) {
        return;
    }

    const bool inReach = distance <= reach && subject->sensedAt == thought.now;
    if (inReach && thought.now >= mind.attackAt && glm::dot(target - thought.position, thought.body.heading()) > 0) {
        mind.attackAt = thought.now + ticksIn(species.attackCooldown);
        mind.timer = thought.now + ticksIn(std::min(kStrikeSeconds, species.attackCooldown));
        mind.arrived = true;
        thought.intent.pose = Anim::Attack;
        thought.emit(AiEvent::Kind::Attack, mind.focus);
    }
    // It closes to well within reach, so that a small shift of the target does not set it running again.
    mind.arrived = distance <= (mind.arrived ? reach : reach - 0.3f * range);
    if (mind.arrived || thought.intent.pose == Anim::Attack) {
        mind.trip = {};
        return;
    }
    if (!mind.trip.active || glm::distance(target, onGround(mind.trip.goal)) > 0.15f * distance) {
        setGoal(thought, mind.focusPosition);
    }
    if (travel(thought, species.runSpeed, 0.3f) == Progress::Blocked &&
        thought.now > mind.trip.checkedAt + ticksIn(3)) {
        mind.trip = {}; // It tries afresh.
    }
    const float room = std::max(distance - reach, 0.0f);
    const auto prey = thought.world.population.find(mind.focus);
    const float receding = prey ? std::max(glm::dot(prey->velocity(), thought.intent.direction), 0.0f) : 0;
    thought.intent.speed =
        std::min(thought.intent.speed, receding + 0.7f * species.walkSpeed + std::sqrt(species.acceleration * room));
}

void rest(Thought& thought) {
    Mind& mind = thought.mind;
    mind.busy = true;
    if (makeRoom(thought)) {
        return;
    }
    thought.intent.pose = Anim::Rest;
    if (relieve(thought, thought.breed.tiredness, 1.0f / 25) && thought.now > mind.startedAt + ticksIn(5)) {
        finishAction(thought);
    }
}

} // namespace

bool isPossible(const Thought& thought, const Feelings& feelings, Behavior behavior) {
    switch (behavior) {
    case Behavior::Idle:
    case Behavior::Hold:
    case Behavior::Watch:
    case Behavior::Wander:
    case Behavior::Rest:
        return true;
    case Behavior::Graze:
        return thought.mind.food || thought.mind.grassUnderfoot;
    case Behavior::Drink:
        return static_cast<bool>(thought.mind.water);
    case Behavior::Regroup:
        return thought.toHerd != Vec2(0);
    case Behavior::GoTo:
        return thought.brief != nullptr && isOrdered(thought, behavior);
    default:
        return feelings.subjectOf(behavior) != nullptr;
    }
}

void behave(Thought& thought, const Feelings& feelings) {
    Mind& mind = thought.mind;
    Memory* subject = feelings.subjectOf(mind.behavior);
    if (subject != nullptr) {
        mind.hasFocus = true;
        mind.focus = subject->who;
        mind.focusPosition = subject->position;
    }
    switch (mind.behavior) {
    case Behavior::Idle:
        if (mind.food || mind.water) { // Only those with somewhere to go shift for others.
            makeRoom(thought);
        }
        break;
    case Behavior::Watch:
        watch(thought, subject);
        break;
    case Behavior::Wander:
        wander(thought);
        break;
    case Behavior::Graze:
    case Behavior::Drink:
        feed(thought);
        break;
    case Behavior::Rest:
        rest(thought);
        break;
    case Behavior::Flee:
        flee(thought, subject);
        break;
    case Behavior::Fight:
    case Behavior::Hunt:
    case Behavior::Attack:
        chase(thought, subject);
        break;
    case Behavior::Investigate:
        investigate(thought, subject);
        break;
    case Behavior::Regroup:
        regroup(thought);
        break;
    default:
        obey(thought, feelings);
        break;
    }
}

void endBehavior(Thought& thought) {
    Mind& mind = thought.mind;
    if (!mind.hasFocus || (mind.behavior != Behavior::Watch && mind.behavior != Behavior::Investigate)) {
        return;
    }
    Memory* memory = recall(mind, mind.focus);
    if (memory == nullptr) {
        return;
    }
    const bool tiredOfIt = memory->attention > kInterestFadesFrom;
    if (tiredOfIt) {
        memory->attention = -mind.random.range(20, 40);
    }
    // Other animals are always about. One look at them does for a good while, or it would never graze.
    const bool everyday = memory->attitude == Attitude::Curious && !memory->remarkable;
    if (everyday && (tiredOfIt || mind.behavior == Behavior::Investigate || !memory->spotted)) {
        mind.nosyAt = thought.after(90, 300);
    }
}

} // namespace kke::ai
