#pragma once

#include <kke/core/Math.h>

#include <array>
#include <cstddef>

namespace kke::nav {

/// The stretch of an edge that leads into the next polygon. Left and right are Detour's.
struct Portal {
    Vec3 left{0};
    Vec3 right{0};

    /// Where the shortest way from `from` to `goal` that touches the portal does so.
    [[nodiscard]] Vec3 bestCrossing(Vec3 from, Vec3 goal) const;
};

/// Two taut strings from a start, through a row of portals, to the two ends of the last.
class Funnel {
public:
    explicit Funnel(Vec3 start) : m_apex(start) {}

    [[nodiscard]] Funnel through(const Portal& next) const;
    [[nodiscard]] const Portal& portal() const { return m_portal; }

    /// m from the start to `goal` by way of the last portal, if nothing beyond that is in the way.
    [[nodiscard]] float lengthTo(Vec3 goal) const;

private:
    /// The corners of one string after the two part. Past four it cuts some, and comes out a little short.
    struct Side {
        std::array<Vec3, 4> corners{};
        std::size_t count = 0;
    };

    /// `inward` is 1 for the left side and -1 for the right.
    void extend(Side& side, Side& other, Vec3 end, float inward);

    Vec3 m_apex;        ///< Where the strings part.
    float m_length = 0; ///< m from the start to the apex.
    Side m_left;
    Side m_right;
    Portal m_portal;
};

} // namespace kke::nav
