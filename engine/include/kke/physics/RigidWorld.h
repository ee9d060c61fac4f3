#pragma once

// Bodies that fall, collide and hang from joints, and the level that they rest on.
//
//     RigidWorld world;
//     const auto crate = world.add({.shape = *CollisionShape::box(Vec3(0.6f)), .transform = {{0, 2, 0}}});
//     world.step(); // Once in every tick.
//     for (const Contact& contact : world.contacts()) { ... }
//     draws.add(crateModel, world.body(*crate)->blended(fraction).matrix());

#include <kke/core/RayCast.h>
#include <kke/core/Result.h>
#include <kke/core/StateHash.h>
#include <kke/physics/Body.h>
#include <kke/physics/CollisionShape.h>
#include <kke/physics/Joint.h>

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace kke {

struct RigidWorldSettings {
    Vec3 gravity{0, -9.8f, 0}; ///< m/s2
    int maxBodies = 250'000;   ///< Static ones included; up to 8 million.
    int maxContacts = 16'384;  ///< Places where bodies that are awake touch.
    int threads = 1;           ///< 0 means one for each core. The result is the same with any number.
};

/// The water round one body.
struct WaterPlane {
    Vec3 point{0};
    Vec3 normal{0, 1, 0};
    Vec3 velocity{0};     ///< m/s
    float density = 1025; ///< kg/m3
};

/// A handle of something that has been removed is harmless: changes do nothing, and questions get no answer.
/// Any thread may call the const functions while no thread calls the others.
class RigidWorld {
public:
    explicit RigidWorld(const RigidWorldSettings& settings = {});
    RigidWorld(RigidWorld&&) noexcept = default;
    RigidWorld& operator=(RigidWorld&&) noexcept = default;

    /// Fails when the world is full or a number is out of range.
    [[nodiscard]] Result<BodyId> add(const BodySettings& body);

    /// Adds all of them or none, far more quickly than one at a time. This is the way to add a level.
    [[nodiscard]] Result<std::vector<BodyId>> addAll(std::span<const BodySettings> bodies);

    /// Its joints go with it, and what rested on it wakes.
    void remove(BodyId body);
    void removeAll(std::span<const BodyId> bodies);

    [[nodiscard]] std::optional<BodyState> body(BodyId body) const;
    [[nodiscard]] std::size_t bodyCount() const;

    /// The dynamic bodies that may reach below a height, awake or not, in the order of their handles.
    [[nodiscard]] std::vector<BodyId> dynamicBodiesBelow(float height) const;

    /// Changes whenever a static body comes, goes or is moved.
    [[nodiscard]] std::uint64_t staticVersion() const;

    // These fail, and change nothing, when a number is not finite or is out of range.

    /// Puts it there at once, with no blend between ticks. It keeps its velocity.
    Result<> teleport(BodyId body, Vec3 position, Quat rotation = {1, 0, 0, 0});

    /// Takes a kinematic body there during the next step, pushing and carrying others, and stops it there.
    Result<> moveTo(BodyId body, Vec3 position, Quat rotation = {1, 0, 0, 0});

    Result<> setVelocity(BodyId body, Vec3 velocity);
    Result<> setSpin(BodyId body, Vec3 degreesPerSecond);

    /// N s, at a point in the world or else at the centre of mass.
    Result<> addImpulse(BodyId body, Vec3 impulse, std::optional<Vec3> point = {});

    /// N, during the next step.
    Result<> addForce(BodyId body, Vec3 force, std::optional<Vec3> point = {});

    /// Lifts and slows whatever of a dynamic body lies under `water`, during the next step.
    Result<> addBuoyancy(BodyId body, const WaterPlane& water);

    [[nodiscard]] Result<JointId> addJoint(const JointSettings& joint);
    void removeJoint(JointId joint);
    Result<> setMotor(JointId joint, const Motor& motor);
    [[nodiscard]] std::optional<JointState> joint(JointId joint) const;

    /// Advances by one tick. With more than `maxContacts` it leaves some out, advances, and returns an error.
    Result<> step();

    /// The pairs that began to touch in the last step, once each, in the order of their handles.
    [[nodiscard]] std::span<const Contact> contacts() const;

    /// The nearest hit, on a front face or a back face. A ray that starts in a solid hits it at distance 0.
    [[nodiscard]] std::optional<BodyHit> castRay(const Ray& ray, const BodyFilter& filter = {}) const;

    /// A shape that starts in a body hits it at distance 0, unless it is moving out.
    [[nodiscard]] std::optional<BodyHit> castSphere(const Ray& path, float radius, const BodyFilter& filter = {}) const;
    [[nodiscard]] std::optional<BodyHit> castCapsule(const Capsule& capsule, Vec3 travel,
                                                     const BodyFilter& filter = {}) const;

    /// The bodies that reach into it, in the order of their handles. A mesh is its surface, and has no inside.
    [[nodiscard]] std::vector<BodyId> overlapSphere(Vec3 center, float radius, const BodyFilter& filter = {}) const;
    [[nodiscard]] std::vector<BodyId> overlapCapsule(const Capsule& capsule, const BodyFilter& filter = {}) const;
    [[nodiscard]] std::vector<BodyId> overlapBox(Vec3 center, Vec3 size, Quat rotation = {1, 0, 0, 0},
                                                 const BodyFilter& filter = {}) const;

    /// The casts as callbacks, which keep the world alive.
    [[nodiscard]] RayCaster rayCaster(const BodyFilter& filter = {}) const;
    [[nodiscard]] SphereCaster sphereCaster(const BodyFilter& filter = {}) const;

    void hashState(StateHash& hash) const;

private:
    friend struct WorldAccess;
    struct State;

    explicit RigidWorld(std::shared_ptr<State> state);

    std::shared_ptr<State> m_state;
};

} // namespace kke
