#include "tools/Snapping.h"

#include "tools/Rows.h"

#include <kke/core/Geometry.h>

#include <algorithm>

namespace sandbox::tools {
namespace {

constexpr float kPostPoints = 12;   ///< How near the pointer a post must show...
constexpr float kPostMetres = 0.4f; ///< ...or stand.
constexpr float kEndPull = 1.5f;    ///< How much further the end of a row reaches.
constexpr float kMinFloorNormal = 0.7f;

const kke::SceneObject* objectIn(const ItemRef& item) {
    return std::get_if<kke::SceneObject>(item.get());
}

bool bears(const Workspace& workspace, const StageHit& hit, bool needsFloor) {
    const kke::SceneObject* under = objectIn(workspace.document.find(hit.item));
    if (under == nullptr) {
        return true;
    }
    const Footprint footprint = footprintOf(*under, workspace.stage);
    const bool floor = hit.normal.y >= kMinFloorNormal && !footprint.fence &&
                       footprint.height < std::min(footprint.size.x, footprint.size.y) / 2;
    return under->collision != kke::Collision::None && (floor || !needsFloor);
}

std::optional<StageHit> firstBearing(const Workspace& workspace, const kke::Ray& ray, bool needsFloor,
                                     const Selection& ignoring) {
    std::optional<StageHit> hit = workspace.stage.surface(ray, ignoring);
    Selection passed;
    while (hit && !bears(workspace, *hit, needsFloor)) {
        if (passed.empty()) {
            passed = ignoring;
        }
        passed.insert(hit->item);
        hit = workspace.stage.surface(ray, passed);
    }
    return hit;
}

/// Those with a cell within about ten metres, as the stage sees them from above.
Selection itemsAround(const Workspace& workspace, Vec2 place) {
    const Vec3 middle = heightsOf(workspace).above(kke::atHeight(place));
    const Viewport above{
        .area = {{0, 0}, {100, 100}},
        .camera = {.position = middle + kke::kUp * 12.0f, .target = middle, .fieldOfView = 80, .farPlane = 20}};
    return workspace.stage.pickWithin(above, above.area);
}

} // namespace

std::optional<Vec3> meetLevel(const kke::Ray& ray, float height) {
    const float distance = ray.direction.y != 0 ? (height - ray.origin.y) / ray.direction.y : -1;
    return distance > 0 && distance <= ray.length ? std::optional(ray.origin + ray.direction * distance) : std::nullopt;
}

std::optional<StageHit> surfaceFor(const Workspace& workspace, const kke::Ray& ray, const Item& item,
                                   const Selection& ignoring) {
    const bool needsFloor = std::holds_alternative<kke::SceneHerd>(item) ||
                            std::holds_alternative<kke::ScenePlace>(item) || fenceOf(item, workspace.stage);
    return firstBearing(workspace, ray, needsFloor, ignoring);
}

float heightUnder(const Workspace& workspace, Vec3 point, const Selection& ignoring) {
    const kke::GroundHeights& heights = heightsOf(workspace);
    if (point.y <= 0) {
        return 0;
    }
    const auto hit = firstBearing(workspace, {heights.above(point), -kke::kUp, point.y}, false, ignoring);
    return hit && hit->item ? hit->position.y - heights.at(kke::onGround(point)) : 0;
}

Vec3 shiftedOnSurface(const Workspace& workspace, const StageHit& hit, Vec2 wanted, const Selection& ignoring) {
    if (!hit.item) {
        return kke::atHeight(wanted);
    }
    const float reach = glm::distance(wanted, kke::onGround(hit.position)) + 0.02f;
    const auto there =
        workspace.stage.surface({kke::atHeight(wanted, hit.position.y + reach), -kke::kUp, 2 * reach}, ignoring);
    const Vec3 position = there && there->item == hit.item ? there->position : hit.position;
    return position - kke::kUp * heightsOf(workspace).at(kke::onGround(position));
}

std::optional<Vec3> postNear(const Workspace& workspace, const Viewport& viewport, Vec2 point, Vec2 place,
                             const Selection& ignoring) {
    std::optional<Vec3> nearest;
    float best = 1;
    for (const ItemId id : itemsAround(workspace, place)) {
        const kke::SceneObject* object = ignoring.contains(id) ? nullptr : objectIn(workspace.document.find(id));
        const Footprint footprint = object != nullptr ? footprintOf(*object, workspace.stage) : Footprint();
        if (object == nullptr || !footprint.fence) {
            continue;
        }
        const Run run = runOf(*object, footprint, footprint.axis);
        const int across = footprint.axis == 0 ? object->grid.countZ : object->grid.countX;
        for (int i = 0; i <= run.count && run.joined && across == 1; ++i) {
            const Vec3 post = kke::atHeight(run.at(run.step * static_cast<float>(i)), object->position.y);
            const Vec3 standing = heightsOf(workspace).above(post);
            const auto foot = viewport.project(standing);
            const auto top = viewport.project(standing + kke::kUp * std::min(footprint.height, 1.2f));
            const float shown = foot && top ? kke::distanceToSegment(point, *foot, *top) : kke::kInfinity;
            const float away = std::min(shown / kPostPoints, glm::distance(kke::onGround(post), place) / kPostMetres) /
                               (i == 0 || i == run.count ? kEndPull : 1);
            if (away < best) {
                best = away;
                nearest = tidy(post);
            }
        }
    }
    return nearest;
}

std::optional<Spot> spotAt(const Workspace& workspace, const Pointing& pointing, const Item& item) {
    const std::optional<StageHit> hit = surfaceFor(workspace, pointing.ray(), item);
    if (!hit) {
        return std::nullopt;
    }
    const Vec2 place = kke::onGround(hit->position);
    if (pointing.snaps() && fenceOf(item, workspace.stage)) {
        if (const auto post = postNear(workspace, pointing.viewport, pointing.point, place)) {
            return Spot{*post, true};
        }
    }
    return Spot{tidy(shiftedOnSurface(workspace, *hit, snapped(place, pointing.snapStep)))};
}

} // namespace sandbox::tools
