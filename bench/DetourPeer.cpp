#include "DetourPeer.h"

#include "Herd.h"
#include "nav/NavSurface.h"

namespace kke::bench {
namespace {

constexpr int kGoalTicks = 8 * kTicksPerSecond;
constexpr float kGoalRange = 10;       // m
constexpr float kLargestRadius = 0.9f; // m

} // namespace

DetourPeer::DetourPeer(const Ranch& ranch) : m_crowd(std::make_unique<dtCrowd>()), m_query(ranch.mesh) {
    // DetourCrowd asks for a mesh that it could change, and only reads it.
    auto* mesh = const_cast<dtNavMesh*>(&NavSurface::of(ranch.mesh).detour());
    KKE_ASSERT(ranch.animals < 16384 && m_crowd->init(ranch.animals, kLargestRadius, mesh));
    Workers workers(1);
    Herd herd(ranch, workers);
    for (const AgentId id : herd.animals()) {
        const AgentView view = *herd.ai().view(id);
        const Species& species = *herd.ai().species(view.species);
        const dtCrowdAgentParams params{.radius = species.radius,
                                        .height = 1,
                                        .maxAcceleration = species.acceleration,
                                        .maxSpeed = species.walkSpeed,
                                        .collisionQueryRange = 8 * species.radius, // As its manual suggests.
                                        .pathOptimizationRange = 30 * species.radius,
                                        .separationWeight = 1,
                                        .updateFlags = DT_CROWD_SEPARATION | DT_CROWD_ANTICIPATE_TURNS};
        giveGoal(m_crowd->addAgent(&view.position.x, &params));
    }
}

DetourPeer::~DetourPeer() = default;

void DetourPeer::giveGoal(int walker) {
    const dtCrowdAgent& agent = *m_crowd->getAgent(walker);
    const NavPoint at{{agent.npos[0], agent.npos[1], agent.npos[2]}, agent.corridor.getFirstPoly()};
    const NavPoint goal = m_query.randomPointNear(at, kGoalRange, m_random);
    KKE_ASSERT(m_crowd->requestMoveTarget(walker, goal.polygon, &goal.position.x));
}

void DetourPeer::giveGoals() {
    for (int walker = m_ticks % kGoalTicks; walker < m_crowd->getAgentCount(); walker += kGoalTicks) {
        giveGoal(walker);
    }
}

void DetourPeer::tick() {
    ++m_ticks;
    m_crowd->update(kTickSeconds, nullptr);
}

double DetourPeer::moving() const {
    double underWay = 0;
    for (int walker = 0; walker < m_crowd->getAgentCount(); ++walker) {
        const float* velocity = m_crowd->getAgent(walker)->vel;
        underWay += glm::length(Vec2(velocity[0], velocity[2])) > 0.3f ? 1 : 0;
    }
    return underWay / m_crowd->getAgentCount();
}

} // namespace kke::bench
