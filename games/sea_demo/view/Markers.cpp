#include "view/Hud.h"
#include "view/Liveries.h"

#include <kke/ui/Bar.h>

#include <cmath>

namespace sea {
namespace {

using kke::Rect;
using kke::Vec2;
using kke::Vec3;
namespace theme = kke::theme;

/// Points from the top, where the cards end. A tag that is crowded higher is left out.
constexpr float kHighestTag = 78;
constexpr float kEdge = 26; ///< Points from the side of the view to an arrow.

std::optional<Vec2> onScreen(const HudView& view, Vec3 point) {
    return view.camera.project(point, view.area.size()).transform([&](Vec2 place) { return view.area.min + place; });
}

/// It rises above the tags in `taken`, and is added to them.
void drawTag(kke::Canvas& canvas, const Rect& area, Vec2 foot, const std::string& words, float health,
             kke::UiColor color, bool isTarget, std::vector<Rect>& taken) {
    const kke::TextStyle style{.size = 11.5f, .weight = kke::FontWeight::SemiBold, .align = kke::TextAlign::Center};
    const Vec2 size(std::max(canvas.measure(words, style).x + 16, 64.0f), 30);
    foot.x = std::max(std::min(foot.x, area.max.x - size.x / 2), area.min.x + size.x / 2);
    Rect card = Rect::at(foot - Vec2(size.x / 2, size.y), size);
    const auto blocks = [&](const Rect& other) { return other.overlaps(card); };
    for (auto other = std::ranges::find_if(taken, blocks); other != taken.end();
         other = std::ranges::find_if(taken, blocks)) {
        card = card.moved({0, other->min.y - 2 - card.max.y});
    }
    if (card.min.y < kHighestTag && !isTarget) {
        return;
    }
    foot.y = taken.emplace_back(card).max.y;
    canvas.fill(card, theme::kCard.faded(isTarget ? 1 : 0.7f), 7);
    if (isTarget) {
        canvas.outline(card, color, 7, 1.5f);
    }
    canvas.text({foot.x, card.min.y + 1.5f}, words, style);
    kke::drawBar(canvas, {{card.min.x + 8, foot.y - 10}, {card.max.x - 8, foot.y - 5.5f}}, health, color);
}

/// At the side that is the shorter turn away, and lower the further behind it is. It goes inwards from those in
/// `taken`.
void drawArrow(kke::Canvas& canvas, const HudView& view, Vec3 way, kke::UiColor color, std::vector<Vec2>& taken) {
    constexpr float kRadius = 13;
    const float turn = kke::wrapDegrees(kke::yawFromDirection(view.camera.forward()) - kke::yawFromDirection(way));
    const float sign = std::copysign(1.0f, turn);
    Vec2 place(view.area.center().x + sign * (view.area.size().x / 2 - kEdge),
               glm::mix(view.area.min.y, view.area.max.y, 0.32f + 0.36f * std::abs(turn) / 180));
    while (std::ranges::any_of(taken, [&](Vec2 other) { return glm::distance(other, place) < 2 * kRadius; })) {
        place.x -= sign * 2;
    }
    taken.push_back(place);
    canvas.disc(place, kRadius, theme::kCard);
    const std::array points{place + Vec2(8 * sign, 0), place + Vec2(-5 * sign, -7), place + Vec2(-2 * sign, 0),
                            place + Vec2(-5 * sign, 7)};
    canvas.polygon(points, color);
}

void drawCargo(kke::Canvas& canvas, const HudView& view) {
    for (const FlotsamPiece& piece : view.battle.flotsam()) {
        const auto place = piece.cargo && piece.wet
                               ? onScreen(view, piece.state.blended(view.fraction).position + kke::kUp * 2.0f)
                               : std::nullopt;
        if (place) {
            canvas.disc(*place, 6.5f, theme::kGood.faded(0.9f));
            canvas.fill({*place - Vec2(3.5f, 1), *place + Vec2(3.5f, 1)}, theme::kInk);
            canvas.fill({*place - Vec2(1, 3.5f), *place + Vec2(1, 3.5f)}, theme::kInk);
        }
    }
}

} // namespace

void drawMarkers(kke::Canvas& canvas, const HudView& view) {
    const Ship* own = view.battle.shipOf(view.helmsman.crew());
    if (own != nullptr && own->healthShare() < 1) {
        drawCargo(canvas, view);
    }
    const Vec3 here = own != nullptr ? own->position() : view.camera.position;
    std::vector<Rect> taken;
    std::vector<Vec2> arrows;
    for (const Ship& ship : view.battle.sea().ships) {
        const Crew* crew = view.battle.crew(ship.crew);
        if (&ship == own || ship.sinking || crew == nullptr) {
            continue;
        }
        float top = ship.kind->deck() + 3;
        for (const Mast& mast : ship.kind->masts) {
            top = std::max(top, mast.top + 2);
        }
        const kke::UiColor color = liveryOf(*crew);
        const auto place = onScreen(view, ship.state.blended(view.fraction).position + kke::kUp * top);
        if (place && place->x > view.area.min.x && place->x < view.area.max.x) {
            drawTag(canvas, view.area, {place->x, std::max(place->y, kHighestTag + 32)},
                    kke::formatText("{}  {:.0f} m", crew->name, glm::distance(here, ship.position())),
                    ship.healthShare(), color, view.helmsman.aim() && view.helmsman.aim()->target == ship.id, taken);
        } else {
            drawArrow(canvas, view, ship.position() - here, color, arrows);
        }
    }
}

} // namespace sea
