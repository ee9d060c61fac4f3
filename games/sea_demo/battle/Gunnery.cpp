#include "battle/Gunnery.h"

#include <cmath>

namespace sea {
namespace {

using kke::Vec3;

constexpr float kGunInterval = 0.07f; ///< s from one gun of a volley to the next.
constexpr float kConvergence = 0.3f;  ///< A volley is this share as wide at its mark as at the ship.
constexpr float kScatter = 0.021f;    ///< Of the ball's speed, at most, along each axis.
constexpr float kRecoil = 0.02f;      ///< m/s that a whole broadside gives the ship, for each pound of one ball.

// Looking from the low pitch up to the high one runs through the ranges by equal factors.
constexpr float kLowPitch = -30;
constexpr float kHighPitch = 2;
constexpr float kShortestRange = 14;

/// Degrees that the guns turn from straight abeam. A boat's are on swivels.
float traverseOf(const ShipClass& kind) {
    return kind.rowed ? 65 : 38;
}

float degreesOffBeam(const Ship& ship, Side side, float yaw) {
    return kke::wrapDegrees(yaw - kke::yawFromDirection(ship.abeam(side)));
}

Aim aimByEye(const Sea& sea, const Ship& ship, kke::ViewAngles look) {
    const Side side = ship.sideOf(kke::directionFromYaw(look.yaw));
    const float traverse = traverseOf(*ship.kind);
    const float yaw =
        kke::yawFromDirection(ship.abeam(side)) + std::clamp(degreesOffBeam(ship, side, look.yaw), -traverse, traverse);
    const float up = std::clamp((look.pitch - kLowPitch) / (kHighPitch - kLowPitch), 0.0f, 1.0f);
    const float range = kShortestRange * std::pow(longestRange(sea.options.ballSpeed) / kShortestRange, up);
    const Vec3 mark = ship.position() + kke::directionFromYaw(yaw) * (range + ship.kind->size.x / 2);
    return {.side = side, .mark = {mark.x, 0, mark.z}};
}

void fireGun(Sea& sea, const Ship& ship, const Battery& guns, std::vector<Shot>& shots) {
    const ShipClass& kind = *ship.kind;
    Aim aim = *guns.volley;
    aim.mark += aim.drift * guns.rolling;
    Arc arc = arcOf(sea, ship, aim, guns.nextGun);
    if (guns.nextGun > 0) {
        arc.velocity += sea.jitter() * (kScatter * aim.scatter * sea.options.ballSpeed);
    }
    const float kick = kRecoil * kind.pounds * ship.state.mass / static_cast<float>(kind.guns.size());
    sea.bodies.addImpulse(ship.body, ship.abeam(aim.side) * -kick, ship.toWorld({0, kind.deck(), 0}));
    shots.push_back({ship.id, ship.crew, arc, kind.pounds, aim.side, guns.nextGun});
}

} // namespace

Aim layGuns(const Sea& sea, const Ship& ship, kke::ViewAngles look, bool help) {
    Aim best = aimByEye(sea, ship, look);
    float least = kke::kInfinity;
    for (const Ship& other : sea.ships) {
        const bool isPrey = help && other.team != ship.team && !other.sinking;
        const std::optional<Aim> aim = isPrey ? aimAt(sea, ship, other) : std::nullopt;
        if (!aim || aim->side != best.side) {
            continue;
        }
        // Of two that are about as near, the one that is looked at.
        const Vec3 way = other.position() - ship.position();
        const float cost =
            glm::length(way) * (1 + std::abs(kke::wrapDegrees(kke::yawFromDirection(way) - look.yaw)) / 30);
        if (cost < least) {
            least = cost;
            best = *aim;
        }
    }
    return best;
}

float pitchForRange(float range, float ballSpeed) {
    const float up =
        std::log(std::max(range / kShortestRange, 1.0f)) / std::log(longestRange(ballSpeed) / kShortestRange);
    return glm::mix(kLowPitch, kHighPitch, up);
}

std::optional<Aim> aimAt(const Sea& sea, const Ship& ship, const Ship& target, float lead) {
    const Vec3 drift = kke::atHeight(kke::onGround(target.state.velocity)) * lead;
    const Vec3 middle = target.position() + kke::kUp * (0.55f * (target.kind->deck() + target.kind->rail));
    Vec3 mark = middle;
    for (int round = 0; round < 3; ++round) {
        const Arc arc = arcTowards(ship.position(), mark, sea.options.ballSpeed);
        const float range = glm::length(kke::onGround(mark - ship.position()));
        mark = middle + drift * (range / glm::length(kke::onGround(arc.velocity)));
    }
    const Vec3 way = mark - ship.position();
    const Side side = ship.sideOf(way);
    if (glm::length(way) > longestRange(sea.options.ballSpeed) ||
        std::abs(degreesOffBeam(ship, side, kke::yawFromDirection(way))) > traverseOf(*ship.kind)) {
        return std::nullopt;
    }
    return Aim{.side = side, .mark = mark, .drift = drift, .target = target.id};
}

Arc arcOf(const Sea& sea, const Ship& ship, const Aim& aim, std::size_t gun) {
    const Vec3 muzzle = ship.kind->muzzle(aim.side, gun);
    return arcTowards(ship.toWorld(muzzle), aim.mark + ship.forward() * (muzzle.z * kConvergence),
                      sea.options.ballSpeed);
}

void workGuns(Sea& sea, Ship& ship, const std::optional<Aim>& order, std::vector<Shot>& shots) {
    for (const Side side : {Side::Port, Side::Starboard}) {
        Battery& guns = ship.battery(side);
        if (guns.reloadLeft > 0) {
            guns.reloadLeft = std::max(guns.reloadLeft - kke::kTickSeconds, 0.0f);
            if (guns.reloadLeft == 0) {
                sea.events.push_back({.kind = BattleEvent::Kind::Reloaded,
                                      .position = ship.position(),
                                      .ship = ship.id,
                                      .by = ship.crew,
                                      .side = side});
            }
        }
        if (order && order->side == side && guns.loaded()) {
            const float seconds = ship.kind->reload * ship.reloadFactor;
            guns = {.reloadSeconds = seconds, .reloadLeft = seconds, .volley = order};
        }
        if (!guns.volley) {
            continue;
        }
        if (guns.rolling >= static_cast<float>(guns.nextGun) * kGunInterval) {
            fireGun(sea, ship, guns, shots);
            ++guns.nextGun;
        }
        guns.rolling += kke::kTickSeconds;
        if (guns.nextGun == ship.kind->guns.size()) {
            guns.volley.reset();
        }
    }
}

} // namespace sea
