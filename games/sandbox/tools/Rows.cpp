#include "tools/Rows.h"

#include <kke/scene/Placement.h>

#include <algorithm>
#include <cmath>

namespace sandbox::tools {
namespace {

constexpr float kFenceSlimness = 2.8f; ///< Its length over its thickness, at the least.
constexpr float kShortestFence = 0.9f; ///< m
constexpr float kShortestWall = 2.4f;  ///< m
constexpr float kMinSpacing = 0.25f;   ///< m
constexpr float kPlantOverlap = 0.08f; ///< Of their size, at the least.
constexpr float kMaxStretch = 1.51f;   ///< That rounding to whole panels can give.

/// A sign is thin too, but taller than it is long.
bool isFenceShaped(Vec3 size) {
    const float length = std::max(size.x, size.z);
    return length >= kShortestFence && length >= kFenceSlimness * std::min(size.x, size.z) &&
           (length >= size.y || length >= kShortestWall);
}

/// Fences are drawn to a pitch of whole half metres. What sticks out beyond it is a post that neighbours share.
float pitchOf(float length, float thickness) {
    const float whole = std::floor(length * 2 + 0.02f) / 2;
    return length - whole <= std::min(thickness * 1.05f, length * 0.12f) + 0.001f ? whole : length;
}

int& countAlong(kke::SceneGrid& grid, int axis) {
    return axis == 0 ? grid.countX : grid.countZ;
}

Vec2 unitAlong(int axis) {
    return axis == 0 ? Vec2(1, 0) : Vec2(0, 1);
}

/// Moves it so that the middle of its first cell is at `middle`.
void standAt(kke::SceneObject& object, const Footprint& footprint, Vec2 middle) {
    object.position = kke::atHeight(middle - rotated(footprint.offset, object.yaw), object.position.y);
}

} // namespace

Footprint footprintOf(const kke::SceneObject& object, const kke::Bounds& modelBounds) {
    const Vec2 scale = glm::abs(kke::onGround(object.scale));
    const Vec2 own = kke::onGround(modelBounds.size());
    const bool bornFence = isFenceShaped(modelBounds.size());
    Footprint footprint{.size = own * scale, .height = modelBounds.size().y * std::abs(object.scale.y)};
    footprint.offset = kke::onGround((modelBounds.center() - kke::anchorOf(object, modelBounds)) * object.scale);
    footprint.fence = bornFence || isFenceShaped(kke::atHeight(footprint.size, footprint.height));
    const Vec2 shape = bornFence ? own : footprint.size;
    const int axis = footprint.axis = shape.y > shape.x * 1.1f ? 1 : 0;
    if (!footprint.fence) {
        footprint.size = glm::max(footprint.size, kMinSpacing);
        return footprint;
    }
    const float pitch = bornFence ? pitchOf(own[axis], own[1 - axis]) : own[axis];
    const bool stretched = bornFence && scale[axis] <= scale[1 - axis] * kMaxStretch;
    footprint.size[axis] = pitch * scale[axis];
    footprint.panel = pitch * scale[stretched ? 1 - axis : axis];
    return footprint;
}

Footprint footprintOf(const kke::SceneObject& object, const Stage& stage) {
    return footprintOf(object, stage.assetOf(object).model->bounds);
}

std::optional<Footprint> fenceOf(const Item& item, const Stage& stage) {
    const auto* object = std::get_if<kke::SceneObject>(&item);
    const Footprint footprint = object != nullptr ? footprintOf(*object, stage) : Footprint();
    return footprint.fence ? std::optional(footprint) : std::nullopt;
}

Run runOf(const kke::SceneObject& object, const Footprint& footprint, int axis) {
    const glm::ivec2 counts(object.grid.countX, object.grid.countZ);
    const bool spaced = counts[axis] > 1 && std::abs(object.grid.step[axis]) > 0.001f;
    const float step = spaced ? object.grid.step[axis] : footprint.size[axis];
    Vec2 start = footprint.offset + Vec2(counts - 1) * object.grid.step / 2.0f;
    start[axis] = footprint.offset[axis] - step / 2;
    return {.start = kke::onGround(object.position) + rotated(start, object.yaw),
            .direction = rotated(unitAlong(axis) * std::copysign(1.0f, step), object.yaw),
            .step = std::abs(step),
            .count = counts[axis],
            .joined = footprint.fence && axis == footprint.axis &&
                      std::abs(std::abs(step) / footprint.size[axis] - 1) < 0.1f};
}

float shortestRun(const Footprint& footprint) {
    return footprint.panel / 5;
}

kke::SceneObject lengthened(kke::SceneObject object, const Footprint& footprint, int axis, float length, bool atStart) {
    const Run run = runOf(object, footprint, axis);
    const Vec2 ownAxis = rotated(unitAlong(axis), object.yaw);
    const int most = std::max(kke::kMaxGridCells / countAlong(object.grid, 1 - axis), 1);
    const float count =
        std::clamp(std::round(length / (run.joined ? footprint.panel : run.step)), 1.0f, static_cast<float>(most));
    const float step = run.joined ? std::max(length, shortestRun(footprint)) / count : run.step;
    const float stretch = step / run.step;

    const float shift = (atStart ? run.length() - step * count : 0) + (step - run.step) / 2;
    const Vec2 offset = run.direction * shift - ownAxis * footprint.offset[axis] * (stretch - 1);
    object.position = tidy(object.position + kke::atHeight(offset));
    if (run.joined) {
        float& scale = axis == 0 ? object.scale.x : object.scale.z;
        scale = tidyFinely(scale * stretch);
    }
    countAlong(object.grid, axis) = static_cast<int>(count);
    object.grid.step[axis] = count > 1 ? tidyFinely(std::copysign(step, glm::dot(run.direction, ownAxis))) : 0;
    return object;
}

kke::SceneObject layRow(kke::SceneObject object, const Footprint& footprint, Vec2 from, Vec2 to) {
    const int axis = footprint.axis;
    const float size = footprint.size[axis];
    object.yaw = tidyAngle(kke::yawFromDirection(kke::atHeight(to - from)) - (axis == 0 ? 90.0f : 0.0f));
    if (footprint.fence) {
        standAt(object, footprint, from + rotated(unitAlong(axis), object.yaw) * (size / 2));
        return lengthened(std::move(object), footprint, axis, glm::distance(from, to));
    }
    object.position = kke::atHeight(from, object.position.y);
    return lengthened(std::move(object), footprint, axis, glm::distance(from, to) + size);
}

kke::SceneObject layField(kke::SceneObject object, const Footprint& footprint, Vec2 corner, Vec2 extent) {
    standAt(object, footprint, corner + rotated(glm::sign(extent) * footprint.size / 2.0f, object.yaw));
    for (int axis = 0; axis < 2; ++axis) {
        const float side = std::abs(extent[axis]);
        const float size = footprint.size[axis];
        const bool crowds = object.collision == kke::Collision::None && side > size * (1 + kPlantOverlap);
        if (!crowds) {
            object = lengthened(std::move(object), footprint, axis, side, extent[axis] < 0);
            continue;
        }
        // Plants may grow into each other, so they leave no lanes and end at the edge.
        const int most = std::max(kke::kMaxGridCells / countAlong(object.grid, 1 - axis), 1);
        const float gaps =
            std::min(std::ceil((side - size) / (size * (1 - kPlantOverlap))), static_cast<float>(most - 1));
        countAlong(object.grid, axis) = static_cast<int>(gaps) + 1;
        object.grid.step[axis] = gaps > 0 ? tidyFinely((side - size) / gaps) : 0;
        const Vec2 back = rotated(unitAlong(axis), object.yaw) * (extent[axis] < 0 ? side - size : 0);
        object.position = tidy(object.position - kke::atHeight(back));
    }
    return object;
}

std::array<Vec2, 4> cornersOf(Vec2 corner, Vec2 extent, float yaw) {
    return {corner, corner + rotated({extent.x, 0}, yaw), corner + rotated(extent, yaw),
            corner + rotated({0, extent.y}, yaw)};
}

std::vector<Item> layPen(const kke::SceneObject& object, const Footprint& footprint, Vec2 corner, Vec2 extent) {
    std::array<Vec2, 4> corners = cornersOf(corner, extent, object.yaw);
    // Always the same way round, so that a fence with a front shows it to the same side.
    if (extent.x * extent.y > 0) {
        std::swap(corners[1], corners[3]);
    }
    std::vector<Item> sides;
    sides.reserve(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i) {
        sides.emplace_back(layRow(object, footprint, corners[i], corners[(i + 1) % corners.size()]));
    }
    return sides;
}

std::vector<Item> cellsOf(const kke::SceneObject& object) {
    kke::SceneObject cell = object;
    cell.grid = {};
    std::vector<Item> cells;
    for (const Vec3 position : kke::cellPositions(object)) {
        cell.position = tidy(position);
        cells.emplace_back(cell);
    }
    return cells;
}

} // namespace sandbox::tools
