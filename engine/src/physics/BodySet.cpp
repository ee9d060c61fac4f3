#include "physics/BodySet.h"

#include "physics/BodyLabel.h"
#include "physics/Checks.h"
#include "physics/Layers.h"
#include "physics/Shapes.h"

#include <Jolt/Physics/Body/BodyCreationSettings.h>
#include <Jolt/Physics/Collision/Shape/ScaledShape.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace kke {
namespace {

Result<> check(const BodySettings& body) {
    if (body.shape.empty()) {
        return fail("A body needs a shape");
    }
    const Vec3 scale = glm::abs(body.transform.scale);
    KKE_TRY(checkPlacement(body.transform.position, body.transform.rotation));
    KKE_TRY(checkVector("velocity", body.velocity, kFastest));
    KKE_TRY(checkVector("spin", body.spin, kFastestSpin));
    KKE_TRY(checkRanges({{"The size of scale.x", scale.x, 1e-5f, 1e6f},
                         {"The size of scale.y", scale.y, 1e-5f, 1e6f},
                         {"The size of scale.z", scale.z, 1e-5f, 1e6f},
                         {"density", body.density, 0.01f, 1e6f},
                         {"friction", body.friction, 0, 100},
                         {"bounce", body.bounce, 0, 1},
                         {"linearDamping", body.linearDamping, 0, kTicksPerSecond},
                         {"angularDamping", body.angularDamping, 0, kTicksPerSecond}}));
    const JPH::Shape& shape = ShapeAccess::of(body.shape);
    if (!shape.IsValidScale(toJolt(body.transform.scale))) {
        return fail("A sphere or a capsule must be scaled alike on every axis");
    }
    const Bounds bounds = body.shape.bounds();
    const Vec3 extent = glm::max(glm::abs(bounds.min), glm::abs(bounds.max)) * scale;
    if (body.motion != Motion::Dynamic) {
        return checkVector("The scaled shape", extent, 100 * kFarthest);
    }
    if (shape.MustBeStatic()) {
        return fail("A dynamic body cannot be a triangle mesh; use a hull");
    }
    return checkVector("The scaled shape of a dynamic body", extent, 1000);
}

JPH::BodyCreationSettings creationSettings(const BodySettings& body, BodyId id) {
    const Transform& transform = body.transform;
    JPH::ShapeRefC shape = &ShapeAccess::of(body.shape);
    if (transform.scale != Vec3(1)) {
        shape = new JPH::ScaledShape(shape, toJolt(transform.scale));
    }
    const bool moves = body.motion != Motion::Static;
    JPH::BodyCreationSettings settings(shape, toJolt(transform.position), toJolt(transform.rotation),
                                       JPH::EMotionType::Static, moves ? kMovingLayer : kStaticLayer);
    settings.mUserData = BodyLabel{.id = id, .material = body.material, .opaque = body.opaque}.packed();
    settings.mCollisionGroup.SetGroupID(body.group);
    settings.mIsSensor = body.sensor;
    settings.mFriction = body.friction;
    settings.mRestitution = body.bounce;
    settings.mLinearDamping = body.linearDamping;
    settings.mAngularDamping = body.angularDamping;
    settings.mMaxLinearVelocity = kFastest;
    settings.mMaxAngularVelocity = glm::radians(kFastestSpin);
    if (body.motion == Motion::Dynamic) {
        constexpr float kLightest = 1e-3f; // kg
        settings.mMotionType = JPH::EMotionType::Dynamic;
        settings.mMotionQuality = JPH::EMotionQuality::LinearCast; // Jolt sweeps it only while it is fast.
        settings.mOverrideMassProperties = JPH::EOverrideMassProperties::CalculateInertia;
        settings.mMassPropertiesOverride.mMass = std::max(kLightest, body.density * shape->GetVolume());
    } else if (moves) {
        settings.mMotionType = JPH::EMotionType::Kinematic;
        settings.mOverrideMassProperties = JPH::EOverrideMassProperties::MassAndInertiaProvided; // A mesh has none.
        settings.mMassPropertiesOverride.SetMassAndInertiaOfSolidBox(JPH::Vec3::sOne(), 1);
    }
    return settings;
}

void hashPlacement(StateHash& hash, BodyId id, const JPH::Body& body) {
    hash.add(id);
    hash.add(fromJolt(body.GetCenterOfMassPosition()));
    hash.add(fromJolt(body.GetRotation()));
}

} // namespace

