#pragma once

// An agent keeps only the few things that matter most to it.

#include "ai/crowd/Body.h"
#include "ai/mind/Mind.h"

#include <vector>

namespace kke::ai {

/// A newcomer must be this many times as salient as the memory that it pushes out.
inline constexpr float kEvictionMargin = 1.15f;

[[nodiscard]] inline Memory& faintestMemory(Mind& mind) {
    return *std::ranges::min_element(mind.memories, {}, &Memory::salience);
}

/// What a newcomer's salience must exceed.
[[nodiscard]] inline float salienceToEnter(const Mind& mind) {
    float faintest = kInfinity;
    for (const Memory& memory : mind.memories) {
        faintest = std::min(faintest, memory.salience);
    }
    return faintest * kEvictionMargin;
}

[[nodiscard]] inline Memory* recall(Mind& mind, AgentId who) {
    for (Memory& memory : mind.memories) {
        if (memory.who == who && memory.used()) {
            return &memory;
        }
    }
    return nullptr;
}

inline void forget(Body body, const Mind& mind, Memory& memory, std::vector<AiEvent>& events) {
    if (memory.spotted && memory.who) {
        events.push_back(
            {.kind = AiEvent::Kind::Lost, .behavior = mind.behavior, .agent = body.id(), .other = memory.who});
    }
    memory = {};
}

/// The memory of `fresh.who`: the one that it has, or else `fresh` in place of the faintest. Null when all matter more.
[[nodiscard]] inline Memory* remember(Body body, Mind& mind, const Memory& fresh, std::vector<AiEvent>& events) {
    if (Memory* known = recall(mind, fresh.who)) {
        return known;
    }
    if (fresh.salience <= salienceToEnter(mind)) {
        return nullptr;
    }
    Memory& faintest = faintestMemory(mind);
    forget(body, mind, faintest, events);
    faintest = fresh;
    return &faintest;
}

} // namespace kke::ai
