#include "tools/Hints.h"

#include "tools/Placing.h"

namespace sandbox::tools {
namespace {

std::string gripHint(GripKind kind) {
    switch (kind) {
    case GripKind::Arrow:
        return "Drag to move along this axis";
    case GripKind::Pad:
        return "Drag to move over the ground";
    case GripKind::Ring:
        return "Drag round to turn";
    case GripKind::Stretch:
        return "Drag to stretch along this axis";
    case GripKind::Grow:
        return "Drag right to grow, left to shrink";
    case GripKind::Start:
    case GripKind::End:
        break;
    }
    return "Drag to make it longer or shorter";
}

std::string placingHint(Laying laying) {
    switch (laying) {
    case Laying::One:
        return "Click to put it down · {edit.turn} turns";
    case Laying::Radius:
        return "Click to put it down, or drag out its size";
    case Laying::Row:
        return "Click for one, drag for a row · {edit.spread} fields · {edit.turn} turns";
    case Laying::Fence:
        return "Drag out a fence, from post to post · {edit.spread} whole pens";
    case Laying::Field:
        return "Click for one, drag for a field · {edit.spread} rows · {edit.turn} turns";
    case Laying::Pen:
        break;
    }
    return "Drag from corner to corner for a pen · {edit.spread} single fences";
}

std::string sculptingHint(SculptBrush brush) {
    switch (brush) {
    case SculptBrush::Raise:
        return "Hold to raise the ground · {edit.shift} lowers";
    case SculptBrush::Lower:
        return "Hold to lower the ground · {edit.shift} raises";
    case SculptBrush::Flatten:
        return "Drag to level the ground · {edit.shift} smooths";
    case SculptBrush::Smooth:
        break;
    }
    return "Drag to smooth the ground";
}

} // namespace

std::string restingHint(const Workspace& workspace, const Viewport& viewport, std::optional<GripId> grip) {
    const ToolSettings& settings = workspace.settings;
    const std::string done = " · {edit.cancel} done";
    if (settings.tool == Tool::Place) {
        return settings.carried.empty() ? "Choose something from the palette" : placingHint(layingOf(workspace)) + done;
    }
    if (settings.tool == Tool::Sculpt || settings.tool == Tool::Paint) {
        if (!workspace.document.settings()->ground.exists()) {
            return "This scene has no ground to work on" + done;
        }
        const std::string painting = settings.paint ? "Drag to paint · {edit.shift} rubs out" : "Drag to rub paint out";
        return (settings.tool == Tool::Sculpt ? sculptingHint(settings.brush) : painting) +
               " · {edit.brush.smaller} {edit.brush.larger} size" + done;
    }
    if (grip) {
        return gripHint(grip->kind) + " · {edit.flip} flips snapping";
    }
    if (workspace.selection.empty()) {
        return "Click to select · {edit.fly} flies · {edit.look} looks · {edit.orbit} orbits · {edit.zoom} zooms";
    }
    if (settings.tool == Tool::Move) {
        return "Drag it, or an arrow · {edit.turn} turns · {edit.duplicate} duplicates · {edit.delete} deletes";
    }
    if (gripsOf(workspace, viewport).empty()) {
        return "This tool has no handle to show here · {edit.tool.move} moves it · {edit.focus} shows it";
    }
    return settings.tool == Tool::Turn ? "Drag the ring to turn it · {edit.turn} turns a step · {edit.focus} shows it"
                                       : "Drag the middle to scale it, or an arm to stretch it · {edit.focus} shows it";
}

} // namespace sandbox::tools
