#include "physics/Buoyancy.h"
#include "physics/Checks.h"
#include "physics/Queries.h"
#include "physics/WorldState.h"

#include <Jolt/Core/JobSystemSingleThreaded.h>
#include <Jolt/Core/JobSystemThreadPool.h>

#include <algorithm>

namespace kke {
namespace {

constexpr int kSpareBodies = 2048; ///< Jolt sizes its trees by the body limit, and a tiny world would run short.

std::unique_ptr<JPH::JobSystem> makeJobs(int threads) {
    if (threads == 1) {
        return std::make_unique<JPH::JobSystemSingleThreaded>(JPH::cMaxPhysicsJobs);
    }
    return std::make_unique<JPH::JobSystemThreadPool>(JPH::cMaxPhysicsJobs, JPH::cMaxPhysicsBarriers, threads - 1);
}

Vec3 centerOf(const Capsule& capsule) {
    return capsule.feet + kUp * std::max(capsule.radius, capsule.height / 2);
}

/// Stale handles become Jolt's invalid id, which it ignores.
JPH::BodyID joltId(const BodySet& bodies, BodyId id) {
    const JPH::Body* body = bodies.find(id);
    return body != nullptr ? body->GetID() : JPH::BodyID();
}

} // namespace

RigidWorld::State::State(const RigidWorldSettings& settings)
    : maxContacts(settings.maxContacts),
      scratch((1u << 20) + 1024u * static_cast<JPH::uint>(settings.maxContacts)),
      jobs(makeJobs(settings.threads)),
      bodies(system, static_cast<std::size_t>(settings.maxBodies)),
      joints(system, contacts) {
    const auto contactLimit = static_cast<JPH::uint>(maxContacts);
    system.Init(static_cast<JPH::uint>(settings.maxBodies + kSpareBodies), 0, 4 * contactLimit, contactLimit, layers,
                layers.againstTrees, layers.pairs);
    system.SetGravity(toJolt(settings.gravity));
    system.SetContactListener(&contacts);

    JPH::PhysicsSettings tuning;
    tuning.mPenetrationSlop = 0.005f; // Jolt's 2 cm shows as crates sunk into the floor.
    system.SetPhysicsSettings(tuning);
}

RigidWorld::RigidWorld(const RigidWorldSettings& settings) {
    KKE_ASSERT(settings.maxBodies >= 0 && settings.maxBodies <= 8'000'000);
    KKE_ASSERT(settings.maxContacts >= 4 && settings.maxContacts <= 1'000'000);
    KKE_ASSERT(settings.threads >= 0 && within(settings.gravity, 1000));
    startJolt();
    m_state = std::make_shared<State>(settings);
}

RigidWorld::RigidWorld(std::shared_ptr<State> state) : m_state(std::move(state)) {}

Result<BodyId> RigidWorld::add(const BodySettings& body) {
    return addAll({&body, 1}).transform([](const std::vector<BodyId>& ids) { return ids.front(); });
}

Result<std::vector<BodyId>> RigidWorld::addAll(std::span<const BodySettings> bodies) {
    return m_state->bodies.add(bodies);
}

void RigidWorld::remove(BodyId body) {
    removeAll({&body, 1});
}

void RigidWorld::removeAll(std::span<const BodyId> bodies) {
    for (const BodyId body : bodies) {
        if (body) { // No body at all is the far end of every joint to the world.
            m_state->joints.removeAllOn(body);
        }
    }
    m_state->bodies.remove(bodies);
}

std::optional<BodyState> RigidWorld::body(BodyId body) const {
    return m_state->bodies.state(body);
}

std::vector<BodyId> RigidWorld::dynamicBodiesBelow(float height) const {
    return m_state->bodies.dynamicBelow(height);
}

std::uint64_t RigidWorld::staticVersion() const {
    return m_state->bodies.staticVersion();
}

std::size_t RigidWorld::bodyCount() const {
    return m_state->bodies.size();
}

Result<> RigidWorld::teleport(BodyId body, Vec3 position, Quat rotation) {
    KKE_TRY(checkPlacement(position, rotation));
    m_state->bodies.teleport(body, position, rotation);
    return {};
}

Result<> RigidWorld::moveTo(BodyId body, Vec3 position, Quat rotation) {
    KKE_TRY(checkPlacement(position, rotation));
    if (const JPH::Body* found = m_state->bodies.find(body)) {
        if (!found->IsKinematic()) {
            return fail("Only a kinematic body can be moved to a place; teleport the others");
        }
        KKE_TRY(checkVector("A move in one tick", position - fromJolt(found->GetPosition()), kFastest * kTickSeconds));
        m_state->bodies.moveTo(body, position, rotation);
    }
    return {};
}

Result<> RigidWorld::setVelocity(BodyId body, Vec3 velocity) {
    KKE_TRY(checkVector("velocity", velocity, kFastest));
    m_state->system.GetBodyInterfaceNoLock().SetLinearVelocity(joltId(m_state->bodies, body), toJolt(velocity));
    return {};
}

Result<> RigidWorld::setSpin(BodyId body, Vec3 degreesPerSecond) {
    KKE_TRY(checkVector("spin", degreesPerSecond, kFastestSpin));
    m_state->system.GetBodyInterfaceNoLock().SetAngularVelocity(joltId(m_state->bodies, body),
                                                                toJolt(glm::radians(degreesPerSecond)));
    return {};
}

Result<> RigidWorld::addImpulse(BodyId body, Vec3 impulse, std::optional<Vec3> point) {
    KKE_TRY(checkVector("impulse", impulse, kStrongest));
    KKE_TRY(checkVector("point", point.value_or(Vec3(0)), kFarthest));
    if (const JPH::Body* found = m_state->bodies.find(body)) {
        m_state->system.GetBodyInterfaceNoLock().AddImpulse(found->GetID(), toJolt(impulse),
                                                            point ? toJolt(*point) : found->GetCenterOfMassPosition());
    }
    return {};
}

Result<> RigidWorld::addForce(BodyId body, Vec3 force, std::optional<Vec3> point) {
    KKE_TRY(checkVector("force", force, kStrongest));
    KKE_TRY(checkVector("point", point.value_or(Vec3(0)), kFarthest));
    if (const JPH::Body* found = m_state->bodies.find(body)) {
        m_state->system.GetBodyInterfaceNoLock().AddForce(found->GetID(), toJolt(force),
                                                          point ? toJolt(*point) : found->GetCenterOfMassPosition());
    }
    return {};
}

Result<> RigidWorld::addBuoyancy(BodyId body, const WaterPlane& water) {
    KKE_TRY(checkVector("The water's point", water.point, kFarthest));
    KKE_TRY(checkVector("The water's velocity", water.velocity, kFastest));
    KKE_TRY(checkRanges({{"The length of the water's normal", glm::length(water.normal), 0.5f, 2},
                         {"The water's density", water.density, 0.01f, 1e6f}}));
    if (JPH::Body* found = m_state->bodies.find(body); found != nullptr && found->IsDynamic()) {
        applyBuoyancy(m_state->system, *found, water);
    }
    return {};
}

Result<JointId> RigidWorld::addJoint(const JointSettings& joint) {
    JPH::Body* a = m_state->bodies.find(joint.a);
    JPH::Body* b = joint.b ? m_state->bodies.find(joint.b) : &JPH::Body::sFixedToWorld;
    if (a == nullptr || b == nullptr) {
        return fail("Body {} of the joint is not in the world", a == nullptr ? "a" : "b");
    }
    return m_state->joints.add(joint, *a, *b);
}

void RigidWorld::removeJoint(JointId joint) {
    m_state->joints.remove(joint);
}

Result<> RigidWorld::setMotor(JointId joint, const Motor& motor) {
    return m_state->joints.setMotor(joint, motor);
}

std::optional<JointState> RigidWorld::joint(JointId joint) const {
    return m_state->joints.state(joint);
}

Result<> RigidWorld::step() {
    State& state = *m_state;
    state.bodies.beforeStep();
    const JPH::EPhysicsUpdateError error = state.system.Update(kTickSeconds, 1, &state.scratch, state.jobs.get());
    state.bodies.afterStep();
    state.contacts.finishStep([&](BodyId id) {
        const JPH::Body* body = state.bodies.find(id);
        return body != nullptr && !body->IsActive();
    });
    if (error != JPH::EPhysicsUpdateError::None) {
        return fail("Too many bodies touch at once, so some passed through one another; raise maxContacts from {}",
                    state.maxContacts);
    }
    return {};
}

std::span<const Contact> RigidWorld::contacts() const {
    return m_state->contacts.begun();
}

std::optional<BodyHit> RigidWorld::castRay(const Ray& ray, const BodyFilter& filter) const {
    return nearestOnRay(m_state->system, ray, filter);
}

std::optional<BodyHit> RigidWorld::castSphere(const Ray& path, float radius, const BodyFilter& filter) const {
    return radius < kSmallestSize ? castRay(path, filter) : nearestOnSweep(m_state->system, {radius}, path, filter);
}

std::optional<BodyHit> RigidWorld::castCapsule(const Capsule& capsule, Vec3 travel, const BodyFilter& filter) const {
    const float length = glm::length(travel);
    return nearestOnSweep(m_state->system, {capsule.radius, capsule.height},
                          {centerOf(capsule), length > 0 ? travel / length : travel, length}, filter);
}

std::vector<BodyId> RigidWorld::overlapSphere(Vec3 center, float radius, const BodyFilter& filter) const {
    return overlapping(m_state->system, {radius}, center, filter);
}

std::vector<BodyId> RigidWorld::overlapCapsule(const Capsule& capsule, const BodyFilter& filter) const {
    return overlapping(m_state->system, {capsule.radius, capsule.height}, centerOf(capsule), filter);
}

std::vector<BodyId> RigidWorld::overlapBox(Vec3 center, Vec3 size, Quat rotation, const BodyFilter& filter) const {
    return overlappingBox(m_state->system, center, size, rotation, filter);
}

RayCaster RigidWorld::rayCaster(const BodyFilter& filter) const {
    return [state = m_state, filter](const Ray& ray) -> std::optional<RayHit> {
        return nearestOnRay(state->system, ray, filter);
    };
}

SphereCaster RigidWorld::sphereCaster(const BodyFilter& filter) const {
    return [world = std::make_shared<const RigidWorld>(RigidWorld(m_state)),
            filter](const Ray& path, float radius) -> std::optional<RayHit> {
        return world->castSphere(path, radius, filter);
    };
}

void RigidWorld::hashState(StateHash& hash) const {
    m_state->bodies.hashState(hash);
    hash.add(m_state->joints.size());
}

} // namespace kke
