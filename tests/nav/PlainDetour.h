#pragma once

#include <kke/nav/NavMesh.h>

#include <DetourNavMesh.h>
#include <DetourNavMeshQuery.h>

namespace kke::test {

/// A second opinion: one untiled mesh, baked and searched in the steps and with the figures that Recast's manual
/// gives. It shares no code with the engine's.
class PlainDetour {
public:
    PlainDetour(const TriangleMesh& level, const NavMeshSettings& walker);

    /// No corners when an end is more than `reach` from the mesh.
    [[nodiscard]] NavPath findPath(Vec3 from, Vec3 to, Vec3 reach) const;

private:
    dtNavMesh m_mesh;
    dtNavMeshQuery m_query;
};

} // namespace kke::test
