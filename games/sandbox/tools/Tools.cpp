#include "tools/Tools.h"

#include "tools/Brushes.h"
#include "tools/EditorCamera.h"
#include "tools/Hints.h"
#include "tools/Marks.h"
#include "tools/Placing.h"
#include "tools/Selecting.h"
#include "tools/Shortcuts.h"

#include <kke/core/Random.h>

namespace sandbox {

using namespace tools;

namespace {

constexpr float kTremble = 4; ///< Points that a click may stray.

bool usesBrush(Tool tool) {
    return tool == Tool::Sculpt || tool == Tool::Paint;
}

} // namespace

struct Tools::State {
    State(Workspace& edited, kke::InputMap& input, std::uint32_t firstSeed)
        : workspace(edited), controls(input), shortcuts(input), seed(firstSeed) {}

    void point(const ToolInput& input);
    void press();
    void click(const kke::ActionState& button);
    void release();
    void dropFromPalette(const kke::ActionState& button);
    void cancelDrag();
    void putAway();
    void hover();

    Workspace& workspace;
    Controls controls;
    Shortcuts shortcuts;
    EditorCamera camera;
    Pointing pointing;
    bool over = false;  ///< The pointer is on the level, and free to work there.
    std::uint64_t seed; ///< Of how the next thing put down varies.

    std::unique_ptr<Drag> drag;
    Tool dragTool = Tool::Move;
    Selection selectionBefore;
    Selection selectionLeft;        ///< As the drag left it.
    std::uint64_t revisionLeft = 0; ///< The document's, as the drag left it.

    bool pressedElsewhere = false;
    unsigned takingsBefore = 0; ///< These two are as they were while the button was last up.
    std::vector<Item> carriedBefore;

