#include "battle/Sailing.h"
#include "view/Hud.h"

#include <kke/ui/Bar.h>

#include <cmath>

namespace sea {
namespace {

using kke::Rect;
using kke::TextAlign;
using kke::Vec2;
namespace theme = kke::theme;

constexpr Vec2 kCard{286, 124};
constexpr float kDial = 48;      ///< Its radius.
constexpr float kKnots = 1.944f; ///< In 1 m/s.

/// A compass card on which up is the way that the camera looks.
struct Dial {
    kke::Canvas& canvas;
    Vec2 center;
    float lookYaw;

    /// `own` has X to port and Y forward, of something that heads along `yaw`.
    [[nodiscard]] Vec2 at(float yaw, Vec2 own) const {
        const float turn = glm::radians(yaw - lookYaw);
        return center - Vec2(std::sin(turn), std::cos(turn)) * own.y - Vec2(std::cos(turn), -std::sin(turn)) * own.x;
    }

    void shape(float yaw, std::initializer_list<Vec2> outline, kke::UiColor color) const {
        std::vector<Vec2> points;
        for (const Vec2 own : outline) {
            points.push_back(at(yaw, own));
        }
        canvas.polygon(points, color);
    }

    void arc(float fromYaw, float degrees, float radius, kke::UiColor color, float thickness) const {
        std::array<Vec2, 13> points{};
        for (std::size_t i = 0; i < points.size(); ++i) {
            points[i] = at(fromYaw + degrees * static_cast<float>(i) / (points.size() - 1), {0, radius});
        }
        canvas.line(points, color, thickness);
    }
};

/// The ship, each side's reload beside it, and the wind blowing in from the rim.
void drawDial(const Dial& dial, const HudView& view, const Ship& ship) {
    constexpr float kSweep = 104; ///< Degrees
    dial.canvas.disc(dial.center, kDial, kke::UiColor{0x123c52, 0.9f});
    dial.canvas.ring(dial.center, kDial, theme::kText.faded(0.3f), 1.5f);
    dial.shape(ship.yaw(), {{0, 21}, {5.5f, 11}, {7, 0}, {5.5f, -17}, {-5.5f, -17}, {-7, 0}, {-5.5f, 11}},
               theme::kPaper);
    for (const Side side : {Side::Port, Side::Starboard}) {
        const Battery& guns = ship.battery(side);
        const bool chosen = view.helmsman.aim() && view.helmsman.aim()->side == side;
        const float stern = ship.yaw() + signOf(side) * (90 + kSweep / 2);
        const float thickness = chosen ? 6 : 3.5f;
        dial.arc(stern, -signOf(side) * kSweep, 23, theme::kText.faded(0.2f), thickness);
        if (const float ready = 1 - guns.reloadLeft / guns.reloadSeconds; ready > 0.02f) {
            dial.arc(stern, -signOf(side) * kSweep * ready, 23,
                     guns.loaded() ? theme::kAccent : theme::kMuted.faded(0.75f), thickness);
        }
    }
    if (const BattleOptions& options = view.battle.sea().options; options.windSpeed > 0) {
        dial.shape(options.windYaw, {{0, -29}, {8, -41}, {3, -40}, {3, -53}, {-3, -53}, {-3, -40}, {-8, -41}},
                   theme::kCool);
    }
}

std::string windWords(const Ship& ship, const BattleOptions& options) {
    const float off = std::abs(kke::wrapDegrees(ship.yaw() - options.windYaw));
    if (ship.state.aground) {
        return "Aground!";
    }
    if (ship.kind->rowed || !options.windFillsSails) {
        return "";
    }
    return off < 55 ? "Wind astern" : off < 112 ? "Wind abeam" : off < 152 ? "Close-hauled" : "Into the wind";
}

void drawSails(kke::Canvas& canvas, Vec2 pen, float width, const Ship& ship) {
    constexpr std::array<std::string_view, 3> kSails{"Furled", "Half sail", "Full sail"};
    constexpr std::array<std::string_view, 3> kOars{"Oars in", "Steady", "Pull hard"};
    canvas.text(pen, (ship.kind->rowed ? kOars : kSails)[std::to_underlying(ship.sails)], {.size = 13});
    canvas.text(pen + Vec2(width, 0), kke::formatText("{:.0f} kn", ship.speed() * kKnots),
                {.size = 13, .weight = kke::FontWeight::Bold, .align = TextAlign::Right});
    const Vec2 step{width / 2 - 2, 7};
    kke::drawBar(canvas, Rect::at(pen + Vec2(0, 21), step), std::min(2 * ship.canvas, 1.0f), theme::kPaper);
    kke::drawBar(canvas, Rect::at(pen + Vec2(width / 2 + 2, 21), step), 2 * ship.canvas - 1, theme::kPaper);
}

void drawHull(kke::Canvas& canvas, Vec2 pen, float width, const Ship& ship) {
    const float share = ship.healthShare();
    const bool burns = ship.firesBurning() > 0;
    canvas.text(pen, burns ? "On fire!" : ship.kind->name,
                {.size = 13, .color = burns ? theme::kBad : theme::kText, .width = width - 42, .maxLines = 1});
    canvas.text(pen + Vec2(width, 0), kke::formatText("{:.0f}%", std::ceil(100 * share)),
                {.size = 13, .weight = kke::FontWeight::Bold, .align = TextAlign::Right});
    kke::drawBar(canvas, Rect::at(pen + Vec2(0, 21), {width, 7}), share,
                 share > 0.5f    ? theme::kGood
                 : share > 0.25f ? theme::kAccent
                                 : theme::kBad);
}

} // namespace

void drawGauges(kke::Canvas& canvas, const HudView& view) {
    const Ship& ship = *view.battle.shipOf(view.helmsman.crew());
    const BattleOptions& options = view.battle.sea().options;
    const Rect card = Rect::at(view.area.max - theme::kMargin - kCard, kCard);
    canvas.card(card);
    drawDial({canvas, {card.max.x - kDial - 14, card.center().y}, kke::yawFromDirection(view.camera.forward())}, view,
             ship);

    const float width = kCard.x - 2 * kDial - 44;
    const Vec2 pen = card.min + Vec2(15, 11);
    drawHull(canvas, pen, width, ship);
    drawSails(canvas, pen + Vec2(0, 38), width, ship);
    const bool slowed = ship.state.aground || windFactor(*ship.kind, ship.yaw(), options) < 0.56f;
    canvas.text(pen + Vec2(0, 80), windWords(ship, options),
                {.size = 13, .color = slowed ? theme::kBad : theme::kCool});
}

} // namespace sea
