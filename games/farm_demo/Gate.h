#pragma once

#include "TrialPlan.h"

#include <kke/core/StateHash.h>
#include <kke/nav/NavMesh.h>
#include <kke/scene/GroundHeights.h>

namespace farm {

/// A gate that swings. Its leaves are obstacles on the navmesh, shut or open.
class Gate {
public:
    /// `navMesh` and `workers` must outlive it.
    [[nodiscard]] static kke::Result<Gate> create(const GatePlan& plan, const kke::GroundHeights& ground,
                                                  kke::NavMesh& navMesh, kke::Workers& workers);

    /// The way is barred from the tick in which it starts to close until it is half open again.
    void setOpen(bool open) { m_open = open; }
    [[nodiscard]] kke::Result<> tick();

    [[nodiscard]] const GatePlan& plan() const { return m_plan; }
    [[nodiscard]] bool isOpen() const { return m_open; } ///< Or on its way there.
    [[nodiscard]] bool barsTheWay() const { return m_barring; }
    [[nodiscard]] bool justLatched() const { return m_swing == 0 && m_previousSwing > 0; }

    /// m to the line between the posts.
    [[nodiscard]] float distanceTo(kke::Vec2 point) const;
    [[nodiscard]] bool isInReachOf(kke::Vec3 dog) const;
    [[nodiscard]] kke::Vec2 middle() const { return (m_plan.posts[0] + m_plan.posts[1]) / 2.0f; }
    [[nodiscard]] float groundHeight() const { return m_ground.center().y; } ///< Roughly.
    [[nodiscard]] float leafLength() const { return glm::distance(m_plan.posts[0], middle()); }

    /// The way that a leaf points from its post, `fraction` of the way from the last tick but one to the last.
    [[nodiscard]] float drawnYaw(int leaf, float fraction) const;

    void hashState(kke::StateHash& hash) const;

private:
    Gate(const GatePlan& plan, kke::NavMesh& navMesh, kke::Workers& workers);

    [[nodiscard]] float yawOf(int leaf, float openness) const;
    [[nodiscard]] kke::NavObstacle obstacleOf(int leaf) const;

    GatePlan m_plan;
    kke::Bounds m_ground; ///< All that its leaves swing over.
    kke::NavMesh* m_navMesh;
    kke::Workers* m_workers;
    std::array<kke::NavObstacleId, 2> m_obstacles;
    bool m_open;
    bool m_barring;
    int m_swing; ///< Ticks of its swing from shut.
    int m_previousSwing;
};

} // namespace farm
