#pragma once

// A pose in an animator's terms. All zeros is the standing pose. Angles are in degrees; a positive pitch tips the nose
// down, a positive yaw turns it to the left.

#include "assets/creature/Anatomy.h"

namespace kke::creature {

struct Step {
    Vec3 offset{0}; ///< m: the toe, from where it stands.
    float tip = 0;  ///< How far the foot has rolled forward over its toe.
    float fold = 0; ///< How far the wrist or hock is drawn up.
    float free = 0; ///< 0..1: at 0 the toe is exactly at `offset`; at 1 it may fall short when the leg is stretched.
};

struct Posture {
    Vec3 shift{0};   ///< m, of the hips.
    float pitch = 0; ///< Of the whole body, about the hips.
    float roll = 0;
    float arch = 0;   ///< Rounds the back.
    float bend = 0;   ///< Curves it to the left.
    float breath = 0; ///< -1..1

    float neckPitch = 0;
    float neckYaw = 0;
    float neckStretch = 0; ///< As a fraction of its length.
    float headPitch = 0;   ///< Against the horizon, whatever body and neck do.
    float headYaw = 0;
    float headRoll = 0;
    float jaw = 0;
    float chew = 0;  ///< The jaw's yaw.
    float blink = 0; ///< 0..1
    std::array<float, 2> earsBack{};
    float wings = 0; ///< How far they are raised.

    float tailLift = 0;
    float tailSwing = 0; ///< To each side.
    float tailPhase = 0; ///< Turns. The swing runs down the tail as a wave.

    std::array<Step, 4> steps{}; ///< As Body::legs.
    bool lying = false;          ///< Legs and tail are laid on the ground, whatever `steps` say.
};

[[nodiscard]] Pose poseOf(const Body& body, const Posture& posture);

/// Lowers the head of a standing creature: by 1 the neck is right down, and up to 2 the shoulders follow. Below 0 it
/// rises.
void stoop(const Body& body, float amount, Posture& posture);

/// The amount of stoop, -1..2, that brings the muzzle nearest to a height.
[[nodiscard]] float stoopFor(const Body& body, float muzzleHeight);

} // namespace kke::creature
