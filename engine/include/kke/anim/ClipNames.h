#pragma once

// Finds the clip for what a creature is doing, whatever its artist called it.
//
//     clipForAnim(model.clips, "run"); // "Run", "Armature|Gallop", "Sprint_Loop", else a walk, else a hop

#include <kke/anim/Clip.h>

#include <optional>
#include <span>
#include <string_view>

namespace kke {

struct ClipChoice {
    int clip = 0;
    bool standIn = false; ///< The model has no clip for the anim, and this is the nearest thing.
    bool hops = false;    ///< It is a jump that stands in for a gait.
};

/// Knows the usual other names and the stand-ins for idle, walk, trot, run, eat, drink, sniff, alert, rest, bark,
/// attack and jump. Any other anim is looked for by its own name. In the end everything falls back on idle; nothing is
/// returned when there is not even that.
[[nodiscard]] std::optional<ClipChoice> clipForAnim(std::span<const Clip> clips, std::string_view anim);

} // namespace kke
