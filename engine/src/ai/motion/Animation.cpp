#include "ai/motion/Animation.h"

#include "ai/motion/Queueing.h"

namespace kke::ai {
namespace {

Anim animationFor(const Thought& thought) {
    const Anim shown = thought.mind.anim;
    const float speed = thought.body.speed();
    const bool stepping = shown == Anim::Walk || shown == Anim::Run;
    if (thought.intent.pose == Anim::Attack) {
        return Anim::Attack;
    }
    if (speed > thought.species.walkSpeed * (shown == Anim::Run ? 1.1f : 1.4f) ||
        (thought.intent.urgent && thought.body[Field::WantSpeed] > 2 * thought.species.walkSpeed)) {
        return Anim::Run;
    }
    if (thought.body[Field::WantSpeed] > kWaitingSpeed || speed > (stepping ? 0.15f : 0.3f)) {
        // A run that is only slowing to a halt is not worth a few frames of walking.
        return shown == Anim::Run && thought.body[Field::WantSpeed] == 0 ? Anim::Run : Anim::Walk;
    }
    return thought.intent.pose;
}

} // namespace

void animate(Thought& thought) {
    Mind& mind = thought.mind;
    const Anim anim = animationFor(thought);
    const float least = mind.anim == Anim::Run && anim == Anim::Walk ? 0.7f : 0.5f;
    const bool pressing = anim == Anim::Attack || anim == Anim::Run || (anim == Anim::Walk && mind.anim != Anim::Run);
    if (anim != mind.anim && (pressing || thought.now >= mind.animAt + ticksIn(least))) {
        mind.anim = anim;
        mind.animAt = thought.now;
    }
}

} // namespace kke::ai
