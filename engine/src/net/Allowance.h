#pragma once

#include <algorithm>

namespace kke::net {

/// A token bucket, which starts full.
class Allowance {
public:
    Allowance(double perSecond, double most) : m_perSecond(perSecond), m_most(most), m_left(most) {}

    [[nodiscard]] double left(double now) const { return std::min(m_left + (now - m_since) * m_perSecond, m_most); }

    /// False when there was not that much.
    bool spend(double amount, double now) {
        m_left = left(now) - amount;
        m_since = now;
        return m_left >= 0;
    }

private:
    double m_perSecond;
    double m_most;
    double m_left;
    double m_since = 0;
};

} // namespace kke::net
