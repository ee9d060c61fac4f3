#pragma once

// The plain state that the battle's rules work on.

#include "battle/BattleOptions.h"
#include "battle/Ship.h"

#include <kke/core/Random.h>

#include <algorithm>
#include <memory>

namespace sea {

/// Something to see, hear or tell of.
struct BattleEvent {
    enum class Kind {
        Fired,
        Reloaded,
        Splash, ///< Of a ball.
        Plop,   ///< Of anything else.
        HullHit,
        LandHit,
        FortHit,
        FlotsamHit,
        MastSnapped,
        Bump,
        Sinking,
        Salvaged,
    };

    Kind kind = Kind::Fired;
    kke::Vec3 position{0};
    kke::Vec3 direction{0, 1, 0};
    float size = 1; ///< About 1 for a twelve-pounder's work.
    ShipId ship;    ///< That it happened to, or that fired.
    CrewId by;
    Side side = Side::Port; ///< These two for a gun.
    std::size_t gun = 0;
};

struct Sea {
    BattleOptions options;
    kke::OceanWaves waves;
    double seconds = 0; ///< The waves' clock.
    std::shared_ptr<const kke::Seabed> seabed;
    kke::FloatingBodies bodies;
    std::vector<Ship> ships;
    kke::Random random;
    std::vector<BattleEvent> events;

    [[nodiscard]] float waterAt(kke::Vec3 place) const { return waves.height(kke::onGround(place), seconds); }

    /// Null when it is gone.
    template <class Self>
    [[nodiscard]] auto* find(this Self& self, ShipId id) {
        const auto found = std::ranges::find(self.ships, id, &Ship::id);
        return found != self.ships.end() ? &*found : nullptr;
    }

    /// Each part is in -1..1.
    [[nodiscard]] kke::Vec3 jitter() {
        return kke::Vec3{random.range(-1, 1), random.range(-1, 1), random.range(-1, 1)};
    }
};

/// The direction of a heading, on the water.
inline kke::Vec2 towards(float yaw) {
    return kke::onGround(kke::directionFromYaw(yaw));
}

} // namespace sea
