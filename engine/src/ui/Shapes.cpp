#include "ui/Shapes.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace kke {

void drawChevron(Canvas& canvas, Vec2 center, Vec2 direction, float radius, UiColor color) {
    const Vec2 along = direction * radius * 0.5f;
    const Vec2 across = Vec2(-direction.y, direction.x) * radius;
    canvas.line(std::array{center - along - across, center + along, center - along + across}, color, radius * 0.38f);
}

void drawArrowhead(Canvas& canvas, Vec2 center, Vec2 direction, float radius, UiColor color) {
    const Vec2 along = direction * radius * 0.75f;
    const Vec2 across = Vec2(-direction.y, direction.x) * radius;
    canvas.polygon(std::array{center - along - across, center + along, center - along + across}, color);
}

void drawStroke(Canvas& canvas, Vec2 from, Vec2 to, float thickness, UiColor color) {
    constexpr int kStepsPerEnd = 12;
    constexpr float kPi = std::numbers::pi_v<float>;
    float angle = std::atan2(to.y - from.y, to.x - from.x) - kPi / 2;
    std::vector<Vec2> points;
    for (const Vec2 end : {to, from}) {
        for (int step = 0; step <= kStepsPerEnd; ++step) {
            const float turned = angle + kPi * static_cast<float>(step) / kStepsPerEnd;
            points.push_back(end + Vec2(std::cos(turned), std::sin(turned)) * thickness / 2.0f);
        }
        angle += kPi;
    }
    canvas.polygon(points, color);
}

void drawRule(Canvas& canvas, float left, float right, float y, float opacity) {
    const float thickness = std::max(std::floor(canvas.scale()), 1.0f) / canvas.scale();
    canvas.fill({{left, y}, {right, y + thickness}}, theme::kText.faded(0.12f * opacity));
}

float drawLabel(Canvas& canvas, Vec2 position, std::string_view words, TextStyle style) {
    style.maxLines = 1;
    return canvas.text(position - Vec2(0, style.lineHeight() / 2), words, style).x;
}

UiColor mixColors(UiColor from, UiColor to, float fraction) {
    UiColor mixed{0, std::lerp(from.alpha, to.alpha, fraction)};
    for (const int shift : {0, 8, 16}) {
        const auto channel = [&](UiColor color) { return static_cast<float>(color.rgb >> shift & 255); };
        mixed.rgb |= static_cast<std::uint32_t>(std::lround(std::lerp(channel(from), channel(to), fraction))) << shift;
    }
    return mixed;
}

} // namespace kke
