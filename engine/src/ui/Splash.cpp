#include "ui/Shapes.h"

#include <kke/ui/Bar.h>
#include <kke/ui/detail/Splash.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace kke {
namespace {

constexpr float kPi = std::numbers::pi_v<float>;
constexpr UiColor kBackdrop{0x2c1e15};
constexpr float kEmblemRadius = 66;
constexpr float kLetterHeight = 62;
constexpr float kLetterStroke = 15;

/// The part of the emblem's disc below an arch, which runs from the rim at one height to the rim at another.
/// Heights are in radii, downwards from the middle; `peak` is where along the way the arch is highest.
void drawHill(Canvas& canvas, Vec2 center, Vec2 heights, float rise, float peak, UiColor color) {
    constexpr int kSteps = 32;
    const float leftAngle = kPi - std::asin(heights.x);
    const float rightAngle = std::asin(heights.y);
    const auto onRim = [](float angle) { return Vec2(std::cos(angle), std::sin(angle)); };
    const Vec2 from = onRim(leftAngle);
    const Vec2 to = onRim(rightAngle);
    const Vec2 pull = glm::mix(from, to, peak) - Vec2(0, rise);
    std::vector<Vec2> points;
    for (int step = 0; step < kSteps; ++step) {
        const float along = static_cast<float>(step) / kSteps;
        points.push_back(center +
                         glm::mix(glm::mix(from, pull, along), glm::mix(pull, to, along), along) * kEmblemRadius);
    }
    for (int step = 0; step < kSteps; ++step) {
        const float angle = std::lerp(rightAngle, leftAngle, static_cast<float>(step) / kSteps);
        points.push_back(center + onRim(angle) * kEmblemRadius);
    }
    canvas.polygon(points, color);
}

void drawBird(Canvas& canvas, Vec2 at, float span, float flap, UiColor color) {
    for (const float side : {-1.0f, 1.0f}) {
        canvas.line(std::array{at, at + Vec2(side * 0.25f, -0.35f) * span,
                               at + Vec2(side * 0.6f, -0.5f - 0.1f * flap) * span,
                               at + Vec2(side, -0.35f - 0.35f * flap) * span},
                    color, span * 0.24f);
    }
}

/// A small world at sunrise: `day` runs from 0 to 1.
void drawEmblem(Canvas& canvas, Vec2 center, float day, float opacity) {
    const auto lit = [&](std::uint32_t atDawn, std::uint32_t byDay) {
        return mixColors({atDawn}, {byDay}, day).faded(opacity);
    };
    const auto at = [&](float x, float y) { return center + Vec2(x, y) * kEmblemRadius; };
    canvas.disc(center, kEmblemRadius, lit(0xe98a62, 0x8ed0f0));
    const Vec2 sun = at(0.2f, std::lerp(0.1f, -0.27f, day));
    canvas.disc(sun, kEmblemRadius * 0.47f, lit(0xf6a868, 0xd5ecdc));
    canvas.disc(sun, kEmblemRadius * 0.33f, lit(0xffd985, theme::kAccent.rgb));
    drawHill(canvas, center, {0.5f, 0.12f}, 0.42f, 0.65f, lit(0x6f8450, 0x9ad06a));

    const UiColor tree = lit(0x2f4a33, 0x2f7a45);
    drawStroke(canvas, at(-0.45f, 0.2f), at(-0.45f, -0.1f), 4.5f, lit(0x35281f, 0x6b4a30));
    for (const Vec3 crown : {Vec3(-0.45f, -0.24f, 0.15f), Vec3(-0.56f, -0.11f, 0.12f), Vec3(-0.34f, -0.11f, 0.12f)}) {
        canvas.disc(at(crown.x, crown.y), crown.z * kEmblemRadius, tree);
    }
    drawHill(canvas, center, {0.22f, 0.66f}, 0.4f, 0.35f, lit(0x47653f, 0x56a548));

    const UiColor birds = theme::kInk.faded(opacity * day);
    drawBird(canvas, at(-0.5f + 0.2f * day, -0.5f - 0.1f * day), 8, std::sin(day * 9), birds);
    drawBird(canvas, at(-0.25f + 0.2f * day, -0.66f - 0.1f * day), 5.5f, std::sin(day * 9 + 2), birds);
    canvas.ring(center, kEmblemRadius + 1, theme::kText.faded(opacity), 6);
}

/// "KKE" in round strokes, from the middle of the first letter's stem.
void drawLetters(Canvas& canvas, Vec2 pen, float opacity) {
    const auto stroke = [&](Vec2 from, Vec2 to, UiColor color) {
        drawStroke(canvas, pen + from * kLetterHeight, pen + to * kLetterHeight, kLetterStroke, color.faded(opacity));
    };
    for (int letter = 0; letter < 2; ++letter) {
        stroke({0, -0.5f}, {0, 0.5f}, theme::kText);
        stroke({0.62f, -0.5f}, {0.04f, 0.1f}, theme::kText);
        stroke({0.25f, -0.08f}, {0.66f, 0.5f}, theme::kText);
        pen.x += kLetterHeight * 1.12f;
    }
    stroke({0, -0.5f}, {0, 0.5f}, theme::kText);
    stroke({0, -0.5f}, {0.58f, -0.5f}, theme::kText);
    stroke({0, 0.5f}, {0.58f, 0.5f}, theme::kText);
    stroke({0.32f, 0}, {0.52f, 0}, theme::kAccent);
}

void drawLogo(Canvas& canvas, float day, float logoOpacity, float backdropOpacity) {
    canvas.fill({Vec2(0), canvas.size()}, kBackdrop.faded(backdropOpacity));
    if (logoOpacity <= 0) {
        return;
    }
    const Vec2 middle = canvas.size() / 2.0f - Vec2(0, 24);
    drawEmblem(canvas, middle - Vec2(108, 0), day, logoOpacity);
    drawLetters(canvas, middle + Vec2(-4, -13), logoOpacity);
    drawLabel(canvas, middle + Vec2(-11, 47), "living worlds", {.size = 19, .color = theme::kMuted.faded(logoOpacity)});
}

} // namespace

void drawIntro(Canvas& canvas, float seconds) {
    const float along = seconds / kIntroSeconds;
    if (along < 1) {
        drawLogo(canvas, glm::smoothstep(0.0f, 0.5f, along), 1 - glm::smoothstep(0.66f, 0.8f, along),
                 1 - glm::smoothstep(0.72f, 1.0f, along));
    }
}

void drawLoadingScreen(Canvas& canvas, std::string_view words, std::optional<float> progress, float seconds) {
    drawIntro(canvas, std::min(seconds, kSunriseSeconds));
    const Vec2 middle = canvas.size() / 2.0f + Vec2(0, 104);
    const Rect track{middle - Vec2(176, 3), middle + Vec2(176, 3)};
    drawBar(canvas, track, progress.value_or(0), theme::kAccent, theme::kText.faded(0.15f));
    if (!progress) {
        constexpr float kLength = 80;
        const auto along = static_cast<float>(0.5 - 0.5 * std::cos(canvas.seconds() * 3));
        canvas.fill(Rect::at(track.min + Vec2(along * (track.size().x - kLength), 0), {kLength, 6}), theme::kAccent, 3);
    }
    canvas.text(middle + Vec2(0, 16), words,
                {.color = theme::kMuted, .align = TextAlign::Center, .width = 440, .maxLines = 3});
}

} // namespace kke
