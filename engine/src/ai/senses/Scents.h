#pragma once

#include "ai/Maths.h"
#include "ai/crowd/Eights.h"

#include <kke/ai/Agent.h>

#include <span>
#include <vector>

namespace kke::ai {

struct ScentMark {
    Vec2 position{0};
    AgentId who;
    int kind = 0;
    Tick leftAt = 0;
};

/// Everyone's trails. They share one store, so in a crowd where all leave a scent, trails are shorter.
class Scents {
public:
    static constexpr float kFadePerSecond = 0.08f;

    /// Makes room for the trails of `scented` bodies among `everyone`. The room never shrinks.
    void reserve(std::size_t scented, std::size_t everyone);

    /// Noses find it after the next refresh().
    void leave(const ScentMark& mark);

    /// Forgets marks that have faded, and the oldest when room is short. It allocates nothing.
    void refresh(Tick now);

    [[nodiscard]] std::span<const ScentMark> marks() const { return m_marks; }

    /// Calls `visit(mark)` for every mark nearer than `range` whose kind passes the filter.
    template <class Visit>
    void forEachNear(Vec2 center, float range, KindFilter kinds, const Visit& visit) const {
        forEachEight(m_grid, center, range, [&](const Eight& eight) {
            const Float8 x = loadLanes<Float8>(&m_x[eight.first]) - center.x;
            const Float8 z = loadLanes<Float8>(&m_z[eight.first]) - center.y;
            const Int8 wanted = eight.present & kinds.passes(loadLanes<Int8>(&m_kinds[eight.first]));
            forEachLane(laneBits(wanted & (x * x + z * z < range * range)),
                        [&](std::uint32_t lane) { visit(m_marks[m_grid.items()[eight.first + lane]]); });
        });
    }

private:
    std::vector<ScentMark> m_marks; ///< Oldest first.
    CellGrid m_grid;
    std::vector<float> m_x; ///< These three are in the grid's order, with a vector's worth of room after.
    std::vector<float> m_z;
    std::vector<std::int32_t> m_kinds;
    std::size_t m_limit = 0;
};

} // namespace kke::ai
