#pragma once

#include "physics/locomotion/Collider.h"
#include "physics/locomotion/Passage.h"

namespace kke::locomotion {

/// A vault or a climb that is under way.
struct Crossing {
    Route route;
    Passage passage;
    Vec3 anchor{0}; ///< Where the ledge's body was when the route was found. The route moves with it.
    float startYaw = 0;
    float elapsed = 0; ///< s
    Vec3 shift{0};     ///< How far it has moved with the ledge.
    bool carried = true;

    /// Moves the character on by a tick.
    void advance(Collider& collider);

    [[nodiscard]] bool isOver() const { return elapsed > passage.duration() - kTickSeconds / 2; }
    [[nodiscard]] float progress() const { return isOver() ? 1 : elapsed / passage.duration(); }

    /// Where it is now.
    [[nodiscard]] Ledge ledge() const;

    /// It squares up to the face, and in a vault turns back the way it was going as it comes down.
    [[nodiscard]] float yaw(float squareUpTime) const;
};

} // namespace kke::locomotion
