#include "battle/Damage.h"

#include <cmath>

namespace sea {
namespace {

using kke::kTickSeconds;
using kke::Vec3;
using Stage = MastState::Stage;

constexpr float kFireChance = 0.1f; ///< For each hit, once a quarter of its health is gone.
constexpr float kFireSeconds = 16;
constexpr float kFireDamage = 0.003f; ///< Of its full health, a second.
constexpr float kMastChance = 0.3f;   ///< For a hit abreast of one, once half of its health is gone.
constexpr float kMending = 0.1f;      ///< Of its full health, for a piece of cargo.

// Water is in shares of the ship's own weight. It goes under at 1.18.
constexpr float kWaterAtLast = 0.3f;
constexpr float kFloodSeconds = 13; ///< From the last of its health until it goes under.
constexpr float kSunkSeconds = 24;

void topple(Sea& sea, Ship& ship, std::size_t index, Flotsam& flotsam) {
    constexpr float kLetsGo = 88; ///< Degrees
    MastState& mast = ship.masts[index];
    const float length = ship.kind->masts[index].top - ship.kind->deck();
    mast.rate += glm::degrees(1.5f * 9.8f / length * std::sin(glm::radians(mast.lean))) * kTickSeconds;
    mast.lean += mast.rate * kTickSeconds;
    if (std::abs(mast.lean) >= kLetsGo) {
        mast.stage = Stage::Gone;
        flotsam.addMast(sea, ship, index);
    }
}

void flood(Sea& sea, const Ship& ship) {
    const float own = ship.state.mass - ship.state.water;
    const float sunk = ship.sinking.value_or(0) / kFloodSeconds;
    const float share = kWaterAtLast * (1 - ship.healthShare()) + (1.18f - kWaterAtLast) * sunk;
    const float side = ship.sinking ? std::copysign(std::min(sunk, 1.0f), ship.list) + ship.list / 2 : ship.list / 2;
    const float end = (ship.id.value % 2 == 0 ? 1.0f : -1.0f) * std::min(sunk, 1.0f);
    sea.bodies.setWater(ship.body, own * share, ship.kind->size * Vec3(0.12f * side, -0.25f, 0.07f * end));
}

} // namespace

void snapMast(Sea& sea, Ship& ship, std::size_t mast, float way, CrewId by) {
    if (ship.masts[mast].stage == Stage::Standing) {
        ship.masts[mast] = {.stage = Stage::Toppling, .rate = std::copysign(8.0f, way)};
        sea.events.push_back({.kind = BattleEvent::Kind::MastSnapped,
                              .position = ship.toWorld({0, ship.kind->deck() + 2, ship.kind->masts[mast].z}),
                              .ship = ship.id,
                              .by = by});
    }
}

void applyHit(Sea& sea, Ship& ship, const Hit& hit) {
    const ShipClass& kind = *ship.kind;
    const Scar& scar = hit.scar;
    const float damage = (6 + 1.1f * scar.pounds) * sea.options.damage;
    if (damage == 0) {
        return;
    }
    if (hit.mast) {
        snapMast(sea, ship, *hit.mast, scar.direction.x, hit.by);
        harm(sea, ship, damage / 2, hit.by);
        return;
    }
    ship.addScar(scar);
    if (!ship.sinking) {
        ship.list = std::clamp(ship.list + std::copysign(2 * damage / kind.health, scar.position.x), -1.0f, 1.0f);
    }
    harm(sea, ship, damage, hit.by);

    const auto out = std::ranges::find(ship.fires, 0.0f, &Fire::left);
    if (ship.healthShare() < 0.75f && out != ship.fires.end() && sea.random.chance(kFireChance)) {
        *out = {{0.5f * scar.position.x, kind.deck() + kind.rail / 2, 0.85f * scar.position.z}, kFireSeconds};
    }
    for (std::size_t mast = 0; mast < kind.masts.size() && ship.healthShare() < 0.5f; ++mast) {
        if (std::abs(scar.position.z - kind.masts[mast].z) < 1 && sea.random.chance(kMastChance)) {
            snapMast(sea, ship, mast, scar.direction.x, hit.by);
        }
    }
}

void harm(Sea& sea, Ship& ship, float damage, CrewId by) {
    if (ship.sinking || ship.remote) {
        return;
    }
    ship.lastHitBy = by ? by : ship.lastHitBy;
    ship.health = std::max(ship.health - damage, 0.0f);
    if (ship.health == 0) {
        beginSinking(sea, ship);
    }
}

void beginSinking(Sea& sea, Ship& ship) {
    ship.sinking = 0;
    ship.fires[0] = {{0, ship.kind->deck(), 0}, kFloodSeconds};
    sea.events.push_back({.kind = BattleEvent::Kind::Sinking,
                          .position = ship.toWorld({0, ship.kind->deck(), 0}),
                          .size = ship.kind->length() / 28,
                          .ship = ship.id,
                          .by = ship.lastHitBy});
}

void mend(Ship& ship) {
    ship.health = std::min(ship.health + kMending * ship.kind->health, ship.kind->health);
    ship.list *= 0.6f;
    ship.fires = {};
    if (const auto gone = std::ranges::find(ship.masts, Stage::Gone, &MastState::stage); gone != ship.masts.end()) {
        *gone = {};
    }
}

void suffer(Sea& sea, Ship& ship, Flotsam& flotsam) {
    for (Fire& fire : ship.fires) {
        if (fire.left > 0) {
            const Vec3 place = ship.toWorld(fire.position);
            fire.left = place.y < sea.waterAt(place) ? 0 : std::max(fire.left - kTickSeconds, 0.0f);
            harm(sea, ship, kFireDamage * ship.kind->health * sea.options.damage * kTickSeconds, {});
        }
    }
    if (ship.sinking) {
        *ship.sinking += kTickSeconds;
    }
    for (std::size_t mast = 0; mast < ship.masts.size(); ++mast) {
        if (!ship.remote && ship.sinking > 3 + 3.5f * static_cast<float>(mast)) {
            snapMast(sea, ship, mast, ship.list, {});
        }
        if (ship.masts[mast].stage == Stage::Toppling) {
            topple(sea, ship, mast, flotsam);
        }
    }
    if (!ship.remote) {
        flood(sea, ship);
    }
}

bool hasSunk(const Ship& ship) {
    return ship.sinking > std::max(kSunkSeconds, 6 + 3.5f * static_cast<float>(ship.masts.size()));
}

} // namespace sea
