#pragma once

// A source-filter voice: vocal folds that pulse, and a mouth whose resonances (formants) shape the pulses.

#include "audio/synth/Signal.h"

#include <array>

namespace kke::synth {

inline constexpr std::size_t kFormants = 4;

struct MouthShape {
    float at = 0;                         ///< 0..1 through the call.
    std::array<float, kFormants> hertz{}; ///< The formants, lowest first.
    float open = 1;                       ///< 0..1; a closed mouth muffles the higher formants.
};

/// One breath of an animal's voice. Contours run over 0..1.
struct Call {
    float seconds = 0.5f;
    Contour pitch = 200; ///< Hz
    Contour loudness = {{0, 0}, {0.1f, 1}, {0.7f, 0.9f}, {1, 0}};
    std::vector<MouthShape> mouth;
    std::array<float, kFormants> formantGains{1, 0.8f, 0.5f, 0.3f};
    float sharpness = 6;       ///< The formants' quality factor.
    float brightness = 2000;   ///< Hz over which the harmonics fall to 1/e. Above 3000 they alias.
    float jitter = 0.01f;      ///< How much one pulse's length differs from the next one's.
    float shimmer = 0.08f;     ///< The same for their strength.
    Contour growl = 0;         ///< 0..1: weakens every second pulse, which adds a rough octave below.
    Contour breath = 0.1f;     ///< 0..1: the share of noise.
    Contour tremble = 0;       ///< 0..1: the depth of the bleat or quaver.
    float trembleRate = 10;    ///< Hz
    float trembleBend = 0.05f; ///< The share by which a full tremble moves the pitch.
};

/// Voices a call at a loudness of 1. Its length, pitch and mouth vary a little with `random`.
[[nodiscard]] Signal utter(const Call& call, Random& random);

} // namespace kke::synth
