#include "app/world/SeaPainter.h"

#include <algorithm>

namespace kke::looks {

void drawSea(DrawList& draws, const Sea& sea, float fraction) {
    const auto& ocean = sea.ocean();
    if (!ocean) {
        return;
    }
    const double seconds = sea.seconds() - (1 - fraction) * kTickSeconds;
    OceanLook look{sea.waves(), seconds, sea.seabed()};
    look.deepColor = ocean->deepColor.value_or(look.deepColor);
    look.shallowColor = ocean->shallowColor.value_or(look.shallowColor);
    draws.addOcean(std::move(look));

    for (const FloaterState& boat : sea.boats()) {
        if (boat.submerged > 0 && boat.submerged < 1) {
            draws.addHull({.matrix = boat.blended(fraction).matrix(),
                           .size = boat.size,
                           .foam = std::min(1.0f, 0.35f + glm::length(onGround(boat.velocity)) / 6),
                           .dry = boat.water < 0.2f * boat.mass});
        }
    }
    for (const WakePatch& wake : sea.wakes()) {
        const float age = std::clamp(static_cast<float>(seconds - wake.seconds) / WakePatch::kLife, 0.0f, 1.0f);
        draws.addFoam({.position = wake.position,
                       .size = wake.width * (0.9f + 1.6f * age),
                       .strength = 0.6f * wake.strength * (1 - age) * (1 - age),
                       .hollow = 0.6f * age});
    }
}

} // namespace kke::looks
