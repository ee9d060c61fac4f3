#include "assets/creature/Motion.h"

#include <algorithm>
#include <cmath>

namespace kke::creature {
namespace {

constexpr int kFrames = 60;
constexpr float kGravity = 9.81f;

/// Lengths are in leg lengths, times in strides.
struct Footwork {
    std::array<float, 4> landings{}; ///< As Body::legs. The left hind is at 0 in every gait, so that gaits blend.
    float leastContact = 0.5f;
    float mostContact = 0.6f;
    float sweep = 0.8f; ///< The farthest that a planted foot may travel.
    float lift = 0.1f;
    float fold = 45; ///< Degrees at the wrist.
};

constexpr Footwork kWalk{{0, 0.5f, 0.25f, 0.75f}, 0.6f, 0.68f, 0.78f, 0.09f, 48};
constexpr Footwork kTrot{{0, 0.5f, 0.5f, 0}, 0.3f, 0.46f, 0.8f, 0.17f, 75};
constexpr Footwork kRotaryGallop{{0, 0.1f, 0.56f, 0.46f}, 0.16f, 0.3f, 0.92f, 0.27f, 95};
constexpr Footwork kTransverseGallop{{0, 0.13f, 0.35f, 0.5f}, 0.22f, 0.32f, 0.85f, 0.24f, 100};
constexpr Footwork kBirdWalk{{0, 0.5f}, 0.56f, 0.62f, 0.75f, 0.17f, 60};
constexpr Footwork kBirdRun{{0, 0.5f}, 0.3f, 0.42f, 0.9f, 0.24f, 70};

struct Stride {
    Footwork footwork;
    float length = 0;  ///< m
    float contact = 0; ///< The part of it for which each foot is down.
};

/// Animals of every size take strides of about 2.3 Fr^0.3 leg lengths, where Fr is the Froude number.
Stride strideAt(const Body& body, const Footwork& footwork, float speed) {
    const float leg = body.legLength();
    const float natural = 2.3f * leg * std::pow(speed * speed / (kGravity * leg), 0.3f);
    const float length = std::min(natural, footwork.sweep * leg / footwork.leastContact);
    return {footwork, length, std::min(footwork.sweep * leg / length, footwork.mostContact)};
}

/// `phase` counts from the foot's landing.
Step stepAt(const Body& body, const Leg& leg, const Stride& stride, float phase) {
    const float sweep = stride.length * stride.contact;
    const float pushOff = body.bird() ? 15 : 32;
    // Feet that stand behind their hips, as a shepherd dog's do, come under the body to move.
    const float centre = 0.8f * (leg.joints[0].z - leg.joints[3].z);
    if (phase < stride.contact) {
        const float t = phase / stride.contact;
        return {.offset = {0, 0, centre + sweep * (0.5f - t)}, .tip = pushOff * glm::smoothstep(0.6f, 1.0f, t)};
    }

    // The foot leaves and meets the ground still moving backwards, so it follows through and then reaches.
    const float t = (phase - stride.contact) / (1 - stride.contact);
    const float follow = std::min(stride.length * (1 - stride.contact), 2.6f * sweep);
    const float along = sweep * (glm::smoothstep(0.0f, 1.0f, t) - 0.5f) - follow * t * (1 - t) * (1 - 2 * t);
    const float air = std::pow(std::max(wave(t / 2), 0.0f), 0.8f);
    const float tucked = pulse(t, -0.05f, 0.9f) * glm::smoothstep(0.0f, 0.1f, t);
    const float fold = stride.footwork.fold * tucked;
    return {.offset = {0, stride.footwork.lift * body.legLength() * air, centre + along},
            .tip = pushOff * (1 - glm::smoothstep(0.3f, 0.85f, t)) + fold * (leg.front ? 0.95f : 0.5f),
            .fold = leg.front ? fold : 0.15f * fold,
            .free = during(t, 0, 1, 0.15f)};
}

void walk(const Body& body, float phase, Posture& posture) {
    const float leg = body.legLength();
    posture.shift = Vec3(0.012f * wave(phase - 0.05f), -0.016f + 0.01f * wave(2 * phase - 0.35f), 0) * leg;
    posture.pitch = 0.7f * wave(2 * phase - 0.35f);
    posture.roll = 1.8f * wave(phase - 0.05f);
    posture.bend = (1 + 3 * body.anatomy.suppleness) * wave(phase + 0.25f);
    posture.neckPitch = 9 + 3 * wave(2 * phase - 0.55f);
    posture.headPitch = 2 + 2 * wave(2 * phase - 0.65f);
    posture.earsBack.fill(4 * wave(2 * phase - 0.8f));
    posture.tailLift = 0.25f * body.anatomy.tailLift;
    posture.tailSwing = body.anatomy.tailHabit == TailHabit::Wag ? 22 : 11;
    posture.tailPhase = phase;
}

void trot(const Body& body, float phase, Posture& posture) {
    const float bounce = wave(2 * phase - 0.62f);
    posture.shift.y = (-0.012f + 0.024f * bounce) * body.legLength();
    posture.roll = 1.5f * wave(phase);
    posture.bend = 2.5f * body.anatomy.suppleness * wave(phase + 0.25f);
    posture.neckPitch = 7 + 2.5f * wave(2 * phase - 0.3f);
    posture.headPitch = 1.5f * wave(2 * phase - 0.4f);
    posture.earsBack.fill(6 + 7 * wave(2 * phase - 0.85f));
    posture.tailLift = 0.8f * body.anatomy.tailLift + 5 * wave(2 * phase - 0.85f);
    posture.tailSwing = body.anatomy.tailHabit == TailHabit::Wag ? 26 : 9;
    posture.tailPhase = phase;
    posture.jaw = body.anatomy.pants ? 13 + 2 * bounce : 0;
}

void gallop(const Body& body, float phase, Posture& posture) {
    const Anatomy& anatomy = body.anatomy;
    const bool bounds = anatomy.feet == Feet::Paws;
    // Paws leave the ground twice in a stride, stretched out and gathered; hooves once.
    const float height = bounds ? -0.025f + 0.035f * wave(2 * phase - 0.55f) : -0.03f + 0.05f * wave(phase - 0.62f);
    posture.pitch = (bounds ? 6.0f : 5.0f) * wave(phase - (bounds ? 0.45f : 0.35f));
    posture.arch = (2 + 11 * anatomy.suppleness) * (0.25f + wave(phase - 0.63f));
    const float halfTrunk = glm::distance(anatomy.hips, anatomy.chest) / 2;
    posture.shift.y =
        height * body.legLength() + halfTrunk * std::sin(glm::radians(posture.pitch - 0.5f * posture.arch));
    posture.neckPitch = 20 - 0.7f * (posture.pitch + posture.arch) + 5 * wave(phase - 0.35f);
    posture.headPitch = -4 + 3 * wave(phase - 0.45f);
    posture.earsBack.fill(28 + 8 * wave(phase - 0.6f));
    posture.tailLift = anatomy.tailLift + posture.arch + 12 * wave(phase - 0.5f);
    posture.tailSwing = anatomy.tailHabit == TailHabit::Wag ? 14 : 6;
    posture.tailPhase = phase;
    posture.jaw = anatomy.pants ? 18 + 4 * wave(phase) : 0;
}

void birdWalk(const Body& body, float phase, Posture& posture) {
    // The head holds still in the world and then darts ahead, once for each step.
    const float dart = wave(2 * phase) + 0.35f * wave(4 * phase);
    posture.shift = Vec3(0.04f * wave(phase - 0.05f), -0.03f + 0.015f * wave(2 * phase - 0.35f), 0) * body.legLength();
    posture.roll = -(9 - 7 * body.anatomy.suppleness) * wave(phase - 0.05f);
    posture.pitch = 3;
    posture.neckPitch = 6 - 16 * body.anatomy.suppleness * dart;
    posture.tailSwing = 12;
    posture.tailPhase = phase;
}

void birdRun(const Body& body, float phase, Posture& posture) {
    posture.shift = Vec3(0.03f * wave(phase + 0.05f), -0.04f + 0.04f * wave(2 * phase - 0.6f), 0) * body.legLength();
    posture.roll = -6 * wave(phase + 0.05f);
    posture.pitch = 13;
    posture.neckPitch = 16 + 4 * wave(2 * phase);
    posture.wings = 62 + 32 * wave(phase);
    posture.jaw = 10;
    posture.tailSwing = 10;
    posture.tailPhase = phase;
}

using Carriage = void (*)(const Body&, float, Posture&);

Motion gait(const Body& body, std::string name, float speed, const Footwork& footwork, Carriage carriage) {
    const Stride stride = strideAt(body, footwork, speed);
    const auto posture = [&body, stride, carriage](float phase) {
        Posture result;
        carriage(body, phase, result);
        for (std::size_t i = 0; i < body.legs.size(); ++i) {
            result.steps[i] = stepAt(body, body.legs[i], stride, glm::fract(phase - stride.footwork.landings[i]));
        }
        return result;
    };
    return {std::move(name), stride.length / speed, kFrames, speed, posture};
}

} // namespace

std::vector<Motion> gaitMotions(const Body& body) {
    const Anatomy& anatomy = body.anatomy;
    if (body.bird()) {
        return {gait(body, "walk", anatomy.walkSpeed, kBirdWalk, birdWalk),
                gait(body, "run", anatomy.runSpeed, kBirdRun, birdRun)};
    }
    std::vector<Motion> motions{gait(body, "walk", anatomy.walkSpeed, kWalk, walk)};
    if (anatomy.trotSpeed > 0) {
        motions.push_back(gait(body, "trot", anatomy.trotSpeed, kTrot, trot));
    }
    const Footwork& footwork = anatomy.feet == Feet::Paws ? kRotaryGallop : kTransverseGallop;
    motions.push_back(gait(body, "run", anatomy.runSpeed, footwork, gallop));
    return motions;
}

} // namespace kke::creature
