#pragma once

#include <kke/core/Value.h>

#include <array>
#include <chrono>
#include <cstdint>
#include <utility>

namespace kke {

class Stopwatch {
public:
    [[nodiscard]] double seconds() const { return std::chrono::duration<double>(Clock::now() - m_start).count(); }

    /// The seconds since the start, and starts again.
    double lap() {
        const Clock::time_point now = Clock::now();
        return std::chrono::duration<double>(now - std::exchange(m_start, now)).count();
    }

private:
    using Clock = std::chrono::steady_clock;

    Clock::time_point m_start = Clock::now();
};

/// Any number of durations in a fixed amount of memory, each kept to within 1%.
class Timings {
public:
    void add(double seconds);

    /// In milliseconds; 0 with no durations. `share` is 0..1.
    [[nodiscard]] double percentile(double share) const;

    /// {median, p99}
    [[nodiscard]] Value summary() const;

private:
    std::array<std::uint32_t, 1024> m_counts{};
    std::uint64_t m_total = 0;
};

} // namespace kke
