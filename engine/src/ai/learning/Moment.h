#pragma once

// A moment as lessons see it: whom it is about, and how things stand.

#include "ai/learning/Policy.h"
#include "ai/mind/Utility.h"

#include <kke/ai/Lessons.h>

namespace kke::ai {

/// Orders come from the game: they can be neither taught nor overruled.
[[nodiscard]] inline bool isOrder(std::string_view actionOrInput) {
    return actionOrInput.starts_with("order_");
}

struct Subject {
    Memory* memory = nullptr;
    int breed = kNobody;
};

/// The strongest thing that it has spotted. Other animals are always about, so one that merely interests it counts
/// only if `policy` has lessons about its kind, or with `anyone`.
[[nodiscard]] Subject strongestKnown(const Thought& thought, const Policy* policy, bool anyone = false);

[[nodiscard]] Situation situationOf(const Thought& thought, const Subject& subject, const Inputs& inputs);

/// The present moment of `body`, about `other` or else about what it attends to. Between ticks; it changes nothing.
[[nodiscard]] Result<LessonExample> exampleOf(Commons& world, Footing& footing, Body body, std::string_view action,
                                              std::optional<Body> other);

/// Nothing when the breed cannot be taught that action, or the example is about a species that is not defined.
[[nodiscard]] std::optional<Sample> sampleOf(const LessonExample& example, const Breed& breed, const Breeds& breeds);

} // namespace kke::ai
