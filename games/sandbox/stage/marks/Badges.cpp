#include "stage/marks/Badges.h"

#include "stage/marks/MarkColors.h"

#include <algorithm>
#include <cmath>

namespace sandbox {
namespace {

/// Draws in one colour, in points from the middle of a badge of full size.
struct SymbolPen {
    kke::Canvas& canvas;
    kke::Vec2 center;
    float scale;
    kke::UiColor color;

    [[nodiscard]] std::vector<kke::Vec2> placed(std::vector<kke::Vec2> points) const {
        std::ranges::for_each(points, [this](kke::Vec2& point) { point = center + point * scale; });
        return points;
    }
    void line(std::vector<kke::Vec2> points, float width) const {
        canvas.line(placed(std::move(points)), color, width * scale);
    }
    void shape(std::vector<kke::Vec2> points) const { canvas.polygon(placed(std::move(points)), color); }
    void disc(kke::Vec2 at, float radius) const { canvas.disc(center + at * scale, radius * scale, color); }
};

/// 0 is up, and 90 is to the right.
kke::Vec2 clockwise(float degrees) {
    return {std::sin(glm::radians(degrees)), -std::cos(glm::radians(degrees))};
}

/// Round, with a point that lies `length` from the middle towards `degrees`.
std::vector<kke::Vec2> teardrop(kke::Vec2 middle, float radius, float length, float degrees) {
    constexpr int kSteps = 28;
    const float tangent = glm::degrees(std::acos(radius / length));
    std::vector<kke::Vec2> points{middle + clockwise(degrees) * length};
    for (int step = 0; step <= kSteps; ++step) {
        const float turn = glm::mix(tangent, 360 - tangent, static_cast<float>(step) / kSteps);
        points.push_back(middle + clockwise(degrees + turn) * radius);
    }
    return points;
}

void paintSun(const SymbolPen& pen) {
    pen.disc({0, 0}, 3.6f);
    for (int ray = 0; ray < 8; ++ray) {
        const kke::Vec2 way = clockwise(45.0f * static_cast<float>(ray));
        pen.line({way * 5.4f, way * 8.2f}, 1.6f);
    }
}

void paintPaw(const SymbolPen& pen) {
    pen.disc({0, 2}, 3.2f);
    for (const float side : {-1.0f, 1.0f}) {
        pen.disc({2.4f * side, 4}, 2.4f);
        pen.disc({2.3f * side, -4.6f}, 2);
        pen.disc({5.8f * side, -1.2f}, 1.8f);
    }
}

void paintEarOfGrain(const SymbolPen& pen) {
    pen.line({{0, 8}, {0, -3}}, 1.4f);
    pen.shape(teardrop({0, -4.6f}, 1.6f, 4, 0));
    for (const float side : {-1.0f, 1.0f}) {
        for (const float height : {-1.2f, 3.2f}) {
            pen.shape(teardrop({2.6f * side, height}, 1.7f, 4.2f, 48 * side));
        }
    }
}

void paintSymbol(const SymbolPen& pen, const Item& marker) {
    const auto* place = std::get_if<kke::ScenePlace>(&marker);
    if (place != nullptr && place->kind == "water") {
        pen.shape(teardrop({0, 2}, 4.8f, 10, 0));
    } else if (place != nullptr) {
        paintEarOfGrain(pen);
    } else if (std::holds_alternative<kke::SceneLight>(marker)) {
        paintSun(pen);
    } else if (std::holds_alternative<kke::SceneHerd>(marker)) {
        paintPaw(pen);
    } else {
        pen.line({{-3.6f, 7.5f}, {-3.6f, -7}}, 1.7f);
        pen.shape({{-3.6f, -7}, {7, -3}, {-3.6f, 1}});
    }
}

void paintBadgeLabel(kke::Canvas& canvas, const std::string& label, kke::Vec2 bottom, float opacity) {
    const kke::TextStyle style{12, kke::FontWeight::SemiBold, kke::theme::kText.faded(opacity), kke::TextAlign::Center};
    const kke::Vec2 size = canvas.measure(label, style) + kke::Vec2(16, 2);
    const kke::Rect rect = kke::Rect::at(bottom - kke::Vec2(size.x / 2, size.y), size);
    canvas.fill(rect, kke::theme::kCard.faded(opacity), size.y / 2);
    canvas.text({bottom.x, rect.min.y + 1}, label, style);
}

} // namespace

void paintBadge(kke::Canvas& canvas, const Item& marker, const BadgeSpot& spot, const BadgeStyle& style) {
    const float plain = kBadgeRadius * spot.scale;
    const float radius = plain + (style.selected ? 2.0f : 0.0f);
    const kke::UiColor rim = (style.selected ? kke::theme::kAccent : kke::theme::kPaper).faded(style.opacity);
    canvas.shadow(kke::Rect{spot.center, spot.center}.grown(radius - 1), {0x1c1208, 0.4f * style.opacity}, radius - 1,
                  6);
    if (spot.tip == spot.center) {
        canvas.disc(spot.center, radius, rim);
    } else {
        canvas.polygon(teardrop(spot.center, radius, spot.tip.y - spot.center.y + radius - plain, 180), rim);
    }
    canvas.disc(spot.center, plain - 1.8f * spot.scale, markerColor(marker).faded(style.opacity));
    paintSymbol({canvas, spot.center, spot.scale, kke::theme::kInk.faded(style.opacity)}, marker);
    if (style.named) {
        paintBadgeLabel(canvas, labelOf(marker), spot.center - kke::Vec2(0, radius + 5), style.opacity);
    }
}

} // namespace sandbox