    ItemId hovered;
    std::optional<GripId> grip;
    Layout preview;
};

void Tools::State::point(const ToolInput& input) {
    const bool present = input.pointer != Vec2(-1) && (input.pointer.x >= 0 || input.pointer.y >= 0);
    over = input.over && present && !camera.isGrabbed();
    pointing.viewport = {input.area, camera.camera()};
    pointing.point = present ? input.pointer : pointing.point;
    pointing.dragged = pointing.dragged || glm::distance(pointing.point, pointing.pressedAt) > kTremble;
    pointing.shift = input.actions.held(controls.shift);
    pointing.control = input.actions.held(controls.control);
    const bool snaps = workspace.settings.snap != pointing.control;
    pointing.snapStep = snaps ? workspace.settings.snapStep : 0;
    pointing.snapAngle = snaps ? workspace.settings.snapAngle : 0;
}

void Tools::State::press() {
    pointing.pressedAt = pointing.point;
    pointing.dragged = false;
    pressedElsewhere = !over;
    if (!over) {
        return;
    }
    dragTool = workspace.settings.tool;
    selectionBefore = workspace.selection;
    if (dragTool == Tool::Place) {
        drag = startPlacing(workspace, pointing, seed);
    } else if (usesBrush(dragTool)) {
        drag = startBrushing(workspace, pointing);
    } else if (const auto held = gripAt(workspace, pointing.viewport, pointing.point)) {
        drag = startGripDrag(workspace, *held);
    } else {
        drag = startSelecting(workspace, pointing, workspace.stage.pick(pointing.viewport, pointing.point));
    }
}

void Tools::State::release() {
    drag->finish(workspace, pointing);
    drag.reset();
    seed = dragTool == Tool::Place ? kke::mixSeeds(seed, 1) : seed;
}

void Tools::State::click(const kke::ActionState& button) {
    const bool again = drag && button.pressed;
    if (again) {
        release();
    }
    if (button.pressed) {
        press();
    }
    if (!drag) {
        return;
    }
    drag->follow(workspace, pointing);
    if (!button.held || (button.released && !again)) {
        release();
    }
    selectionLeft = workspace.selection;
    revisionLeft = workspace.document.revision();
}

void Tools::State::dropFromPalette(const kke::ActionState& button) {
    const ToolSettings& settings = workspace.settings;
    if (button.held && !button.released) {
        return;
    }
    const bool taken = settings.takings != takingsBefore || settings.carried != carriedBefore;
    if (std::exchange(pressedElsewhere, false) && taken && over && pointing.dragged && settings.tool == Tool::Place) {
        putDown(workspace, layoutUnder(workspace, pointing, seed));
        seed = kke::mixSeeds(seed, 1);
    }
    if (taken) {
        takingsBefore = settings.takings;
        carriedBefore = settings.carried;
    }
}

void Tools::State::cancelDrag() {
    if (!drag) {
        return;
    }
    drag.reset();
    workspace.document.cancel();
    if (workspace.selection == selectionLeft) {
        workspace.selection = selectionBefore;
    }
    std::erase_if(workspace.selection, [this](ItemId id) { return !workspace.document.find(id); });
    workspace.stage.follow(workspace.document);
}

void Tools::State::putAway() {
    ToolSettings& settings = workspace.settings;
    if (drag) {
        cancelDrag();
    } else if (settings.tool == Tool::Place || usesBrush(settings.tool)) {
        settings.carried.clear();
        settings.tool = Tool::Move;
    } else {
        workspace.selection.clear();
    }
}

void Tools::State::hover() {
    hovered = {};
    grip.reset();
    preview = {};
    if (!over || drag || usesBrush(workspace.settings.tool)) {
        return;
    }
    if (workspace.settings.tool == Tool::Place) {
        preview = layoutUnder(workspace, pointing, seed);
    } else if (const auto under = gripAt(workspace, pointing.viewport, pointing.point)) {
        grip = under->id;
    } else {
        hovered = workspace.stage.pick(pointing.viewport, pointing.point);
    }
}

Tools::Tools(Workspace& workspace, kke::InputMap& input, std::uint32_t seed)
    : m_state(std::make_unique<State>(workspace, input, seed)) {
    resetCamera();
}

Tools::~Tools() = default;

void Tools::tick(const ToolInput& input) {
    State& state = *m_state;
    Workspace& workspace = state.workspace;
    // A drag cannot go on from what somebody else has changed under it.
    if (state.drag && (workspace.document.revision() != state.revisionLeft ||
                       workspace.selection != state.selectionLeft || workspace.settings.tool != state.dragTool)) {
        state.cancelDrag();
    }
    workspace.stage.follow(workspace.document);

    state.camera.tick(workspace, state.controls, input);
    state.point(input);
    if (input.actions.pressed(state.controls.focus)) {
        focus();
    }
    if (input.actions.pressed(state.controls.cancel)) {
        state.putAway();
    }
    state.shortcuts.tick(input.actions, workspace, state.pointing, isDragging());

    const kke::ActionState button = input.actions.state(state.controls.click);
    state.click(button);
    state.dropFromPalette(button);
    workspace.stage.follow(workspace.document);
    state.hover();
}

bool Tools::isDragging() const {
    return m_state->drag != nullptr;
}

void Tools::cancel() {
    m_state->cancelDrag();
    m_state->over = false;
    m_state->hover();
}

void Tools::focus() {
    Workspace& workspace = m_state->workspace;
    workspace.stage.follow(workspace.document);
    kke::Bounds bounds;
    for (const ItemId id : workspace.document.ids()) {
        if (workspace.selection.empty() || workspace.selection.contains(id)) {
            bounds.include(workspace.stage.boundsOf(id));
        }
    }
    if (workspace.selection.empty()) { // A scene with next to nothing in it still shows some ground.
        bounds.include({bounds.center() - Vec3(8, 0, 8), bounds.center() + Vec3(8, 0, 8)});
    }
    const Vec2 size = glm::max(m_state->pointing.viewport.area.size(), 1.0f);
    m_state->camera.show(bounds, size.x / size.y);
}

void Tools::resetCamera(const OpeningView& view) {
    m_state->camera.showSpawn(m_state->workspace, view);
}

Viewport Tools::viewport(float fraction) const {
    return {m_state->pointing.viewport.area, m_state->camera.camera(fraction)};
}

kke::Vec3 Tools::pivot() const {
    return heightsOf(m_state->workspace).above(kke::atHeight(kke::onGround(m_state->camera.pivot())));
}

std::string Tools::hint() const {
    if (m_state->drag && m_state->pointing.dragged) {
        return m_state->drag->hint();
    }
    if (m_state->pressedElsewhere && m_state->over && !m_state->preview.items.empty()) {
        return "Let go to put it down · {edit.turn} turns · {edit.cancel} cancels";
    }
    if (m_state->camera.isGrabbed()) {
        return "{edit.fly} flies · {edit.rise} down and up · {edit.shift} faster · {edit.top} from above";
    }
    return restingHint(m_state->workspace, m_state->pointing.viewport, m_state->grip);
}

ItemId Tools::hovered() const {
    return m_state->hovered;
}

std::span<const Item> Tools::ghosts() const {
    return m_state->drag ? m_state->drag->ghosts() : m_state->preview.items;
}

void Tools::paint(kke::Canvas& canvas, const Viewport& viewport) const {
    const State& state = *m_state;
    Pointing pointing = state.pointing;
    pointing.viewport = viewport;
    paintCompass(canvas, viewport);
    if (state.drag) {
        state.drag->paint(canvas, state.workspace, pointing);
        return;
    }
    for (const Grip& grip : gripsOf(state.workspace, viewport)) {
        paintGrip(canvas, grip, grip.id == state.grip);
    }
    paintLayout(canvas, state.workspace, pointing, state.preview);
    if (state.over && usesBrush(state.workspace.settings.tool)) {
        paintBrush(canvas, state.workspace, pointing);
    }
}

void Tools::hashState(kke::StateHash& hash) const {
    const kke::Camera camera = m_state->camera.camera();
    hash.add(camera.position);
    hash.add(camera.target);
    hash.add(m_state->seed);
    hash.add(isDragging());
    hash.add(m_state->workspace.settings.tool);
    hash.add(m_state->workspace.document.revision());
    for (const ItemId id : m_state->workspace.selection) {
        hash.add(id);
    }
}

} // namespace sandbox
