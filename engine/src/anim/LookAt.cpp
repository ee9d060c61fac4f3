#include "anim/ModelSpace.h"

#include <kke/anim/Blend.h>
#include <kke/anim/LookAt.h>
#include <kke/core/Spring.h>

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

using namespace anim;

// Degrees from the front between which the head loses interest. Straight behind, both shoulders are as near, and only
// a head that has come back to the front need not jump from one to the other.
constexpr float kGivesUpFrom = 130;
constexpr float kGivenUpAt = 175;

constexpr float kEyesAboveHead = 0.14f; // Of the way from the hips to the head bone.

float degreesBetween(Vec3 a, Vec3 b) {
    return glm::degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

} // namespace

Vec3 turnTowards(Vec3 from, Vec3 to, float maxDegrees) {
    from = normalizeOr(from, {0, 0, 1});
    to = normalizeOr(to, from);
    if (degreesBetween(from, to) <= maxDegrees) {
        return to;
    }
    const Vec3 side = across(to, from, across(glm::cross(kUp, from), from, anyAcross(from)));
    const float angle = maxDegrees > 0 ? glm::radians(maxDegrees) : 0;
    return glm::normalize(from * std::cos(angle) + side * std::sin(angle));
}

LookAt::LookAt(const Skeleton& skeleton, const Humanoid& body, const LookAtSettings& settings)
    : m_skeleton(&skeleton), m_body(body), m_settings(settings), m_rest(skeleton.restPose()), m_gaze(body.forward) {
    KKE_ASSERT(settings.maxDegrees >= 0 && settings.maxDegrees <= 90);
    KKE_ASSERT(settings.neckShare >= 0 && settings.neckShare <= 1 && settings.halfLife >= 0);
}

void LookAt::aim(std::optional<Vec3> target, float seconds, std::span<Transform> pose) {
    KKE_ASSERT(pose.size() == m_rest.size());
    const Skeleton& skeleton = *m_skeleton;
    const auto turnOf = [&](int bone) { return turnFromRest(skeleton, m_rest, pose, bone); };
    const Quat chest = turnOf(m_body.spine.back());
    seconds = std::isfinite(seconds) ? std::max(seconds, 0.0f) : 0;

    float weight = 0;
    if (target && std::isfinite(glm::length(*target))) {
        const Vec3 head = bonePosition(skeleton, pose, m_body.head);
        const Vec3 eyes = head + (head - bonePosition(skeleton, pose, m_body.hips)) * kEyesAboveHead;
        const Vec3 wanted = glm::conjugate(chest) * (*target - eyes);
        const float interest = 1 - glm::smoothstep(kGivesUpFrom, kGivenUpAt, degreesBetween(m_body.forward, wanted));
        springTowards(m_gaze, m_gazeChange, turnTowards(m_body.forward, wanted, m_settings.maxDegrees * interest),
                      m_settings.halfLife, seconds);
        weight = 1;
    }
    springTowards(m_weight, m_weightChange, weight, m_settings.halfLife, seconds);

    // The crown stays between the chest's up and the model's, so a body that leans does not cock its head as much.
    const Vec3 gaze = chest * turnTowards(m_body.forward, m_gaze, m_settings.maxDegrees);
    const Quat looking = frameOf(gaze, chest * kUp * 1.1f + kUp) * glm::conjugate(frameOf(m_body.forward, kUp));
    const Quat posed = turnOf(m_body.head);
    const Quat head = blendRotations(posed, looking, std::clamp(m_weight, 0.0f, 1.0f));
    for (const int bone : m_body.neck) {
        const float share = m_settings.neckShare / static_cast<float>(m_body.neck.size());
        turnBone(skeleton, bone, blendRotations({1, 0, 0, 0}, head * glm::conjugate(posed), share), pose);
    }
    turnBone(skeleton, m_body.head, head * glm::conjugate(turnOf(m_body.head)), pose);
}

} // namespace kke
