#include "Gate.h"

#include <kke/core/Geometry.h>

#include <algorithm>

namespace farm {
namespace {

using kke::Vec2;

constexpr int kSwingTicks = kke::kTicksPerSecond;
constexpr float kReach = 3.5f; ///< m

} // namespace

Gate::Gate(const GatePlan& plan, kke::NavMesh& navMesh, kke::Workers& workers)
    : m_plan(plan),
      m_navMesh(&navMesh),
      m_workers(&workers),
      m_open(plan.open),
      m_barring(!plan.open),
      m_swing(plan.open ? kSwingTicks : 0),
      m_previousSwing(m_swing) {}

kke::Result<Gate> Gate::create(const GatePlan& plan, const kke::GroundHeights& ground, kke::NavMesh& navMesh,
                               kke::Workers& workers) {
    Gate gate(plan, navMesh, workers);
    gate.m_ground = ground.boundsOver(gate.middle() - 2 * gate.leafLength(), gate.middle() + 2 * gate.leafLength());
    for (const int leaf : {0, 1}) {
        const auto obstacle = navMesh.addObstacle(gate.obstacleOf(leaf));
        KKE_TRY(obstacle);
        gate.m_obstacles[leaf] = *obstacle;
    }
    KKE_TRY(navMesh.update(workers));
    return gate;
}

kke::Result<> Gate::tick() {
    m_previousSwing = std::exchange(m_swing, std::clamp(m_swing + (m_open ? 1 : -1), 0, kSwingTicks));
    const bool barring = !m_open || m_swing < kSwingTicks / 2;
    if (barring == std::exchange(m_barring, barring)) {
        return {};
    }
    for (const int leaf : {0, 1}) {
        KKE_TRY(m_navMesh->moveObstacle(m_obstacles[leaf], obstacleOf(leaf)));
    }
    return m_navMesh->update(*m_workers);
}

float Gate::distanceTo(Vec2 point) const {
    return kke::distanceToSegment(point, m_plan.posts[0], m_plan.posts[1]);
}

bool Gate::isInReachOf(kke::Vec3 dog) const {
    return distanceTo(kke::onGround(dog)) < kReach;
}

float Gate::drawnYaw(int leaf, float fraction) const {
    const float swing = glm::mix(static_cast<float>(m_previousSwing), static_cast<float>(m_swing), fraction);
    return yawOf(leaf, glm::smoothstep(0.0f, 1.0f, swing / kSwingTicks));
}

float Gate::yawOf(int leaf, float openness) const {
    return kke::yawFromDirection(kke::atHeight(middle() - m_plan.posts[leaf])) + m_plan.swing[leaf] * openness;
}

kke::NavObstacle Gate::obstacleOf(int leaf) const {
    const Vec2 along = kke::onGround(kke::directionFromYaw(yawOf(leaf, m_barring ? 0 : 1)));
    return {.footprint = {m_plan.posts[leaf], m_plan.posts[leaf] + along * leafLength()},
            .minY = m_ground.min.y,
            .maxY = m_ground.max.y + 1};
}

void Gate::hashState(kke::StateHash& hash) const {
    hash.add(m_open);
    hash.add(m_barring);
    hash.add(m_swing);
}

} // namespace farm
