#include "ai/mind/Birth.h"

namespace kke::ai {

Mind makeMind(const Species& species, NavPoint home, std::uint64_t seed, Tick now) {
    Mind mind{.random = Random(seed), .home = home.position, .homePolygon = home.polygon, .thoughtAt = now};
    for (std::size_t need = 0; need < species.needs.size(); ++need) {
        const float start = species.needs[need].start;
        mind.needs[need] = start + mind.random.range(-0.9f, 0.9f) * std::min(start, 1 - start);
    }
    mind.pace = mind.random.range(0.92f, 1.08f);
    mind.restless = mind.random.unit();
    mind.restlessAt = now + ticksIn(mind.random.range(1, 10));
    mind.nosyAt = now + ticksIn(mind.random.range(10, 240));
    mind.decideAt = now + mind.random.below(15);
    mind.thoughts = static_cast<std::uint8_t>(mind.random.below(4));
    mind.startled = true;
    return mind;
}

void adaptMind(Mind& mind, const Breed& before, const Breed& after) {
    const Mind old = mind;
    mind.needs = {};
    for (std::size_t need = 0; need < after.species.needs.size(); ++need) {
        const auto was = before.needIndex(after.species.needs[need].name);
        mind.needs[need] = was ? old.needs[*was] : after.species.needs[need].start;
    }
    mind.gameInputCount = 0;
    for (std::size_t i = 0; i < old.gameInputCount; ++i) {
        if (const auto input = after.inputIndex(before.inputNames[old.gameInputs[i]])) {
            mind.gameInputs[mind.gameInputCount] = *input;
            mind.gameValues[mind.gameInputCount++] = old.gameValues[i];
        }
    }
    mind.action = kNoAction;
    mind.behavior = Behavior::Idle;
    mind.cooling = 0;
    mind.finished = true;
}

} // namespace kke::ai
