#include "panels/Shortcuts.h"

#include "tools/Controls.h"

namespace sandbox {
namespace {

using kke::bind::key;

std::vector<kke::Binding> withControl(std::string_view name) {
    return tools::chord({tools::Modifier::Control}, key(name));
}

} // namespace

Shortcuts::Shortcuts(kke::InputMap& input)
    : click(input.defineStandard("ui.click")),
      scroll(input.defineStandard("ui.scroll")),
      accept(input.define({"editor.accept", "", {key("Return"), key("Keypad Enter")}})),
      escape(input.define({"editor.escape", "", {key("Escape")}})),
      shift(input.define({"editor.shift", "", {key("Left Shift"), key("Right Shift")}})),
      control(input.define({"editor.control", "", {key("Left Ctrl"), key("Right Ctrl")}})) {
    // Escape is too useful in an editor to open the menu.
    input.define(
        {.id = "ui.menu", .label = "Open the menu", .defaults = {key("F10"), kke::bind::pad("back")}, .inMenus = true});
    const auto offer = [&](Request request, kke::ActionDefinition action) {
        m_requests.emplace_back(input.define(std::move(action)), request);
    };
    offer(Request::New, {"editor.new", "New scene", withControl("N")});
    offer(Request::Open, {"editor.open", "Open", withControl("O")});
    offer(Request::Save, {"editor.save", "Save", withControl("S")});
    offer(Request::SaveAs,
          {"editor.saveAs", "Save as", tools::chord({tools::Modifier::Control, tools::Modifier::Shift}, key("S"))});
    offer(Request::Play, {"editor.play", "Play, or stop", {key("F5"), kke::bind::pad("start")}});
    offer(Request::PlayHere, {"editor.playHere", "Play from here", {key("F6")}});
    offer(Request::ShowGrid, {"editor.grid", "Show the grid", {key("G")}});
    offer(Request::ShowCollision, {"editor.collision", "Show collision", {key("C")}});
    offer(Request::ShowNavMesh, {"editor.navMesh", "Show the navmesh", {key("N")}});
    offer(Request::ShowMarkers, {"editor.markers", "Show the badges", {key("M")}});
    offer(Request::ShowPanels, {"editor.panels", "Show the panels", {key("Tab")}});
    offer(Request::Search, {"editor.search", "Search the palette", withControl("F")});
    offer(Request::Rename, {"editor.rename", "Name the object", {key("F2")}});
    offer(Request::Help, {"editor.help", "List the keys", {key("F1")}});
}

Request Shortcuts::requestOf(const kke::Actions& actions) const {
    for (const auto& [action, request] : m_requests) {
        if (actions.pressed(action)) {
            return request;
        }
    }
    return Request::None;
}

} // namespace sandbox
