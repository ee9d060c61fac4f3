#include "assets/creature/Limbs.h"

#include <kke/anim/TwoBoneIk.h>

#include <algorithm>
#include <cmath>

namespace kke::creature {
namespace {

/// Degrees by which a hock closes when its leg is pressed to nothing.
constexpr float kHockSpring = 170;

void setModelRotation(const Skeleton& skeleton, int bone, Quat rotation, Pose& pose) {
    pose[bone].rotation = glm::inverse(placeOf(skeleton, pose, skeleton.bones[bone].parent).rotation) * rotation;
}

/// Of a direction in the side view: 0 is forward and 90 is down.
float pitchOf(Vec3 direction) {
    return glm::degrees(std::atan2(-direction.y, direction.z));
}

/// Lays a bone, whose rest shape is `segment`, along a heading so that its far end comes as near as it can to `height`.
void layBone(const Skeleton& skeleton, int bone, Vec3 segment, float height, float heading, Pose& pose) {
    const float drop = placeOf(skeleton, pose, bone).position.y - height;
    const float slope = glm::degrees(std::asin(std::clamp(drop / glm::length(segment), -1.0f, 1.0f)));
    const bool backwards = std::abs(heading) > 90;
    const Quat yaw = rotationFromYaw(backwards ? heading - 180 : heading);
    setModelRotation(skeleton, bone, yaw * pitchBy((backwards ? 180 - slope : slope) - pitchOf(segment)), pose);
}

} // namespace

Quat pitchBy(float degrees) {
    return glm::angleAxis(glm::radians(degrees), Vec3(1, 0, 0));
}

Transform placeOf(const Skeleton& skeleton, const Pose& pose, int bone) {
    Transform place;
    for (; bone >= 0; bone = skeleton.bones[bone].parent) {
        place.position = pose[bone].position + pose[bone].rotation * place.position;
        place.rotation = pose[bone].rotation * place.rotation;
    }
    return place;
}

void placeLeg(const Body& body, const Leg& leg, const Step& step, Pose& pose) {
    const Skeleton& skeleton = body.skeleton;
    const LegJoints& joints = leg.joints;
    const Quat footRotation = pitchBy(step.tip);
    Vec3 ball = joints[4] + step.offset + footRotation * (joints[3] - joints[4]);

    // A shoulder blade slides along the ribs, and a hip follows its leg a little too.
    const Transform trunk = placeOf(skeleton, pose, skeleton.bones[leg.top].parent);
    Vec3 top = placeOf(skeleton, pose, leg.top).position + Vec3(0, 0, step.offset.z * (leg.front ? 0.2f : 0.08f));

    const float standing = glm::distance(joints[0], joints[3]);
    const float pressed = 1 - glm::distance(top, ball) / standing;
    const float hockBend = std::max(pitchOf(joints[2] - joints[1]) - pitchOf(joints[3] - joints[2]), 0.0f);
    const float ankle = leg.front ? step.fold : -std::clamp(step.fold + pressed * kHockSpring, -0.7f * hockBend, 80.f);
    pose[leg.top + 2].rotation = pitchBy(ankle);
    // The solver takes its hinge from the way the leg is already bent, so start it bent the right way.
    pose[leg.top + 1].rotation = pitchBy((leg.front ? -25.0f : 25.0f) - 0.6f * ankle);

    // The leg eases towards straight and never gets there, as a knee that locks snaps. Its top makes up the rest.
    const float lower = glm::length(joints[2] - joints[1] + pitchBy(ankle) * (joints[3] - joints[2]));
    const float straight = glm::distance(joints[0], joints[1]) + lower;
    const float easy = std::min(standing, 0.985f * straight);
    const float wanted = glm::distance(top, ball);
    if (wanted > easy) {
        const float slack = 0.85f * (straight - easy);
        const Vec3 lacking = (ball - top) / wanted * (wanted - easy - slack * std::tanh((wanted - easy) / slack));
        top += lacking * (1 - step.free);
        ball -= lacking * step.free;
    }
    pose[leg.top].position = glm::inverse(trunk.rotation) * (top - trunk.position);

    // Elbows bend backwards and knees forwards, in the plane that the leg stands in.
    const Vec3 restLine = glm::normalize(joints[3] - joints[0]);
    const Vec3 restKnee = joints[1] - joints[0];
    const Vec3 forward = glm::cross(ball - top, Vec3(1, 0, 0));
    const Vec3 restBend = restKnee - restLine * glm::dot(restKnee, restLine);
    const float splay = restBend.x / std::max(std::abs(restBend.z), 0.02f * standing);
    const Vec3 pole = top + normalizeOr(forward, kUp) * (leg.front ? -1.0f : 1.0f) + Vec3(splay, 0, 0) * 0.25f;
    solveTwoBoneIk(skeleton, {.upper = leg.top, .lower = leg.top + 1, .end = leg.top + 3, .target = ball, .pole = pole},
                   pose);
    setModelRotation(skeleton, leg.top + 3, footRotation, pose);
}

void layLeg(const Body& body, const Leg& leg, Pose& pose) {
    const auto lay = [&](int index, float height, float heading) {
        const Vec3 segment = leg.joints[index + 1] - leg.joints[index];
        layBone(body.skeleton, leg.top + index, segment, height, heading, pose);
    };
    const float low = 0.055f * body.legLength();
    const float out = leg.joints[0].x > 0 ? 1 : -1;
    const bool hooves = body.anatomy.feet == Feet::Hooves;
    if (!leg.front) {
        const float splay = body.bird() ? 0 : out;
        lay(0, 3.2f * low, 24 * splay);
        lay(1, low, 180 + 10 * splay);
        lay(2, low, 20 * splay);
        setModelRotation(body.skeleton, leg.top + 3, rotationFromYaw(20 * splay) * pitchBy(hooves ? -60 : 0), pose);
    } else if (hooves) {
        lay(0, 2.4f * low, 180);
        lay(1, 1.2f * low, 6 * out);
        lay(2, low, 180 - 10 * out);
        setModelRotation(body.skeleton, leg.top + 3, pitchBy(100), pose);
    } else {
        lay(0, 1.5f * low, 180);
        lay(1, low, 0);
        lay(2, leg.joints[3].y, 0);
        setModelRotation(body.skeleton, leg.top + 3, pitchBy(0), pose);
    }
}

void layTail(const Body& body, Pose& pose) {
    const float low = 0.1f * body.legLength();
    float heading = 180;
    for (std::size_t i = 0; i < body.tail.size(); ++i) {
        const Vec3 segment = body.anatomy.tail[i + 1] - body.anatomy.tail[i];
        const Transform place = placeOf(body.skeleton, pose, body.tail[i]);
        if (place.position.y + (place.rotation * segment).y < low) {
            heading = std::max(heading - 35, 95.0f);
            layBone(body.skeleton, body.tail[i], segment, low, heading, pose);
        }
    }
}

} // namespace kke::creature
