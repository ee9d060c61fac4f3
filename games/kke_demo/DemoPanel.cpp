#include "DemoPanel.h"

namespace parkour {
namespace {

using kke::Vec2;
namespace theme = kke::theme;

constexpr float kLine = 42; ///< Points from one pill to the next.

void addGoRow(kke::App& app, kke::Page& page, std::string title, std::string command) {
    page.button(std::move(title), [&app, command = std::move(command)] {
        app.command(command);
        app.panel.close();
    });
}

} // namespace

void addMenuRows(kke::App& app, std::span<const LevelEntry> scenes, std::span<const Station> stations) {
    kke::Page& scenePage = app.panel.menu().subPage("Scenes");
    for (const LevelEntry& scene : scenes) {
        addGoRow(app, scenePage, "Go: " + scene.title, std::string(kGoToLevel) + scene.id);
    }
    addGoRow(app, scenePage, "Back to the course", std::string(kGoToLevel) + std::string(kCourse));

    kke::Page& stationPage = app.panel.menu().subPage("Stations");
    for (const Station& station : stations) {
        addGoRow(app, stationPage, station.name, std::string(kGoToStation) + station.name);
    }
}

void drawHud(kke::Canvas& canvas, const kke::InputMap& input, const Stage& stage, float flash) {
    if (flash > 0) {
        canvas.fill(kke::Rect::at({0, 0}, canvas.size()), {0xff6a1a, 0.7f * flash * flash});
    }
    const Vec2 top{theme::kMargin, canvas.size().y - theme::kMargin - kLine + 6};
    canvas.pill(top, "{move} Move  {sprint} Sprint  {jump} Jump, vault, climb  {crouch} Crouch  {restart} Restart",
                {input});
    if (const Station* station = stage.station()) {
        canvas.pill(top - Vec2(0, kLine), station->name + ": " + station->hint, {input});
    }
}

} // namespace parkour
