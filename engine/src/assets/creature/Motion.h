#pragma once

#include "assets/creature/Posture.h"

#include <kke/anim/Clip.h>

#include <functional>
#include <string>
#include <vector>

namespace kke::creature {

/// A clip before it is cut into keys.
struct Motion {
    std::string name;
    float seconds = 1;
    int frames = 30;
    float groundSpeed = 0;
    std::function<Posture(float)> posture; ///< At a phase, 0..1. It is the same at both ends.
};

/// Walk, then trot if it has one, then run. They refer to `body`.
[[nodiscard]] std::vector<Motion> gaitMotions(const Body& body);

/// Idle, eat, drink, sniff, alert, rest, bark and attack. They refer to `body`.
[[nodiscard]] std::vector<Motion> actionMotions(const Body& body);

/// Every motion as keyframes.
[[nodiscard]] std::vector<Clip> buildClips(const Body& body);

/// Keyframes through two or more evenly spaced poses.
[[nodiscard]] std::vector<BoneTrack> tracksOf(const Skeleton& skeleton, const std::vector<Pose>& frames, float seconds);

/// A sine of period 1.
[[nodiscard]] float wave(float turns);

/// 0 outside `from`..`to` and 1 between, with smooth sides that are each `edge` long.
[[nodiscard]] float during(float phase, float from, float to, float edge);

/// A smooth bump from 0 to 1 and back.
[[nodiscard]] float pulse(float phase, float from, float to);

} // namespace kke::creature
