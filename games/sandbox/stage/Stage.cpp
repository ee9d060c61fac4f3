#include "stage/Stage.h"

#include "stage/Markers.h"
#include "stage/StageContents.h"

#include <kke/core/Geometry.h>

#include <algorithm>

namespace sandbox {
namespace {

/// Looks along the ray in ever longer stretches, so that a near hit costs little in a large scene.
std::optional<StageHit> nearestModel(const Chunks& chunks, kke::Ray ray, const Selection& ignoring) {
    constexpr float kFirstStretch = 16; // m
    constexpr float kLongest = 1e6f;
    ray.length = std::min(ray.length, kLongest);
    std::optional<StageHit> nearest;
    float from = 0;
    while (from <= ray.length) {
        const float to = from * 1.25f + kFirstStretch;
        kke::Bounds stretch;
        stretch.include(ray.origin + ray.direction * from);
        stretch.include(ray.origin + ray.direction * std::min(to, ray.length));
        forEachCellIn(chunks, grown(stretch, 0.01f), [&](ItemId id, const Piece& piece, const StagedCell& cell) {
            const auto entry = kke::distanceToBox(ray, grown(cell.bounds, 0.001f));
            if (!entry || *entry < from || *entry >= to || ignoring.contains(id)) {
                return;
            }
            if (const auto hit = kke::castOnMesh(ray, piece.loaded->triangles, cell.matrix)) {
                nearest = StageHit{*hit, id};
                ray.length = hit->distance;
            }
        });
        from = to;
    }
    return nearest;
}

ItemId badgeAt(const StageContents& contents, const Viewport& viewport, kke::Vec2 point) {
    ItemId found;
    float nearest = kke::kInfinity;
    for (const auto& [id, marker] : contents.markers) {
        const auto spot = badgeSpotOf(*marker, contents.heights(), viewport);
        if (spot && glm::distance(spot->center, point) <= kBadgeRadius * spot->scale + 2 && spot->distance <= nearest) {
            found = id;
            nearest = spot->distance;
        }
    }
    return found;
}

ItemId figureOn(const StageContents& contents, kke::Ray ray) {
    ItemId found;
    for (const auto& [id, marker] : contents.markers) {
        for (const Figure& figure : figuresOf(*marker, contents.heights())) {
            if (const auto distance = kke::distanceToBox(ray, figure.bounds); distance && *distance > 0) {
                found = id;
                ray.length = *distance;
            }
        }
    }
    return found;
}

} // namespace

float Plot::distanceTo(kke::Vec2 place) const {
    const kke::Vec2 own(glm::dot(place - center, along), kke::cross(along, place - center));
    return glm::length(glm::max(glm::abs(own) - half, 0.0f));
}

Stage::Stage(kke::AssetCatalog& catalog, kke::Workers& workers, kke::Log& log)
    : m_contents(std::make_unique<StageContents>(catalog, workers, log)) {}

Stage::~Stage() = default;

void Stage::follow(Document& document) {
    m_contents->follow(document);
}

void Stage::clear() {
    m_contents->clear();
}

void Stage::setMarkersShown(bool shown) {
    m_contents->markersShown = shown;
}

ItemId Stage::pick(const Viewport& viewport, kke::Vec2 point) const {
    const bool markers = m_contents->markersShown;
    if (const ItemId badge = markers ? badgeAt(*m_contents, viewport, point) : ItemId()) {
        return badge;
    }
    kke::Ray ray = viewport.rayThrough(point);
    // With no ground, nothing hides what lies below y = 0.
    const auto hit = m_contents->settings->ground.exists() ? surface(ray) : nearestModel(m_contents->chunks, ray, {});
    ray.length = hit ? hit->distance : ray.length;
    if (const ItemId figure = markers ? figureOn(*m_contents, ray) : ItemId()) {
        return figure;
    }
    return hit ? hit->item : ItemId();
}

Selection Stage::pickWithin(const Viewport& viewport, const kke::Rect& box) const {
    Selection within;
    const kke::Vec3 eye = viewport.camera.position;
    const float range = viewport.camera.farPlane;
    const auto shows = [&](kke::Vec3 place) {
        const auto point = viewport.project(place);
        return point && box.contains(*point) && glm::distance(place, eye) <= range;
    };
    forEachCellIn(m_contents->chunks, grown({eye, eye}, range), [&](ItemId id, const Piece&, const StagedCell& cell) {
        if (shows(cell.bounds.center())) {
            within.insert(id);
        }
    });
    for (const auto& [id, marker] : m_contents->markers) {
        const auto badge = badgeSpotOf(*marker, m_contents->heights(), viewport);
        if (m_contents->markersShown && (shows(boundsOf(id).center()) || (badge && box.contains(badge->center)))) {
            within.insert(id);
        }
    }
    return within;
}

std::optional<StageHit> Stage::surface(const kke::Ray& ray, const Selection& ignoring) const {
    constexpr float kFlush = 0.005f; // m: a floor that lies on the ground wins.
    const auto ground = m_contents->heights().cast(ray);
    kke::Ray upToGround = ray;
    upToGround.length = ground ? ground->distance + kFlush : ray.length;
    if (const auto hit = nearestModel(m_contents->chunks, upToGround, ignoring)) {
        return hit;
    }
    return ground.transform([](const kke::RayHit& hit) { return StageHit{hit, {}}; });
}

kke::Bounds Stage::boundsOf(ItemId id) const {
    const auto marker = m_contents->markers.find(id);
    return marker != m_contents->markers.end() ? markerBounds(*marker->second, m_contents->heights())
                                               : m_contents->boundsOf(id);
}

std::vector<Plot> Stage::plotsIn(const kke::Bounds& area) const {
    constexpr float kNarrowest = 2.5f; // m
    constexpr float kWidest = 60;      // m. What is wider is landscape.
    std::vector<Plot> plots;
    forEachCellIn(m_contents->chunks, area, [&](ItemId /*id*/, const Piece& piece, const StagedCell& cell) {
        const kke::SceneObject& object = piece.object();
        const kke::Vec2 size = glm::abs(kke::onGround(piece.loaded->base.size() * object.scale));
        const float height = piece.model()->bounds.size().y * std::abs(object.scale.y);
        if (object.collision != kke::Collision::None && object.position.y < 0.5f && height > kNarrowest &&
            std::min(size.x, size.y) > kNarrowest && std::max(size.x, size.y) < kWidest) {
            plots.push_back({kke::onGround(kke::transformPoint(cell.matrix, piece.loaded->base.center())),
                             glm::normalize(kke::onGround(kke::Vec3(cell.matrix[0]))), size / 2.0f});
        }
    });
    return plots;
}

kke::Asset Stage::assetOf(const kke::SceneObject& object) const {
    return m_contents->load(object)->asset;
}

} // namespace sandbox
