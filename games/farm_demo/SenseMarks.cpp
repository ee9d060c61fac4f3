#include "SenseMarks.h"

#include "Drape.h"

namespace farm {
namespace {

using kke::kUp;
using kke::TriangleMesh;
using kke::Vec2;
using kke::Vec3;

constexpr float kLift = 0.05f; ///< m above the ground
constexpr float kDegreesASlice = 2.5f;
constexpr kke::UiColor kBlindColor{0x10202c};

kke::Vec4 paint(kke::UiColor color, float alpha) {
    const Vec3 bytes(color.rgb >> 16, color.rgb >> 8 & 0xff, color.rgb & 0xff);
    return {kke::linearFromSrgb(bytes / 255.0f), alpha};
}

/// The same point, with its Y counted from the ground.
Vec3 overGround(Vec3 point, const kke::GroundHeights& ground) {
    return point - kUp * ground.at(kke::onGround(point));
}

/// A stripe on the ground with a low fin along it, which still shows when the stripe is seen edge on.
void addStripe(TriangleMesh& mesh, Vec3 from, Vec3 to, float width, float height) {
    const Vec3 across = glm::cross(to - from, kUp);
    if (const float length = glm::length(across); length > 1e-4f) {
        const Vec3 side = across * (width / 2 / length);
        mesh.addQuad(from - side, from + side, to + side, to - side);
        mesh.addQuad(from, to, to + kUp * height, from + kUp * height);
    }
}

/// `filled` is the share of each piece that is drawn: below 1, the ring is dashed.
TriangleMesh ringOf(Vec3 middle, float radius, float width, float height, float filled = 1) {
    const int pieces = std::clamp(static_cast<int>(radius * 7), 32, 160);
    const auto at = [&](float piece) {
        return middle + kke::directionFromYaw(piece * 360 / static_cast<float>(pieces)) * radius + kUp * kLift;
    };
    TriangleMesh ring;
    for (int piece = 0; piece < pieces; ++piece) {
        addStripe(ring, at(static_cast<float>(piece)), at(static_cast<float>(piece) + filled), width, height);
    }
    return ring;
}

void drawSight(kke::DrawList& draws, const kke::Explanation& why, const Stance& stance, const kke::Level& level) {
    const kke::GroundHeights& ground = level.scene().ground.surface();
    const kke::RayCaster rays = level.rayCaster();
    const Vec3 foot = overGround(stance.position, ground) + kUp * kLift;
    const int slices = std::max(static_cast<int>(why.fov / kDegreesASlice), 1);
    TriangleMesh whole;
    TriangleMesh sharp; // The near half, where sight is at its full strength.
    TriangleMesh rim;
    Vec3 lastFar = foot;
    Vec3 lastNear = foot;
    for (int slice = 0; slice <= slices; ++slice) {
        const float share = static_cast<float>(slice) / static_cast<float>(slices);
        const Vec3 direction = kke::directionFromYaw(stance.yaw + why.fov * (share - 0.5f));
        const Vec3 toFar = ground.above(foot + direction * why.sightRange) - ground.above(foot);
        const kke::Ray ray{stance.position + kUp * stance.eyeHeight, kke::normalizeOr(toFar, direction),
                           glm::length(toFar), kke::RayStops::AtOpaque};
        const auto hit = rays(ray);
        const float reach = hit ? hit->distance * glm::dot(ray.direction, direction) : why.sightRange;
        const Vec3 far = foot + direction * reach;
        const Vec3 near = foot + direction * std::min(reach, why.sightRange / 2);
        if (slice > 0) {
            whole.addTriangle(foot, lastFar, far);
            sharp.addTriangle(foot, lastNear, near);
        }
        if (slice > 0 ? glm::distance(lastFar, far) < 0.1f * why.sightRange : why.fov < 360) { // Not round shadows.
            addStripe(rim, lastFar, far, 0.07f, slice > 0 ? 0.16f : 0.04f);
        }
        lastFar = far;
        lastNear = near;
    }
    if (why.fov < 360) {
        addStripe(rim, lastFar, foot, 0.07f, 0.04f);
    }
    TriangleMesh blind;
    const auto behind = [&](int slice) {
        const float share = static_cast<float>(slice) / static_cast<float>(slices);
        return foot + kke::directionFromYaw(stance.yaw + why.fov / 2 + (360 - why.fov) * share) * why.sightRange;
    };
    for (int slice = 0; slice < slices && why.fov < 360; ++slice) {
        blind.addTriangle(foot, behind(slice), behind(slice + 1));
    }
    draws.addMesh(draped(blind, ground), paint(kBlindColor, 0.4f));
    draws.addMesh(draped(whole, ground), paint(kSightColor, 0.1f));
    draws.addMesh(draped(sharp, ground), paint(kSightColor, 0.1f));
    draws.addMesh(draped(rim, ground), paint(kSightColor, 0.85f));
}

} // namespace

kke::UiColor colorOf(kke::Attitude attitude) {
    switch (attitude) {
    case kke::Attitude::Fear:
    case kke::Attitude::Hostile:
        return kke::theme::kBad;
    case kke::Attitude::Hunt:
        return kke::theme::kGood;
    default:
        return kke::theme::kAccent;
    }
}

void drawSenses(kke::DrawList& draws, const kke::Explanation& why, const Stance& stance, const kke::Level& level) {
    const kke::GroundHeights& ground = level.scene().ground.surface();
    const Vec3 foot = overGround(stance.position, ground);
    drawSight(draws, why, stance, level);
    draws.addMesh(draped(ringOf(foot, why.hearingRange, 0.12f, 0.12f, 0.65f), ground), paint(kHearingColor, 0.9f));
    draws.addMesh(draped(ringOf(foot, why.smellRange, 0.12f, 0.1f, 0.3f), ground), paint(kSmellColor, 0.9f));
    draws.addMesh(draped(ringOf(foot, why.touchRange, 0.08f, 0.04f), ground), paint(kke::theme::kPaper, 0.9f));
}

void drawPath(kke::DrawList& draws, const kke::Explanation& why, const kke::GroundHeights& ground) {
    if (why.path.empty()) {
        return;
    }
    TriangleMesh line;
    for (std::size_t corner = 1; corner < why.path.size(); ++corner) {
        addStripe(line, overGround(why.path[corner - 1], ground) + kUp * kLift,
                  overGround(why.path[corner], ground) + kUp * kLift, 0.22f, 0.06f);
    }
    const kke::Vec4 color = paint(why.fallsShort ? kke::theme::kBad : kPathColor, 0.9f);
    draws.addMesh(draped(line, ground), color);
    draws.addMesh(draped(ringOf(overGround(*why.goal, ground), 0.45f, 0.12f, 0.2f), ground), color);
}

void drawLinks(kke::Canvas& canvas, const kke::Camera& camera, const kke::Explanation& why, Vec3 eye) {
    constexpr int kSteps = 24;
    for (const kke::Explanation::Known& known : why.known) {
        const Vec3 end = known.position + kUp * 0.7f;
        const float rise = std::min(0.1f * glm::distance(eye, end), 1.5f);
        std::vector<Vec2> points;
        bool whole = true;
        for (int step = 0; step <= kSteps; ++step) {
            const float along = static_cast<float>(step) / kSteps;
            const Vec3 point = glm::mix(eye, end, along) + kUp * (4 * rise * along * (1 - along));
            whole = glm::dot(point - camera.position, camera.forward()) > 0.5f;
            if (const auto pixel = whole ? camera.project(point, canvas.size()) : std::nullopt) {
                points.push_back(*pixel);
            }
        }
        if (points.size() < 2) {
            continue;
        }
        const kke::UiColor color = colorOf(known.attitude).faded(0.35f + 0.65f * known.awareness);
        canvas.line(points, kke::theme::kInk.faded(0.3f * color.alpha), 3 + 2 * known.awareness);
        canvas.line(points, color, 1 + 2 * known.awareness);
        if (whole) {
            canvas.ring(points.back(), 7, color, 2);
            canvas.disc(points.back(), 4 * known.awareness, color);
        }
    }
    if (const auto pixel = camera.project(eye + kUp * 0.55f, canvas.size())) {
        const std::array pointer{*pixel, *pixel + Vec2(-8, -13), *pixel + Vec2(8, -13)};
        canvas.polygon(pointer, kke::theme::kPaper);
    }
}

} // namespace farm
