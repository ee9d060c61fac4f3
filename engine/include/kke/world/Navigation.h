#pragma once

// The navmesh of a World. It is baked when first needed, and again when what stands still has changed.
//
//     const Result<NavQuery*> query = navigation.query();
//     if (query && *query) path = (*query)->findPath((*query)->nearestPoint(a), (*query)->nearestPoint(b));

#include <kke/core/Log.h>
#include <kke/core/StateHash.h>
#include <kke/nav/NavMesh.h>

#include <functional>
#include <memory>

namespace kke {

class World;

/// All of it belongs to the tick. `world`, `workers` and `log` must outlive it.
class Navigation {
public:
    /// Told of each new mesh, or of none, while the last one is still there.
    using Listener = std::function<void(const NavMesh*)>;

    Navigation(World& world, Workers& workers, Log& log, Listener listener);

    /// With a game's mesh, or null, which it never replaces. It cuts the static bodies of scripts out of it.
    Navigation(World& world, Workers& workers, Log& log, NavMesh* borrowed);

    ~Navigation();
    Navigation(const Navigation&) = delete;
    Navigation& operator=(const Navigation&) = delete;

    /// Bakes now, and with these settings from now on. Unless it `follows` the world, it stays as baked. After an
    /// error all is as it was. A borrowed mesh keeps its own settings.
    [[nodiscard]] Result<> build(const NavMeshSettings& settings, bool follows = true);

    /// Goes back to settings of its own choice.
    void reset();

    /// Brings the mesh up to date; null when there is no floor. It fails when a tick asks for too much baking.
    [[nodiscard]] Result<NavQuery*> query();

    /// Lets go of a mesh that is out of date, so that nobody is placed on it. The next tick bakes another.
    void dropIfStale();

    /// Obstacles outlast a bake.
    [[nodiscard]] Result<NavObstacleId> addObstacle(const NavObstacle& obstacle);
    void removeObstacle(NavObstacleId id);

    /// Whether views draw the mesh.
    void show(bool shown);
    [[nodiscard]] bool isShown() const;

    /// Catches up with the world, twice a second at most, if anyone `walks` on the mesh or it is shown.
    void tick(bool walks);

    /// As it was last baked; may be null.
    [[nodiscard]] const NavMesh* mesh() const;

    /// Changes whenever mesh() does.
    [[nodiscard]] std::uint64_t version() const;

    void hashState(StateHash& hash) const;

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace kke
