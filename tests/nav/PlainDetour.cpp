#include "nav/PlainDetour.h"

#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <vector>

namespace kke::test {
namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

Owned<rcCompactHeightfield> openGround(rcContext& context, const TriangleMesh& level, const NavMeshSettings& walker) {
    const int height = static_cast<int>(std::ceil(walker.agentHeight / walker.cellHeight));
    const int climb = static_cast<int>(std::floor(walker.agentMaxClimb / walker.cellHeight + 1e-3f));
    const Bounds bounds = level.bounds();
    int width = 0;
    int depth = 0;
    rcCalcGridSize(&bounds.min.x, &bounds.max.x, walker.cellSize, &width, &depth);
    const Owned<rcHeightfield> solid(rcAllocHeightfield(), rcFreeHeightField);
    KKE_ASSERT(rcCreateHeightfield(&context, *solid, width, depth, &bounds.min.x, &bounds.max.x, walker.cellSize,
                                   walker.cellHeight));

    const std::vector<int> indices(level.indices.begin(), level.indices.end());
    const auto vertices = static_cast<int>(level.positions.size());
    const auto triangles = static_cast<int>(level.triangleCount());
    std::vector<unsigned char> areas(triangles);
    rcMarkWalkableTriangles(&context, walker.agentMaxSlope, &level.positions[0].x, vertices, indices.data(), triangles,
                            areas.data());
    KKE_ASSERT(rcRasterizeTriangles(&context, &level.positions[0].x, vertices, indices.data(), areas.data(), triangles,
                                    *solid, climb));
    rcFilterLowHangingWalkableObstacles(&context, climb, *solid);
    rcFilterLedgeSpans(&context, height, climb, *solid);
    rcFilterWalkableLowHeightSpans(&context, height, *solid);

    Owned<rcCompactHeightfield> open(rcAllocCompactHeightfield(), rcFreeCompactHeightfield);
    KKE_ASSERT(rcBuildCompactHeightfield(&context, height, climb, *solid, *open));
    KKE_ASSERT(rcErodeWalkableArea(&context, static_cast<int>(std::ceil(walker.agentRadius / walker.cellSize)), *open));
    return open;
}

} // namespace

PlainDetour::PlainDetour(const TriangleMesh& level, const NavMeshSettings& walker) {
    rcContext context(false);
    const auto open = openGround(context, level, walker);
    const Owned<rcContourSet> contours(rcAllocContourSet(), rcFreeContourSet);
    const Owned<rcPolyMesh> polygons(rcAllocPolyMesh(), rcFreePolyMesh);
    const Owned<rcPolyMeshDetail> detail(rcAllocPolyMeshDetail(), rcFreePolyMeshDetail);
    KKE_ASSERT(rcBuildDistanceField(&context, *open) && rcBuildRegions(&context, *open, 0, 8 * 8, 20 * 20) &&
               rcBuildContours(&context, *open, 1.3f, static_cast<int>(12 / walker.cellSize), *contours) &&
               rcBuildPolyMesh(&context, *contours, DT_VERTS_PER_POLYGON, *polygons) &&
               rcBuildPolyMeshDetail(&context, *polygons, *open, 6 * walker.cellSize, walker.cellHeight, *detail));
    std::fill_n(polygons->flags, polygons->npolys, 1);

    dtNavMeshCreateParams whole{};
    whole.verts = polygons->verts;
    whole.vertCount = polygons->nverts;
    whole.polys = polygons->polys;
    whole.polyFlags = polygons->flags;
    whole.polyAreas = polygons->areas;
    whole.polyCount = polygons->npolys;
    whole.nvp = polygons->nvp;
    whole.detailMeshes = detail->meshes;
    whole.detailVerts = detail->verts;
    whole.detailVertsCount = detail->nverts;
    whole.detailTris = detail->tris;
    whole.detailTriCount = detail->ntris;
    rcVcopy(whole.bmin, polygons->bmin);
    rcVcopy(whole.bmax, polygons->bmax);
    whole.walkableHeight = walker.agentHeight;
    whole.walkableRadius = walker.agentRadius;
    whole.walkableClimb = walker.agentMaxClimb;
    whole.cs = walker.cellSize;
    whole.ch = walker.cellHeight;
    whole.buildBvTree = true;
    unsigned char* bytes = nullptr;
    int size = 0;
    KKE_ASSERT(dtCreateNavMeshData(&whole, &bytes, &size));
    KKE_ASSERT(dtStatusSucceed(m_mesh.init(bytes, size, DT_TILE_FREE_DATA)));
    KKE_ASSERT(dtStatusSucceed(m_query.init(&m_mesh, 4096)));
}

NavPath PlainDetour::findPath(Vec3 from, Vec3 to, Vec3 reach) const {
    constexpr int kLongest = 512;
    const dtQueryFilter filter;
    dtPolyRef first = 0;
    dtPolyRef last = 0;
    Vec3 start(0);
    Vec3 end(0);
    m_query.findNearestPoly(&from.x, &reach.x, &filter, &first, &start.x);
    m_query.findNearestPoly(&to.x, &reach.x, &filter, &last, &end.x);
    if (first == 0 || last == 0) {
        return {.partial = true};
    }
    std::vector<dtPolyRef> corridor(kLongest);
    int polygons = 0;
    m_query.findPath(first, last, &start.x, &end.x, &filter, corridor.data(), &polygons, kLongest);
    NavPath path{.corners = std::vector<Vec3>(kLongest), .partial = corridor[polygons - 1] != last};
    int corners = 0;
    m_query.findStraightPath(&start.x, &end.x, corridor.data(), polygons, &path.corners[0].x, nullptr, nullptr,
                             &corners, kLongest);
    path.corners.resize(corners);
    return path;
}

} // namespace kke::test
