#pragma once

#include <kke/core/Math.h>

#include <algorithm>

namespace kke {

/// Turns the time between frames into whole ticks.
class TickClock {
public:
    /// After a hitch the world catches up by this many ticks, and lets the rest of the time slip.
    static constexpr double kMaxTicksOwed = 10;

    /// Returns the seconds that will count.
    double advance(double seconds) {
        const double before = m_ticksOwed;
        m_ticksOwed = std::min(m_ticksOwed + seconds * kTicksPerSecond, kMaxTicksOwed);
        return (m_ticksOwed - before) / kTicksPerSecond;
    }

    [[nodiscard]] bool takeTick() {
        const bool due = m_ticksOwed > 1 - 1e-9; // Sixty sixtieths need not add up to one exactly.
        m_ticksOwed -= due ? 1 : 0;
        return due;
    }

    /// 0..1: how far time has gone toward the next tick.
    [[nodiscard]] float fraction() const { return static_cast<float>(std::clamp(m_ticksOwed, 0.0, 1.0)); }

    /// How long ago the tick that was last taken came due.
    [[nodiscard]] double secondsOwed() const { return m_ticksOwed / kTicksPerSecond; }

private:
    double m_ticksOwed = 0;
};

} // namespace kke
