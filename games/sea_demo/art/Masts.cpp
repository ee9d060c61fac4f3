#include "art/Masts.h"

#include <algorithm>

namespace sea::art {
namespace {

constexpr float kMastReach = 1.3f; // m from its axis within which a thing is on a mast.

Masts nearestMast(const ShipClass& ship, float z) {
    Masts masts;
    const auto nearest = std::ranges::min_element(ship.masts, {}, [&](Mast mast) { return std::abs(mast.z - z); });
    return ship.masts.empty() ? masts : masts.set(nearest - ship.masts.begin());
}

/// A stay between two masts hangs from both.
Masts mastsOf(const Piece& rope, std::span<const Pole> poles) {
    Masts masts = nearestPole(poles, rope.farthest(kke::kUp)).falls;
    for (const Corner& corner : rope.corners) {
        const Vec3 at = corner.vertex.position;
        const Pole& pole = nearestPole(poles, at);
        if (pole.distanceTo(at) < kMastReach && at.y > glm::mix(pole.foot.y, pole.top, 0.25f)) {
            masts |= pole.falls;
        }
    }
    return masts;
}

/// The end that is nearest to a spar or a sail goes where that goes, and the whole rope falls with it.
void tieEnd(Piece& rope, const Pieces& pieces, Rig& rig) {
    constexpr float kKnot = 0.3f; // m
    const Corner* cleat = nullptr;
    float least = kKnot;
    const Segment line = rope.axis();
    for (const Piece& other : pieces) {
        if (other.kind != Kind::Yard && other.kind != Kind::Gaff && other.kind != Kind::Sail) {
            continue;
        }
        for (const Corner& corner : other.corners) {
            const Vec3 at = corner.vertex.position;
            if (const float gap = std::min(glm::distance(at, line.from), glm::distance(at, line.to)); gap < least) {
                least = gap;
                cleat = &corner;
            }
        }
    }
    if (cleat == nullptr) {
        return;
    }
    rope.bind(rig.still(rig.mastsOf(cleat->skin.joints[0])));
    for (Corner& corner : rope.corners) {
        if (glm::distance(corner.vertex.position, cleat->vertex.position) < 2 * kKnot) {
            corner.skin = cleat->skin;
        }
    }
}

/// The mast's own paint outside, and a crown of pale splinters within.
Piece stumpOf(const Pole& pole, const ShipClass& ship) {
    constexpr std::array kHeights{1.0f, 0.55f, 0.8f, 0.5f, 1.2f, 0.6f, 0.9f, 0.45f};
    const float base = std::max(pole.foot.y, ship.deck());
    const float height = 0.11f * (pole.top - base);
    const auto rim = [&](std::size_t corner, float share) {
        const Vec3 out = kke::directionFromYaw(360.0f * static_cast<float>(corner) / kHeights.size()) * pole.radius;
        const float y = glm::mix(pole.foot.y, base + height * kHeights[corner % kHeights.size()], share);
        return kke::atHeight(kke::onGround(pole.foot + out), y);
    };
    Piece stump{.kind = Kind::Fitting};
    const auto add = [&](Corner paint, Vec3 a, Vec3 b, Vec3 c) {
        paint.vertex.normal = kke::normalizeOr(glm::cross(b - a, c - a), kke::kUp);
        paint.vertex.occlusion = 0.8f;
        for (const Vec3 position : {a, b, c}) {
            paint.vertex.position = position;
            stump.corners.push_back(paint);
        }
    };
    const Corner raw{.vertex = {.color = Vec4(kke::colorFromHex(0xe6c88f), 1)}};
    for (std::size_t side = 0; side < kHeights.size(); ++side) {
        add(pole.paint, rim(side, 0), rim(side + 1, 0), rim(side + 1, 1));
        add(pole.paint, rim(side, 0), rim(side + 1, 1), rim(side, 1));
        add(raw, rim(side, 1), rim(side + 1, 1), kke::atHeight(kke::onGround(pole.foot), base + height * 0.5f));
    }
    return stump;
}

} // namespace

std::vector<Pole> findPoles(Pieces& pieces, const ShipClass& ship) {
    std::vector<Pole> poles;
    for (const Piece& mast : take(pieces, Kind::Mast)) {
        for (Piece& island : mast.islands()) {
            const Bounds box = island.bounds();
            const Vec3 size = box.size();
            const Pole pole{.foot = {box.center().x, box.min.y, box.center().z},
                            .top = box.max.y,
                            .radius = std::min({size.x / 2, size.z / 2, 0.06f * ship.size.x}),
                            .falls = nearestMast(ship, box.center().z),
                            .paint = island.corners[0]};
            if (size.x > 6 * std::max(size.y, size.z)) {
                island.kind = Kind::Yard;
            } else if (size.y > 0.15f * ship.length() && size.y > 2 * size.z) {
                const auto same = std::ranges::find_if(
                    poles, [&](const Pole& known) { return known.distanceTo(pole.foot) < kMastReach; });
                Pole& whole = same != poles.end() ? *same : poles.emplace_back(pole);
                const float top = std::max(whole.top, pole.top);
                whole = pole.foot.y < whole.foot.y ? pole : whole;
                whole.top = top;
            }
            pieces.push_back(std::move(island));
        }
    }
    if (poles.empty()) {
        for (const Mast& mast : ship.masts) {
            poles.push_back({.foot = {0, ship.deck(), mast.z}, .top = mast.top, .falls = nearestMast(ship, mast.z)});
        }
    }
    poles.resize(std::max<std::size_t>(poles.size(), 1));
    return poles;
}

const Pole& nearestPole(std::span<const Pole> poles, Vec3 point) {
    return *std::ranges::min_element(poles, {}, [&](const Pole& pole) { return pole.distanceTo(point); });
}

void rigMasts(Pieces& pieces, std::span<const Pole> poles, const ShipClass& ship, Rig& rig) {
    for (const Kind kind : {Kind::Mast, Kind::Rigging, Kind::Sheet}) {
        for (const Piece& piece : take(pieces, kind)) {
            for (Piece& island : piece.islands()) {
                island.bind(rig.still(mastsOf(island, poles)));
                if (kind == Kind::Sheet) {
                    tieEnd(island, pieces, rig);
                }
                pieces.push_back(std::move(island));
            }
        }
    }
    for (const Pole& pole : poles) {
        if (pole.falls.any() && pole.radius > 0) {
            pieces.push_back(stumpOf(pole, ship));
            pieces.back().bind(rig.add({.masts = pole.falls, .stump = true}));
        }
    }
}

} // namespace sea::art
