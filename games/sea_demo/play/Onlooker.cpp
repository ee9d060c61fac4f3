#include "play/Onlooker.h"

#include <kke/world/Picking.h>

namespace sea {
namespace {

constexpr float kCloseLengths = 2.4f; ///< Of a ship, from the eye. Further off, its sails hide little.
constexpr float kNearEnemy = 160;     ///< m from the onlooker's ship.

/// Round the bulk of the canvas, in the ship's own space.
kke::Bounds canvasOf(const ShipClass& kind) {
    kke::Bounds box;
    for (const Mast& mast : kind.masts) {
        const kke::Vec3 reach(0.7f * kind.size.x, 0, 0.2f * kind.length());
        box.include(kke::Vec3(0, kind.deck() + kind.rail + 2, mast.z) - reach);
        box.include(kke::Vec3(0, 0.85f * mast.top, mast.z) + reach);
    }
    return box;
}

} // namespace

bool blocksView(const Sea& sea, const Ship& ship, const Onlooker& onlooker) {
    const Ship* own = sea.find(onlooker.own);
    if (own == nullptr || ship.mastsStanding() == 0 ||
        glm::distance(ship.position(), onlooker.eye) > kCloseLengths * ship.kind->length()) {
        return false;
    }
    const kke::Quat aboard = glm::conjugate(ship.state.transform.rotation);
    const auto hides = [&, canvas = canvasOf(*ship.kind)](kke::Vec3 point) {
        const kke::Vec3 way = aboard * (point - onlooker.eye);
        const kke::Ray sight{aboard * (onlooker.eye - ship.position()), kke::normalizeOr(way, kke::kUp),
                             glm::length(way)};
        return kke::distanceToBox(sight, canvas).has_value();
    };
    const auto isHidden = [&](const Ship& other) {
        const bool matters = &other == own || (other.team != own->team && !other.sinking &&
                                               glm::distance(other.position(), own->position()) < kNearEnemy);
        return matters && &other != &ship && hides(other.position() + kke::kUp * (other.kind->deck() + 2));
    };
    return (onlooker.mark && hides(*onlooker.mark)) || std::ranges::any_of(sea.ships, isHidden);
}

} // namespace sea
