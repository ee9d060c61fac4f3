#include "Trial.h"

#include <cmath>

namespace farm {
namespace {

using kke::kTicksPerSecond;
using kke::Vec2;

constexpr int kGateWaitTicks = 5 * kTicksPerSecond;
constexpr float kClearOfGate = 0.7f;   ///< m: one that stands in the gateway is not in yet.
constexpr float kStartSpacing = 0.85f; ///< m
constexpr float kGoldenAngle = 137.5f;

/// Near the corner that is furthest from the gate, from where little of the world outside can be seen.
kke::Vec3 backOfPen(const TrialPlan& plan, const Gate& gate) {
    const Vec2 middle = plan.penMiddle();
    return kke::atHeight(middle + glm::sign(middle - gate.middle()) * (plan.penMax - middle) * 0.75f,
                         gate.groundHeight());
}

} // namespace

std::optional<Trial> Trial::create(const TrialPlan& plan, const kke::AiWorld& ai,
                                   std::span<const kke::AgentId> animals) {
    Trial trial(plan);
    for (const kke::AgentId id : animals) {
        if (const kke::AgentView animal = *ai.view(id); animal.species == plan.species) {
            trial.m_flock.push_back({.id = id, .home = animal.position});
            if (std::ssize(trial.m_flock) == plan.count) {
                return trial;
            }
        }
    }
    return std::nullopt;
}

void Trial::start(kke::AiWorld& ai, kke::Dog& dog, Gate& gate, const kke::GroundHeights& ground) {
    float index = 0.5f;
    for (Member& member : m_flock) { // A sunflower's spiral fills a disc evenly.
        const float yaw = index * kGoldenAngle;
        const kke::Vec3 offset = kke::directionFromYaw(yaw) * (kStartSpacing * std::sqrt(index++));
        ai.setTransform(member.id, ground.above(kke::atHeight(m_plan.flockStart) + offset), kke::Vec3(0), yaw);
        ai.setHome(member.id, member.home);
        member.penned = member.settled = false;
    }
    dog.place(ground.above(kke::atHeight(m_plan.dogStart)),
              kke::yawFromDirection(kke::atHeight(m_plan.flockStart - m_plan.dogStart)), ai);
    gate.setOpen(true);
    m_phase = TrialPhase::Running;
    m_paused = false;
    m_penned = m_ticks = m_ticksWithEnough = 0;
}

void Trial::tick(kke::AiWorld& ai, Gate& gate) {
    const int penned = countAndSettle(ai, gate);
    if (m_phase != TrialPhase::Running) {
        return;
    }
    ++m_ticks;
    m_penned = penned;
    const bool enough = penned >= m_plan.enough;
    const bool timeIsUp = seconds() >= m_plan.seconds;
    m_ticksWithEnough = enough ? m_ticksWithEnough + 1 : 0;
    if (enough && (penned == m_plan.count || m_ticksWithEnough >= kGateWaitTicks || timeIsUp || !gate.isOpen())) {
        gate.setOpen(false);
        m_phase = TrialPhase::Won;
    } else if (timeIsUp) {
        m_phase = TrialPhase::OutOfTime;
    }
}

/// An animal outside its home range walks back there. So that one stays penned, the pen is made its home.
int Trial::countAndSettle(kke::AiWorld& ai, const Gate& gate) {
    int count = 0;
    for (Member& member : m_flock) {
        const Vec2 position = kke::onGround(ai.view(member.id)->position);
        const bool inside = position == glm::clamp(position, m_plan.penMin, m_plan.penMax);
        member.penned = inside && (gate.barsTheWay() || gate.distanceTo(position) > kClearOfGate);
        count += member.penned ? 1 : 0;

        const bool settled =
            m_phase == TrialPhase::Running ? member.settled || member.penned : inside && gate.barsTheWay();
        if (settled != std::exchange(member.settled, settled)) {
            ai.setHome(member.id, settled ? backOfPen(m_plan, gate) : member.home);
        }
    }
    return count;
}

std::optional<float> Trial::secondsUntilGateShuts() const {
    if (m_phase != TrialPhase::Running || m_ticksWithEnough == 0) {
        return std::nullopt;
    }
    return static_cast<float>(kGateWaitTicks - m_ticksWithEnough) / kTicksPerSecond;
}

void Trial::hashState(kke::StateHash& hash) const {
    hash.add(std::array{static_cast<int>(m_phase), m_penned, m_ticks, m_ticksWithEnough, isPaused() ? 1 : 0});
    for (const Member& member : m_flock) {
        hash.add(std::array{member.penned, member.settled});
    }
}

} // namespace farm
