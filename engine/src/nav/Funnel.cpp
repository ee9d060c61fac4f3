#include "nav/Funnel.h"

#include <kke/core/Geometry.h>

#include <algorithm>
#include <cmath>

namespace kke::nav {
namespace {

/// Positive when `point` is right of the line from `from` through `through`.
float sideOf(Vec3 from, Vec3 through, Vec3 point) {
    return cross(onGround(point - from), onGround(through - from));
}

} // namespace

Vec3 Portal::bestCrossing(Vec3 from, Vec3 goal) const {
    const Vec2 along = onGround(right - left);
    const Vec2 a = onGround(from - left);
    const Vec2 b = onGround(goal - left);
    const float offA = std::abs(cross(along, a)) + 1e-6f;
    const float offB = std::abs(cross(along, b)) + 1e-6f;
    const float share = glm::dot(glm::mix(a, b, offA / (offA + offB)), along) / (glm::dot(along, along) + 1e-12f);
    return glm::mix(left, right, std::clamp(share, 0.0f, 1.0f));
}

Funnel Funnel::through(const Portal& next) const {
    Funnel funnel = *this;
    funnel.m_portal = next;
    if (m_left.count + m_right.count == 0) { // The start may lie on the first portal, where sides cannot be told.
        funnel.m_left = {{next.left}, 1};
        funnel.m_right = {{next.right}, 1};
    } else {
        funnel.extend(funnel.m_left, funnel.m_right, next.left, 1);
        funnel.extend(funnel.m_right, funnel.m_left, next.right, -1);
    }
    return funnel;
}

void Funnel::extend(Side& side, Side& other, Vec3 end, float inward) {
    const auto isSlack = [&](std::size_t corner) {
        return sideOf(corner == 0 ? m_apex : side.corners[corner - 1], side.corners[corner], end) * inward >= 0;
    };
    while (side.count > 0 && isSlack(side.count - 1)) {
        --side.count;
    }
    while (side.count == 0 && other.count > 0 && sideOf(m_apex, other.corners[0], end) * inward > 0) {
        m_length += glm::distance(m_apex, other.corners[0]);
        m_apex = other.corners[0];
        std::shift_left(other.corners.begin(), other.corners.end(), 1);
        --other.count;
    }
    side.count = std::min(side.count + 1, side.corners.size());
    side.corners[side.count - 1] = end;
}

float Funnel::lengthTo(Vec3 goal) const {
    Vec3 corner = m_apex;
    float length = m_length;
    Vec3 crossing = m_portal.bestCrossing(corner, goal);
    const auto follow = [&](const Side& side, float inward) {
        std::size_t passed = 0;
        for (; passed + 1 < side.count && sideOf(corner, side.corners[passed], crossing) * inward < 0; ++passed) {
            length += glm::distance(corner, side.corners[passed]);
            corner = side.corners[passed];
            crossing = m_portal.bestCrossing(corner, goal);
        }
        return passed > 0;
    };
    if (!follow(m_left, 1)) {
        follow(m_right, -1);
    }
    return length + glm::distance(corner, crossing) + glm::distance(crossing, goal);
}

} // namespace kke::nav
