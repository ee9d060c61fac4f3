#include "physics/locomotion/Collider.h"

#include "physics/BodyLabel.h"
#include "physics/Shapes.h"
#include "physics/WorldState.h"

#include <algorithm>
#include <cfloat>

namespace kke::locomotion {
namespace {

/// m that Jolt keeps between a character's shape and all else. The shape is that much slimmer than the capsule.
constexpr float kPadding = 0.02f;
constexpr float kTouching = 0.005f; ///< m

CollisionShape paddedShape(const Capsule& capsule) {
    return standingCapsule(capsule.radius - kPadding, capsule.height - 2 * kPadding);
}

} // namespace

Collider::Collider(RigidWorld& world, BodyId body, const Settings& settings)
    : m_world(WorldAccess::share(world)),
      m_body(body),
      m_capsule(settings.capsule),
      m_gravity(fromJolt(WorldAccess::of(world).system.GetGravity())) {
    auto& state = WorldAccess::of(m_world);
    JPH::Body& inner = *state.bodies.find(body);
    inner.SetUserData(BodyLabel{.id = body, .opaque = false, .character = true}.packed());
    inner.SetAllowSleeping(false); // Sensors feel only what is awake.

    const CollisionShape shape = paddedShape(m_capsule);
    JPH::CharacterVirtualSettings jolt;
    jolt.mID = JPH::CharacterID(body.value);
    jolt.mShape = &ShapeAccess::of(shape);
    jolt.mMass = settings.mass;
    jolt.mMaxStrength = settings.pushForce;
    jolt.mMaxSlopeAngle = glm::radians(settings.maxSlope);
    jolt.mCharacterPadding = kPadding;
    jolt.mSupportingVolume = JPH::Plane(JPH::Vec3::sAxisY(), -m_capsule.radius);
    m_character = new JPH::CharacterVirtual(&jolt, toJolt(m_capsule.feet), JPH::Quat::sIdentity(), &state.system);
    setHeight(m_capsule.height);
    place(m_capsule.feet);
}

Collider::~Collider() {
    m_world.remove(m_body);
}

void Collider::place(Vec3 feet) {
    m_capsule.feet = feet;
    m_character->SetPosition(toJolt(feet));
    WorldAccess::of(m_world).bodies.teleport(m_body, feet + kUp * kPadding, {1, 0, 0, 0});
}

void Collider::setHeight(float height) {
    m_capsule.height = std::max(height, 2 * m_capsule.radius);
    auto& state = WorldAccess::of(m_world);
    const CollisionShape shape = paddedShape(m_capsule);
    m_character->SetShape(&ShapeAccess::of(shape), FLT_MAX, {}, {}, {}, {}, state.scratch);
    if (const JPH::Body* inner = state.bodies.find(m_body)) {
        state.system.GetBodyInterfaceNoLock().SetShape(inner->GetID(), &ShapeAccess::of(shape), false,
                                                       JPH::EActivation::Activate);
    }
}

void Collider::slide(Vec3 velocity) {
    m_character->SetLinearVelocity(toJolt(velocity));
    m_character->Update(kTickSeconds, toJolt(m_gravity), {}, {}, LabelFilter({.ignore = m_body, .characters = true}),
                        {}, WorldAccess::of(m_world).scratch);
    place(fromJolt(m_character->GetPosition()));

    m_touched.clear();
    m_pushing = false;
    for (const JPH::CharacterVirtual::Contact& contact : m_character->GetActiveContacts()) {
        if ((contact.mHadCollision || contact.mDistance < kTouching) && !contact.mWasDiscarded) {
            m_touched.push_back(fromJolt(contact.mContactNormal));
            m_pushing |= contact.mMotionTypeB == JPH::EMotionType::Dynamic &&
                         glm::dot(onGround(m_touched.back()), onGround(velocity)) < -0.5f * glm::length(velocity);
        }
    }
}

bool Collider::wedged() const {
    const bool held = m_character->GetGroundState() == JPH::CharacterBase::EGroundState::OnGround;
    for (const Vec3 one : m_touched) {
        for (const Vec3 other : m_touched) {
            if (one.y > 0.05f && other.y > -0.05f && glm::dot(onGround(one), onGround(other)) < 0) {
                const Vec3 crease = normalizeOr(glm::cross(one, other), kUp);
                if (held || glm::length(onGround(crease)) >= m_character->GetCosMaxSlopeAngle()) {
                    return true;
                }
            }
        }
    }
    return false;
}

} // namespace kke::locomotion
