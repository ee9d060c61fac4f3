#pragma once

// How well an agent could see and hear each thing that it remembers, worked out for all of them at once. One at a time,
// each would wait on a chain of divisions before a branch that cannot be predicted.

#include "ai/mind/Thought.h"

namespace kke::ai {

/// Full up to `full` of the reach, then fading smoothly to nothing. For one number, or for eight.
template <class Number>
[[nodiscard]] Number strengthAt(Number distance, Number reach, float full) {
    const Number x = saturate((1 - distance / most(reach, Number{} + 1e-9f)) / (1 - full));
    return x * x * (3 - 2 * x);
}

/// Lane n is about memory n.
struct Glimpses {
    Float8 distance{};
    Float8 directionX{};
    Float8 directionZ{};
    Float8 sightReach{}; ///< m
    Float8 sight{};      ///< 0..1, unless something stands in the way.
    Float8 soundReach{};
    Float8 sound{};
};

/// For each memory, the body that it is of.
using Remembered = std::array<std::optional<Body>, std::tuple_size_v<decltype(Mind::memories)>>;

[[nodiscard]] inline Glimpses glimpse(const Thought& thought, const Remembered& others) {
    static_assert(std::tuple_size_v<Remembered> == 4);
    const auto lanes = [](const auto& of) { return Float8{of(0), of(1), of(2), of(3)}; };
    const std::array bodies{others[0].value_or(thought.body), others[1].value_or(thought.body),
                            others[2].value_or(thought.body), others[3].value_or(thought.body)};
    const auto breedOf = [&](int lane) -> const Breed& { return thought.world.breeds.ofKind(bodies[lane].kind()); };
    const Senses& senses = thought.species.senses;

    Glimpses all;
    const Float8 x = lanes([&](int lane) { return bodies[lane][Field::X]; }) - thought.position.x;
    const Float8 z = lanes([&](int lane) { return bodies[lane][Field::Z]; }) - thought.position.y;
    all.distance = squareRoot(x * x + z * z);
    all.directionX = x / most(all.distance, splat(1e-3f));
    all.directionZ = z / most(all.distance, splat(1e-3f));

    // Once it has spotted something that matters, it turns its head to keep it in view.
    const Float8 followed = lanes([&](int lane) {
        const Memory& memory = thought.mind.memories[lane];
        const int matters = int{memory.attitude != Attitude::Curious} | int{memory.who == thought.mind.focus};
        return static_cast<float>(3 * (int{memory.spotted} & matters));
    });
    const Breed& breed = thought.breed;
    const Vec2 heading = thought.body.heading();
    const Float8 ahead = all.directionX * heading.x + all.directionZ * heading.y + followed;
    const Float8 faded = saturate((breed.fullCosine - ahead) / std::max(breed.fullCosine - breed.coneCosine, 1e-9f));
    all.sightReach =
        senses.sightRange * lanes([&](int lane) { return breedOf(lane).visibility(bodies[lane].speed()); });
    all.sight =
        strengthAt(all.distance, all.sightReach, 0.5f) * (ahead < breed.coneCosine ? Float8{} : 1 - 0.5f * faded);

    all.soundReach = senses.hearing * lanes([&](int lane) { return breedOf(lane).footsteps(bodies[lane].speed()); });
    all.sound = 0.8f * strengthAt(all.distance, all.soundReach, 1.0f / 3);
    return all;
}

} // namespace kke::ai
