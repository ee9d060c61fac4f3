#include "net/SharedClock.h"

#include <algorithm>

namespace kke::net {
namespace {

constexpr std::size_t kSettlingSamples = 5;
constexpr std::size_t kSamplesKept = 48;
constexpr double kSlew = 0.02; ///< s/s

} // namespace

/// The quickest trip out and the quickest trip back, of whichever samples, bound the offset most tightly.
void SharedClock::add(double sent, double hostSeconds, double received) {
    const bool settled = isSettled();
    if (!isYoung()) {
        m_samples.erase(m_samples.begin());
    }
    m_samples.push_back({hostSeconds - received, hostSeconds - sent});
    m_offset = at(received) - received;
    m_since = received;
    m_wanted =
        (std::ranges::max(m_samples, {}, &Bounds::least).least + std::ranges::min(m_samples, {}, &Bounds::most).most) /
        2;
    m_offset = settled ? m_offset : m_wanted;
}

bool SharedClock::isSettled() const {
    return m_samples.size() >= kSettlingSamples;
}

bool SharedClock::isYoung() const {
    return m_samples.size() < kSamplesKept;
}

double SharedClock::at(double local) const {
    const double room = kSlew * std::max(local - m_since, 0.0);
    return local + m_offset + std::clamp(m_wanted - m_offset, -room, room);
}

double SharedClock::roundTrip() const {
    const std::size_t count = std::min(m_samples.size(), kSettlingSamples);
    double sum = 0;
    for (std::size_t i = m_samples.size() - count; i < m_samples.size(); ++i) {
        sum += m_samples[i].most - m_samples[i].least;
    }
    return count == 0 ? 0 : sum / static_cast<double>(count);
}

} // namespace kke::net
