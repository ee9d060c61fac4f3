#include "Yard.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace kke::test {

TriangleMesh meshOf(const Lump& lump) {
    Random random(lump.seed);
    const std::array<Vec2, 4> rings{{{lump.radius, 0},
                                     {lump.radius, lump.height / 2},
                                     {lump.radius, lump.height - lump.bevel},
                                     {lump.radius - lump.bevel, lump.height}}};
    const float twist = random.range(0, 360);
    std::vector<Vec3> corners;
    for (const Vec2 ring : rings) {
        for (int side = 0; side < lump.sides; ++side) {
            const float out = ring.x - random.range(0, lump.roughness);
            const float up = ring.y - random.range(0, lump.roughness);
            const float yaw = twist + 360 * static_cast<float>(side) / static_cast<float>(lump.sides);
            corners.push_back(directionFromYaw(yaw) * out + kUp * up);
        }
    }
    const Vec3 crown = kUp * (lump.height - random.range(0, lump.roughness));
    const auto at = [&](int ring, int side) { return corners[ring * lump.sides + side % lump.sides]; };
    TriangleMesh mesh;
    for (int side = 0; side < lump.sides; ++side) {
        for (int ring = 0; ring < 3; ++ring) {
            mesh.addQuad(at(ring, side), at(ring, side + 1), at(ring + 1, side + 1), at(ring + 1, side));
        }
        mesh.addTriangle(at(3, side), at(3, side + 1), crown);
    }
    return mesh;
}

TriangleMesh meshOf(const Bounds& box) {
    TriangleMesh mesh;
    mesh.addBox(box);
    return mesh;
}

TriangleMesh flipped(TriangleMesh mesh) {
    std::ranges::reverse(mesh.indices);
    return mesh;
}

TriangleMesh logMesh(float height, int sides) {
    const auto at = [&](int side, float x) {
        const Vec3 spoke = directionFromYaw(360 * static_cast<float>(side) / static_cast<float>(sides)) * (height / 2);
        return Vec3(x, height / 2 + spoke.z, spoke.x);
    };
    TriangleMesh mesh;
    for (int side = 0; side < sides; ++side) {
        mesh.addQuad(at(side, -3), at(side + 1, -3), at(side + 1, 3), at(side, 3));
    }
    return mesh;
}

Yard::Yard(RigidWorldSettings settings) : world(settings), floor(box({{-60, -0.5f, -60}, {60, 0, 60}})) {}

BodyId Yard::box(const Bounds& bounds) {
    return world
        .add({.shape = CollisionShape::box(bounds.size()).value(),
              .transform = {bounds.center()},
              .motion = Motion::Static})
        .value();
}

BodyId Yard::mesh(const TriangleMesh& triangles, const Transform& transform) {
    return world
        .add({.shape = CollisionShape::mesh(triangles).value(), .transform = transform, .motion = Motion::Static})
        .value();
}

BodyId Yard::crate(Vec3 center, float size, float density) {
    return world.add({.shape = CollisionShape::box(Vec3(size)).value(), .transform = {center}, .density = density})
        .value();
}

BodyId Yard::ball(BodySettings settings, float radius) {
    settings.shape = CollisionShape::sphere(radius).value();
    return world.add(settings).value();
}

BodyId Yard::wall(float z, float height, float depth) {
    return box({{-5, 0, z - depth}, {5, height, z}});
}

void Yard::ramp(float degrees, float height) {
    const float run = height / std::tan(glm::radians(degrees));
    TriangleMesh slope;
    slope.addQuad({-5, 0, 0}, {5, 0, 0}, {5, height, -run}, {-5, height, -run});
    mesh(slope);
    wall(-run, height, 20);
}

void Yard::stairs(int count, float rise, float tread) {
    for (int i = 0; i < count; ++i) {
        wall(-tread * static_cast<float>(i), rise * static_cast<float>(i + 1), i + 1 == count ? 20 : tread);
    }
}

void Yard::step(int ticks) {
    for (int i = 0; i < ticks; ++i) {
        ASSERT_OK(world.step());
    }
}

Runner::Runner(Yard& place, Vec3 feet, float yaw)
    : yard(&place), body(Locomotion::create(place.world, feet, yaw).value()) {}

void Runner::run(int ticks, const LocomotionInput& input) {
    for (int i = 0; i < ticks; ++i) {
        body.tick(input);
        yard->step(1);
        history.push_back(body.pose());
        events.insert(events.end(), body.events().begin(), body.events().end());
    }
}

void Runner::autopilot(float z, Pace pace, Vec3 direction, int ticks) {
    for (int i = 0; i < ticks && (feet().z > z || pose().state != LocomotionState::Grounded); ++i) {
        run(1, {.move = direction, .pace = pace, .jump = body.ledgeAhead().has_value()});
    }
}

int Runner::count(LocomotionEvent::Kind kind) const {
    return static_cast<int>(std::ranges::count(events, kind, &LocomotionEvent::kind));
}

int Runner::ticksIn(LocomotionState state) const {
    return static_cast<int>(std::ranges::count(history, state, &LocomotionPose::state));
}

} // namespace kke::test
