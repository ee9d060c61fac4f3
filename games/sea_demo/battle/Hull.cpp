#include "battle/Hull.h"

#include <cmath>

namespace sea {
namespace {

using kke::Vec2;
using kke::Vec3;

/// The part of a path, as shares of it, that is still inside all that it has been cut by.
struct Stretch {
    Vec3 from;
    Vec3 travel;
    float enter = 0;
    float leave = 1;

    /// Keeps what has dot(normal, point) <= limit.
    void cut(Vec3 normal, float limit) {
        const float outside = glm::dot(normal, from) - limit;
        const float rate = glm::dot(normal, travel);
        if (rate < 0) {
            enter = std::max(enter, -outside / rate);
        } else if (rate > 0) {
            leave = std::min(leave, -outside / rate);
        } else if (outside > 0) {
            leave = -1;
        }
    }

    /// Keeps what is within `radius` of an upright line.
    void cutRound(Vec2 center, float radius) {
        const Vec2 offset = kke::onGround(from) - center;
        const Vec2 way = kke::onGround(travel);
        const float squared = std::max(glm::dot(way, way), 1e-12f);
        const float nearest = -glm::dot(offset, way) / squared;
        const Vec2 miss = offset + way * nearest;
        const float room = radius * radius - glm::dot(miss, miss);
        const float half = std::sqrt(std::max(room, 0.0f) / squared);
        enter = std::max(enter, nearest - half);
        leave = room < 0 ? -1 : std::min(leave, nearest + half);
    }

    [[nodiscard]] bool any() const { return enter <= leave; }
};

/// A box with a pointed bow.
Stretch throughHull(Stretch path, const ShipClass& kind, float radius) {
    const Vec3 half = kind.size / 2.0f;
    path.cut(kke::kUp, kind.deck() + kind.rail + radius);
    path.cut(-kke::kUp, half.y + radius);
    path.cut({0, 0, -1}, half.z + radius);
    for (const float sign : {-1.0f, 1.0f}) {
        const Vec3 bow = glm::normalize(Vec3(sign * 0.4f * half.z, 0, half.x));
        path.cut({sign, 0, 0}, half.x + radius);
        path.cut(bow, bow.z * half.z + radius);
    }
    return path;
}

Stretch throughMast(Stretch path, const ShipClass& kind, const Mast& mast, float radius) {
    path.cut(kke::kUp, mast.top + radius);
    path.cut(-kke::kUp, -kind.deck());
    path.cutRound({0, mast.z}, mastRadius(kind) + radius);
    return path;
}

Vec3 inSpaceOf(const kke::Transform& transform, Vec3 point) {
    return glm::conjugate(transform.rotation) * (point - transform.position);
}

} // namespace

float mastRadius(const ShipClass& kind) {
    return 0.1f + 0.012f * kind.length();
}

std::optional<ShipContact> sweepShip(const Ship& ship, Vec3 from, Vec3 to, float radius) {
    const Vec3 start = inSpaceOf(ship.state.previous, from);
    const Stretch path{start, inSpaceOf(ship.state.transform, to) - start};
    std::optional<ShipContact> first;
    const auto consider = [&](const Stretch& inside, std::optional<std::size_t> mast) {
        if (inside.any() && (!first || inside.enter < first->fraction)) {
            first = ShipContact{inside.enter, start + path.travel * inside.enter,
                                kke::normalizeOr(path.travel, -kke::kUp), mast};
        }
    };
    consider(throughHull(path, *ship.kind, radius), std::nullopt);
    for (std::size_t mast = 0; mast < ship.masts.size(); ++mast) {
        if (ship.masts[mast].stage == MastState::Stage::Standing) {
            consider(throughMast(path, *ship.kind, ship.kind->masts[mast], radius), mast);
        }
    }
    return first;
}

} // namespace sea
