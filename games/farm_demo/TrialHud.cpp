#include "TrialHud.h"

#include <kke/core/Text.h>

namespace farm {
namespace {

using kke::Canvas;
using kke::FontWeight;
using kke::formatText;
using kke::Rect;
using kke::TextAlign;
using kke::UiColor;
using kke::Vec2;
namespace theme = kke::theme;

constexpr float kHudPadding = 18;
constexpr float kBoardHeight = 88;
constexpr float kHurrySeconds = 20;
constexpr kke::TextStyle kCaption{.size = 11, .weight = FontWeight::SemiBold, .color = theme::kMuted};

Rect atBottom(const Canvas& canvas, Vec2 size) {
    return Rect::at({(canvas.size().x - size.x) / 2, canvas.size().y - theme::kMargin - size.y}, size);
}

/// One for each of the flock, lit for those in the pen. A line marks how many are enough.
void drawPips(Canvas& canvas, const Trial& trial, const Rect& row, float opacity) {
    const kke::Vec2 step{row.size().x / static_cast<float>(trial.plan().count), 0};
    const auto at = [&](int index) { return row.min + step * static_cast<float>(index); };
    const UiColor lit = trial.penned() >= trial.plan().enough ? theme::kGood : theme::kPaper;
    const float gap = std::min(step.x / 8, 2.5f);
    for (int index = 0; index < trial.plan().count; ++index) {
        canvas.fill(Rect::at(at(index) + Vec2(gap, 0), {step.x - 2 * gap, row.size().y}),
                    (index < trial.penned() ? lit : theme::kPaper.faded(0.18f)).faded(opacity), row.size().y / 2);
    }
    if (trial.plan().enough < trial.plan().count) {
        canvas.fill(Rect::at(at(trial.plan().enough) - Vec2(0.75f, 3), {1.5f, row.size().y + 6}),
                    theme::kAccent.faded(opacity));
    }
}

void drawArrowhead(Canvas& canvas, Vec2 tip, Vec2 direction, float size, UiColor color) {
    const Vec2 side = Vec2(-direction.y, direction.x) * (0.7f * size);
    const Vec2 base = tip - direction * size;
    canvas.polygon(std::array{tip, base + side, base - side}, color);
}

} // namespace

std::string clockText(float seconds) {
    const auto tenths = static_cast<int>(seconds * 10 + 0.01f);
    return formatText("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
}

void drawScoreboard(Canvas& canvas, const Trial& trial, std::optional<float> best, std::string_view hint) {
    constexpr Vec2 kSize{372, kBoardHeight};
    const Rect card = atBottom(canvas, kSize);
    canvas.card(card);

    const auto figure = [&](float x, std::string_view caption, std::string_view value, UiColor color) {
        canvas.text(card.min + Vec2(x, 10), caption, kCaption);
        canvas.text(card.min + Vec2(x, 22), value, {.size = 26, .weight = FontWeight::Bold, .color = color});
    };
    const TrialPlan& plan = trial.plan();
    figure(kHudPadding,
           "TIME, OF " +
               formatText("{}:{:02}", static_cast<int>(plan.seconds) / 60, static_cast<int>(plan.seconds) % 60),
           clockText(trial.seconds()), plan.seconds - trial.seconds() < kHurrySeconds ? theme::kBad : theme::kText);
    figure(142, "PENNED", formatText("{} / {}", trial.penned(), plan.count),
           trial.penned() >= plan.enough ? theme::kGood : theme::kText);
    figure(266, "BEST", best ? clockText(*best) : "none", best ? theme::kAccent : theme::kMuted.faded(0.6f));
    drawPips(canvas, trial, Rect::at(card.min + Vec2(kHudPadding - 2, 67), {kSize.x - 2 * kHudPadding + 4, 7}), 1);

    if (!hint.empty()) {
        const kke::TextStyle style{.align = TextAlign::Center, .width = kSize.x - 2 * kHudPadding};
        const float height = canvas.measure(hint, style).y + 16;
        const Rect note = Rect::at(card.min - Vec2(0, height + 8), {kSize.x, height});
        canvas.card(note);
        canvas.text({note.center().x, note.min.y + 8}, hint, style);
    }
}

void drawResult(Canvas& canvas, const Trial& trial, std::optional<float> oldBest, float opacity) {
    constexpr Vec2 kSize{372, 204};
    const Rect card = atBottom(canvas, kSize).moved({0, 12 * (1 - opacity)});
    canvas.card(card, opacity);
    const auto line = [&](float y, std::string_view words, float size, FontWeight weight, UiColor color) {
        canvas.text({card.center().x, card.min.y + y}, words,
                    {.size = size, .weight = weight, .color = color.faded(opacity), .align = TextAlign::Center});
    };

    const TrialPlan& plan = trial.plan();
    const std::string count = formatText("{} of {}", trial.penned(), plan.count);
    if (trial.phase() == TrialPhase::Won) {
        const bool isBest = !oldBest || trial.score() < *oldBest;
        line(14, "That'll do!", 20, FontWeight::Bold, theme::kGood);
        line(38, clockText(trial.score()), 46, FontWeight::Bold, isBest ? theme::kAccent : theme::kText);
        line(126,
             trial.penalty() > 0
                 ? formatText("{} in {}, and {:g} s for strays", count, clockText(trial.seconds()), trial.penalty())
                 : count + " in the pen",
             14, FontWeight::Medium, theme::kText);
        line(148,
             !oldBest ? "A time to beat"
             : isBest ? formatText("A new best, by {:.1f} s", *oldBest - trial.score())
                      : "Your best is " + clockText(*oldBest),
             14, FontWeight::SemiBold, isBest ? theme::kAccent : theme::kMuted);
    } else {
        line(14, "Out of time", 20, FontWeight::Bold, theme::kBad);
        line(38, count, 46, FontWeight::Bold, theme::kText);
        line(126, formatText("It takes {} in the pen at once.", plan.enough), 14, FontWeight::Medium, theme::kText);
        line(148, "Go wide round them, then walk up.", 14, FontWeight::Medium, theme::kMuted);
    }
    drawPips(canvas, trial, Rect::at(card.min + Vec2(2 * kHudPadding, 110), {kSize.x - 4 * kHudPadding, 7}), opacity);
    line(175, "Try again from the menu", 12, FontWeight::Medium, theme::kMuted.faded(0.8f));
}

void drawMarker(Canvas& canvas, const kke::Camera& camera, kke::Vec3 point, std::string_view label, UiColor color) {
    const Vec2 middle = (canvas.size() - Vec2(0, kBoardHeight)) / 2.0f;
    const Vec2 room = glm::max(middle - 2 * theme::kMargin, Vec2(1));
    const auto shown = camera.project(point, canvas.size());
    Vec2 tip = shown.value_or(middle);
    Vec2 direction{0, 1};
    if (!shown || glm::any(glm::greaterThan(glm::abs(tip - middle), room))) {
        // As on a map held in front: ahead is up, and behind is down.
        const float bearing =
            glm::radians(kke::yawFromDirection(point - camera.position) - kke::yawFromDirection(camera.forward()));
        direction = {-std::sin(bearing), -std::cos(bearing)};
        direction = shown ? glm::normalize(tip - middle) : direction;
        tip = middle + direction / std::max(std::abs(direction.x) / room.x, std::abs(direction.y) / room.y);
    }
    drawArrowhead(canvas, tip + direction * 2.5f, direction, 15, theme::kInk.faded(0.6f));
    drawArrowhead(canvas, tip, direction, 11, color);
    if (!label.empty()) {
        const kke::TextStyle style{.size = 13, .weight = FontWeight::Bold, .color = theme::kInk};
        const Vec2 size = canvas.measure(label, style) + Vec2(20, 6);
        const Rect pill = Rect::at(tip - direction * (size / 2.0f + 15.0f) - size / 2.0f, size);
        canvas.shadow(pill, theme::kInk.faded(0.4f), size.y / 2, 5);
        canvas.fill(pill, color, size.y / 2);
        canvas.text(pill.min + Vec2(10, 3), label, style);
    }
}

} // namespace farm
