#include "physics/JointSet.h"

#include "physics/Checks.h"

#include <Jolt/Physics/Constraints/DistanceConstraint.h>
#include <Jolt/Physics/Constraints/FixedConstraint.h>
#include <Jolt/Physics/Constraints/HingeConstraint.h>
#include <Jolt/Physics/Constraints/SliderConstraint.h>
#include <Jolt/Physics/Constraints/SwingTwistConstraint.h>

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

using Made = Result<JPH::Ref<JPH::TwoBodyConstraint>>;

constexpr float kMotorFrequency = 10; ///< Hz, of the spring that pulls a joint to a motor's position.

// Jolt measures its second body from its first, so `b` goes first throughout.

Made makeHinge(const JointSettings& joint, JPH::Body& a, JPH::Body& b) {
    const float min = joint.min.value_or(-180);
    const float max = joint.max.value_or(180);
    KKE_TRY(checkRanges({{"A hinge's min", min, -180, 0}, {"A hinge's max", max, 0, 180}}));
    JPH::HingeConstraintSettings settings;
    settings.mPoint1 = settings.mPoint2 = toJolt(joint.anchor);
    settings.mHingeAxis1 = settings.mHingeAxis2 = toJolt(joint.axis).Normalized();
    settings.mNormalAxis1 = settings.mNormalAxis2 = settings.mHingeAxis1.GetNormalizedPerpendicular();
    settings.mLimitsMin = min / 180 * JPH::JPH_PI;
    settings.mLimitsMax = max / 180 * JPH::JPH_PI;
    settings.mMaxFrictionTorque = joint.friction;
    settings.mMotorSettings = {kMotorFrequency, 1};
    return settings.Create(b, a);
}

Made makeSlider(const JointSettings& joint, JPH::Body& a, JPH::Body& b) {
    JPH::SliderConstraintSettings settings;
    settings.mLimitsMin = joint.min.value_or(-kFarthest);
    settings.mLimitsMax = joint.max.value_or(kFarthest);
    KKE_TRY(checkRanges({{"A slider's min", settings.mLimitsMin, -kFarthest, 0},
                         {"A slider's max", settings.mLimitsMax, 0, kFarthest}}));
    settings.mPoint1 = settings.mPoint2 = toJolt(joint.anchor);
    settings.SetSliderAxis(toJolt(joint.axis).Normalized());
    settings.mMaxFrictionForce = joint.friction;
    settings.mMotorSettings = {kMotorFrequency, 1};
    return settings.Create(b, a);
}

Made makeSpringOrRope(const JointSettings& joint, JPH::Body& a, JPH::Body& b) {
    if (!joint.b && !joint.anchorB) {
        return fail("A spring or a rope to the world needs anchorB");
    }
    JPH::DistanceConstraintSettings settings;
    settings.mPoint1 = joint.anchorB ? toJolt(*joint.anchorB) : b.GetCenterOfMassPosition();
    settings.mPoint2 = toJolt(joint.anchor);
    const float length = (settings.mPoint2 - settings.mPoint1).Length();
    const bool spring = joint.type == JointType::Spring;
    settings.mMaxDistance = joint.max.value_or(std::max(length, joint.min.value_or(0)));
    settings.mMinDistance = joint.min.value_or(spring ? std::min(length, settings.mMaxDistance) : 0);
    KKE_TRY(checkRanges({{"A joint's max", settings.mMaxDistance, 0, kFarthest},
                         {"A joint's min", settings.mMinDistance, 0, settings.mMaxDistance}}));
    if (spring) {
        KKE_TRY(checkRanges({{"A spring's frequency", joint.frequency, 0.01f, kTicksPerSecond},
                             {"A spring's damping", joint.damping, 0, 100}}));
        settings.mLimitsSpringSettings = {JPH::ESpringMode::FrequencyAndDamping, joint.frequency, joint.damping};
    }
    return settings.Create(b, a);
}

