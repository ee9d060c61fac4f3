#pragma once

// What a picked animal senses, knows of and heads for, drawn into the world round it.

#include <kke/ai/Explanation.h>
#include <kke/app/Game.h>
#include <kke/world/Level.h>

namespace farm {

inline constexpr kke::UiColor kSightColor{0xfff0a8};
inline constexpr kke::UiColor kHearingColor{0x6fb9f2};
inline constexpr kke::UiColor kSmellColor{0xe59bff};
inline constexpr kke::UiColor kPathColor{0x62f5d2};

[[nodiscard]] kke::UiColor colorOf(kke::Attitude attitude);

struct Stance {
    kke::Vec3 position{0};
    float yaw = 0;
    float eyeHeight = 0;
};

/// Its cone of sight, cut short by whatever is opaque, and a ring each for hearing and smell.
void drawSenses(kke::DrawList& draws, const kke::Explanation& why, const Stance& stance, const kke::Level& level);

void drawPath(kke::DrawList& draws, const kke::Explanation& why, const kke::GroundHeights& ground);

/// An arc from its `eye` to each thing that it knows of: the surer it is, the bolder.
void drawLinks(kke::Canvas& canvas, const kke::Camera& camera, const kke::Explanation& why, kke::Vec3 eye);

} // namespace farm
