#pragma once

// The pieces that a breakable is cut into, and what a view is told of them. `BreakablesView` draws them.
//
//     breakables.show(fraction, [&](const BreakableLook& look) { drawPieces(look.broken, look.loose); });

#include <kke/physics/Breakables.h>

#include <vector>

namespace kke {

enum class FaceKind : std::uint8_t {
    Outside,
    Seam,   ///< Where one plank lies against the next.
    Broken, ///< Made by breaking.
};

struct PieceFace {
    Vec3 normal{0, 1, 0};
    std::vector<Vec3> corners; ///< Counter-clockwise from outside.
    FaceKind kind = FaceKind::Outside;
};

/// A convex solid in the breakable's own space, whose origin is the middle of its box.
struct FracturePiece {
    std::vector<PieceFace> faces;
    Vec3 center{0};   ///< Of its mass.
    float volume = 0; ///< m3
    Bounds bounds;
    int board = 0; ///< The one that it is, or was cut from.
};

struct Fracture {
    BreakPattern pattern = BreakPattern::Solid;
    std::vector<FracturePiece> boards; ///< The solid before it breaks: its planks, or else the whole of it.
    std::vector<FracturePiece> pieces; ///< They fill the boards exactly.

    /// The axes, 0..2 for X..Z, along the grain, across the planks and through the thickness.
    int along = 1;
    int across = 0;
    int through = 2;
};

/// Fails with the name of the setting that is out of range.
[[nodiscard]] Result<> checkBreakable(const BreakableSettings& settings);

/// The same settings, which must be good, give the same pieces. Radial cracks spread from `focus`.
[[nodiscard]] Fracture fracture(const BreakableSettings& settings, Vec3 focus = Vec3(0));

enum class PieceState : std::uint8_t {
    Standing,
    Exposed, ///< Standing beside a gap.
    Lost,
};

struct LoosePiece {
    int piece = 0;
    Transform transform; ///< Of the piece's `center`. The scale is a little under 1, and less while it shrinks away.
};

/// Good during the visit only.
struct BreakableLook {
    BreakableId id;
    const BreakableSettings& settings;
    std::optional<Transform> transform; ///< Of what has not come loose, if anything.
    const Fracture* broken = nullptr;   ///< Null until it first breaks.
    std::span<const PieceState> states; ///< For each piece of `broken`.
    std::span<const Vec3> colors;       ///< Likewise, once it has been painted.
    std::span<const LoosePiece> loose;
    int version = 0; ///< Changes with `states` and `colors`.
};

} // namespace kke
