#pragma once

// A flat floor to build on, and the shapes that packs are made of.

#include "support/Support.h"

#include <kke/core/Random.h>
#include <kke/physics/Locomotion.h>

#include <vector>

namespace kke::test {

/// A low-poly rock, stump or pillar that stands on y = 0 and has no bottom.
struct Lump {
    float radius = 0.5f;
    float height = 1;
    float bevel = 0.1f;      ///< m that the rim is cut back by.
    float roughness = 0.05f; ///< m by which corners stray, inwards and downwards.
    int sides = 7;
    std::uint64_t seed = 1;
};

[[nodiscard]] TriangleMesh meshOf(const Lump& lump);
[[nodiscard]] TriangleMesh meshOf(const Bounds& box);
[[nodiscard]] TriangleMesh flipped(TriangleMesh mesh);

/// Six metres long, lying along X.
[[nodiscard]] TriangleMesh logMesh(float height, int sides);

struct Yard {
    explicit Yard(RigidWorldSettings settings = {.maxBodies = 1000, .maxContacts = 1024});

    BodyId box(const Bounds& bounds);
    BodyId mesh(const TriangleMesh& triangles, const Transform& transform = {});
    BodyId crate(Vec3 center, float size = 0.6f, float density = 150);
    BodyId ball(BodySettings settings, float radius = 0.25f);

    /// Ten metres wide, with its face at `z` and the rest towards -Z.
    BodyId wall(float z, float height, float depth);

    /// Rising towards -Z from z = 0, ten metres wide.
    void ramp(float degrees, float height);
    void stairs(int count, float rise, float tread);

    void step(int ticks);
    [[nodiscard]] Vec3 positionOf(BodyId body) const { return world.body(body).value().transform.position; }

    RigidWorld world;
    BodyId floor;
};

inline constexpr Vec3 kAhead{0, 0, -1};

/// A character who starts facing -Z, and all that has happened to it.
struct Runner {
    Runner(Yard& place, Vec3 feet, float yaw = 180);

    void run(int ticks, const LocomotionInput& input = {});

    /// Presses jump whenever the probe sees something, until it has passed `z` or used up `ticks`.
    void autopilot(float z, Pace pace = Pace::Sprint, Vec3 direction = kAhead, int ticks = 600);

    [[nodiscard]] const LocomotionPose& pose() const { return body.pose(); }
    [[nodiscard]] Vec3 feet() const { return body.pose().position; }
    [[nodiscard]] float speed() const { return glm::length(onGround(body.pose().velocity)); }
    [[nodiscard]] int count(LocomotionEvent::Kind kind) const;
    [[nodiscard]] int ticksIn(LocomotionState state) const;

    Yard* yard;
    Locomotion body;
    std::vector<LocomotionPose> history;
    std::vector<LocomotionEvent> events;
};

} // namespace kke::test
