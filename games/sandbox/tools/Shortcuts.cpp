#include "tools/Shortcuts.h"

#include "tools/Commands.h"
#include "tools/Controls.h"

#include <algorithm>

namespace sandbox::tools {
namespace {

using kke::bind::key;

constexpr int kTicksBeforeRepeat = 24;
constexpr int kTicksBetweenRepeats = 5;
constexpr float kFreeNudge = 0.05f; ///< m, without snapping.
constexpr float kFreeTurn = 5;      ///< Degrees, without snapping.

std::vector<kke::Binding> withControl(std::string_view name) {
    return chord({Modifier::Control}, key(name));
}

/// `way` is right, up and away, along those of the level's axes that come nearest to the picture's.
void nudge(Workspace& workspace, const Pointing& pointing, Vec3 way) {
    const float yaw = snapped(kke::yawFromDirection(pointing.viewport.camera.forward()), 90);
    const float step = (pointing.snaps() ? pointing.snapStep : kFreeNudge) * (pointing.shift ? 4.0f : 1.0f);
    nudgeSelection(workspace, kke::atHeight(rotated({-way.x, way.z}, yaw), way.y) * step);
}

void resizeBrush(ToolSettings& settings, float factor) {
    if (settings.tool == Tool::Sculpt) {
        settings.brushRadius = std::clamp(tidy(snapped(settings.brushRadius * factor, 0.1f)), 1.0f, 40.0f);
    } else if (settings.tool == Tool::Paint) {
        settings.paintWidth = std::clamp(tidy(snapped(settings.paintWidth * factor, 0.1f)), 0.5f, 20.0f);
    }
}

} // namespace

Shortcuts::Shortcuts(kke::InputMap& input) {
    addTools(input);
    addCommands(input);
    addAdjustments(input);
}

Shortcuts::Shortcut& Shortcuts::add(kke::InputMap& input, kke::ActionDefinition definition, Effect effect) {
    return m_shortcuts.emplace_back(input.define(std::move(definition)), std::move(effect));
}

void Shortcuts::addTools(kke::InputMap& input) {
    const auto tool = [&](kke::ActionDefinition definition, Tool chosen) {
        add(input, std::move(definition),
            [chosen](Workspace& workspace, const Pointing&) { workspace.settings.tool = chosen; });
    };
    tool({"edit.tool.move", "Move", {key("1")}}, Tool::Move);
    tool({"edit.tool.turn", "Turn", {key("2")}}, Tool::Turn);
    tool({"edit.tool.scale", "Scale", {key("3")}}, Tool::Scale);
    tool({"edit.tool.place", "Place", {key("4")}}, Tool::Place);
    tool({"edit.tool.sculpt", "Sculpt the ground", {key("5")}}, Tool::Sculpt);
    tool({"edit.tool.paint", "Paint the ground", {key("6")}}, Tool::Paint);

    add(input, {"edit.snap", "Snapping on or off", {key("X")}}, [](Workspace& workspace, const Pointing&) {
        workspace.settings.snap = !workspace.settings.snap;
    }).duringDrags = true;
    add(input, {"edit.spread", "Drag out rows or fields", {key("V")}}, [](Workspace& workspace, const Pointing&) {
        workspace.settings.spread = workspace.settings.spread == Spread::Row ? Spread::Field : Spread::Row;
    }).duringDrags = true;

    const auto brush = [&](kke::ActionDefinition definition, float factor) {
        Shortcut& shortcut = add(input, std::move(definition), [factor](Workspace& workspace, const Pointing&) {
            resizeBrush(workspace.settings, factor);
        });
        shortcut.repeats = shortcut.duringDrags = true;
    };
    brush({"edit.brush.smaller", "Smaller brush", {key("[")}}, 1 / 1.2f);
    brush({"edit.brush.larger", "Larger brush", {key("]")}}, 1.2f);
}

void Shortcuts::addCommands(kke::InputMap& input) {
    const auto command = [&](kke::ActionDefinition definition, void (*run)(Workspace&)) -> Shortcut& {
        return add(input, std::move(definition), [run](Workspace& workspace, const Pointing&) { run(workspace); });
    };
    command({"edit.undo", "Undo", withControl("Z")}, undo).repeats = true;
    command({"edit.redo", "Redo", either(withControl("Y"), chord({Modifier::Control, Modifier::Shift}, key("Z")))},
            redo)
        .repeats = true;
    command({"edit.duplicate", "Duplicate", withControl("D")}, duplicateSelection);
    command({"edit.delete", "Delete", {key("Delete"), key("Backspace")}}, deleteSelection);
    command({"edit.copy", "Copy", withControl("C")}, copySelection);
    command({"edit.cut", "Cut", withControl("X")}, cutSelection);
    command({"edit.paste", "Paste", withControl("V")}, paste);
    command({"edit.all", "Select all", withControl("A")}, selectAll);
    command({"edit.drop", "Drop onto what is below", {key("End")}}, dropSelection);
    command({"edit.break", "Break a row or field up", withControl("B")}, breakUpSelection);
}

void Shortcuts::addAdjustments(kke::InputMap& input) {
    const auto turn = [&](kke::ActionDefinition definition, float way) {
        add(input, std::move(definition), [way](Workspace& workspace, const Pointing& pointing) {
            turnSelection(workspace, way * (pointing.snapAngle > 0 ? pointing.snapAngle : kFreeTurn));
        }).repeats = true;
    };
    turn({"edit.turn", "Turn left", {key("R")}}, 1);
    turn({"edit.turn.back", "Turn right", chord({Modifier::Shift}, key("R"))}, -1);

    const auto push = [&](kke::ActionDefinition definition, Vec3 way) {
        add(input, std::move(definition), [way](Workspace& workspace, const Pointing& pointing) {
            nudge(workspace, pointing, way);
        }).repeats = true;
    };
    push({"edit.nudge.left", "Nudge left", {key("Left")}}, {-1, 0, 0});
    push({"edit.nudge.right", "Nudge right", {key("Right")}}, {1, 0, 0});
    push({"edit.nudge.away", "Nudge away", {key("Up")}}, {0, 0, 1});
    push({"edit.nudge.nearer", "Nudge nearer", {key("Down")}}, {0, 0, -1});
    push({"edit.nudge.up", "Nudge up", {key("PageUp")}}, {0, 1, 0});
    push({"edit.nudge.down", "Nudge down", {key("PageDown")}}, {0, -1, 0});
}

void Shortcuts::tick(const kke::Actions& actions, Workspace& workspace, const Pointing& pointing, bool dragging) {
    for (Shortcut& shortcut : m_shortcuts) {
        const kke::ActionState state = actions.state(shortcut.action);
        const bool allowed = !dragging || shortcut.duringDrags;
        shortcut.ticksHeld = allowed && state.held && !state.pressed ? shortcut.ticksHeld + 1 : 0;
        const int late = shortcut.ticksHeld - kTicksBeforeRepeat;
        if (allowed && (state.pressed || (shortcut.repeats && late >= 0 && late % kTicksBetweenRepeats == 0))) {
            shortcut.effect(workspace, pointing);
        }
    }
}

} // namespace sandbox::tools
