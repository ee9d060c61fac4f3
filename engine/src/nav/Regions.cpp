#include "nav/Regions.h"

#include <algorithm>
#include <numeric>

namespace kke::nav {

void Regions::describe(std::size_t slot, std::uint32_t partCount, std::vector<Crossing> crossings) {
    std::ranges::sort(crossings);
    m_tiles[slot].partCount = partCount;
    m_tiles[slot].crossings.assign(crossings.begin(), std::ranges::unique(crossings).begin());
}

void Regions::label() {
    std::uint32_t parts = 0;
    for (Tile& tile : m_tiles) {
        tile.firstPart = parts;
        parts += tile.partCount;
    }

    // Union and find, in which a set's root is its first part.
    std::vector<std::uint32_t> parents(parts);
    std::iota(parents.begin(), parents.end(), 0U);
    const auto root = [&](std::uint32_t part) {
        while (parents[part] != part) {
            parents[part] = parents[parents[part]];
            part = parents[part];
        }
        return part;
    };
    for (const Tile& tile : m_tiles) {
        for (const Crossing& crossing : tile.crossings) {
            const std::uint32_t a = root(tile.firstPart + crossing.part);
            const std::uint32_t b = root(m_tiles[crossing.otherSlot].firstPart + crossing.otherPart);
            parents[std::max(a, b)] = std::min(a, b);
        }
    }

    m_count = 0;
    m_labels.resize(parts);
    for (std::uint32_t part = 0; part < parts; ++part) {
        m_labels[part] = parents[part] == part ? ++m_count : m_labels[parents[part]];
    }
}

} // namespace kke::nav
