#include "anim/Sole.h"

#include "anim/ModelSpace.h"

#include <kke/anim/TwoBoneIk.h>

#include <algorithm>
#include <cmath>

namespace kke::anim {

Sole::Sole(const Skeleton& skeleton, const Humanoid& body, BodySide side, std::span<const Vec3> skin, float floor) {
    constexpr float kSoleThickness = 0.015f; // Leg lengths.
    const Pose rest = skeleton.restPose();
    const auto under = [&](int bone) { return atHeight(onGround(bonePosition(skeleton, rest, bone)), floor); };
    const HumanLeg& leg = body.leg(side);
    const float length = legLength(skeleton, rest, leg);
    const Vec3 ankle = under(leg.foot);
    const Vec3 otherAnkle = under(body.leg(side == BodySide::Left ? BodySide::Right : BodySide::Left).foot);
    const Vec3 toBall = leg.toes < 0 ? body.forward * 0.16f * length : under(leg.toes) - ankle;
    const Vec3 ahead = normalizeOr(toBall, body.forward);

    // Along the foot, from the ankle.
    const float ball = glm::length(toBall);
    float heel = kInfinity;
    float tip = -kInfinity;
    for (const Vec3 point : skin) {
        const float distance = glm::distance(point, ankle);
        if (point.y < floor + kSoleThickness * length &&
            distance < std::min(glm::distance(point, otherAnkle), length)) {
            heel = std::min(heel, glm::dot(point - ankle, ahead));
            tip = std::max(tip, glm::dot(point - ankle, ahead));
        }
    }
    heel = heel < ball ? heel : -0.45f * ball;
    tip = tip > ball ? tip : 1.65f * ball;

    const int toes = leg.toes < 0 ? leg.foot : leg.toes;
    const std::array<float, SolePoints> along{heel, glm::mix(heel, ball, 0.5f), ball, tip};
    m_bones = {leg.foot, leg.foot, toes, toes};
    for (std::size_t i = 0; i < SolePoints; ++i) {
        m_places[i] = transformPoint(glm::inverse(boneMatrix(skeleton, rest, m_bones[i])), ankle + ahead * along[i]);
    }
}

SolePlaces Sole::places(const Skeleton& skeleton, std::span<const Transform> pose) const {
    SolePlaces places{};
    for (std::size_t i = 0; i < SolePoints; ++i) {
        places[i] = transformPoint(boneMatrix(skeleton, pose, m_bones[i]), m_places[i]);
    }
    return places;
}

float legLength(const Skeleton& skeleton, std::span<const Transform> pose, const HumanLeg& leg) {
    const Vec3 knee = bonePosition(skeleton, pose, leg.lower);
    return glm::distance(bonePosition(skeleton, pose, leg.upper), knee) +
           glm::distance(knee, bonePosition(skeleton, pose, leg.foot));
}

void moveFoot(const Skeleton& skeleton, const HumanLeg& leg, const FootMove& foot, std::span<Transform> pose) {
    const Mat4 before = boneMatrix(skeleton, pose, leg.foot);
    const Vec3 pole =
        bonePosition(skeleton, pose, leg.lower) + foot.move / 2.0f + foot.kneeWay * glm::length(foot.move);
    solveTwoBoneIk(skeleton, {leg.upper, leg.lower, leg.foot, Vec3(before[3]) + foot.move, pole}, pose);
    const Quat carried = rotationOf(boneMatrix(skeleton, pose, leg.foot));
    turnBone(skeleton, leg.foot, foot.turn * rotationOf(before) * glm::conjugate(carried), pose);
}

} // namespace kke::anim
