#pragma once

#include "art/Rig.h"

namespace sea::art {

/// A mast as the model has it. A pack's ship may have more or fewer than its class, and elsewhere.
struct Pole {
    Vec3 foot{0};
    float top = 0;    ///< m
    float radius = 0; ///< m
    Masts falls;      ///< With this mast of the class; none when the class has none.
    Corner paint;

    [[nodiscard]] float distanceTo(Vec3 point) const {
        return glm::distance(kke::onGround(point), kke::onGround(foot));
    }
};

/// At least one. Yards that are part of a mast become pieces of their own.
[[nodiscard]] std::vector<Pole> findPoles(Pieces& pieces, const ShipClass& ship);

[[nodiscard]] const Pole& nearestPole(std::span<const Pole> poles, Vec3 point);

/// Binds masts, rigging and sheets, and adds stumps. Sheets are tied to spars and sails, so bind those first.
void rigMasts(Pieces& pieces, std::span<const Pole> poles, const ShipClass& ship, Rig& rig);

} // namespace sea::art
