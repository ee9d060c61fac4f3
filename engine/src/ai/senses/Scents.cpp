#include "ai/senses/Scents.h"

#include "ai/crowd/Population.h"

namespace kke::ai {

void Scents::reserve(std::size_t scented, std::size_t everyone) {
    constexpr std::size_t kMarksInATrail = 128; // Enough for a sprint.
    const std::size_t wanted = std::min(scented * kMarksInATrail, everyone + 4096);
    if (wanted > m_limit) {
        m_limit = wanted + wanted / 8;
        m_marks.reserve(m_limit);
        m_grid.reserve(m_limit);
        resizeExactly(m_x, m_limit + kLanes);
        resizeExactly(m_z, m_limit + kLanes);
        resizeExactly(m_kinds, m_limit + kLanes);
    }
}

void Scents::leave(const ScentMark& mark) {
    if (m_marks.size() < m_limit) {
        m_marks.push_back(mark);
    }
}

void Scents::refresh(Tick now) {
    const std::size_t keepAtMost = m_limit - m_limit / 4;
    std::size_t gone = m_marks.size() - std::min(m_marks.size(), keepAtMost);
    while (gone < m_marks.size() && secondsIn(now - m_marks[gone].leftAt) * kFadePerSecond >= 1) {
        ++gone;
    }
    m_marks.erase(m_marks.begin(), m_marks.begin() + static_cast<std::ptrdiff_t>(gone));
    for (std::size_t index = 0; index < m_marks.size(); ++index) {
        m_grid.add(m_marks[index].position, static_cast<std::uint32_t>(index));
    }
    m_grid.sort();
    for (std::size_t entry = 0; entry < m_marks.size(); ++entry) {
        const ScentMark& mark = m_marks[m_grid.items()[entry]];
        m_x[entry] = mark.position.x;
        m_z[entry] = mark.position.y;
        m_kinds[entry] = mark.kind;
    }
}

} // namespace kke::ai
