#include "ui/Bubble.h"

#include "ui/Shapes.h"

#include <kke/ui/Bar.h>

#include <algorithm>
#include <array>

namespace kke {
namespace {

// Points, at a scale of 1.
constexpr float kBubblePadding = 9;
constexpr float kDotRoom = 13;
constexpr float kTitleLine = 23;
constexpr float kLowerLine = 15;
constexpr float kBarLength = 26;
constexpr float kWidestText = 190;
constexpr UiColor kSoftInk{0x6b5847};

TextStyle titleStyle(float scale, float opacity) {
    return {13 * scale, FontWeight::SemiBold, theme::kInk.faded(opacity), TextAlign::Left, kWidestText * scale, 1};
}

TextStyle lowerStyle(float scale, float opacity) {
    return {11 * scale, FontWeight::Medium, kSoftInk.faded(opacity), TextAlign::Left, kWidestText * scale, 1};
}

} // namespace

Vec2 Bubble::size(Canvas& canvas) const {
    Vec2 inner{kDotRoom * scale + canvas.measure(thought.title, titleStyle(scale, 1)).x, kTitleLine * scale};
    if (full && !thought.detail.empty()) {
        inner = {std::max(inner.x, canvas.measure(thought.detail, lowerStyle(scale, 1)).x),
                 inner.y + kLowerLine * scale};
    }
    if (full && !thought.meters.empty()) {
        float width = -7 * scale;
        for (const ThoughtMeter& meter : thought.meters) {
            width += canvas.measure(meter.label, lowerStyle(scale, 1)).x + (4 + kBarLength + 7) * scale;
        }
        inner = {std::max(inner.x, width), inner.y + kLowerLine * scale};
    }
    return inner + Vec2(2 * kBubblePadding, inner.y > kTitleLine * scale ? 3 : 0) * scale;
}

void Bubble::draw(Canvas& canvas, const Rect& place, float opacity) const {
    const float rounding = kTitleLine / 2 * scale;
    canvas.shadow(place, {0x140c06, 0.25f * opacity}, rounding, 3);
    canvas.fill(place, theme::kPaper.faded(opacity), rounding);

    Vec2 pen = place.min + Vec2(kBubblePadding, kTitleLine / 2) * scale;
    canvas.disc(pen + Vec2(4 * scale, 0), 4.2f * scale, thought.accent.faded(opacity));
    drawLabel(canvas, pen + Vec2(kDotRoom * scale, 0), thought.title, titleStyle(scale, opacity));
    if (!full) {
        return;
    }
    pen.y += (kLowerLine + 1) * scale;
    if (!thought.detail.empty()) {
        drawLabel(canvas, pen, thought.detail, lowerStyle(scale, opacity));
        pen.y += kLowerLine * scale;
    }
    for (const ThoughtMeter& meter : thought.meters) {
        pen.x += drawLabel(canvas, pen, meter.label, lowerStyle(scale, opacity)) + 4 * scale;
        drawBar(canvas, Rect::at(pen - Vec2(0, 2 * scale), Vec2(kBarLength, 5) * scale), meter.value,
                meter.color.faded(opacity), theme::kInk.faded(0.16f * opacity));
        pen.x += (kBarLength + 7) * scale;
    }
}

void drawBubbleTrail(Canvas& canvas, Vec2 anchor, const Rect& bubble, float scale, float opacity) {
    const float inset = std::min(12 * scale, bubble.size().x / 2);
    const Vec2 foot{std::clamp(anchor.x, bubble.min.x + inset - 0.01f, bubble.max.x - inset + 0.01f), bubble.max.y};
    const UiColor color = theme::kPaper.faded(0.94f * opacity);
    canvas.disc(anchor - Vec2(0, 1.5f * scale), 1.8f * scale, color);
    if (glm::distance(anchor, foot) < 20 * scale) {
        canvas.disc(glm::mix(anchor, foot, 0.6f), 2.9f * scale, color);
    } else {
        canvas.line(std::array{anchor, foot}, color.faded(0.7f), 1.2f);
    }
}

void drawBubbleDot(Canvas& canvas, Vec2 anchor, UiColor accent, float opacity) {
    canvas.disc(anchor - Vec2(0, 4), 5, theme::kPaper.faded(0.94f * opacity));
    canvas.disc(anchor - Vec2(0, 4), 3.4f, accent.faded(opacity));
}

} // namespace kke
