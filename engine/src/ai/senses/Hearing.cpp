#include "ai/orders/Attitudes.h"
#include "ai/senses/Perception.h"
#include "ai/senses/Recall.h"

namespace kke::ai {
namespace {

/// `strength` is 0..1. Only the `first` noise of a tick can push out something that it has spotted.
void react(Commons& world, Body body, const Noise& noise, float strength, bool first, std::vector<AiEvent>& events) {
    Mind& mind = world.population.mind(body.slot());
    const Breed& breed = world.breeds.ofKind(body.kind());
    const Brief* brief = world.briefs.find(body);
    const auto source = world.population.find(noise.source);

    Memory fresh{.position = noise.position, .attitude = Attitude::Curious, .remarkable = true};
    if (source) {
        fresh.who = noise.source;
        fresh.attitude = attitudeTo(world, breed, brief, *source);
        fresh.remarkable = isActorKind(source->kind());
    }
    if (noise.frightening && fresh.attitude != Attitude::Friendly && fresh.attitude != Attitude::Fear) {
        fresh.who = {}; // It is the noise that it fears, whatever it thinks of the maker.
        fresh.attitude = Attitude::Fear;
    }
    fresh.salience = priorityOf(fresh.attitude, fresh.remarkable) * (1 + strength);
    const bool admitted = fresh.salience > 0 && (first || !faintestMemory(mind).spotted || recall(mind, fresh.who));
    Memory* memory = admitted ? remember(body, mind, fresh, events) : nullptr;
    if (memory == nullptr || (memory->attitude == Attitude::Fear && fresh.attitude == Attitude::Curious)) {
        return;
    }
    memory->attitude = fresh.attitude;
    memory->position = noise.position;
    memory->sensedAt = world.now;
    memory->salience = std::max(memory->salience, fresh.salience);
    memory->awareness = std::max(memory->awareness, 0.45f + 0.55f * strength);
    memory->attention = 0;
    if (fresh.attitude == Attitude::Fear) {
        mind.fear = std::max(mind.fear, saturate(strength * strength * nervesOf(temperamentOf(breed, brief))));
    }
    mind.startled = true;
}

} // namespace

void hear(Commons& world, const Noise& noise, std::vector<AiEvent>& events) {
    const Vec2 origin = onGround(noise.position);
    const float farthest = noise.loudness * world.breeds.keenestHearing() + world.census.widestGirth;
    world.census.grid.forEachNear(origin, farthest, [&](Slot slot) {
        const Body body = world.population.body(slot);
        const float reach = noise.loudness * world.breeds.ofKind(body.kind()).species.senses.hearing;
        const float distance = glm::distance(body.position3(), noise.position);
        if (distance >= reach || isActorKind(body.kind()) || body.id() == noise.source) {
            return;
        }
        Mind& mind = world.population.mind(slot);
        const bool first = std::exchange(mind.heardAt, world.now) != world.now;
        if (first) {
            events.push_back(
                {.kind = AiEvent::Kind::Heard, .behavior = mind.behavior, .agent = body.id(), .other = noise.source});
        }
        react(world, body, noise, saturate(1.5f * (1 - distance / reach)), first, events);
    });
}

} // namespace kke::ai
