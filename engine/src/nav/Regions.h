#pragma once

#include <compare>
#include <cstdint>
#include <vector>

namespace kke::nav {

/// Labels the connected regions of a surface. It works on whole parts of tiles, of which most tiles have one, so
/// labelling a large world anew takes no look at its polygons.
class Regions {
public:
    /// A way from a part of one tile to a part of another.
    struct Crossing {
        std::uint32_t part = 0;
        std::uint32_t otherSlot = 0;
        std::uint32_t otherPart = 0;

        auto operator<=>(const Crossing&) const = default;
    };

    explicit Regions(std::size_t slots) : m_tiles(slots) {}

    /// Says what a tile holds now. It counts from the next label().
    void describe(std::size_t slot, std::uint32_t partCount, std::vector<Crossing> crossings);

    void label();

    /// From 1.
    [[nodiscard]] std::uint32_t of(std::size_t slot, std::uint32_t part) const {
        return m_labels[m_tiles[slot].firstPart + part];
    }
    [[nodiscard]] std::uint32_t count() const { return m_count; }

private:
    struct Tile {
        std::uint32_t firstPart = 0;
        std::uint32_t partCount = 0;
        std::vector<Crossing> crossings;
    };

    std::vector<Tile> m_tiles;
    std::vector<std::uint32_t> m_labels; ///< By part.
    std::uint32_t m_count = 0;
};

} // namespace kke::nav
