#include "gui/Fields.h"
#include "panels/Bars.h"
#include "tools/Commands.h"

#include <utility>

namespace sandbox {
namespace {

constexpr float kBarButton = 32;

void rule(Gui& gui, Rect& rest) {
    rest.min.x += 5;
    gui.draw([line = cutLeft(rest, 1, 7)](kke::Canvas& canvas) {
        canvas.fill({line.min + Vec2(0, 6), line.max - Vec2(0, 6)}, style::kLit);
    });
}

bool barButton(Gui& gui, Rect& rest, std::string_view id, Look look) {
    look.flat = true;
    return button(gui, kke::formatText("bar.{}", id), cutLeft(rest, kBarButton, 2), std::move(look));
}

void runHistory(Gui& gui, Rect& rest, Workspace& workspace) {
    const auto offer = [&](std::string_view id, Icon icon, std::string_view verb, const std::string& step) {
        const std::string tip = kke::formatText("{}{}{}  {{edit.{}}}", verb, step.empty() ? "" : ": ", step, id);
        return barButton(gui, rest, id, {.icon = icon, .tip = tip, .enabled = !step.empty()});
    };
    if (offer("undo", Icon::Undo, "Undo", workspace.document.undoLabel())) {
        undo(workspace);
    }
    if (offer("redo", Icon::Redo, "Redo", workspace.document.redoLabel())) {
        redo(workspace);
    }
}

void runToolButtons(Gui& gui, Rect& rest, ToolSettings& settings) {
    struct Offer {
        Tool tool;
        std::string_view id;
        Icon icon;
        std::string_view tip;
    };
    static constexpr std::array<Offer, 6> kOffers{{{Tool::Move, "move", Icon::Move, "Select and move"},
                                                   {Tool::Turn, "turn", Icon::Turn, "Turn"},
                                                   {Tool::Scale, "scale", Icon::Scale, "Scale"},
                                                   {Tool::Place, "place", Icon::Place, "Place from the palette"},
                                                   {Tool::Sculpt, "sculpt", Icon::Sculpt, "Sculpt the ground"},
                                                   {Tool::Paint, "paint", Icon::Paint, "Paint the ground"}}};
    for (const Offer& offer : kOffers) {
        const std::string tip = kke::formatText("{}  {{edit.tool.{}}}", offer.tip, offer.id);
        if (barButton(gui, rest, offer.id, {.icon = offer.icon, .tip = tip, .chosen = settings.tool == offer.tool})) {
            settings.tool = offer.tool;
        }
    }
}

void runSnapping(Gui& gui, Rect& rest, ToolSettings& settings) {
    if (barButton(gui, rest, "snap", {.icon = Icon::Snap, .tip = "Snap  {edit.snap}", .chosen = settings.snap})) {
        settings.snap = !settings.snap;
    }
    const auto field = [&](float width) {
        const Rect rect = cutLeft(rest, width, 3);
        return Rect{rect.min + Vec2(0, 4), rect.max - Vec2(0, 4)};
    };
    numberField(gui, "bar.snapStep", field(54), settings.snapStep, {.range = {0.01, 50}, .unit = " m"});
    numberField(gui, "bar.snapAngle", field(40), settings.snapAngle, {.range = {1, 90}, .step = 1, .unit = "°"});
}

} // namespace

Request runToolbar(Gui& gui, Rect rect, Workspace& workspace, const ToolbarState& state) {
    gui.panel(rect, style::kBar);
    Rect rest = rect.grown(-6);
    Request request = Request::None;
    const auto offer = [&](Request asked, std::string_view id, Icon icon, std::string tip, bool chosen = false) {
        request = barButton(gui, rest, id, {.icon = icon, .tip = std::move(tip), .chosen = chosen}) ? asked : request;
    };
    offer(Request::Menu, "menu", Icon::Menu, "Settings, controls and quit  {ui.menu}");
    offer(Request::New, "new", Icon::New, "New scene  {editor.new}");
    offer(Request::Open, "open", Icon::Open, "Open  {editor.open}");
    offer(Request::Save, "save", Icon::Save, "Save  {editor.save}");
    offer(Request::SaveAs, "saveAs", Icon::SaveAs, "Save as  {editor.saveAs}");
    runHistory(gui, rest, workspace);
    rule(gui, rest);
    runToolButtons(gui, rest, workspace.settings);
    rule(gui, rest);
    runSnapping(gui, rest, workspace.settings);
    rule(gui, rest);
    offer(Request::ShowGrid, "grid", Icon::Grid, "Show the grid  {editor.grid}", state.overlays.grid);
    offer(Request::ShowCollision, "collision", Icon::Collision, "Show what bodies hit  {editor.collision}",
          state.overlays.collision);
    offer(Request::ShowNavMesh, "navMesh", Icon::Paths, "Show where animals can walk  {editor.navMesh}",
          state.overlays.navMesh);
    offer(Request::Help, "help", Icon::Help, "List the keys  {editor.help}");

    const Look play{.label = "Play",
                    .icon = Icon::Play,
                    .tip = "{editor.play} from the spawn, or {editor.playHere} from the middle of the view",
                    .primary = true};
    request = button(gui, "bar.play", cutRight(rest, 80), play) ? Request::Play : request;
    auto who = static_cast<std::size_t>(state.playAs);
    segments(gui, "bar.as", cutRight(rest, 150, 12), {"Mannequin", "Dog"}, who);
    state.playAs = static_cast<PlayAs>(who);
    label(gui, rest, state.fileName + (state.modified ? "  •" : ""),
          {state.modified ? kke::theme::kText : style::kFaint, kke::TextAlign::Right});
    return request;
}

} // namespace sandbox
