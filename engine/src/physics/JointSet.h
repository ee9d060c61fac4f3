#pragma once

#include "physics/ContactLog.h"
#include "physics/Jolt.h"

#include <kke/core/Result.h>
#include <kke/physics/Joint.h>

#include <Jolt/Physics/Constraints/TwoBodyConstraint.h>
#include <Jolt/Physics/PhysicsSystem.h>

#include <map>
#include <optional>
#include <set>
#include <utility>

namespace kke {

/// The joints of one world.
class JointSet {
public:
    JointSet(JPH::PhysicsSystem& system, ContactLog& contacts) : m_system(&system), m_contacts(&contacts) {}

    /// `b` is Jolt's `sFixedToWorld` for a joint to the world.
    [[nodiscard]] Result<JointId> add(const JointSettings& settings, JPH::Body& a, JPH::Body& b);
    void remove(JointId id);
    void removeAllOn(BodyId body);
    Result<> setMotor(JointId id, const Motor& motor);
    [[nodiscard]] std::optional<JointState> state(JointId id) const;
    [[nodiscard]] std::size_t size() const { return m_joints.size(); }

private:
    struct Joint {
        JPH::Ref<JPH::TwoBodyConstraint> constraint;
        JointType type = JointType::Fixed;
        BodyId a;
        BodyId b;
        bool forbidsContact = false;
    };

    JPH::PhysicsSystem* m_system;
    ContactLog* m_contacts;
    std::map<JointId, Joint> m_joints;
    std::set<std::pair<BodyId, JointId>> m_byBody;
    JointId m_last;
};

} // namespace kke
