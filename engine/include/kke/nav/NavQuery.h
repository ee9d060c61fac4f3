#pragma once

// Questions about a NavMesh; NavMesh.h has an example.

#include <kke/core/Math.h>
#include <kke/core/Random.h>

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace kke {

class NavMesh;

/// A position on the mesh. It keeps its polygon, so that the next query need not look for it.
/// One that was kept while the mesh changed under it still works: every query first does what reseat() does.
struct NavPoint {
    Vec3 position{0};
    std::uint32_t polygon = 0; ///< Opaque; 0 for a point that is not on the mesh.

    explicit operator bool() const { return polygon != 0; }
};

/// How a straight walk ends.
struct NavWalk {
    NavPoint end;
    bool blocked = false; ///< Whether the mesh's edge stopped it short.
};

/// The room round a point, on the map.
struct NavClearance {
    float distance = 0; ///< m to the nearest edge of the mesh, or the limit that was asked for.
    Vec2 away{0};       ///< The direction from that edge into the mesh; zero when none is within the limit.
    float level = 0;    ///< m, at most `distance`: the ground stays at the point's height this far.
};

struct NavPath {
    std::vector<Vec3> corners; ///< From the start to the end, both included. Empty when either is off the mesh.
    bool partial = false;      ///< It ends as near as it got, and not at the goal.
};

/// A path whose corners went into the caller's buffer.
struct NavRoute {
    std::size_t cornerCount = 0; ///< The start is left out.
    bool partial = false;        ///< As in NavPath.
    bool truncated = false;      ///< The buffer was too short: search again from its last corner.
    float length = 0;            ///< m, of the whole path
    int work = 0;                ///< Polygons searched: a cost that is the same on every run.
};

/// Holds the memory that searches need: use one for each thread. Only the findPath() that returns a NavPath allocates.
/// A point that is not on the mesh, or not finite, gives an empty or unmoved result.
class NavQuery {
public:
    /// `mesh` must outlive it. A search that visits `maxWork` polygons (64..65535) ends as a partial path.
    /// `size` picks the surface: see NavMesh::sizeFor().
    explicit NavQuery(const NavMesh& mesh, int maxWork = 4096, std::size_t size = 0);
    NavQuery(NavQuery&& other) noexcept;
    NavQuery& operator=(NavQuery&& other) noexcept;
    ~NavQuery();

    /// Looks `reach` metres each way along each axis. False when there is no mesh that near.
    [[nodiscard]] NavPoint nearestPoint(Vec3 position, Vec3 reach = Vec3(4)) const;

    /// A point from before an update(), or from another size, on this surface as it is now. Where its ground has gone
    /// it moves to the nearest that no wall hides from it, within 16 m; with none, it is false. A point that lies
    /// on its polygon comes back as it is.
    [[nodiscard]] NavPoint reseat(NavPoint point) const;

    /// As NavMesh::version().
    [[nodiscard]] std::uint32_t meshVersion() const;

    /// Whether a tile under `area` has been baked again since the mesh had `version`. Heights are ignored.
    [[nodiscard]] bool changedSince(std::uint32_t version, const Bounds& area) const;

    /// A point anywhere on the mesh, every square metre as likely as any other.
    [[nodiscard]] NavPoint randomPoint(Random& random) const;

    /// A point within `radius` of `center` that can be walked to from it; `center` itself when it finds no other.
    [[nodiscard]] NavPoint randomPointNear(NavPoint center, float radius, Random& random) const;

    /// The label of the connected part that holds the point, counted from 1; 0 off the mesh. An update() labels anew.
    [[nodiscard]] std::uint32_t region(NavPoint point) const;

    /// Whether any path joins them. It needs no search.
    [[nodiscard]] bool connected(NavPoint a, NavPoint b) const;

    /// A step of up to a few metres that slides along whatever is in the way. The result has the ground's height.
    [[nodiscard]] NavPoint moveAlongSurface(NavPoint from, Vec3 target);

    /// Walks straight towards `target`, at any distance, and stops at the first edge.
    [[nodiscard]] NavWalk walkStraight(NavPoint from, Vec3 target) const;

    /// Looks no further than `limit` metres.
    [[nodiscard]] NavClearance clearance(NavPoint point, float limit) const;

    /// `margin` is how many metres to swing wide of corners, where there is room.
    [[nodiscard]] NavPath findPath(NavPoint from, NavPoint to, float margin = 0);
    [[nodiscard]] NavRoute findPath(NavPoint from, NavPoint to, std::span<Vec3> corners, float margin = 0);

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace kke
