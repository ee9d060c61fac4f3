#pragma once

#include <vector>

namespace kke::net {

/// The host's clock, in terms of this machine's. All times are in seconds.
class SharedClock {
public:
    SharedClock() = default;

    /// The host's own, which reads 0 at `start`.
    explicit SharedClock(double start) : m_offset(-start), m_wanted(-start) {}

    /// The host read `hostSeconds` at some time between `sent` and `received`.
    void add(double sent, double hostSeconds, double received);

    /// Until then it jumps to each better estimate. Afterwards it only runs a little fast or slow.
    [[nodiscard]] bool isSettled() const;

    /// Whether more samples would still help much.
    [[nodiscard]] bool isYoung() const;

    [[nodiscard]] double at(double local) const;
    [[nodiscard]] double roundTrip() const;

private:
    /// What the offset can be.
    struct Bounds {
        double least = 0;
        double most = 0;
    };

    std::vector<Bounds> m_samples;
    double m_offset = 0; ///< At m_since.
    double m_wanted = 0;
    double m_since = 0;
};

} // namespace kke::net