Made makeBall(const JointSettings& joint, JPH::Body& a, JPH::Body& b) {
    const float max = joint.max.value_or(180);
    KKE_TRY(checkRanges({{"A ball joint's max", max, 0, 180}}));
    JPH::SwingTwistConstraintSettings settings;
    settings.mPosition1 = settings.mPosition2 = toJolt(joint.anchor);
    settings.mTwistAxis1 = settings.mTwistAxis2 = toJolt(joint.axis).Normalized();
    settings.mPlaneAxis1 = settings.mPlaneAxis2 = settings.mTwistAxis1.GetNormalizedPerpendicular();
    settings.mNormalHalfConeAngle = settings.mPlaneHalfConeAngle = max / 180 * JPH::JPH_PI;
    settings.mTwistMinAngle = -JPH::JPH_PI;
    settings.mTwistMaxAngle = JPH::JPH_PI;
    settings.mMaxFrictionTorque = joint.friction;
    return settings.Create(b, a);
}

Made makeWeld(const JointSettings& joint, JPH::Body& a, JPH::Body& b) {
    JPH::FixedConstraintSettings settings;
    settings.mPoint1 = settings.mPoint2 = toJolt(joint.anchor);
    settings.mAutoDetectPoint = true; // Any point gives the same weld, and one between the bodies is the stiffest.
    return settings.Create(b, a);
}

Made make(const JointSettings& joint, JPH::Body& a, JPH::Body& b) {
    switch (joint.type) {
    case JointType::Hinge:
        return makeHinge(joint, a, b);
    case JointType::Slider:
        return makeSlider(joint, a, b);
    case JointType::Spring:
    case JointType::Rope:
        return makeSpringOrRope(joint, a, b);
    case JointType::Ball:
        return makeBall(joint, a, b);
    case JointType::Fixed:
        break;
    }
    return makeWeld(joint, a, b);
}

/// The joint's value, and the impulse that held it in the last step.
std::pair<float, float> measure(JointType type, const JPH::TwoBodyConstraint& joint) {
    switch (type) {
    case JointType::Hinge: {
        const auto& hinge = static_cast<const JPH::HingeConstraint&>(joint);
        return {wrapDegrees(glm::degrees(hinge.GetCurrentAngle())), hinge.GetTotalLambdaPosition().Length()};
    }
    case JointType::Slider: {
        const auto& slider = static_cast<const JPH::SliderConstraint&>(joint);
        return {slider.GetCurrentPosition(),
                std::hypot(slider.GetTotalLambdaPosition().Length(), slider.GetTotalLambdaPositionLimits())};
    }
    case JointType::Spring:
    case JointType::Rope: {
        const JPH::RVec3 first =
            joint.GetBody1()->GetCenterOfMassTransform() * joint.GetConstraintToBody1Matrix().GetTranslation();
        const JPH::RVec3 second =
            joint.GetBody2()->GetCenterOfMassTransform() * joint.GetConstraintToBody2Matrix().GetTranslation();
        return {(second - first).Length(),
                std::abs(static_cast<const JPH::DistanceConstraint&>(joint).GetTotalLambdaPosition())};
    }
    case JointType::Ball: {
        const auto& ball = static_cast<const JPH::SwingTwistConstraint&>(joint);
        return {glm::degrees(JPH::ACos(ball.GetRotationInConstraintSpace().RotateAxisX().GetX())),
                ball.GetTotalLambdaPosition().Length()};
    }
    case JointType::Fixed:
        break;
    }
    return {0, static_cast<const JPH::FixedConstraint&>(joint).GetTotalLambdaPosition().Length()};
}

} // namespace

