#pragma once

// What an agent finds by going over everyone round it, eight at a time.

#include "ai/crowd/Census.h"

#include <array>

namespace kke::ai {

/// The `Size` census entries with the highest keys, best first.
template <std::size_t Size>
struct Shortlist {
    struct Item {
        std::uint32_t entry = 0;
        float key = 0;
    };

    std::array<Item, Size> items;
    std::size_t count = 0;

    void offer(std::uint32_t entry, float key) {
        if (count == Size && key <= items.back().key) {
            return;
        }
        std::size_t at = count < Size ? count++ : Size - 1;
        for (; at > 0 && items[at - 1].key < key; --at) {
            items[at] = items[at - 1];
        }
        items[at] = {entry, key};
    }

    [[nodiscard]] const Item* begin() const { return items.data(); }
    [[nodiscard]] const Item* end() const { return items.data() + count; }
};

struct Scanner {
    Slot slot = 0;
    int kind = 0;
    Vec2 position{0};
    Vec2 heading{0, 1};

    float sightRange = 0;
    float coneCosine = 0;
    float hearing = 0;
    float touchRange = 0;
    const float* priorities = nullptr; ///< By kind.
    float noticeRange = 0;             ///< m, beyond which nothing with a priority can be sensed.
    float leastSalience = 0;           ///< Anything at or below it is not worth listing.

    float closeRange = 0; ///< m from its middle to the girth of a neighbour
    float herdRange = 0;  ///< m
    float alarmRange = 0; ///< m, at most herdRange

    KindFilter kinds; ///< Holds every kind that has a priority.
};

struct Sightings {
    Shortlist<kNeighbors> close; ///< By nearness.
    Shortlist<6> noticed;        ///< By salience: priority x (1 + nearness as a fraction of the senses' reach).
    Shortlist<1> alarmed;        ///< Its own kind, by alarm.
    Vec2 herdOffset{0};          ///< The sum of the offsets to its own kind.
    float herdCount = 0;
};

[[nodiscard]] Sightings scan(const Census& census, const Scanner& scanner);

} // namespace kke::ai
