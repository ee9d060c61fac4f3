#pragma once

// The hills and hollows of a ground; see docs/scenes.md.
//
//     scene.ground.heights.sculpt({.center = {10, -4}, .radius = 8, .amount = 2});
//     const float top = scene.ground.heights.at({10, -4});

#include <kke/core/RayCast.h>

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace kke {

enum class SculptMode {
    Raise,   ///< By `amount` m in the middle; below 0 it digs.
    Smooth,  ///< `amount`, 0..1, of the way to the neighbours' mean.
    Flatten, ///< `amount`, 0..1, of the way to `level`.
};

/// One touch of a round brush that fades towards its edge.
struct SculptDab {
    SculptMode mode = SculptMode::Raise;
    Vec2 center{0};   ///< X and Z.
    float radius = 4; ///< m, up to 200.
    float amount = 1;
    float level = 0; ///< m
};

/// A height, in whole millimetres, for each point of a square grid through the origin. It is 0 wherever none was set.
/// Each square is two flat triangles, split from its corner of least X and Z to the opposite one.
/// Copies share their tiles until they change one, so a copy is cheap, and equal pointers mean equal heights.
class GroundHeights {
public:
    static constexpr int kTileSide = 16;        ///< Points.
    static constexpr float kHighest = 1000;     ///< m above or below 0.
    static constexpr float kFarthest = 100'000; ///< m from the origin along X or Z: sculpt() makes no tile beyond it.
    static constexpr float kMinSpacing = 0.25f;
    static constexpr float kMaxSpacing = 16;
    static constexpr std::size_t kMaxTiles = 4096; ///< A scene holds no more, and sculpt() makes no more.
    using Tile = std::array<std::int32_t, std::size_t{kTileSide} * kTileSide>; ///< mm, row after row along X.
    using TilePlace = std::pair<int, int>;                                     ///< X and Z, in tiles.
    using Tiles = std::map<TilePlace, std::shared_ptr<const Tile>>;

    GroundHeights() = default;

    /// `spacing` is the metres between points, 0.25..16.
    explicit GroundHeights(float spacing);

    [[nodiscard]] float spacing() const { return m_spacing; }
    [[nodiscard]] bool flat() const { return m_tiles.empty(); }

    /// Those that hold any height but 0.
    [[nodiscard]] const Tiles& tiles() const { return m_tiles; }
    void setTile(TilePlace place, const Tile& tile);

    /// Whether a scene may hold this tile: its first point is within kFarthest.
    [[nodiscard]] bool reaches(TilePlace place) const;

    /// m, at a point of the grid.
    [[nodiscard]] float atPoint(glm::ivec2 point) const;

    /// m, on the triangle that lies over this X and Z.
    [[nodiscard]] float at(Vec2 position) const;
    [[nodiscard]] Vec3 normalAt(Vec2 position) const;

    /// The point that lies `position.y` above the ground.
    [[nodiscard]] Vec3 above(Vec3 position) const { return position + kUp * at(onGround(position)); }

    /// The rectangle between two corners, from the lowest to the highest point of the squares that it touches.
    [[nodiscard]] Bounds boundsOver(Vec2 least, Vec2 most) const;

    /// The surface has no edge: beyond the last hill it is the plane y = 0.
    [[nodiscard]] std::optional<RayHit> cast(const Ray& ray) const;

    void sculpt(const SculptDab& dab);

    /// Boxes, of every height that ground can have, round wherever at() differs between the two.
    [[nodiscard]] std::vector<Bounds> differencesFrom(const GroundHeights& other) const;

    [[nodiscard]] bool operator==(const GroundHeights& other) const;

private:
    float m_spacing = 1;
    Tiles m_tiles;
    Bounds m_extent; ///< Round every hill and hollow, and perhaps round some that are gone.
};

} // namespace kke