Transform BodyState::blended(float fraction) const {
    return {glm::mix(previous.position, transform.position, fraction),
            glm::slerp(previous.rotation, transform.rotation, fraction), transform.scale};
}

Result<std::vector<BodyId>> BodySet::add(std::span<const BodySettings> bodies) {
    if (bodies.size() > m_capacity - m_all.size()) {
        return fail("The physics world is full: it holds {} of {} bodies, and cannot take {} more", m_all.size(),
                    m_capacity, bodies.size());
    }
    if (bodies.size() > std::numeric_limits<std::uint32_t>::max() - m_last.value) {
        return fail("The physics world has used up its handles");
    }
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        if (const Result<> checked = check(bodies[i]); !checked) {
            return bodies.size() == 1 ? std::unexpected(checked.error())
                                      : fail("Body {} of {}: {}", i + 1, bodies.size(), checked.error().message);
        }
    }

    JPH::BodyInterface& jolt = m_system->GetBodyInterfaceNoLock();
    std::vector<BodyId> ids;
    std::vector<JPH::BodyID> joltIds;
    for (const BodySettings& settings : bodies) {
        ++m_last.value;
        JPH::Body* body = jolt.CreateBody(creationSettings(settings, m_last));
        KKE_ASSERT(body != nullptr);
        m_all.emplace(m_last.value, Entry{body, settings.transform.scale});
        if (body->IsStatic()) {
            hashPlacement(m_staticHistory, m_last, *body);
        } else {
            body->SetLinearVelocityClamped(toJolt(settings.velocity));
            body->SetAngularVelocityClamped(toJolt(glm::radians(settings.spin)));
            m_movers.emplace(m_last, Mover{body, fromJolt(body->GetPosition()), fromJolt(body->GetRotation())});
        }
        ids.push_back(m_last);
        joltIds.push_back(body->GetID());
    }
    if (const int count = static_cast<int>(joltIds.size()); count > 0) {
        jolt.AddBodiesFinalize(joltIds.data(), count, jolt.AddBodiesPrepare(joltIds.data(), count),
                               JPH::EActivation::Activate);
        countChange();
    }
    return ids;
}

void BodySet::remove(std::span<const BodyId> bodies) {
    std::vector<JPH::BodyID> joltIds;
    for (const BodyId id : bodies) {
        if (const JPH::Body* body = find(id)) {
            wakeAround(*body);
            joltIds.push_back(body->GetID());
            m_all.erase(id.value);
            if (m_movers.erase(id) == 0) {
                m_staticHistory.add(id);
            }
        }
    }
    if (const int count = static_cast<int>(joltIds.size()); count > 0) {
        m_system->GetBodyInterfaceNoLock().RemoveBodies(joltIds.data(), count);
        m_system->GetBodyInterfaceNoLock().DestroyBodies(joltIds.data(), count);
        m_changes += joltIds.size();
    }
}

void BodySet::teleport(BodyId id, Vec3 position, Quat rotation) {
    const JPH::Body* body = find(id);
    if (body == nullptr) {
        return;
    }
    wakeAround(*body);
    m_system->GetBodyInterfaceNoLock().SetPositionAndRotation(body->GetID(), toJolt(position), toJolt(rotation),
                                                              JPH::EActivation::Activate);
    wakeAround(*body);
    if (const auto mover = m_movers.find(id); mover != m_movers.end()) {
        mover->second.previousPosition = fromJolt(body->GetPosition());
        mover->second.previousRotation = fromJolt(body->GetRotation());
    } else {
        hashPlacement(m_staticHistory, id, *body);
    }
}

