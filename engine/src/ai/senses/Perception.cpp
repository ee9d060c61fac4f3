#include "ai/senses/Perception.h"

#include "ai/orders/Attitudes.h"
#include "ai/senses/Glimpses.h"
#include "ai/senses/Recall.h"
#include "ai/senses/Scan.h"

namespace kke::ai {
namespace {

constexpr float kLostBelow = 0.15f;
constexpr float kFullWind = 5;       // m/s
constexpr float kFloorHeight = 2.5f; // m. Bodies further apart in height are not neighbours.

float eyeHeightOf(Body body, const Species& species) {
    return species.senses.eyeHeight * sizeOf(body, species);
}

bool isThreat(Attitude attitude) {
    return attitude == Attitude::Fear || attitude == Attitude::Hostile;
}

Memory* notice(Thought& thought, Body other, float salience) {
    const Memory fresh{.who = other.id(),
                       .position = other.position3(),
                       .salience = salience,
                       .attitude = attitudeTo(thought.world, thought.breed, thought.brief, other),
                       .remarkable = isActorKind(other.kind())};
    return remember(thought.body, thought.mind, fresh, thought.outbox.events);
}

Sightings lookRound(Thought& thought, const Breed::Sweep& sweep) {
    const Species& species = thought.species;
    const float ahead = std::max(species.flock.separationDistance, 0.5f + 0.5f * thought.body.speed());
    return scan(thought.world.census, {.slot = thought.body.slot(),
                                       .kind = thought.body.kind(),
                                       .position = thought.position,
                                       .heading = thought.body.heading(),
                                       .sightRange = species.senses.sightRange,
                                       .coneCosine = thought.breed.coneCosine,
                                       .hearing = species.senses.hearing,
                                       .touchRange = species.senses.touchRange,
                                       .priorities = sweep.priorities.data(),
                                       .noticeRange = sweep.range,
                                       .leastSalience = salienceToEnter(thought.mind),
                                       .closeRange = thought.body.radius() + ahead,
                                       .herdRange = species.flocks ? 4 * species.flockRadius : 0,
                                       .alarmRange = species.flockRadius,
                                       .kinds = sweep.kinds});
}

void keepCompany(Thought& thought, const Sightings& seen) {
    const Body body = thought.body;
    std::size_t count = 0;
    float kin = 0;
    for (const auto& close : seen.close) {
        const Body other = thought.world.population.body(thought.world.census.grid.items()[close.entry]);
        if (std::abs(other[Field::Y] - body[Field::Y]) > kFloorHeight + body.radius() + other.radius()) {
            continue;
        }
        body.neighbor(count++) = other.slot();
        if (other.kind() == body.kind()) {
            thought.kinVelocity += other.velocity();
            ++kin;
        }
    }
    for (; count < kNeighbors; ++count) {
        body.neighbor(count) = body.slot();
    }
    thought.kinVelocity /= std::max(kin, 1.0f);
    if (seen.herdCount > 1) { // It counts itself.
        thought.toHerd = seen.herdOffset / (seen.herdCount - 1);
    }
}

/// A flockmate in flight tells it what to run from.
void catchAlarm(Thought& thought, std::uint32_t entry) {
    const Census& census = thought.world.census;
    if (thought.biased() &&
        attitudeTo(thought.world, thought.breed, thought.brief,
                   thought.world.population.body(census.grid.items()[entry])) != Attitude::Friendly) {
        return;
    }
    thought.caughtAlarm = census.alarm[entry];
    constexpr float kSalience = 2 * priorityOf(Attitude::Fear, false);
    Memory* memory = nullptr;
    if (const auto source = thought.world.population.find(census.alarmSource[entry])) {
        memory = notice(thought, *source, kSalience);
        if (memory != nullptr) {
            memory->position = source->position3();
        }
    } else { // Something unseen, behind the one who runs.
        const Body runner = thought.world.population.body(census.grid.items()[entry]);
        const Memory unseen{.position = runner.position3() - atHeight(unitOr(runner.velocity(), Vec2(0)) * 10.0f),
                            .salience = kSalience,
                            .attitude = Attitude::Fear};
        memory = remember(thought.body, thought.mind, unseen, thought.outbox.events);
    }
    if (memory != nullptr) {
        memory->awareness = std::max(memory->awareness, kSpottedAt + 0.1f);
        memory->sensedAt = thought.now;
    }
}

/// How much it cares about whoever left a mark; 0 unless that is a threat, prey or an actor.
float biasedPriority(const Thought& thought, const ScentMark& mark) {
    const auto source = thought.world.population.find(mark.who);
    const Attitude attitude =
        source ? attitudeTo(thought.world, thought.breed, thought.brief, *source) : Attitude::Ignore;
    const float priority = priorityOf(attitude, isActorKind(mark.kind));
    return priority > priorityOf(Attitude::Curious, false) ? priority : 0;
}

void sniff(Thought& thought) {
    for (Memory& memory : thought.mind.memories) {
        memory.scent = 0;
    }
    const float range = kSmellRange * thought.species.senses.smell;
    const Vec2 wind = shortenedTo(thought.world.wind / kFullWind, 1);
    const float farthest = range * (1 + 2 * glm::length(wind));
    const std::vector<float>& priorities = thought.breed.urgent.priorities;
    const bool biased = thought.biased();
    const KindFilter kinds = biased ? KindFilter() : thought.breed.urgent.kinds;

    thought.world.scents.forEachNear(thought.position, farthest, kinds, [&](const ScentMark& mark) {
        const Vec2 fromMark = thought.position - mark.position;
        const float priority = biased ? biasedPriority(thought, mark) : priorities[mark.kind];
        if (priority == 0) {
            return;
        }
        const float strength = thought.world.breeds.ofKind(mark.kind).species.scent -
                               secondsIn(thought.now - mark.leftAt) * Scents::kFadePerSecond;
        const float downwind = std::max(glm::dot(unitOr(fromMark, Vec2(0)), wind), 0.0f);
        const float stimulus = 0.7f * strengthAt(glm::length(fromMark), range * strength * (1 + 2 * downwind), 0.5f);
        const auto source = stimulus > 0 ? thought.world.population.find(mark.who) : std::nullopt;
        Memory* memory = source ? notice(thought, *source, priority) : nullptr;
        if (memory == nullptr) {
            return;
        }
        memory->scent = std::max(memory->scent, static_cast<std::uint8_t>(stimulus * 255));
        if (mark.leftAt >= memory->sensedAt) { // A trail says where its maker was, not where it is.
            memory->position = atHeight(mark.position, memory->position.y);
            memory->sensedAt = mark.leftAt;
        }
    });
}

/// Rays are dear, so each answer stands for a while: briefly for a threat, longer for a curiosity.
bool isHidden(const Thought& thought, Memory& memory, Body other) {
    if (!thought.world.rayCaster) {
        return false;
    }
    if (memory.rayDelay > 0) {
        --memory.rayDelay;
        return memory.hidden;
    }
    const Breed& otherBreed = thought.world.breeds.ofKind(other.kind());
    const Vec3 eye = thought.body.position3() + kUp * eyeHeightOf(thought.body, thought.species);
    const Vec3 offset = other.position3() + kUp * (0.75f * eyeHeightOf(other, otherBreed.species)) - eye;
    const float length = glm::length(offset);
    memory.rayDelay = memory.attitude == Attitude::Curious && !memory.remarkable ? 15 : 2;
    memory.hidden = length > 0.01f && thought.world.rayCaster({eye, offset / length, length, RayStops::AtOpaque});
    return memory.hidden;
}

/// The strongest of sight, footsteps and touch. It notes where `other` is, if any of them finds it.
float sense(const Thought& thought, Memory& memory, Body other, const Glimpses& glimpses, std::size_t lane) {
    const Senses& senses = thought.species.senses;
    const float distance = glimpses.distance[lane];
    float sightReach = glimpses.sightReach[lane];
    float sight = glimpses.sight[lane];
    if (sight <= 0 || isHidden(thought, memory, other)) {
        sight = sightReach = 0;
    }
    const float stimulus = distance < senses.touchRange ? 1 : most(glimpses.sound[lane], sight);

    if (stimulus > 0) {
        const float fraction = distance / std::max({sightReach, glimpses.soundReach[lane], senses.touchRange});
        const Vec2 direction(glimpses.directionX[lane], glimpses.directionZ[lane]);
        memory.salience = 2 - fraction * fraction;
        memory.position = other.position3();
        memory.sensedAt = thought.now;
        memory.menace = std::max(-0.75f * glm::dot(other.velocity(), direction) + 0.25f * other.speed(), 0.0f);
    }
    return stimulus;
}

void review(Thought& thought, const std::optional<Body>& other, const Glimpses& glimpses, std::size_t lane) {
    const Senses& senses = thought.species.senses;
    Memory& memory = thought.mind.memories[lane];
    const float priority = priorityOf(memory.attitude, memory.remarkable);
    if (priority == 0 || (memory.who && !other)) {
        forget(thought.body, thought.mind, memory, thought.outbox.events);
        return;
    }

    memory.salience = memory.awareness;
    memory.menace = 0;
    const float smelt = static_cast<float>(memory.scent) / 255;
    const float stimulus = std::max(other ? sense(thought, memory, *other, glimpses, lane) : 0, smelt);
    memory.salience *= priority * (memory.who == thought.mind.focus ? 1.3f : 1.0f);

    const float rise = senses.awarenessGain * stimulus * stimulus * (1 + 4 * stimulus);
    const float change = rise > senses.awarenessDecay ? rise : rise - senses.awarenessDecay;
    const bool expired = stimulus == 0 && secondsIn(thought.now - memory.sensedAt) > senses.memorySeconds;
    memory.awareness = expired ? 0 : saturate(memory.awareness + change * thought.seconds);

    if (memory.spotted ? memory.awareness < kLostBelow : memory.awareness >= kSpottedAt) {
        memory.spotted = !memory.spotted;
        thought.mind.startled = thought.mind.startled || (memory.spotted && isThreat(memory.attitude));
        if (memory.who) {
            thought.emit(memory.spotted ? AiEvent::Kind::Spotted : AiEvent::Kind::Lost, memory.who);
        }
    }
    // What it is bored with, or has just found to be hidden, stays until its place is wanted.
    const bool worthKeeping = memory.attention < 0 || (memory.hidden && memory.rayDelay > 0 && !expired);
    if (memory.awareness == 0 && stimulus == 0 && !worthKeeping) {
        memory = {};
    } else if (memory.hidden && stimulus == 0 && memory.awareness == 0) {
        memory.salience = 0.01f; // Unused places go first.
    }
}

void reviewMemories(Thought& thought) {
    Remembered others;
    unsigned used = 0;
    for (std::size_t lane = 0; lane < others.size(); ++lane) {
        if (Memory& memory = thought.mind.memories[lane]; memory.used()) {
            used |= 1U << lane;
            others[lane] = thought.world.population.find(memory.who);
            if (others[lane]) {
                memory.attitude = attitudeTo(thought.world, thought.breed, thought.brief, *others[lane]);
            }
        }
    }
    const Glimpses glimpses = glimpse(thought, others);
    forEachLane(used, [&](std::uint32_t lane) { review(thought, others[lane], glimpses, lane); });
}

} // namespace

void perceive(Thought& thought) {
    // Threats and prey are looked for at every thought; trails and mere curiosities at every fourth.
    const bool thorough = thought.mind.thoughts % 4 == 0;
    Sightings seen = lookRound(thought, thorough ? thought.breed.idle : thought.breed.urgent);
    if (thought.biased()) {
        survey(thought, thorough, salienceToEnter(thought.mind), seen);
    }
    keepCompany(thought, seen);
    for (const auto& noticed : seen.noticed) {
        notice(thought, thought.world.population.body(thought.world.census.grid.items()[noticed.entry]), noticed.key);
    }
    for (const auto& alarmed : seen.alarmed) {
        catchAlarm(thought, alarmed.entry);
    }
    if (thorough && thought.species.senses.smell > 0) {
        sniff(thought);
    }
    reviewMemories(thought);
}

} // namespace kke::ai
