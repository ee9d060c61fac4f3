#include "tools/Marks.h"

#include <algorithm>
#include <cmath>

namespace sandbox::tools {
namespace {

constexpr float kFarOffScreen = 20'000; ///< Points.

std::optional<Vec2> shownAt(const Viewport& viewport, Vec3 point) {
    const std::optional<Vec2> shown = viewport.project(point);
    return shown && glm::length(*shown) < kFarOffScreen ? shown : std::nullopt;
}

} // namespace

std::string metresText(float metres) {
    return kke::formatText("{:g} m", snapped(metres, 0.01f));
}

std::string countText(const kke::SceneGrid& grid, bool panels) {
    if (grid.countX > 1 && grid.countZ > 1) {
        return kke::formatText("{} × {}", grid.countX, grid.countZ);
    }
    const int count = grid.countX * grid.countZ;
    if (count == 1) {
        return panels ? "1 panel" : "Just one";
    }
    return kke::formatText("{} {}", count, panels ? "panels" : "in a row");
}

std::vector<Vec3> arcPoints(Vec3 center, float radius, float from, float to, int count) {
    std::vector<Vec3> points;
    for (int i = 0; i <= count; ++i) {
        const float yaw = glm::mix(from, to, static_cast<float>(i) / static_cast<float>(count));
        points.push_back(center + kke::directionFromYaw(yaw) * radius);
    }
    return points;
}

std::vector<Vec2> projected(const Viewport& viewport, std::span<const Vec3> points) {
    std::vector<Vec2> shown;
    for (const Vec3 point : points) {
        if (const auto at = shownAt(viewport, point)) {
            shown.push_back(*at);
        }
    }
    return shown;
}

void paintLine(kke::Canvas& canvas, std::span<const Vec2> points, kke::UiColor color, float thickness) {
    if (points.size() > 1) {
        // A full rim would drown a hairline's colour.
        canvas.line(points, kRim.faded(thickness < 2 ? 0.3f * color.alpha : color.alpha), thickness + 2);
        canvas.line(points, color, thickness);
    }
}

void paintDot(kke::Canvas& canvas, Vec2 center, float radius, kke::UiColor color) {
    canvas.disc(center, radius + 1.25f, kRim.faded(color.alpha));
    canvas.disc(center, radius, color);
}

void paintPath(kke::Canvas& canvas, const Viewport& viewport, std::span<const Vec3> points, kke::UiColor color,
               float thickness) {
    std::vector<Vec2> piece;
    for (const Vec3 point : points) {
        if (const auto at = shownAt(viewport, point)) {
            piece.push_back(*at);
        } else {
            paintLine(canvas, piece, color, thickness);
            piece.clear();
        }
    }
    paintLine(canvas, piece, color, thickness);
}

void paintOnGround(kke::Canvas& canvas, const Workspace& workspace, const Viewport& viewport,
                   std::span<const Vec3> points, kke::UiColor color, float thickness) {
    const kke::GroundHeights& heights = heightsOf(workspace);
    std::vector<Vec3> path;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec3 from = points[i > 0 ? i - 1 : 0];
        const float pieces = std::clamp(std::ceil(glm::distance(from, points[i]) * 2), 1.0f, 100.0f);
        for (int piece = 1; piece <= static_cast<int>(pieces); ++piece) {
            path.push_back(heights.above(glm::mix(from, points[i], static_cast<float>(piece) / pieces)));
        }
    }
    paintPath(canvas, viewport, path, color, thickness);
}

void paintSpot(kke::Canvas& canvas, const Workspace& workspace, const Viewport& viewport, const Spot& spot) {
    const auto at = shownAt(viewport, heightsOf(workspace).above(spot.position));
    if (!at) {
        return;
    }
    if (spot.onPost) {
        canvas.ring(*at, 10, kRim, 4.5f);
        canvas.ring(*at, 10, kke::theme::kAccent, 2.5f);
    }
    paintDot(canvas, *at, 3.5f, spot.onPost ? kke::theme::kAccent : kke::theme::kPaper);
}

void paintTag(kke::Canvas& canvas, const Pointing& pointing, std::string_view words) {
    const kke::TextStyle style{.size = 13, .weight = kke::FontWeight::SemiBold};
    const Vec2 padding{9, 3};
    const Vec2 size = canvas.measure(words, style) + padding * 2.0f;
    const kke::Rect room = pointing.viewport.area.grown(-6);
    const Vec2 corner = glm::max(glm::min(pointing.point + Vec2(20, 18), room.max - size), room.min);
    canvas.fill(kke::Rect::at(corner, size), {kke::theme::kCard.rgb, 0.9f}, 7);
    canvas.text(corner + padding, words, style);
}

void paintCompass(kke::Canvas& canvas, const Viewport& viewport) {
    constexpr float kArm = 23;
    const Vec2 center = viewport.area.max - 48.0f;
    const kke::Mat3 view(viewport.camera.viewMatrix());
    std::array<int, 3> axes{0, 1, 2};
    std::ranges::stable_sort(axes, {}, [&](int axis) { return view[axis].z; });
    canvas.disc(center, kArm + 12, kke::theme::kCard.faded(0.55f));
    const auto armOf = [&](int axis) { return Vec2(view[axis].x, -view[axis].y) * kArm; };
    for (const int axis : axes) {
        canvas.disc(center - armOf(axis), 3.5f, kAxisColors[axis].faded(0.55f));
    }
    for (const int axis : axes) {
        const Vec2 tip = center + armOf(axis);
        const kke::TextStyle style{10, kke::FontWeight::Bold, kke::theme::kInk, kke::TextAlign::Center};
        canvas.line(std::array{center, tip}, kAxisColors[axis], 2);
        canvas.disc(tip, 7.5f, kAxisColors[axis]);
        canvas.text(tip - Vec2(0, style.lineHeight() / 2), kAxisNames[axis], style);
    }
}

} // namespace sandbox::tools
