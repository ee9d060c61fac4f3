#include "ai/learning/Moment.h"

#include "ai/orders/Attitudes.h"

#include <algorithm>
#include <cmath>

namespace kke::ai {
namespace {

constexpr float kFullMenace = 7; // m/s, as for fear
constexpr float kNoiseSeconds = 6;

float noiseOf(const Thought& thought) {
    const Tick heardAt = thought.mind.heardAt;
    return heardAt == 0 ? 0 : saturate(1 - secondsIn(thought.now - heardAt) / kNoiseSeconds);
}

float dangerBesides(const Thought& thought, int breed) {
    float danger = 0;
    for (const Memory& memory : thought.mind.memories) {
        if (memory.attitude != Attitude::Fear && memory.attitude != Attitude::Hostile) {
            continue;
        }
        if (const auto other = thought.world.population.find(memory.who); !other || other->kind() >> 1 != breed) {
            const float distance = glm::distance(onGround(memory.position), thought.position);
            danger = std::max(danger, memory.awareness * (1 - distance / thought.breed.threatRange));
        }
    }
    return danger;
}

/// An Example's four figures, with no names: it allocates nothing.
struct Figures {
    float distance = 0;
    float menace = 0;
    float noise = 0;
    float danger = 0;

    [[nodiscard]] Situation situation(const Breed& breed, int about) const {
        const float sight = std::max(breed.species.senses.sightRange, 1.0f);
        return {about, {saturate(distance / sight), saturate(menace / kFullMenace), noise, danger}};
    }
};

Figures figuresOf(const Thought& thought, const Subject& subject) {
    const Memory* memory = subject.memory;
    return {.distance = memory ? glm::distance(onGround(memory->position), thought.position) : 0,
            .menace = memory ? memory->menace : 0,
            .noise = noiseOf(thought),
            .danger = dangerBesides(thought, subject.breed)};
}

/// Restlessness is a throw of the dice, and fear is something that lessons change.
bool isWorthNoting(const Breed& breed, std::size_t input) {
    const std::string& name = breed.inputNames[input];
    return !name.empty() && !isOrder(name) && input != std::to_underlying(Input::Restless) &&
           input != std::to_underlying(Input::Fear);
}

bool needsSubject(Behavior behavior) {
    return behavior == Behavior::Investigate || behavior == Behavior::Flee || behavior == Behavior::Fight ||
           behavior == Behavior::Hunt || behavior == Behavior::Attack;
}

const Breed::Choice* teachable(const Breed& breed, std::string_view action) {
    const auto found = std::ranges::find(breed.choices, action, &Breed::Choice::name);
    return found == breed.choices.end() || isOrder(action) ? nullptr : &*found;
}

std::unexpected<Error> cannotBeTaught(const Breed& breed, std::string_view action) {
    std::vector<std::string_view> names;
    for (const Breed::Choice& choice : breed.choices) {
        if (!isOrder(choice.name)) {
            names.emplace_back(choice.name);
        }
    }
    return fail("a {} cannot be taught \"{}\"; its actions are {}", breed.species.id, action, joinWords(names));
}

Vec2 toHerdOf(const Thought& thought) {
    Vec2 sum(0);
    float count = 0;
    Population& population = thought.world.population;
    for (const AgentId id : thought.species.flocks ? population.ids() : std::span<const AgentId>()) {
        const Body other = *population.find(id);
        if (id != thought.body.id() && other.kind() == thought.body.kind() &&
            glm::distance(other.position(), thought.position) < 4 * thought.species.flockRadius) {
            sum += other.position() - thought.position;
            ++count;
        }
    }
    return sum / std::max(count, 1.0f);
}

/// As it would know `other` on spotting it.
Memory glimpseOf(const Thought& thought, Body other) {
    const Vec2 direction = unitOr(other.position() - thought.position, Vec2(0));
    return {.who = other.id(),
            .position = other.position3(),
            .menace = std::max(-0.75f * glm::dot(other.velocity(), direction) + 0.25f * other.speed(), 0.0f)};
}

float rounded(float value) {
    return std::round(value * 1000) / 1000;
}

} // namespace

Subject strongestKnown(const Thought& thought, const Policy* policy, bool anyone) {
    Subject strongest;
    for (Memory& memory : thought.mind.memories) {
        if (!memory.spotted || (strongest.memory != nullptr && memory.salience <= strongest.memory->salience)) {
            continue;
        }
        const auto other = thought.world.population.find(memory.who);
        const bool everyday = memory.attitude == Attitude::Curious && !memory.remarkable;
        if (other && (!everyday || anyone || (policy != nullptr && policy->knows(other->kind() >> 1)))) {
            strongest = {&memory, other->kind() >> 1};
        }
    }
    return strongest;
}

Situation situationOf(const Thought& thought, const Subject& subject, const Inputs& inputs) {
    Situation situation = figuresOf(thought, subject).situation(thought.breed, subject.breed);
    std::ranges::transform(inputs, situation.features.begin() + Feature::FirstInput,
                           [](float input) { return saturate(input); });
    return situation;
}

Result<LessonExample> exampleOf(Commons& world, Footing& footing, Body body, std::string_view action,
                                std::optional<Body> other) {
    const Breed& breed = world.breeds.ofKind(body.kind());
    const Breed::Choice* choice = teachable(breed, action);
    if (choice == nullptr) {
        return cannotBeTaught(breed, action);
    }
    Outbox unheard;
    Mind& mind = world.population.mind(body.slot());
    Thought thought{world, footing, unheard, body, mind, breed, breed.species, body.position(), world.now, 0};
    if (other && priorityOf(attitudeTo(world, breed, thought.brief, *other), false) == 0) {
        return fail("a {} takes no notice of a {}, so it cannot be taught about one", breed.species.id,
                    world.breeds.ofKind(other->kind()).species.id);
    }
    thought.toHerd = toHerdOf(thought);
    const Inputs inputs = readInputs(thought, weighMemories(thought));

    Memory glimpse = other ? glimpseOf(thought, *other) : Memory();
    const Subject subject = other
                                ? Subject{&glimpse, other->kind() >> 1}
                                : strongestKnown(thought, world.policyOf(body.kind()), needsSubject(choice->behavior));
    if (subject.memory == nullptr && needsSubject(choice->behavior)) {
        return fail("this {} has noticed nobody to {}", breed.species.id, behaviorName(choice->behavior));
    }
    const Figures figures = figuresOf(thought, subject);
    LessonExample example{.action = choice->name,
                          .about = subject.memory ? world.breeds[subject.breed].species.id : "",
                          .distance = rounded(figures.distance),
                          .menace = rounded(figures.menace),
                          .noise = rounded(figures.noise),
                          .danger = rounded(figures.danger)};
    for (std::size_t input = 0; input < breed.inputNames.size(); ++input) {
        if (isWorthNoting(breed, input)) {
            example.inputs[breed.inputNames[input]] = rounded(saturate(inputs[input]));
        }
    }
    return example;
}

std::optional<Sample> sampleOf(const LessonExample& example, const Breed& breed, const Breeds& breeds) {
    const Breed::Choice* choice = teachable(breed, example.action);
    const auto about = breeds.find(example.about);
    if (choice == nullptr || (!about && !example.about.empty())) {
        return std::nullopt;
    }
    const Figures figures{example.distance, example.menace, example.noise, example.danger};
    Sample sample{.situation = figures.situation(breed, about ? static_cast<int>(*about) : kNobody),
                  .given = (1U << Feature::FirstInput) - 1,
                  .action = static_cast<std::uint8_t>(choice - breed.choices.data())};
    for (const auto& [name, value] : example.inputs) {
        if (const auto input = breed.inputIndex(name); input && isWorthNoting(breed, *input)) {
            sample.situation.features[Feature::FirstInput + *input] = value;
            sample.given.set(Feature::FirstInput + *input);
        }
    }
    return sample;
}

} // namespace kke::ai
