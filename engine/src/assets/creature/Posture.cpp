#include "assets/creature/Posture.h"

#include "assets/creature/Limbs.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kke::creature {
namespace {

constexpr float kLowestNeck = 52;   ///< Degrees below the horizon.
constexpr float kSteepestFace = 68; ///< The same, from head to muzzle.
constexpr float kTailLag = 0.3f;    ///< Turns by which the tip follows the base.

Quat rollBy(float degrees) {
    return glm::angleAxis(glm::radians(degrees), Vec3(0, 0, 1));
}

/// Swings something that points `along` towards a direction.
Quat swing(Vec3 along, Vec3 towards, float degrees) {
    return glm::angleAxis(glm::radians(degrees), normalizeOr(glm::cross(glm::normalize(along), towards), kUp));
}

float slopeDown(Vec3 from, Vec3 to) {
    return glm::degrees(std::atan2(from.y - to.y, to.z - from.z));
}

Pose poseTrunk(const Body& body, const Posture& posture) {
    Pose pose = body.skeleton.restPose();
    pose[Body::kHips].position += posture.shift;
    pose[Body::kHips].rotation =
        rotationFromYaw(-posture.bend) * rollBy(posture.roll) * pitchBy(posture.pitch - posture.arch);
    pose[Body::kBack].rotation = rotationFromYaw(2 * posture.bend) * pitchBy(2 * posture.arch);
    pose[Body::kBelly].scale = Vec3(1) + Vec3(0.025f, 0.015f, 0) * posture.breath;

    pose[Body::kNeck].rotation = rotationFromYaw(0.6f * posture.neckYaw) * pitchBy(0.75f * posture.neckPitch);
    pose[Body::kNape].rotation = rotationFromYaw(0.4f * posture.neckYaw) * pitchBy(0.25f * posture.neckPitch);
    pose[Body::kNape].position *= 1 + posture.neckStretch;
    pose[Body::kHead].position *= 1 + posture.neckStretch;
    const Quat gaze =
        rotationFromYaw(posture.neckYaw + posture.headYaw) * pitchBy(posture.headPitch) * rollBy(posture.headRoll);
    pose[Body::kHead].rotation = glm::inverse(placeOf(body.skeleton, pose, Body::kNape).rotation) * gaze;
    return pose;
}

void poseDetails(const Body& body, const Posture& posture, Pose& pose) {
    const Anatomy& anatomy = body.anatomy;
    if (body.jaw >= 0) {
        pose[body.jaw].rotation = rotationFromYaw(posture.chew) * pitchBy(posture.jaw);
    }
    if (body.eyes >= 0) {
        pose[body.eyes].scale.y = 1 - 0.8f * posture.blink;
    }
    for (std::size_t side = 0; side < 2; ++side) {
        const Vec3 mirror(side == 0 ? 1 : -1, 1, 1);
        if (body.ears[side] >= 0) {
            const Vec3 along = (anatomy.ear[1] - anatomy.ear[0]) * mirror;
            pose[body.ears[side]].rotation = swing(along, {0, 0, -1}, posture.earsBack[side]);
        }
        if (body.wings[side] >= 0) {
            pose[body.wings[side]].rotation =
                rollBy(mirror.x * posture.wings) * pitchBy(-0.7f * std::min(posture.wings, 60.0f));
        }
    }
    const auto count = static_cast<float>(body.tail.size());
    for (std::size_t i = 0; i < body.tail.size(); ++i) {
        const float share = (i == 0 ? 0.5f : 0) + 0.5f / count;
        const float turns = posture.tailPhase - kTailLag * static_cast<float>(i) / count;
        const float sideways =
            posture.tailSwing * std::sin(2 * std::numbers::pi_v<float> * turns) * 1.5f / (count + 0.5f);
        pose[body.tail[i]].rotation =
            pitchBy(posture.tailLift * share) * swing(anatomy.tail[i + 1] - anatomy.tail[i], {1, 0, 0}, sideways);
    }
}

} // namespace

Pose poseOf(const Body& body, const Posture& posture) {
    Pose pose = poseTrunk(body, posture);
    poseDetails(body, posture, pose);
    for (std::size_t i = 0; i < body.legs.size(); ++i) {
        if (posture.lying) {
            layLeg(body, body.legs[i], pose);
        } else {
            placeLeg(body, body.legs[i], posture.steps[i], pose);
        }
    }
    if (posture.lying) {
        layTail(body, pose);
    }
    return pose;
}

void stoop(const Body& body, float amount, Posture& posture) {
    const Anatomy& anatomy = body.anatomy;
    const float neck = std::clamp(amount, -0.4f, 1.0f);
    const float shoulders = std::max(amount - 1, 0.0f);
    const float trunk = glm::distance(anatomy.hips, anatomy.chest);

    // A bird tips over its legs; the others can only sink between their shoulders.
    const float sink = (0.04f * std::max(neck, 0.0f) + 0.16f * shoulders) * body.legLength();
    const float tilt = body.bird() ? 32 * neck + 22 * shoulders : glm::degrees(std::atan2(sink, trunk));
    posture.pitch += tilt;
    posture.shift.y -= body.bird() ? sink : 0;
    posture.neckPitch += neck * (kLowestNeck - slopeDown(anatomy.neck, anatomy.head)) - (body.bird() ? tilt : 0);
    posture.neckStretch += 0.1f * std::max(neck, 0.0f) + 0.35f * shoulders;
    const float face = neck > 0 ? neck * (2 - neck) : neck; // it looks down before it reaches down
    posture.headPitch += face * (kSteepestFace - slopeDown(anatomy.head, anatomy.muzzle));
}

float stoopFor(const Body& body, float muzzleHeight) {
    float high = -1;
    float low = 2;
    for (int i = 0; i < 16; ++i) {
        const float amount = (high + low) / 2;
        Posture posture;
        stoop(body, amount, posture);
        const Transform head = placeOf(body.skeleton, poseTrunk(body, posture), Body::kHead);
        const Vec3 muzzle = head.position + head.rotation * (body.anatomy.muzzle - body.anatomy.head);
        (muzzle.y > muzzleHeight ? high : low) = amount;
    }
    return (high + low) / 2;
}

} // namespace kke::creature
