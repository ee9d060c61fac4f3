#include "art/Fit.h"

#include <algorithm>

namespace sea::art {
namespace {

/// The hull's shell, without what is nailed to it: the islands that are nearly as long as the longest.
Piece shellOf(const Pieces& pieces) {
    Piece hull;
    for (const Piece& piece : pieces) {
        if (piece.kind == Kind::Hull) {
            hull.append(piece);
        }
    }
    const float length = hull.bounds().size().z;
    Piece shell;
    for (const Piece& island : hull.islands()) {
        if (island.bounds().size().z > 0.6f * length) {
            shell.append(island);
        }
    }
    return shell.corners.empty() ? hull : shell;
}

/// The top of the sides, amidships.
float railOf(const Piece& shell) {
    const Bounds box = shell.bounds();
    float rail = box.min.y;
    for (const Corner& corner : shell.corners) {
        const Vec3 offset = glm::abs(corner.vertex.position - box.center());
        if (offset.z < 0.15f * box.size().z && offset.x > 0.35f * box.size().x) {
            rail = std::max(rail, corner.vertex.position.y);
        }
    }
    return rail > box.min.y + 0.2f * box.size().y ? rail : box.max.y;
}

/// Stretches what stands above the hull towards the height of the class's masts, as far as still looks right.
void raiseMasts(Pieces& pieces, float hullTop, const ShipClass& ship) {
    Bounds masts;
    for (const Piece& piece : pieces) {
        masts.include(piece.kind == Kind::Mast ? piece.bounds() : Bounds());
    }
    if (ship.masts.empty() || masts.max.y < hullTop + 1) {
        return;
    }
    const float wanted = std::ranges::max(ship.masts, {}, &Mast::top).top;
    const float stretch = glm::clamp((wanted - hullTop) / (masts.max.y - hullTop), 0.7f, 1.5f);
    for (Piece& piece : pieces) {
        for (Corner& corner : piece.corners) {
            corner.vertex.position.y += (stretch - 1) * std::max(corner.vertex.position.y - hullTop, 0.0f);
        }
    }
}

} // namespace

void freeMasts(Pieces& pieces) {
    const Bounds shell = shellOf(pieces).bounds();
    for (const Piece& hull : take(pieces, Kind::Hull)) {
        for (Piece& island : hull.islands()) {
            if (const Bounds box = island.bounds(); box.max.y > shell.max.y + 0.4f * shell.size().y) {
                island.kind = std::max(box.size().x, box.size().z) < 0.2f * box.size().y ? Kind::Mast : Kind::Rigging;
            }
            pieces.push_back(std::move(island));
        }
    }
}

void fitToClass(Pieces& pieces, const ShipClass& ship) {
    const Piece shell = shellOf(pieces);
    if (shell.corners.empty()) {
        return;
    }
    const Bounds box = shell.bounds();
    const Vec3 size = glm::max(Vec3(box.size().x, railOf(shell) - box.min.y, box.size().z), 1e-5f);
    const Vec3 keel(box.center().x, box.min.y, box.center().z);
    const Vec3 wantedKeel(0, -ship.deck(), 0);
    kke::Transform fit{.scale = (ship.size + Vec3(0, ship.rail, 0)) / size};
    fit.position = wantedKeel - keel * fit.scale;

    constexpr float kTolerance = 0.15f;
    const bool fitsAlready = glm::all(glm::lessThan(glm::abs(fit.scale - 1.0f), Vec3(kTolerance))) &&
                             glm::all(glm::lessThan(glm::abs(keel - wantedKeel), ship.size * kTolerance));
    fit = fitsAlready ? kke::Transform() : fit;
    fit.position.y += ship.look.lift;
    for (Piece& piece : pieces) {
        piece.transform(fit.matrix());
    }
    if (!fitsAlready) {
        raiseMasts(pieces, box.transformed(fit.matrix()).max.y, ship);
    }
}

} // namespace sea::art
