#pragma once

#include "ai/Maths.h"
#include "ai/crowd/CellGrid.h"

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

    /// Calls `visit(mark)` for every mark within `range`, and for some beyond it.
    template <class Visit>
    void forEachNear(Vec2 center, float range, const Visit& visit) const {
        m_grid.forEachNear(center, range, [&](std::uint32_t index) { visit(m_marks[index]); });
    }

private:
    std::vector<ScentMark> m_marks; ///< Oldest first.
    CellGrid m_grid;
    std::size_t m_limit = 0;
};

} // namespace kke::ai
