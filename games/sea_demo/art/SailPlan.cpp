// Which spar, bundle and emblem goes with which sail, and which sails are set at half canvas.

#include "art/Sail.h"

#include <algorithm>

namespace sea::art {
namespace {

struct Suit {
    Sail sail;
    Piece cloth;
    Pieces gear;
};

/// Small islands of a sail, such as the bands on its yards, keep their shape as a gaff does.
Suit suitOf(const Piece& whole, std::span<const Pole> poles) {
    Pieces islands = whole.islands();
    Suit suit{.sail = Sail(islands[0], poles), .cloth = {.kind = Kind::Sail}};
    const float height = islands[0].bounds().size().y;
    for (Piece& island : islands) {
        if (island.bounds().size().y < 0.15f * height) {
            island.kind = Kind::Gaff;
            suit.gear.push_back(std::move(island));
        } else {
            suit.cloth.append(island);
        }
    }
    return suit;
}

Suit& suitFor(const Piece& gear, std::vector<Suit>& suits) {
    const Bounds box = gear.bounds();
    const bool isAthwart = box.size().x > box.size().z;
    return *std::ranges::min_element(suits, {}, [&](const Suit& suit) {
        constexpr float kWrongWay = 1000;
        float gap = kke::kInfinity;
        for (const Corner& corner : suit.cloth.corners) {
            gap = std::min(gap, glm::distance(corner.vertex.position, box.center()));
        }
        return gap + (isAthwart == (suit.sail.cut == Sail::Cut::Square) ? 0 : kWrongWay);
    });
}

/// At half canvas a mast with several square sails sets the second from the deck, and every other jib is set.
void planCanvas(std::vector<Suit>& suits) {
    for (Suit& suit : suits) {
        int alike = 0;
        int below = 0;
        for (const Suit& other : suits) {
            if (other.sail.cut == suit.sail.cut && other.sail.pole.foot == suit.sail.pole.foot) {
                ++alike;
                below += other.sail.center.y < suit.sail.center.y ? 1 : 0;
            }
        }
        if (alike > 1) {
            suit.sail.setBetween = below % 2 == 1 ? Vec2(0, 0.5f) : Vec2(0.5f, 1);
        }
    }
}

Rig::Motion motionOf(const Piece& gear, const Sail& sail) {
    const Segment axis = gear.axis();
    if (gear.kind == Kind::Furl) {
        return [=](const Moment& moment, std::span<Mat4> joints) {
            joints[0] = sail.trim(moment) * scaleAbout(axis, std::sqrt(1 - sail.spread(moment)));
        };
    }
    if (gear.kind == Kind::Gaff) {
        // Each point moves as the nearest point of the spar's axis does, so that the spar stays as thick as it was.
        const bool isLong = glm::distance(axis.from, axis.to) > 0.25f * glm::distance(sail.center, gear.center()) + 1;
        const Mat4 ontoAxis =
            isLong ? scaleAbout(axis, 0) : kke::Transform{.position = gear.center(), .scale = Vec3(0)}.matrix();
        return [=](const Moment& moment, std::span<Mat4> joints) {
            joints[0] = sail.trim(moment) * (Mat4(1) + (sail.furl(moment) - Mat4(1)) * ontoAxis);
        };
    }
    return [=](const Moment& moment, std::span<Mat4> joints) { joints[0] = sail.trim(moment); };
}

void bindSuit(Suit& suit, Pieces& pieces, Rig& rig) {
    Sail& sail = suit.sail;
    for (const Piece& gear : suit.gear) {
        sail.turns = sail.turns || gear.kind == Kind::Yard || gear.kind == Kind::Gaff;
        sail.leastSpread = gear.kind == Kind::Furl ? 0.01f : sail.leastSpread;
    }
    const Presence presence{.masts = sail.pole.falls};
    const std::uint16_t first = rig.add(
        presence, Sail::kJoints, [sail](const Moment& moment, std::span<Mat4> joints) { sail.pose(moment, joints); });
    sail.bind(suit.cloth, first);
    pieces.push_back(std::move(suit.cloth));
    for (Piece& gear : suit.gear) {
        if (gear.kind == Kind::Emblem) {
            sail.sewOn(gear, first);
        } else {
            gear.bind(rig.add(presence, 1, motionOf(gear, sail)));
        }
        pieces.push_back(std::move(gear));
    }
}

} // namespace

void rigSails(Pieces& pieces, std::span<const Pole> poles, Rig& rig) {
    std::vector<Suit> suits;
    for (const Piece& piece : take(pieces, Kind::Sail)) {
        for (const Piece& thing : piece.things()) {
            suits.push_back(suitOf(thing, poles));
        }
    }
    for (const Kind kind : {Kind::Yard, Kind::Gaff, Kind::Furl, Kind::Emblem}) {
        for (Piece& piece : take(pieces, kind)) {
            if (suits.empty()) {
                piece.kind = Kind::Rigging;
                pieces.push_back(std::move(piece));
                continue;
            }
            for (Piece& gear : kind == Kind::Emblem ? Pieces{piece} : piece.things()) {
                suitFor(gear, suits).gear.push_back(std::move(gear));
            }
        }
    }
    planCanvas(suits);
    for (Suit& suit : suits) {
        bindSuit(suit, pieces, rig);
    }
}

} // namespace sea::art
