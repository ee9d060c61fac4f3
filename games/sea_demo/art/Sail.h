#pragma once

// One sail. It is laid flat, and five joints give it back its belly: one at the deepest point, which moves, and one for
// each edge, which only leans the normals.

#include "art/Belly.h"
#include "art/Masts.h"

namespace sea::art {

class Sail {
public:
    enum class Cut {
        Square, ///< It hangs across the ship, and is furled up to its yard.
        Gaff,   ///< It stands aft of a mast, and is lowered to its boom.
        Jib,    ///< It is rolled on its stay.
    };
    static constexpr std::size_t kJoints = 5;

    /// `cloth` is one island.
    Sail(const Piece& cloth, std::span<const Pole> poles);

    /// Flattens the cloth, or a thing that is sewn on it.
    void bind(Piece& piece, std::uint16_t firstJoint) const;

    /// Lays a flat thing in the plane of the flattened cloth.
    void sewOn(Piece& emblem, std::uint16_t firstJoint) const;

    void pose(const Moment& moment, std::span<Mat4> joints) const;

    /// From 0 when furled to 1.
    [[nodiscard]] float spread(const Moment& moment) const;

    /// The turn of its spars to the wind, and the shrinking of its cloth towards the edge where it is furled.
    [[nodiscard]] Mat4 trim(const Moment& moment) const;
    [[nodiscard]] Mat4 furl(const Moment& moment) const;

    Cut cut = Cut::Square;
    Pole pole;
    Vec3 center{0};
    Vec2 setBetween{0, 1};    ///< The ShipPose::canvas at which it starts to spread, and at which it is full.
    float leastSpread = 0.1f; ///< What is left of it when furled.
    bool turns = false;       ///< Without a spar that turns with it, it would come away from the mast.

private:
    /// From -1 to 1 across the sail.
    [[nodiscard]] Vec2 placeOf(Vec3 local) const;
    void bindCorner(Corner& corner, std::uint16_t firstJoint, bool isFlat) const;

    Mat4 m_toShip{1}; ///< X is along the edge where it is furled, Y away from that edge, and Z out of the cloth.
    Mat4 m_toLocal{1};
    Bounds m_box; ///< Local.
    Belly m_belly{{}};
    float m_deepest = 0; ///< m, as modelled, of either sign; 0 for a sail that was modelled flat.
    Segment m_hinge;
};

/// Binds sails, with their spars, bundles and emblems.
void rigSails(Pieces& pieces, std::span<const Pole> poles, Rig& rig);

} // namespace sea::art
