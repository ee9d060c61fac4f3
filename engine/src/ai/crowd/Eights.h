#pragma once

// Searches of a CellGrid, eight entries at a time. Who is near is all but random, so a processor cannot predict a
// branch on it; these write every answer down and count the ones worth keeping, which leaves them few branches to get
// wrong.

#include "ai/Lanes.h"
#include "ai/crowd/CellGrid.h"

#include <array>

namespace kke::ai {

/// Up to eight entries in a row.
struct Eight {
    std::uint32_t first;
    Int8 present; ///< False in the lanes past its end.
};

/// Calls `visit(eight)` for entries that between them hold every point within `range`, in rising order.
template <class Visit>
[[gnu::always_inline]] inline void forEachEight(const CellGrid& grid, Vec2 center, float range, const Visit& visit) {
    constexpr std::uint32_t kBatch = 64;
    constexpr std::uint32_t kSpan = kLanes * kLanes;
    std::array<std::int32_t, kBatch + kLanes> firsts; // Left unset: only what is counted is read.
    std::array<std::int32_t, kBatch + kLanes> lengths;
    CellGrid::Rows rows = grid.rowsNear(center, range);
    std::uint32_t done = 0; // Of the next row.
    while (rows.count > 0) {
        std::uint32_t count = 0;
        while (rows.count > 0 && count < kBatch) {
            const std::uint32_t begin = rows.begin() + done;
            const std::uint32_t length = rows.end() - begin;
            storeLanes(&firsts[count], static_cast<std::int32_t>(begin) + kLaneNumbers * std::int32_t{kLanes});
            storeLanes(&lengths[count], static_cast<std::int32_t>(length) - kLaneNumbers * std::int32_t{kLanes});
            if (length > kSpan) [[unlikely]] {
                count += kLanes;
                done += kSpan;
            } else {
                count += (length + kLanes - 1) / kLanes;
                done = 0;
                rows.advance();
            }
        }
        for (std::uint32_t index = 0; index < count; ++index) {
            visit(Eight{static_cast<std::uint32_t>(firsts[index]), kLaneNumbers < lengths[index]});
        }
    }
}

/// A set of kinds that may also hold others: kinds 32 apart share a bit.
struct KindFilter {
    std::uint32_t bits = ~0U;

    void add(int kind) { bits |= 1U << (kind & 31); }

    [[nodiscard]] Int8 passes(Int8 kinds) const {
        return (((static_cast<std::int32_t>(bits) + Int8{}) >> (kinds & 31)) & 1) != 0;
    }
};

} // namespace kke::ai
