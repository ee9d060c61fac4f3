#pragma once

// What the tools draw over the picture. Each mark has a dark rim, so that it shows on grass, snow and sky.

#include "tools/Snapping.h"

namespace sandbox::tools {

inline constexpr std::array<kke::UiColor, 3> kAxisColors{{{0xff6159}, {0xb4f05a}, {0x58aaff}}};
inline constexpr std::array<std::string_view, 3> kAxisNames{"X", "Y", "Z"};
inline constexpr kke::UiColor kRim{0x1c120a, 0.5f};

/// "2.5 m", "12 m".
[[nodiscard]] std::string metresText(float metres);

/// "6 panels", "5 in a row", "4 × 7".
[[nodiscard]] std::string countText(const kke::SceneGrid& grid, bool panels);

/// `count` + 1 points, from one yaw to another, on a level circle.
[[nodiscard]] std::vector<Vec3> arcPoints(Vec3 center, float radius, float from = 0, float to = 360, int count = 64);

/// Those that are before the camera.
[[nodiscard]] std::vector<Vec2> projected(const Viewport& viewport, std::span<const Vec3> points);

void paintLine(kke::Canvas& canvas, std::span<const Vec2> points, kke::UiColor color, float thickness);
void paintDot(kke::Canvas& canvas, Vec2 center, float radius, kke::UiColor color);

/// A line through the level, broken where it passes behind the camera.
void paintPath(kke::Canvas& canvas, const Viewport& viewport, std::span<const Vec3> points, kke::UiColor color,
               float thickness);

/// The same, but Y counts from the ground, and the line follows it between the points.
void paintOnGround(kke::Canvas& canvas, const Workspace& workspace, const Viewport& viewport,
                   std::span<const Vec3> points, kke::UiColor color, float thickness);

/// A dot, or a ring round a post that has been caught.
void paintSpot(kke::Canvas& canvas, const Workspace& workspace, const Viewport& viewport, const Spot& spot);

/// A measure, beside the pointer and within the viewport.
void paintTag(kke::Canvas& canvas, const Pointing& pointing, std::string_view words);

/// The level's axes as the camera sees them, in a corner.
void paintCompass(kke::Canvas& canvas, const Viewport& viewport);

} // namespace sandbox::tools
