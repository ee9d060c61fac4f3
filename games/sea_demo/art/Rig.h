#pragma once

// Everything that moves on a ship is one skinned model, so a fleet of a class is one draw call. This holds its joints.

#include "art/Piece.h"

#include <functional>

namespace sea::art {

using Masts = std::bitset<ShipClass::kMaxMasts>;

/// A pose as the moving parts read it.
struct Moment {
    const ShipPose& pose;
    Vec3 downwind{0, 0, 1}; ///< Level in the ship's space, and of length 1.
    float breeze = 0;       ///< 0..1: from a calm to enough to fill a sail.

    /// A sine, which is as smooth hours in as at the start. `phase` is in radians.
    [[nodiscard]] float wave(float hertz, float phase) const;
};

/// When joints show. The rest shrink to a point.
struct Presence {
    Masts masts;        ///< They hang from all of these, and fall with the mast if it is one.
    bool stump = false; ///< They show in place of the mast.
    std::optional<Colours> only;
};

class Rig {
public:
    /// Fills in its joints' matrices, in the ship's space. They start as the identity.
    using Motion = std::function<void(const Moment&, std::span<Mat4>)>;

    /// Returns the first of the new joints. With no motion they keep still.
    std::uint16_t add(const Presence& presence, std::size_t count = 1, Motion motion = {});

    /// A joint that keeps still, shared by all that hang from the same masts.
    std::uint16_t still(Masts masts = {});

    [[nodiscard]] Masts mastsOf(std::uint16_t joint) const;
    [[nodiscard]] std::size_t jointCount() const { return m_jointCount; }

    /// Of the whole ship, or of one mast alone.
    [[nodiscard]] std::vector<Mat4> pose(const ShipPose& pose, std::optional<std::size_t> mast = {}) const;

private:
    struct Run {
        Presence presence;
        std::uint16_t first = 0;
        std::size_t count = 1;
        Motion motion;
    };

    std::vector<Run> m_runs;
    std::size_t m_jointCount = 0;
};

[[nodiscard]] Mat4 turnAbout(Vec3 point, Vec3 axis, float degrees);

/// Scales each point's distance from a line.
[[nodiscard]] Mat4 scaleAbout(const Segment& line, float scale);

} // namespace sea::art
