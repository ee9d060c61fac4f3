#pragma once

// A scene with its models loaded and placed, ready to be drawn, walked on and looked through.
//
//     const auto level = Level::load(std::move(*scene), *catalog, workers, log);
//     KKE_TRY(level);
//     for (const LevelInstance& instance : level->instances()) draws.add(instance.model, instance.matrix);
//     const std::optional<RayHit> wall = level->rayCaster()({.origin = eye, .direction = gaze});

#include <kke/assets/AssetCatalog.h>
#include <kke/core/RayCast.h>
#include <kke/core/TriangleMesh.h>
#include <kke/nav/NavMesh.h>
#include <kke/physics/Body.h>
#include <kke/scene/SceneFile.h>

#include <memory>
#include <span>
#include <string>
#include <vector>

namespace kke {

class RigidWorld;

namespace solids {
struct Known;
} // namespace solids

/// Keeps what loads have measured of their models, for whoever loads the same ones again and again, as an editor does.
/// It serves one load at a time, and changes no result.
class LevelMeasurements {
public:
    LevelMeasurements();

private:
    friend class Level;

    std::shared_ptr<solids::Known> m_known;
};

struct LevelSettings {
    bool collision = true; ///< Without it there is nothing for rays to hit, no footprint and no navmesh.
    bool bakeNavMesh = true;
    NavMeshSettings navigation; ///< Its `agentHeight` is also the head height up to which objects are measured.
    LoadProgress progress;      ///< Counts the models.
    bool rays = true;           ///< Without them rayCaster() hits nothing.
    LevelMeasurements* measurements = nullptr;
};

/// One copy of one of the scene's objects.
struct LevelInstance {
    std::string asset; ///< The name that the scene gives.
    ModelRef model;    ///< Never null.
    AssetOrigin origin = AssetOrigin::Missing;
    Mat4 matrix{1};          ///< From model space to the level's.
    Vec3 position{0};        ///< Of its anchor.
    float yaw = 0;           ///< As the scene gives it.
    Bounds bounds;           ///< In the level's space.
    std::size_t object = 0;  ///< Its index in `scene().objects`.
    bool seeThrough = false; ///< It stops bodies but not sight, as a fence does. Known only with collision.
};

/// X and Z of a convex outline. A thin wall may have only two points.
using Footprint = std::vector<Vec2>;

/// It never changes once loaded, so any thread may read it. What it hands out stays good when it is moved.
class Level {
public:
    /// A missing asset is a warning and a marked box, not an error. A scene with too many instances is one.
    [[nodiscard]] static Result<Level> load(SceneFile scene, AssetCatalog& catalog, Workers& workers, Log& log,
                                            const LevelSettings& settings = {});

    Level(Level&&) noexcept;
    Level& operator=(Level&&) noexcept;
    ~Level();

    [[nodiscard]] const SceneFile& scene() const;

    /// In the order of the scene's objects and of their grids' cells.
    [[nodiscard]] std::span<const LevelInstance> instances() const;

    /// Round every instance and the ground.
    [[nodiscard]] Bounds bounds() const;

    /// How many instances are drawn as a stand-in from the kit.
    [[nodiscard]] std::size_t standInCount() const;

    /// The names that are drawn as a marked box, sorted and each once.
    [[nodiscard]] std::span<const std::string> missingAssets() const;

    /// Hits the ground and every object with collision. Whatever has gaps to see through, such as a fence, is one
    /// unbroken panel that is not opaque. It may outlive the level.
    [[nodiscard]] RayCaster rayCaster() const;

    /// Adds static bodies, all or none: the ground, 0.5 m thick, and each instance as its `collision` says. Instances
    /// share their shapes, and those that are `seeThrough` are not opaque. It fails when the world has no room.
    /// It returns the body of each instance, or none where it has none, and last that of the ground.
    [[nodiscard]] Result<std::vector<BodyId>> addColliders(RigidWorld& world) const;

    /// The triangles of every object with collision, without the ground: the land, for a Seabed.
    [[nodiscard]] TriangleMesh solidTriangles() const;

    /// The patches of ground that objects with collision stand on.
    [[nodiscard]] std::span<const Footprint> footprints() const;

    /// Null when the settings ask for none, or when the level has nowhere to stand. To change it, take a copy().
    [[nodiscard]] const NavMesh* navMesh() const;

    /// By the wall clock: for panels and reports, never for the simulation.
    [[nodiscard]] float navMeshBakeSeconds() const;

private:
    struct State;

    explicit Level(std::unique_ptr<State> state);

    std::unique_ptr<State> m_state;
};

} // namespace kke
