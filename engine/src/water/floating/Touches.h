#pragma once

// Where floaters meet one another and the land, and the impulses that keep them apart.

#include "water/floating/Floater.h"

namespace kke::floating {

/// A place where `a` touches `b`, or could within this tick.
struct Touch {
    Floater* a = nullptr;
    Floater* b = nullptr; ///< Null for the land.
    Vec3 position{0};
    Vec3 normal{0, 1, 0};     ///< The way that `a` is pushed.
    float gap = 0;            ///< m; below 0 in an overlap.
    float fastest = kFastest; ///< m/s at which they may close, however wide the gap.
    float recovery = 3;       ///< m/s, at most, at which an overlap is undone.
    float friction = 0;
    bool level = false; ///< It acts at the height of each centre of mass, so that it turns a hull but cannot trip it.
};

void findCapsuleTouches(std::span<Floater> floaters, std::vector<Touch>& touches);
void findLandTouches(Floater& floater, const Seabed& seabed, float seaLevel, std::vector<Touch>& touches);

/// Changes the floaters' movement and recovery. Returns a contact for each touch that had to push.
[[nodiscard]] std::vector<FloaterContact> resolve(std::span<const Touch> touches);

} // namespace kke::floating
