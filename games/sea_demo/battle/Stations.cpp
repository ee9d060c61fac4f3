#include "battle/Stations.h"

namespace sea {
namespace {

using kke::Vec2;

float nearestFoe(const Sea& sea, Team team, Vec2 place) {
    float nearest = kke::kInfinity;
    for (const Ship& ship : sea.ships) {
        if (ship.team != team && !ship.sinking) {
            nearest = std::min(nearest, glm::distance(kke::onGround(ship.position()), place));
        }
    }
    return nearest;
}

Station playerStation(const Sea& sea, const Owner& owner, const ShipClass& kind) {
    constexpr float kSafe = 150; ///< m
    Vec2 best(0);
    for (int i = 0; i < 12 && nearestFoe(sea, Team::Players, best) < kSafe; ++i) {
        const Vec2 place = towards(30 * static_cast<float>(i)) * 180.0f;
        best = nearestFoe(sea, Team::Players, place) > nearestFoe(sea, Team::Players, best) ? place : best;
    }
    // Two machines may launch at once, and neither has heard of the other's ship yet.
    const Vec2 own = Vec2(-owner.seat.value_or(0), -owner.machine) * Vec2(75, 45);
    return {findBerth(sea, kind, best + own, 4), best == Vec2(0) ? 0 : kke::yawFromDirection(kke::atHeight(-best))};
}

} // namespace

Station stationFor(Sea& sea, const Owner& owner, const ShipClass& kind) {
    const auto player = std::ranges::find(sea.ships, Team::Players, &Ship::team);
    if (owner.seat) {
        return playerStation(sea, owner, kind);
    }
    const bool practice = sea.options.mode == Mode::Practice;
    const Vec2 from = player != sea.ships.end() ? kke::onGround(player->position()) : Vec2(0);
    const float ahead = player != sea.ships.end() ? player->yaw() : 0;
    const float room = practice ? 25 : 35;
    Vec2 place = from;
    float bearing = 0;
    for (int tries = 0; tries < 24; ++tries) {
        const float spread = std::min(40 + 12 * static_cast<float>(tries), 180.0f);
        bearing = ahead + sea.random.range(-spread, spread);
        place = from + towards(bearing) * (practice ? sea.random.range(85, 130) : sea.random.range(190, 240));
        if (isBerth(sea, kind, place, room)) {
            break;
        }
    }
    return {findBerth(sea, kind, place, room), bearing + (practice ? 70.0f : 150.0f)};
}

std::size_t enemyClassFor(std::span<const ShipClass> classes, const BattleOptions& options, std::size_t turn) {
    if (options.enemyClass != BattleOptions::kMixed) {
        return std::min(static_cast<std::size_t>(options.enemyClass), classes.size() - 1);
    }
    std::vector<std::size_t> sailing;
    for (std::size_t i = 0; i < classes.size(); ++i) {
        if (!classes[i].rowed) {
            sailing.push_back(i);
        }
    }
    return sailing.empty() ? turn % classes.size() : sailing[turn % sailing.size()];
}

std::string_view enemyName(std::size_t index) {
    constexpr std::array<std::string_view, BattleOptions::kMaxEnemies> kNames{"Vigilant", "Esperanza", "Resolute",
                                                                              "Centella", "Kestrel",   "Tormenta"};
    return kNames[index % kNames.size()];
}

} // namespace sea
