#include "battle/Pilot.h"

#include "battle/Sailing.h"

#include <kke/core/Geometry.h>

#include <cmath>

namespace sea {
namespace {

using kke::Vec2;

constexpr int kHeadings = 24;
constexpr float kApart = 360.0f / kHeadings; ///< Degrees
constexpr float kSounding = 5;               ///< m from one to the next.

/// The highest that the bottom may be.
float shoalFor(const Sea& sea, const ShipClass& kind) {
    return -(1.35f * draughtOf(kind) + 0.5f * sea.options.waveHeight + 0.5f);
}

float turningRadius(const ShipClass& kind) {
    return kind.speed / glm::radians(kind.turnRate);
}

/// m of open water along a heading, up to `most`.
float clearance(const Sea& sea, const Ship& ship, float yaw, float most) {
    const Vec2 here = kke::onGround(ship.position());
    const Vec2 way = towards(yaw);
    const float shoal = shoalFor(sea, *ship.kind);
    float clear = 0;
    for (int step = 1; clear < most; ++step) {
        clear = kSounding * static_cast<float>(step);
        const Vec2 middle = here + way * clear;
        const Vec2 aside = Vec2(way.y, -way.x) * std::min(0.4f * clear, ship.kind->size.x + 3);
        if (std::max({sea.seabed->height(middle), sea.seabed->height(middle + aside),
                      sea.seabed->height(middle - aside)}) > shoal) {
            break;
        }
    }
    for (const Ship& other : sea.ships) {
        const Vec2 soon = kke::onGround(other.position() + other.state.velocity * 2.5f) - here;
        const float along = glm::dot(soon, way);
        const float width = 0.5f * other.kind->length() + ship.kind->size.x;
        if (other.id != ship.id && along > 0 && std::abs(kke::cross(way, soon)) < width) {
            clear =
                std::min(clear, 1.5f * std::max(along - width, 0.0f) + kSounding); // It will have moved, unlike land.
        }
    }
    return std::min(clear, most);
}

/// Out of the shallows by the deepest way, turning on the spot first if need be.
Course escape(const Sea& sea, const Ship& ship) {
    float best = 0;
    float least = kke::kInfinity;
    for (int i = 0; i < kHeadings; ++i) {
        const float yaw = kApart * static_cast<float>(i);
        float cost = std::abs(kke::wrapDegrees(yaw - ship.yaw())) / 15;
        for (int step = 1; step <= 24; ++step) {
            // A fan of soundings, so that straight out is better than along a wall.
            for (const float aside : {-25.0f, 0.0f, 25.0f}) {
                const Vec2 way = towards(yaw + aside) * (kSounding / 2 * static_cast<float>(step));
                cost += std::clamp(sea.seabed->height(kke::onGround(ship.position()) + way), -10.0f, 5.0f) / 3;
            }
        }
        best = cost < least ? yaw : best;
        least = std::min(cost, least);
    }
    return {best, std::abs(kke::wrapDegrees(best - ship.yaw())) < 50 ? Sails::Full : Sails::Furled};
}

} // namespace

Course plotCourse(const Sea& sea, const Ship& ship, const Passage& passage) {
    const ShipClass& kind = *ship.kind;
    if (ship.state.aground || sea.seabed->height(kke::onGround(ship.position())) > shoalFor(sea, kind)) {
        return escape(sea, ship);
    }
    const float needed = turningRadius(kind) + kind.length() / 2; // To turn away in.
    const float lookout = 2.5f * needed + 15;

    // Headings are tried outwards from the bow, each way, so that each knows the worst that the turn to it sweeps past.
    const float wanted = kke::wrapDegrees(passage.yaw - ship.yaw());
    const float nearest = wanted - kApart * std::round(wanted / kApart);
    float bestTurn = 0;
    float bestScore = -kke::kInfinity;
    for (const float way : {-1.0f, 1.0f}) {
        float swept = 0;
        for (int i = 0; i < kHeadings / 2; ++i) {
            const float turn = nearest + way * kApart * static_cast<float>(i);
            const float clear = clearance(sea, ship, ship.yaw() + turn, lookout);
            const float pace = passage.tacks ? windFactor(kind, ship.yaw() + turn, sea.options) : 1;
            const float blocked = 1 - clear / lookout;
            const float score = std::cos(glm::radians(turn - wanted)) * pace - 4 * blocked * blocked -
                                (blocked > 0 ? 0.4f : 0) - swept - std::abs(turn) / 900;
            bestTurn = score > bestScore ? turn : bestTurn;
            bestScore = std::max(score, bestScore);
            swept += 0.6f * std::max(1 - clear / needed, 0.0f);
        }
    }
    const float ahead = clearance(sea, ship, ship.yaw(), lookout);
    const bool mustStop = ahead < kind.length() / 2 + 4 * ship.speed() && std::abs(bestTurn) > kApart;
    return {ship.yaw() + bestTurn, mustStop ? Sails::Furled : ahead < 1.5f * needed ? Sails::Half : Sails::Full};
}

bool isBerth(const Sea& sea, const ShipClass& kind, Vec2 place, float room, ShipId except) {
    const float radius = kind.length() / 2 + room;
    const int steps = static_cast<int>(std::ceil(radius / kSounding));
    for (int z = -steps; z <= steps; ++z) {
        for (int x = -steps; x <= steps; ++x) {
            if (sea.seabed->height(place + Vec2(x, z) * kSounding) > shoalFor(sea, kind)) {
                return false;
            }
        }
    }
    return std::ranges::none_of(sea.ships, [&](const Ship& other) {
        return other.id != except &&
               glm::distance(kke::onGround(other.position()), place) < radius + other.kind->length() / 2;
    });
}

Vec2 findBerth(const Sea& sea, const ShipClass& kind, Vec2 near, float room, ShipId except) {
    constexpr float kGoldenAngle = 137.5f;
    Vec2 place = near;
    // The land ends somewhere, so this does.
    for (int tries = 1; !isBerth(sea, kind, place, room, except); ++tries) {
        place = near +
                towards(kGoldenAngle * static_cast<float>(tries % 720)) * (12 * std::sqrt(static_cast<float>(tries)));
    }
    return place;
}

} // namespace sea
