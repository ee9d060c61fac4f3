#pragma once

#include <kke/world/Level.h>
#include <kke/world/detail/Solid.h>

#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

namespace kke::solids {

struct PlacedSolid {
    std::size_t solid = 0;
    Mat4 matrix{1};                      ///< Into the level's space. It may shear along Y, and never mirrors.
    std::optional<std::size_t> instance; ///< Nothing for the ground.
    bool grounded = false;               ///< It stands on the ground, and not on something else.
};

/// The ground and every instance that has collision. Instances that are alike share a Solid.
struct LevelSolids {
    std::vector<Solid> solids;
    std::vector<PlacedSolid> placed;

    [[nodiscard]] const Solid& of(const PlacedSolid& one) const { return solids[one.solid]; }

    /// What does not stand on the ground leaves none.
    [[nodiscard]] std::vector<Footprint> footprints() const;

    [[nodiscard]] std::size_t walkedTriangleCount() const;

    /// A navmesh needs its own copy of every walked triangle, so too many are an error.
    [[nodiscard]] Result<NavGeometry> navigation() const;
};

struct Known {
    /// After the flags come the scale, the lift, and the walker's climb and height.
    using Key = std::tuple<ModelRef, Collision, bool, std::array<float, 6>>;

    std::map<Key, Solid> solids;
};

/// Each model is measured once for each scale that it has. Where that would take over a thousand measurements, near
/// scales share one, which is stretched to fit.
[[nodiscard]] LevelSolids measureLevel(const SceneFile& scene, std::span<const LevelInstance> instances,
                                       const NavMeshSettings& walker, Workers& workers, Known* known = nullptr);

} // namespace kke::solids
