#include "stage/StageView.h"

#include "stage/NavOverlay.h"
#include "stage/SceneDrawing.h"
#include "stage/marks/Badges.h"
#include "stage/marks/Brackets.h"
#include "stage/marks/CollisionOverlay.h"
#include "stage/marks/Figures.h"
#include "stage/marks/GroundMarks.h"

#include <algorithm>
#include <cmath>

namespace sandbox {
namespace {

constexpr float kMarkerReach = 150; // m from the camera, beyond which only a badge shows.
constexpr kke::Vec4 kGhostTint{1.5f, 1.6f, 1.75f, 0.8f};

const Selection& selectionOf(const StageFrame& frame) {
    static const Selection kNone;
    return frame.selection != nullptr ? *frame.selection : kNone;
}

/// The ground in the middle of the view, or some way ahead when that is far off or sky.
kke::Vec3 focusOf(const kke::Camera& camera, const kke::GroundHeights& heights) {
    const float height = std::abs(camera.position.y - heights.at(kke::onGround(camera.position)));
    const kke::Ray gaze{camera.position, camera.forward(), 15 + 3 * height};
    const auto hit = heights.cast(gaze);
    return heights.above(
        kke::atHeight(kke::onGround(gaze.origin + gaze.direction * (hit ? hit->distance : gaze.length))));
}

} // namespace

struct StageView::State {
    const StageContents& stage;
    bool patient;
    SceneDrawing scene;
    Figures figures;
    NavOverlay navigation{stage};
    CollisionOverlay collision;
    std::optional<std::uint64_t> touchesSeen;

    void takeTouches() {
        if (!touchesSeen || stage.touchCount - *touchesSeen > stage.touches.size()) {
            scene.outdateAll();
            navigation.outdateAll();
        } else {
            for (std::size_t i = stage.touches.size() - (stage.touchCount - *touchesSeen); i < stage.touches.size();
                 ++i) {
                scene.outdate(stage.touches[i].chunk);
                navigation.outdate(stage.touches[i].solid);
            }
        }
        touchesSeen = stage.touchCount;
    }

    void drawMarker(kke::DrawList& draws, const Item& marker, const kke::Camera& camera, kke::Vec4 tint) {
        if (glm::distance(stage.heights().above(positionOf(marker)), camera.position) < kMarkerReach) {
            figures.draw(draws, marker, stage.heights(), tint);
            drawMarkerBase(draws, marker, stage.heights(), camera, tint == kke::Vec4(1) ? 0.6f : 1);
        }
    }

    void drawGhost(kke::DrawList& draws, const Item& ghost, const kke::Camera& camera) {
        constexpr std::size_t kMaxSeeThrough = 200; // Each is a draw call.
        if (const auto* object = std::get_if<kke::SceneObject>(&ghost)) {
            const kke::ModelRef& model = stage.load(*object)->asset.model;
            const std::vector<kke::PlacedCell> cells = kke::placeCells(*object, *model, stage.heights());
            const kke::Vec4 tint = cells.size() > kMaxSeeThrough ? kke::Vec4(kke::Vec3(kGhostTint), 1) : kGhostTint;
            for (const kke::PlacedCell& cell : cells) {
                draws.add(model, cell.matrix, {.tint = tint});
            }
            return;
        }
        if (const auto* light = std::get_if<kke::SceneLight>(&ghost)) {
            draws.addLight(kke::pointLightOf(*light, stage.heights().above(light->position)));
        }
        drawMarker(draws, ghost, camera, kGhostTint);
    }
};

StageView::StageView(const Stage& stage, std::optional<kke::Mood> chosen, kke::AssetCatalog& catalog, kke::Log& log,
                     bool patient)
    : m_state(std::make_unique<State>(*stage.m_contents, patient,
                                      SceneDrawing(*stage.m_contents, std::move(chosen), log), Figures(catalog, log))) {
    catchUp({});
}

StageView::~StageView() = default;

void StageView::catchUp(const StageFrame& frame) {
    State& state = *m_state;
    state.takeTouches();
    state.scene.catchUp(selectionOf(frame), frame.hovered);
    if (frame.overlays.navMesh) {
        const kke::Vec3 focus = focusOf(frame.viewport.camera, state.stage.heights());
        const float reach = std::clamp(1.5f * glm::distance(focus, frame.viewport.camera.position), 56.0f, 140.0f);
        state.navigation.catchUp(focus, reach, state.patient);
    } else {
        state.navigation.rest();
    }
}

kke::TriangleMesh StageView::navSurface() const {
    return m_state->navigation.surface();
}

void StageView::draw(kke::DrawList& draws, const StageFrame& frame) {
    catchUp(frame);
    State& state = *m_state;
    const StageContents& stage = state.stage;
    const kke::Camera& camera = frame.viewport.camera;
    const kke::Vec3 focus = focusOf(camera, stage.heights());
    state.scene.draw(draws, camera, frame.seconds);
    state.figures.setTime(frame.seconds);
    if (frame.overlays.navMesh) {
        state.navigation.draw(draws, towardsEye(camera));
    }
    if (frame.overlays.grid) {
        drawGrid(draws, stage.settings->ground, camera, focus);
    }
    if (frame.overlays.collision) {
        state.collision.draw(draws, stage.chunks, camera, focus);
    }
    if (frame.overlays.markers) {
        for (const auto& [id, marker] : stage.markers) {
            state.drawMarker(draws, *marker, camera, tintFor(selectionOf(frame).contains(id), id == frame.hovered));
        }
    }
    for (const Item& ghost : frame.ghosts) {
        state.drawGhost(draws, ghost, camera);
    }
}

void StageView::paint(kke::Canvas& canvas, const StageFrame& frame) const {
    const StageContents& stage = m_state->stage;
    const Selection& selection = selectionOf(frame);
    if (frame.hovered && !selection.contains(frame.hovered)) {
        paintBrackets(canvas, stage, frame.viewport, {frame.hovered}, kke::theme::kPaper.faded(0.6f));
    }
    paintBrackets(canvas, stage, frame.viewport, selection, kke::theme::kAccent);

    struct Badge {
        const Item* marker;
        BadgeSpot spot;
        BadgeStyle style;
    };
    std::vector<Badge> badges;
    const auto add = [&](const Item& marker, const BadgeStyle& style) {
        const auto spot = badgeSpotOf(marker, stage.heights(), frame.viewport);
        if (spot && frame.viewport.area.grown(3 * kBadgeRadius).contains(spot->center)) {
            badges.push_back({&marker, *spot, style});
        }
    };
    for (const auto& [id, marker] : stage.markers) {
        if (const bool selected = selection.contains(id); frame.overlays.markers || selected) {
            add(*marker, {.selected = selected, .named = id == frame.hovered || (selected && selection.size() == 1)});
        }
    }
    for (const Item& ghost : frame.ghosts) {
        if (!std::holds_alternative<kke::SceneObject>(ghost)) {
            add(ghost, {.opacity = 0.8f});
        }
    }
    std::ranges::stable_sort(badges, std::greater(), [](const Badge& badge) { return badge.spot.distance; });
    for (const Badge& badge : badges) {
        paintBadge(canvas, *badge.marker, badge.spot, badge.style);
    }
}

} // namespace sandbox
