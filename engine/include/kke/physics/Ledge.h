#pragma once

// The probe: is there something ahead to vault or to climb, and by which way?
//
//     const std::optional<Ledge> ledge = findLedge(world, {.capsule = {.feet = feet}, .direction = heading});

#include <kke/core/Math.h>
#include <kke/physics/RigidWorld.h>

#include <cstdint>
#include <optional>

namespace kke {

enum class Traversal : std::uint8_t {
    Vault, ///< Over it, and on.
    Climb, ///< Up, to stand on it.
};

struct Ledge {
    Traversal kind = Traversal::Vault;
    Vec3 point{0};         ///< On the near edge of the top, straight ahead: between the hands.
    Vec3 normal{0, 0, -1}; ///< Level, out of the obstacle's face and towards the character.
    float height = 0;      ///< m from the feet up to the top.
    float depth = 0;       ///< m from `point` to the far edge, the way a vault goes. 0 for a climb.
    Vec3 landing{0};       ///< Where the feet end up. Beyond a vault with a drop behind it, this is in the air.
    BodyId body;
};

struct LedgeSearch {
    Capsule capsule;         ///< The character, standing.
    Vec3 direction{0, 0, 1}; ///< The way it is going; only X and Z count.
    float reach = 0.7f;      ///< m from the capsule's front to the obstacle.

    float minHeight = 0.4f;       ///< m; anything lower is a step.
    float maxVaultHeight = 1.3f;  ///< m; 0 finds no vaults.
    float maxVaultDepth = 1.1f;   ///< m
    float vaultClearance = 0.15f; ///< m that must be free above a tucked body as it crosses the top.
    float maxClimbHeight = 1.9f;  ///< m
    float maxSlope = 50;          ///< Degrees; a steeper top cannot be stood on, and a gentler face is a ramp.
};

/// Nothing for a step, stairs, a ramp, a wall, a sheet with no face under its edge, or where there is no room to pass,
/// land or stand. What can be both vaulted and climbed is vaulted.
[[nodiscard]] std::optional<Ledge> findLedge(const RigidWorld& world, const LedgeSearch& search);

} // namespace kke
