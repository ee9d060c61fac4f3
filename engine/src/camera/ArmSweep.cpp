#include "camera/ArmSweep.h"

#include <algorithm>
#include <array>
#include <ranges>

namespace kke::camera {
namespace {

constexpr std::size_t kMaxPosts = 4; ///< More than this along one arm hide as much as a wall.
constexpr float kDiagonal = 0.70710678f;
constexpr std::array<Vec2, 8> kRing{{{1, 0},
                                     {kDiagonal, kDiagonal},
                                     {0, 1},
                                     {-kDiagonal, kDiagonal},
                                     {-1, 0},
                                     {-kDiagonal, -kDiagonal},
                                     {0, -1},
                                     {kDiagonal, -kDiagonal}}};

Vec3 sideOf(Vec3 direction) {
    return normalizeOr(glm::cross(direction, kUp), {1, 0, 0});
}

bool clearBetween(const SphereCaster& level, Vec3 from, Vec3 to) {
    return !level({from, normalizeOr(to - from, kUp), glm::distance(from, to), RayStops::AtOpaque}, 0);
}

/// A post is what a triangle can be drawn round: from the pivot past each side of it, and across behind it.
bool isPost(const SphereCaster& level, const Ray& arm, const RayHit& touch, float width, float behind) {
    const Vec3 inside = touch.position - touch.normal * 0.05f - arm.origin; // So that no ray skims the top of a wall.
    const float depth = glm::dot(inside, arm.direction);
    if (depth < width / 2) {
        return false;
    }
    const Vec3 left = arm.origin + (inside - sideOf(arm.direction) * width) * (behind / depth);
    const Vec3 right = arm.origin + (inside + sideOf(arm.direction) * width) * (behind / depth);
    return clearBetween(level, arm.origin, left) && clearBetween(level, arm.origin, right) &&
           clearBetween(level, left, right);
}

} // namespace

float sweepBall(const SphereCaster& level, const Ray& path, float radius) {
    const auto hit = level && path.length > 0 ? level(path, radius) : std::nullopt;
    return hit ? std::min(hit->distance, path.length) : path.length;
}

float ArmRoom::clearOfPosts(float arm) const {
    for (const Post& post : posts | std::views::reverse) {
        arm = arm > post.begin && arm < post.end ? post.begin : arm;
    }
    return arm;
}

ArmRoom sweepArm(const SphereCaster& level, const Ray& arm, float radius, float postWidth) {
    ArmRoom room{.length = arm.length};
    for (float from = 0; level && from < arm.length;) {
        const auto hit =
            level({arm.origin + arm.direction * from, arm.direction, arm.length - from, arm.stops}, radius);
        if (!hit) {
            break;
        }
        const float begin = from + hit->distance;
        const float past = begin + 2 * radius + postWidth;
        if (postWidth <= 0 || room.posts.size() == kMaxPosts || !isPost(level, arm, *hit, postWidth, past + radius)) {
            room.length = begin;
            break;
        }
        const Ray back{arm.origin + arm.direction * past, -arm.direction, past - begin, arm.stops};
        const auto farSide = level(back, radius);
        room.posts.push_back({begin, past - (farSide ? farSide->distance : 0)});
        from = past;
    }
    room.length = room.clearOfPosts(room.length);
    return room;
}

SphereCaster ringOfRays(const RayCaster& level) {
    return [&level](const Ray& path, float radius) {
        std::optional<RayHit> nearest = level({path.origin, path.direction, path.length + radius, path.stops});
        if (radius == 0) {
            return nearest;
        }
        const Vec3 side = sideOf(path.direction);
        const Vec3 top = glm::cross(side, path.direction);
        for (const Vec2 spoke : kRing) {
            const Vec3 outwards = side * spoke.x + top * spoke.y;
            // Beside a wall the ring is squeezed, so that no ray starts on the wall's far side.
            const auto wall = level({path.origin, outwards, radius * 1.1f, path.stops});
            const Vec3 origin = path.origin + outwards * (wall ? wall->distance / 1.1f : radius);
            const auto hit = level({origin, path.direction, path.length + radius, path.stops});
            if (hit && (!nearest || hit->distance < nearest->distance)) {
                nearest = hit;
            }
        }
        if (nearest) {
            nearest->distance = std::max(0.0f, nearest->distance - radius);
        }
        return nearest;
    };
}

} // namespace kke::camera
