#include "ai/Describe.h"

#include "ai/orders/Driving.h"

namespace kke::ai {
namespace {

std::string nameOf(Commons& world, Body body) {
    return formatText("{} {}", world.breeds.ofKind(body.kind()).species.id, body.id().value);
}

Anim gaitOf(const Species& species, float speed) {
    if (speed > 1.4f * species.walkSpeed) {
        return Anim::Run;
    }
    return speed > 0.15f ? Anim::Walk : Anim::Idle;
}

} // namespace

AgentView viewOf(Commons& world, Body body) {
    const Mind& mind = world.population.mind(body.slot());
    const Breed& breed = world.breeds.ofKind(body.kind());
    const bool actor = isActorKind(body.kind());
    AgentView view{.id = body.id(),
                   .species = breed.species.id,
                   .actor = actor,
                   .position = body.position3(),
                   .previousPosition = atHeight(body.pair(Field::PreviousX), body[Field::PreviousY]),
                   .yaw = yawFromDirection(atHeight(body.heading())),
                   .previousYaw = yawFromDirection(atHeight(body.pair(Field::PreviousHeadingX))),
                   .velocity = atHeight(body.velocity()),
                   .action = mind.action == kNoAction ? std::string_view("idle") : breed.choices[mind.action].name,
                   .behavior = mind.behavior,
                   .score = mind.score,
                   .anim = kAgentAnims[std::to_underlying(actor ? gaitOf(breed.species, body.speed()) : mind.anim)],
                   .fear = mind.fear,
                   .needs = std::span(mind.needs).first(breed.species.needs.size())};
    if (actor ? mind.thoughtAt < world.now : isLeftStanding(world, body)) { // The game has left it where it was.
        view.previousPosition = view.position;
        view.previousYaw = view.yaw;
    }
    if (mind.hasFocus) {
        view.focus = world.population.find(mind.focus) ? mind.focus : AgentId();
        view.lookAt = mind.focusPosition;
    }
    return view;
}

void readPoses(Commons& world, float between, std::span<AgentPose> poses) {
    const std::span<const AgentId> ids = world.population.ids();
    for (std::size_t index = 0; index < ids.size(); ++index) {
        const Body body = *world.population.find(ids[index]);
        const Mind& mind = world.population.mind(body.slot());
        const bool actor = isActorKind(body.kind());
        const float blend = (actor ? mind.thoughtAt < world.now : isLeftStanding(world, body)) ? 1 : between;
        const Anim anim = actor ? gaitOf(world.breeds.ofKind(body.kind()).species, body.speed()) : mind.anim;
        const Vec3 previous = atHeight(body.pair(Field::PreviousX), body[Field::PreviousY]);
        const Vec2 heading = glm::mix(body.pair(Field::PreviousHeadingX), body.heading(), blend);
        poses[index] = {.id = ids[index],
                        .position = glm::mix(previous, body.position3(), blend),
                        .heading = unitOr(heading, body.heading()),
                        .speed = glm::length(body.velocity()),
                        .anim = std::to_underlying(anim)};
    }
}

std::string describe(Commons& world, Body body) {
    const AgentView view = viewOf(world, body);
    if (view.actor) {
        return formatText("{}: moved by the game, {}", nameOf(world, body), view.anim);
    }
    std::string text = formatText("{}: {} {:.2f}", nameOf(world, body), view.action, view.score);
    if (view.lookAt) {
        const auto other = world.population.find(view.focus);
        text += formatText(" {} {}", view.behavior == Behavior::Flee ? "from" : "at",
                           other ? nameOf(world, *other) : "a noise");
    }
    text += formatText(", fear {:.2f}", view.fear);
    for (std::size_t need = 0; need < view.needs.size(); ++need) {
        text += formatText(", {} {:.2f}", world.breeds.ofKind(body.kind()).species.needs[need].name, view.needs[need]);
    }
    return formatText("{}, {}", text, view.anim);
}

} // namespace kke::ai
