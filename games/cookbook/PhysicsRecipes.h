#pragma once

// Physics from C++, as the cookbook's pages quote it.

#include <kke/world/World.h>

#include <optional>

namespace cookbook {

// --8<-- [start:ground]
/// The first solid thing under `point`, within 100 m.
inline std::optional<kke::Vec3> groundBelow(const kke::RigidWorld& physics, kke::Vec3 point) {
    const auto hit = physics.castRay({.origin = point, .direction = -kke::kUp});
    return hit ? std::optional(hit->position) : std::nullopt;
}
// --8<-- [end:ground]

// --8<-- [start:crate]
/// A thing is a body and a look together, so the world both moves it and draws it.
inline kke::Result<kke::ThingId> dropCrate(kke::World& world, kke::Vec3 from, kke::ThingOwner owner) {
    const kke::Vec3 size(0.5f);
    const auto shape = kke::CollisionShape::box(size);
    KKE_TRY(shape);
    const kke::ThingLook look{.shape = kke::LookShape::Box,
                              .size = size,
                              .color = kke::colorFromHex(0xc49c66),
                              .pattern = kke::LookPattern::Crate};
    return world.things().add({.transform = {.position = from},
                               .body = kke::BodySettings{.shape = *shape, .density = 150},
                               .look = look,
                               .owner = owner});
}
// --8<-- [end:crate]

} // namespace cookbook