void BodySet::moveTo(BodyId id, Vec3 position, Quat rotation) {
    Mover& mover = m_movers.at(id);
    m_system->GetBodyInterfaceNoLock().MoveKinematic(mover.body->GetID(), toJolt(position), toJolt(rotation),
                                                     kTickSeconds);
    mover.stopsAfterStep = true;
}

void BodySet::reshape(BodyId id, const CollisionShape& shape) {
    const JPH::Body* body = find(id);
    KKE_ASSERT(body != nullptr && body->IsStatic());
    wakeAround(*body);
    m_system->GetBodyInterfaceNoLock().SetShape(body->GetID(), &ShapeAccess::of(shape), false,
                                                JPH::EActivation::DontActivate);
    hashPlacement(m_staticHistory, id, *body);
}

void BodySet::beforeStep() {
    for (auto& [id, mover] : m_movers) {
        mover.previousPosition = fromJolt(mover.body->GetPosition());
        mover.previousRotation = fromJolt(mover.body->GetRotation());
    }
}

void BodySet::afterStep() {
    for (auto& [id, mover] : m_movers) {
        if (std::exchange(mover.stopsAfterStep, false)) {
            mover.body->SetLinearVelocity(JPH::Vec3::sZero());
            mover.body->SetAngularVelocity(JPH::Vec3::sZero());
        }
    }
    m_changes = 0;
}

JPH::Body* BodySet::find(BodyId id) const {
    const auto found = m_all.find(id.value);
    return found == m_all.end() ? nullptr : found->second.body;
}

std::optional<BodyState> BodySet::state(BodyId id) const {
    const auto found = m_all.find(id.value);
    if (found == m_all.end()) {
        return std::nullopt;
    }
    const JPH::Body& body = *found->second.body;
    const Transform transform{fromJolt(body.GetPosition()), fromJolt(body.GetRotation()), found->second.scale};
    BodyState state{.transform = transform,
                    .previous = transform,
                    .centerOfMass = fromJolt(body.GetCenterOfMassPosition()),
                    .velocity = fromJolt(body.GetLinearVelocity()),
                    .spin = glm::degrees(fromJolt(body.GetAngularVelocity())),
                    .mass = body.IsDynamic() ? 1 / body.GetMotionProperties()->GetInverseMass() : 0,
                    .material = BodyLabel::of(body).material,
                    .awake = body.IsActive()};
    if (!body.IsStatic()) {
        const Mover& mover = m_movers.at(id);
        state.previous = {mover.previousPosition, mover.previousRotation, transform.scale};
        state.motion = body.IsDynamic() ? Motion::Dynamic : Motion::Kinematic;
    }
    return state;
}

std::vector<BodyId> BodySet::dynamicBelow(float height) const {
    std::vector<BodyId> ids;
    for (const auto& [id, mover] : m_movers) {
        if (mover.body->IsDynamic() && mover.body->GetWorldSpaceBounds().mMin.GetY() < height) {
            ids.push_back(id);
        }
    }
    return ids;
}

void BodySet::hashState(StateHash& hash) const {
    hash.add(m_staticHistory.value());
    for (const auto& [id, mover] : m_movers) {
        hashPlacement(hash, id, *mover.body);
        hash.add(fromJolt(mover.body->GetLinearVelocity()));
        hash.add(fromJolt(mover.body->GetAngularVelocity()));
        hash.add(mover.body->IsActive());
    }
}

void BodySet::wakeAround(const JPH::Body& body) {
    JPH::AABox box = body.GetWorldSpaceBounds();
    box.ExpandBy(JPH::Vec3::sReplicate(0.05f));
    m_system->GetBodyInterfaceNoLock().ActivateBodiesInAABox(
        box, JPH::SpecifiedBroadPhaseLayerFilter(JPH::BroadPhaseLayer(kMovingLayer)), {});
}

/// Jolt tidies its trees in a step. Through many changes with no step they would grow lopsided and run out of nodes.
void BodySet::countChange() {
    if (++m_changes > 256 + m_all.size() / 4) {
        m_system->OptimizeBroadPhase();
        m_changes = 0;
    }
}

} // namespace kke
