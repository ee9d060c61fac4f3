#include "art/Gear.h"

#include <algorithm>
#include <map>
#include <numbers>

namespace sea::art {
namespace {

using kke::kUp;

/// Radians round the stroke: the blades go in at 0 and come out at pi.
float strokeAngle(const Moment& moment) {
    return 2 * std::numbers::pi_v<float> * glm::fract(moment.pose.stroke);
}

/// Each island goes with the nearest muzzle, so a part may hold one gun or all of them.
void rigGuns(Pieces& pieces, const ShipClass& ship, Rig& rig) {
    const float travel = 0.12f + 0.1f * ship.size.x;
    std::map<std::pair<Side, std::size_t>, Piece> guns;
    for (const Piece& piece : take(pieces, Kind::Gun)) {
        for (const Piece& island : piece.islands()) {
            const Vec3 at = island.center();
            const auto nearest = std::ranges::min_element(
                ship.guns, {}, [&](Vec3 muzzle) { return std::hypot(muzzle.y - at.y, muzzle.z - at.z); });
            guns[{at.x > 0 ? Side::Port : Side::Starboard, nearest - ship.guns.begin()}].append(island);
        }
    }
    for (auto& [which, gun] : guns) {
        gun.kind = Kind::Gun;
        gun.bind(rig.add({}, 1, [which, travel](const Moment& moment, std::span<Mat4> joints) {
            const float recoil = moment.pose.recoil[static_cast<std::size_t>(which.first)][which.second];
            joints[0][3].x = -signOf(which.first) * travel * recoil;
        }));
        pieces.push_back(std::move(gun));
    }
}

struct Oar {
    Segment loom; ///< From the handle to the rowlock.
    std::uint16_t joint = 0;
};

/// A blade that is an island of its own belongs to the shaft that points at it.
Pieces oarsOf(const Piece& piece) {
    Pieces oars;
    for (Piece& island : piece.islands()) {
        const Vec3 at = island.center();
        const auto shaft = std::ranges::find_if(oars, [&](const Piece& oar) {
            const Segment axis = oar.axis();
            const float aside = glm::length(glm::cross(at - axis.from, axis.direction()));
            return at.x * oar.center().x > 0 && aside < 0.1f * glm::distance(axis.from, axis.to);
        });
        if (shaft != oars.end()) {
            shaft->append(island);
        } else {
            oars.push_back(std::move(island));
        }
    }
    return oars;
}

/// It turns where it crosses the boat's side.
Oar rigOar(Piece& piece, const Piece& hull, const ShipClass& ship, Rig& rig) {
    Segment axis = piece.axis();
    if (std::abs(axis.from.x) > std::abs(axis.to.x)) {
        std::swap(axis.from, axis.to);
    }
    float halfBeam = 0;
    for (const Corner& corner : hull.corners) {
        if (std::abs(corner.vertex.position.z - axis.from.z) < 0.1f * ship.length()) {
            halfBeam = std::max(halfBeam, std::abs(corner.vertex.position.x));
        }
    }
    const float inboard =
        (0.92f * halfBeam - std::abs(axis.from.x)) / std::max(std::abs(axis.to.x - axis.from.x), 0.01f);
    const Vec3 rowlock = glm::mix(axis.from, axis.to, glm::clamp(inboard, 0.1f, 0.6f));
    const float reach = std::max(glm::distance(rowlock, axis.to), 0.01f);
    const auto pitchFor = [=](float height) {
        return glm::degrees(std::asin(glm::clamp((height - rowlock.y) / reach, -0.9f, 0.9f)));
    };
    const float side = axis.to.x > 0 ? 1 : -1;
    const auto motion = [=](const Moment& moment, std::span<Mat4> joints) {
        const float angle = strokeAngle(moment);
        const float rowing = moment.pose.rowing;
        const float dipped = glm::smoothstep(-0.45f, 0.45f, std::sin(angle)) * rowing;
        const float pitch = pitchFor(glm::mix(0.75f * rowlock.y, -0.3f, dipped)) - pitchFor(axis.to.y);
        joints[0] = turnAbout(rowlock, kUp, -side * 27 * std::cos(angle) * rowing) *
                    turnAbout(rowlock, {0, 0, 1}, side * pitch);
    };
    const Oar oar{{axis.from, rowlock}, rig.add({}, 1, motion)};
    piece.bind(oar.joint);
    return oar;
}

/// A rower faces aft and leans from the seat. Hands go with the oar that they hold, and elbows half way.
void rigRower(Piece& rower, std::span<const Oar> oars, Rig& rig) {
    const Vec3 seat = rower.farthest(-kUp);
    const std::uint16_t body = rig.add({}, 1, [seat](const Moment& moment, std::span<Mat4> joints) {
        joints[0] = turnAbout(seat, {1, 0, 0}, -24 * std::cos(strokeAngle(moment)) * moment.pose.rowing);
    });
    rower.bind(body);
    for (Corner& corner : rower.corners) {
        for (const Oar& oar : oars) {
            const float held = 1 - glm::smoothstep(0.12f, 0.34f, oar.loom.distanceTo(corner.vertex.position));
            if (held > corner.skin.weights.y) {
                corner.skin = {.joints = {body, oar.joint, body, body}, .weights = {1 - held, held, 0, 0}};
            }
        }
    }
}

void rigHelm(Piece& piece, Rig& rig) {
    const bool isWheel = piece.kind == Kind::Wheel;
    const Bounds box = piece.bounds();
    Vec3 pivot = box.center();
    if (!isWheel) { // The blade's forward edge: a tiller reaches farther, but higher up.
        pivot.z = box.min.z;
        for (const Corner& corner : piece.corners) {
            pivot.z = corner.vertex.position.y < pivot.y ? std::max(pivot.z, corner.vertex.position.z) : pivot.z;
        }
    }
    piece.bind(rig.add({}, 1, [=](const Moment& moment, std::span<Mat4> joints) {
        joints[0] = turnAbout(pivot, isWheel ? Vec3(0, 0, 1) : kUp, (isWheel ? 200.0f : 28.0f) * moment.pose.rudder);
    }));
}

} // namespace

void rigGear(Pieces& pieces, const Piece& hull, const ShipClass& ship, Rig& rig) {
    rigGuns(pieces, ship, rig);
    std::vector<Oar> oars;
    for (const Piece& piece : take(pieces, Kind::Oar)) {
        for (Piece& oar : oarsOf(piece)) {
            oars.push_back(rigOar(oar, hull, ship, rig));
            pieces.push_back(std::move(oar));
        }
    }
    for (Piece& piece : pieces) {
        if (piece.kind == Kind::Rower) {
            rigRower(piece, oars, rig);
        } else if (piece.kind == Kind::Rudder || piece.kind == Kind::Wheel) {
            rigHelm(piece, rig);
        }
    }
}

} // namespace sea::art