Result<JointId> JointSet::add(const JointSettings& settings, JPH::Body& a, JPH::Body& b) {
    if (&a == &b || (!a.IsDynamic() && !b.IsDynamic())) {
        return fail("A joint needs two different bodies, and one of them must be dynamic");
    }
    KKE_TRY(checkVector("A joint's anchor", settings.anchor, kFarthest));
    KKE_TRY(checkVector("A joint's anchorB", settings.anchorB.value_or(Vec3(0)), kFarthest));
    KKE_TRY(checkRanges({{"The length of a joint's axis", glm::length(settings.axis), kSmallestSize, kFarthest},
                         {"A joint's friction", settings.friction, 0, kStrongest}}));
    const Made constraint = make(settings, a, b);
    KKE_TRY(constraint);

    ++m_last.value;
    const bool forbids = !settings.collide && settings.type != JointType::Spring && settings.type != JointType::Rope;
    m_joints.emplace(m_last, Joint{*constraint, settings.type, settings.a, settings.b, forbids});
    m_byBody.insert({{settings.a, m_last}, {settings.b, m_last}});
    JPH::BodyInterface& bodies = m_system->GetBodyInterfaceNoLock();
    if (forbids) {
        m_contacts->forbid(settings.a, settings.b);
        bodies.InvalidateContactCache(a.GetID());
    }
    m_system->AddConstraint(*constraint);
    bodies.ActivateConstraint(*constraint);
    return m_last;
}

void JointSet::remove(JointId id) {
    const auto node = m_joints.extract(id);
    if (!node) {
        return;
    }
    const Joint& joint = node.mapped();
    m_byBody.erase({joint.a, id});
    m_byBody.erase({joint.b, id});
    JPH::BodyInterface& bodies = m_system->GetBodyInterfaceNoLock();
    if (joint.forbidsContact) {
        m_contacts->allow(joint.a, joint.b);
        bodies.InvalidateContactCache(joint.constraint->GetBody2()->GetID());
    }
    bodies.ActivateConstraint(joint.constraint);
    m_system->RemoveConstraint(joint.constraint);
}

void JointSet::removeAllOn(BodyId body) {
    for (auto next = m_byBody.lower_bound({body, {}}); next != m_byBody.end() && next->first == body;
         next = m_byBody.lower_bound({body, {}})) {
        remove(next->second);
    }
}

Result<> JointSet::setMotor(JointId id, const Motor& motor) {
    const auto found = m_joints.find(id);
    if (found == m_joints.end()) {
        return {};
    }
    KKE_TRY(checkRanges({{"A motor's target", motor.target, -kFarthest, kFarthest},
                         {"A motor's maxForce", motor.maxForce, 0, kInfinity}}));
    const Joint& joint = found->second;
    const float limit = std::min(motor.maxForce, kStrongest);
    const JPH::EMotorState state = motor.mode == MotorMode::Off        ? JPH::EMotorState::Off
                                   : motor.mode == MotorMode::Velocity ? JPH::EMotorState::Velocity
                                                                       : JPH::EMotorState::Position;
    if (joint.type == JointType::Hinge) {
        auto& hinge = static_cast<JPH::HingeConstraint&>(*joint.constraint);
        hinge.GetMotorSettings().SetTorqueLimit(limit);
        hinge.SetMotorState(state);
        hinge.SetTargetAngularVelocity(glm::radians(motor.target));
        hinge.SetTargetAngle(glm::radians(motor.target));
    } else if (joint.type == JointType::Slider) {
        auto& slider = static_cast<JPH::SliderConstraint&>(*joint.constraint);
        slider.GetMotorSettings().SetForceLimit(limit);
        slider.SetMotorState(state);
        slider.SetTargetVelocity(motor.target);
        slider.SetTargetPosition(motor.target);
    } else {
        return fail("Only a hinge or a slider has a motor");
    }
    m_system->GetBodyInterfaceNoLock().ActivateConstraint(joint.constraint);
    return {};
}

std::optional<JointState> JointSet::state(JointId id) const {
    const auto found = m_joints.find(id);
    if (found == m_joints.end()) {
        return std::nullopt;
    }
    const auto [value, impulse] = measure(found->second.type, *found->second.constraint);
    return JointState{.value = value, .force = impulse / kTickSeconds};
}

} // namespace kke
