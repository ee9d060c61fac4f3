// Written by scripts/release/pin_headers.py. Never edit it.

#include "released/Pins.h"

#include <kke/nav/NavGeometry.h>
#include <kke/nav/NavMesh.h>
#include <kke/nav/NavQuery.h>

namespace kke::released {

// NavGeometry.h
static_assert(kIs<std::vector<Vec2>, decltype(NavObstacle::footprint)>);
static_assert(kIs<float, decltype(NavObstacle::minY)>);
static_assert(kIs<float, decltype(NavObstacle::maxY)>);
static_assert(inOrder({offsetof(NavObstacle, footprint), offsetof(NavObstacle, minY), offsetof(NavObstacle, maxY)}));
static_assert(kTakes<NavObstacle, std::vector<Vec2>, float, float>);
static_assert(kIs<NavObstacle, decltype(NavObstacle::fromBox(a<const Bounds&>()))>);
static_assert(kIs<NavObstacle, decltype(NavObstacle::fromBox(a<const Bounds&>(), a<const Mat4&>()))>);

static_assert(kIs<TriangleMesh, decltype(NavGeometry::triangles)>);
static_assert(kIs<std::vector<NavObstacle>, decltype(NavGeometry::obstacles)>);
static_assert(inOrder({offsetof(NavGeometry, triangles), offsetof(NavGeometry, obstacles)}));
static_assert(kTakes<NavGeometry, TriangleMesh, std::vector<NavObstacle>>);

// NavMesh.h
static_assert(kIs<float, decltype(NavMeshSettings::cellSize)>);
static_assert(kIs<float, decltype(NavMeshSettings::cellHeight)>);
static_assert(kIs<float, decltype(NavMeshSettings::agentRadius)>);
static_assert(kIs<float, decltype(NavMeshSettings::agentHeight)>);
static_assert(kIs<float, decltype(NavMeshSettings::agentMaxClimb)>);
static_assert(kIs<float, decltype(NavMeshSettings::agentMaxSlope)>);
static_assert(kIs<int, decltype(NavMeshSettings::tileCells)>);
static_assert(kIs<std::vector<float>, decltype(NavMeshSettings::widerRadii)>);
static_assert(kIs<std::optional<Bounds>, decltype(NavMeshSettings::area)>);
static_assert(inOrder({offsetof(NavMeshSettings, cellSize), offsetof(NavMeshSettings, cellHeight),
                       offsetof(NavMeshSettings, agentRadius), offsetof(NavMeshSettings, agentHeight),
                       offsetof(NavMeshSettings, agentMaxClimb), offsetof(NavMeshSettings, agentMaxSlope),
                       offsetof(NavMeshSettings, tileCells), offsetof(NavMeshSettings, widerRadii),
                       offsetof(NavMeshSettings, area)}));
static_assert(
    kTakes<NavMeshSettings, float, float, float, float, float, float, int, std::vector<float>, std::optional<Bounds>>);
static_assert(kExists<NavObstacleId>);

static_assert(kIs<Result<NavMesh>,
                  decltype(NavMesh::build(a<const NavGeometry&>(), a<const NavMeshSettings&>(), a<Workers&>()))>);
static_assert(kIs<Result<NavMesh>, decltype(NavMesh::load(a<const Path&>()))>);
static_assert(kIs<Result<>, decltype(a<const NavMesh&>().save(a<const Path&>()))>);
static_assert(kIs<NavMesh, decltype(a<const NavMesh&>().copy())>);
static_assert(kIs<NavMesh, decltype(NavMesh(a<NavMesh&&>()))>);
static_assert(kIs<NavMesh&, decltype(a<NavMesh&>().operator=(a<NavMesh&&>()))>);
static_assert(kIs<Result<NavObstacleId>, decltype(a<NavMesh&>().addObstacle(a<const NavObstacle&>()))>);
static_assert(kIs<Result<>, decltype(a<NavMesh&>().moveObstacle(a<NavObstacleId>(), a<const NavObstacle&>()))>);
static_assert(kIs<void, decltype(a<NavMesh&>().removeObstacle(a<NavObstacleId>()))>);
static_assert(kIs<Result<>, decltype(a<NavMesh&>().update(a<Workers&>()))>);
static_assert(kIs<std::uint32_t, decltype(a<const NavMesh&>().version())>);
static_assert(kIs<std::size_t, decltype(a<const NavMesh&>().sizeCount())>);
static_assert(kIs<float, decltype(a<const NavMesh&>().radiusOf(a<std::size_t>()))>);
static_assert(kIs<std::size_t, decltype(a<const NavMesh&>().sizeFor(a<float>()))>);
static_assert(kIs<const NavMeshSettings&, decltype(a<const NavMesh&>().settings())>);
static_assert(kIs<std::size_t, decltype(a<const NavMesh&>().polygonCount())>);
static_assert(kIs<std::size_t, decltype(a<const NavMesh&>().polygonCount(a<std::size_t>()))>);
static_assert(kIs<std::size_t, decltype(a<const NavMesh&>().regionCount())>);
static_assert(kIs<std::size_t, decltype(a<const NavMesh&>().regionCount(a<std::size_t>()))>);
static_assert(kIs<TriangleMesh, decltype(a<const NavMesh&>().triangles())>);
static_assert(kIs<TriangleMesh, decltype(a<const NavMesh&>().triangles(a<std::size_t>()))>);
static_assert(kIs<std::vector<Vec3>, decltype(a<const NavMesh&>().outline())>);
static_assert(kIs<std::vector<Vec3>, decltype(a<const NavMesh&>().outline(a<std::size_t>()))>);

// NavQuery.h
static_assert(kIs<Vec3, decltype(NavPoint::position)>);
static_assert(kIs<std::uint32_t, decltype(NavPoint::polygon)>);
static_assert(inOrder({offsetof(NavPoint, position), offsetof(NavPoint, polygon)}));
static_assert(kTakes<NavPoint, Vec3, std::uint32_t>);

static_assert(kIs<NavPoint, decltype(NavWalk::end)>);
static_assert(kIs<bool, decltype(NavWalk::blocked)>);
static_assert(inOrder({offsetof(NavWalk, end), offsetof(NavWalk, blocked)}));
static_assert(kTakes<NavWalk, NavPoint, bool>);

static_assert(kIs<float, decltype(NavClearance::distance)>);
static_assert(kIs<Vec2, decltype(NavClearance::away)>);
static_assert(kIs<float, decltype(NavClearance::level)>);
static_assert(inOrder({offsetof(NavClearance, distance), offsetof(NavClearance, away), offsetof(NavClearance, level)}));
static_assert(kTakes<NavClearance, float, Vec2, float>);

static_assert(kIs<std::vector<Vec3>, decltype(NavPath::corners)>);
static_assert(kIs<bool, decltype(NavPath::partial)>);
static_assert(inOrder({offsetof(NavPath, corners), offsetof(NavPath, partial)}));
static_assert(kTakes<NavPath, std::vector<Vec3>, bool>);

static_assert(kIs<std::size_t, decltype(NavRoute::cornerCount)>);
static_assert(kIs<bool, decltype(NavRoute::partial)>);
static_assert(kIs<bool, decltype(NavRoute::truncated)>);
static_assert(kIs<float, decltype(NavRoute::length)>);
static_assert(kIs<int, decltype(NavRoute::work)>);
static_assert(inOrder({offsetof(NavRoute, cornerCount), offsetof(NavRoute, partial), offsetof(NavRoute, truncated),
                       offsetof(NavRoute, length), offsetof(NavRoute, work)}));
static_assert(kTakes<NavRoute, std::size_t, bool, bool, float, int>);

static_assert(kIs<NavQuery, decltype(NavQuery(a<const NavMesh&>()))>);
static_assert(kIs<NavQuery, decltype(NavQuery(a<const NavMesh&>(), a<int>(), a<std::size_t>()))>);
static_assert(kIs<NavQuery, decltype(NavQuery(a<NavQuery&&>()))>);
static_assert(kIs<NavQuery&, decltype(a<NavQuery&>().operator=(a<NavQuery&&>()))>);
static_assert(kIs<NavPoint, decltype(a<const NavQuery&>().nearestPoint(a<Vec3>()))>);
static_assert(kIs<NavPoint, decltype(a<const NavQuery&>().nearestPoint(a<Vec3>(), a<Vec3>()))>);
static_assert(kIs<NavPoint, decltype(a<const NavQuery&>().reseat(a<NavPoint>()))>);
static_assert(kIs<std::uint32_t, decltype(a<const NavQuery&>().meshVersion())>);
static_assert(kIs<bool, decltype(a<const NavQuery&>().changedSince(a<std::uint32_t>(), a<const Bounds&>()))>);
static_assert(kIs<NavPoint, decltype(a<const NavQuery&>().randomPoint(a<Random&>()))>);
static_assert(kIs<NavPoint, decltype(a<const NavQuery&>().randomPointNear(a<NavPoint>(), a<float>(), a<Random&>()))>);
static_assert(kIs<std::uint32_t, decltype(a<const NavQuery&>().region(a<NavPoint>()))>);
static_assert(kIs<bool, decltype(a<const NavQuery&>().connected(a<NavPoint>(), a<NavPoint>()))>);
static_assert(kIs<NavPoint, decltype(a<NavQuery&>().moveAlongSurface(a<NavPoint>(), a<Vec3>()))>);
static_assert(kIs<NavWalk, decltype(a<const NavQuery&>().walkStraight(a<NavPoint>(), a<Vec3>()))>);
static_assert(kIs<NavClearance, decltype(a<const NavQuery&>().clearance(a<NavPoint>(), a<float>()))>);
static_assert(kIs<NavPath, decltype(a<NavQuery&>().findPath(a<NavPoint>(), a<NavPoint>()))>);
static_assert(kIs<NavPath, decltype(a<NavQuery&>().findPath(a<NavPoint>(), a<NavPoint>(), a<float>()))>);
static_assert(kIs<NavRoute, decltype(a<NavQuery&>().findPath(a<NavPoint>(), a<NavPoint>(), a<std::span<Vec3>>()))>);
static_assert(
    kIs<NavRoute, decltype(a<NavQuery&>().findPath(a<NavPoint>(), a<NavPoint>(), a<std::span<Vec3>>(), a<float>()))>);

} // namespace kke::released
