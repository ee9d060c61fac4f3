#include "view/AimView.h"

#include <cmath>

namespace sea {
namespace {

using kke::Vec3;

constexpr int kDashes = 22;
constexpr int kRingSides = 32;

/// s of flight.
float endOf(const Arc& arc, const Sea& sea, const Aim& aim) {
    const float reach = glm::length(kke::onGround(aim.mark - arc.origin)) / glm::length(kke::onGround(arc.velocity));
    const float last = aim.target ? reach : arc.secondsToFallTo(0);
    for (int step = 1; step < 200; ++step) {
        const float seconds = last * static_cast<float>(step) / 200;
        if (const Vec3 point = arc.at(seconds); point.y < sea.seabed->height(kke::onGround(point))) {
            return seconds;
        }
    }
    return last;
}

void addBothSides(kke::TriangleMesh& mesh, Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    mesh.addQuad(a, b, c, d);
    mesh.addQuad(d, c, b, a);
}

/// It thickens with distance, so that it looks about as wide all along.
void addArc(kke::TriangleMesh& mesh, const Arc& arc, float seconds, Vec3 shift, float nearWidth) {
    const Vec3 across = kke::normalizeOr(glm::cross(arc.velocity, kke::kUp), {1, 0, 0});
    const auto pointAt = [&](float share) { return arc.at(seconds * share) + shift * (1 - share); };
    for (int dash = 0; dash < kDashes; ++dash) {
        const Vec3 from = pointAt(static_cast<float>(dash) / kDashes);
        const Vec3 to = pointAt((static_cast<float>(dash) + 0.65f) / kDashes);
        const float half = nearWidth + 0.0022f * glm::distance(from, arc.origin);
        for (const Vec3 way : {across * half, kke::kUp * half}) {
            addBothSides(mesh, from - way, from + way, to + way, to - way);
        }
    }
}

/// With a low wall, which shows from far off where a flat ring would not.
void addRing(kke::TriangleMesh& mesh, const Sea& sea, Vec3 middle, float radius) {
    const auto rim = [&](int side, float share) {
        const Vec3 point =
            middle + kke::directionFromYaw(360.0f * static_cast<float>(side) / kRingSides) * (radius * share);
        return Vec3(point.x, std::max(sea.waterAt(point), sea.seabed->height(kke::onGround(point))) + 0.2f, point.z);
    };
    const Vec3 wall = kke::kUp * std::min(0.07f * radius, 0.6f);
    for (int side = 0; side < kRingSides; ++side) {
        const Vec3 from = rim(side, 1);
        const Vec3 to = rim(side + 1, 1);
        addBothSides(mesh, from, to, rim(side + 1, 0.88f), rim(side, 0.88f));
        addBothSides(mesh, from, to, to + wall, from + wall);
    }
}

} // namespace

void drawAim(kke::DrawList& draws, const Sea& sea, const Ship& ship, const Aim& aim, Vec3 shift) {
    const Arc arc = arcOf(sea, ship, aim);
    const float seconds = endOf(arc, sea, aim);
    const Vec3 end = arc.at(seconds);
    const Ship* target = sea.find(aim.target);
    kke::TriangleMesh mesh;
    addArc(mesh, arc, seconds, shift, 0.0025f * ship.kind->length());
    addRing(mesh, sea, end,
            std::max(1.5f + 0.045f * glm::distance(end, arc.origin),
                     target != nullptr ? 0.62f * target->kind->length() : 0));
    const Vec3 color = kke::colorFromHex(aim.target ? 0xff6a4d : 0xffe9b0);
    draws.addMesh(mesh, {color, ship.battery(aim.side).loaded() ? 0.7f : 0.3f});
}

} // namespace sea
