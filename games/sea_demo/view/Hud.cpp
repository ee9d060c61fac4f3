#include "view/Hud.h"

#include "view/Liveries.h"

#include <cmath>

namespace sea {
namespace {

using kke::Rect;
using kke::TextAlign;
using kke::Vec2;
namespace theme = kke::theme;

void drawScores(kke::Canvas& canvas, const HudView& view) {
    constexpr float kWidth = 168;
    constexpr float kLine = 22;
    constexpr float kRoomForAll = 600; // Points high. A player's part of a shared picture lists them alone.
    const auto isListed = [&](const Crew& crew) {
        return crew.id == view.helmsman.crew() || (crew.team() == Team::Players && view.area.size().y >= kRoomForAll);
    };
    const auto players = static_cast<float>(std::ranges::count_if(view.battle.crews(), isListed));
    if (view.battle.sea().options.mode == Mode::FreeSail) {
        return;
    }
    const Rect card = Rect::at({view.area.max.x - theme::kMargin - kWidth, view.area.min.y + theme::kMargin},
                               {kWidth, 36 + kLine * players});
    canvas.card(card);
    Vec2 pen = card.min + Vec2(14, 8);
    const auto drawCounts = [&](std::string_view sunk, std::string_view lost, kke::TextStyle style) {
        style.align = TextAlign::Center;
        canvas.text({card.max.x - 66, pen.y}, sunk, style);
        canvas.text({card.max.x - 26, pen.y}, lost, style);
    };
    drawCounts("Sunk", "Lost", {.size = 12, .color = theme::kMuted});
    pen.y += 19;
    for (const Crew& crew : view.battle.crews()) {
        if (isListed(crew)) {
            const kke::TextStyle style{
                .weight = kke::FontWeight::SemiBold, .color = liveryOf(crew), .width = 74, .maxLines = 1};
            canvas.text(pen, crew.name, style);
            drawCounts(std::to_string(crew.sinkings), std::to_string(crew.losses), {.weight = kke::FontWeight::Bold});
            pen.y += kLine;
        }
    }
}

void drawBanner(kke::Canvas& canvas, const HudView& view, std::string_view title, std::string_view detail,
                kke::UiColor color) {
    const kke::TextStyle large{.size = 30, .weight = kke::FontWeight::Bold, .color = color, .align = TextAlign::Center};
    const kke::TextStyle small{.color = theme::kMuted, .align = TextAlign::Center};
    const float width = std::max(canvas.measure(title, large).x, canvas.measure(detail, view.prompts, small).x) + 56;
    const Vec2 top{view.area.center().x, view.area.min.y + 0.2f * view.area.size().y};
    canvas.card(Rect::at(top - Vec2(width / 2, 0), {width, 88}));
    canvas.text(top + Vec2(0, 7), title, large);
    canvas.richText(top + Vec2(0, 54), detail, view.prompts, small);
}

void drawControls(kke::Canvas& canvas, const HudView& view, const Ship& ship) {
    constexpr float kLine = 42;
    constexpr float kRoomNeeded = 800; ///< Points across, to be clear of the gauges.
    if (view.area.size().x < kRoomNeeded) {
        return;
    }
    const Vec2 top{view.area.min.x + theme::kMargin, view.area.max.y - theme::kMargin - kLine + 6};
    canvas.pill(top,
                kke::formatText("{{steer}} Steer  {{sails.up}} {{sails.down}} {}  {{aim}} Aim  {{fire}} Fire",
                                ship.kind->rowed ? "Oars" : "Sails"),
                view.prompts);
    if (view.battle.sea().options.mode == Mode::FreeSail) {
        canvas.pill(top - Vec2(0, kLine),
                    kke::formatText("{{throw}} Throw: {}  {{throw.next}} Something else  {{ship.next}} Next ship",
                                    kFlotsamTypes[std::to_underlying(view.helmsman.thing())].name),
                    view.prompts);
    }
}

} // namespace

void drawHud(kke::Canvas& canvas, const HudView& view) {
    const Crew& crew = *view.battle.crew(view.helmsman.crew());
    const Ship* ship = view.battle.shipOf(crew.id);
    canvas.pushClip(view.area);
    drawMarkers(canvas, view);
    drawScores(canvas, view);
    if (ship == nullptr || ship->sinking) {
        drawBanner(canvas, view, "Sunk!", kke::formatText("A new ship in {:.0f}", std::ceil(crew.waiting)),
                   theme::kBad);
    } else {
        drawGauges(canvas, view);
        drawControls(canvas, view, *ship);
        if (view.battle.isWon()) {
            drawBanner(canvas, view, "The sea is yours", "{ui.menu} then Restart, for another battle", theme::kAccent);
        }
    }
    canvas.popClip();
}

} // namespace sea
