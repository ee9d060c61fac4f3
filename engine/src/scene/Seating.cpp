// How objects meet a slope.

#include <kke/core/Geometry.h>
#include <kke/scene/Placement.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>

namespace kke {
namespace {

constexpr float kSteepestRake = 2;  ///< m of rise in a metre.
constexpr float kBaseHeight = 0.2f; ///< m: what is lower belongs to the base.
constexpr float kRakedGap = 0.05f;  ///< m that may show under a panel, so that its rails still meet the next one's.

/// An object with its scale applied and its anchor at the origin, before it is turned. Pairs are X and Z.
struct Seat {
    Vec2 middle{0};
    Vec2 reach{0};          ///< From the middle to each end, along the axes that follow the slope; else 0.
    std::vector<Vec2> base; ///< Where it must not float.
    float slack = 0;        ///< m that the ground may fall away before it would.
};

Vec2 rakeReach(Vec3 size) {
    const float length = std::max(size.x, size.z);
    const float width = std::min(size.x, size.z);
    if (size.y < std::min(0.35f * width, 2.0f)) {
        return onGround(size) / 2.0f;
    }
    if (length >= 1.2f && width <= std::min(length / 2.5f, 2.0f)) {
        return size.x > size.z ? Vec2(length / 2, 0) : Vec2(0, length / 2);
    }
    return Vec2(0);
}

Seat seatOf(const SceneObject& object, const Bounds& modelBounds, std::span<const Vec3> points) {
    const Vec3 anchor = anchorOf(object, modelBounds);
    const float bottom = std::min((modelBounds.min.y - anchor.y) * object.scale.y, //
                                  (modelBounds.max.y - anchor.y) * object.scale.y);
    Seat seat{.middle = onGround((modelBounds.center() - anchor) * object.scale),
              .reach = rakeReach(modelBounds.size() * glm::abs(object.scale))};
    seat.slack = std::max(-bottom, seat.reach != Vec2(0) ? kRakedGap : 0);
    std::vector<Vec2> low;
    for (const Vec3 point : points) {
        if (const Vec3 scaled = (point - anchor) * object.scale; scaled.y <= std::max(bottom, 0.0f) + kBaseHeight) {
            low.push_back(onGround(scaled));
        }
    }
    const std::vector<Vec2> outline = convexHull(std::move(low));
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 next = outline[(i + 1) % outline.size()];
        const int steps = static_cast<int>(std::min(glm::distance(outline[i], next), 32.0f)) + 1;
        for (int step = 0; step < steps; ++step) {
            seat.base.push_back(glm::mix(outline[i], next, static_cast<float>(step) / static_cast<float>(steps)));
        }
    }
    return seat;
}

PlacedCell seated(const SceneObject& object, Vec3 cell, const Bounds& modelBounds, const Seat& seat,
                  const GroundHeights& ground) {
    const Quat turn = rotationFromYaw(wrapDegrees(object.yaw));
    const auto groundAt = [&](Vec2 offset) { return ground.at(onGround(cell + turn * atHeight(offset))); };
    float level = groundAt(Vec2(0));
    Vec2 rake(0);
    for (int axis = 0; axis < 2; ++axis) {
        if (const Vec2 end = seat.reach * Vec2(1 - axis, axis); end != Vec2(0)) {
            const float ahead = groundAt(seat.middle + end);
            const float behind = groundAt(seat.middle - end);
            rake[axis] = std::clamp((ahead - behind) / (2 * end[axis]), -kSteepestRake, kSteepestRake);
            level = (ahead + behind) / 2 - glm::dot(rake, seat.middle);
        }
    }
    for (const Vec2 point : seat.base) {
        level = std::min(level, groundAt(point) - glm::dot(rake, point) + seat.slack);
    }

    PlacedCell placed{cell + kUp * level};
    placed.matrix = placementMatrix(object, placed.position, modelBounds);
    const Vec2 rise = rake * onGround(object.scale);
    placed.matrix[0].y += rise.x;
    placed.matrix[2].y += rise.y;
    placed.matrix[3].y -= glm::dot(rise, onGround(anchorOf(object, modelBounds)));
    return placed;
}

} // namespace

std::vector<PlacedCell> placeCells(const SceneObject& object, const Model& model, const GroundHeights& ground) {
    const Bounds& modelBounds = model.bounds;
    std::vector<PlacedCell> cells;
    std::optional<Seat> seat;
    for (const Vec3 cell : cellPositions(object)) {
        const Vec3 position = ground.above(cell);
        PlacedCell& placed = cells.emplace_back(position, placementMatrix(object, position, modelBounds));
        if (ground.flat() || modelBounds.empty()) {
            continue;
        }
        if (const Bounds box = modelBounds.transformed(placed.matrix);
            ground.boundsOver(onGround(box.min), onGround(box.max)).size().y > 0) {
            if (!seat) {
                seat = seatOf(object, modelBounds, posedPositions(model));
            }
            placed = seated(object, cell, modelBounds, *seat, ground);
        }
    }
    return cells;
}

Transform rigidPlacement(const SceneObject& object, const PlacedCell& cell) {
    const Vec3 side = Vec3(cell.matrix[0]) / object.scale.x;
    const Vec3 ahead = Vec3(cell.matrix[2]) / object.scale.z;
    if (side.y == 0 && ahead.y == 0) {
        return {cell.position, rotationFromYaw(wrapDegrees(object.yaw)), object.scale};
    }
    const Vec3 x = glm::normalize(side);
    const Vec3 y = glm::normalize(glm::cross(ahead, side));
    return {cell.position, glm::quat_cast(Mat3(x, y, glm::cross(x, y))),
            object.scale * Vec3(glm::length(side), 1, glm::length(ahead))};
}

} // namespace kke
