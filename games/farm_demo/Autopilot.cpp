#include "Autopilot.h"

#include <algorithm>
#include <utility>

namespace farm {
namespace {

using kke::Vec3;

constexpr std::int64_t kLegTicks = std::int64_t{6} * kke::kTicksPerSecond;
constexpr std::int64_t kBarkTick = kke::kTicksPerSecond / 2; ///< Into its leg.
constexpr float kArrival = 0.6f;                             ///< m
constexpr float kCornerMargin = 0.7f;                        ///< m
constexpr float kFullStickDegrees = 60;
constexpr int kDodgeTicks = kke::kTicksPerSecond / 2;
constexpr float kMinHeadway = 0.4f; ///< m in that time.
constexpr std::array<float, 4> kDodgeDegrees{80, -80, 140, -140};

} // namespace

Autopilot::Autopilot(const Farm& farm, const Controls& controls) : m_farm(&farm), m_controls(controls) {
    if (farm.navMesh() != nullptr) {
        m_query.emplace(*farm.navMesh());
    }
}

void Autopilot::tour(std::span<const TourLeg> legs, kke::Actions& actions) {
    if (legs.empty()) {
        return;
    }
    const TourLeg& leg = legs[m_farm->ticks() / kLegTicks % legs.size()];
    if (!headFor(m_farm->at(leg.to), leg.run, actions) && leg.face) {
        lookAlong(m_farm->at(*leg.face) - m_farm->dog().position(), actions);
    }
    if (leg.bark && m_farm->ticks() % kLegTicks == kBarkTick) {
        actions.tap(m_controls.bark);
    }
}

bool Autopilot::headFor(Vec3 goal, bool run, kke::Actions& actions) {
    const Vec3 position = m_farm->dog().position();
    std::array<Vec3, 8> corners{goal};
    std::size_t count = 1;
    if (m_query) {
        count = m_query->findPath(m_query->nearestPoint(position), m_query->nearestPoint(goal), corners, kCornerMargin)
                    .cornerCount;
    }
    for (const Vec3 corner : std::span(corners).first(count)) {
        const Vec3 offset = kke::atHeight(kke::onGround(corner - position));
        if (glm::length(offset) > kArrival) {
            push(dodge(glm::normalize(offset)), actions);
            lookAlong(offset, actions);
            if (run) {
                actions.hold(m_controls.sprint);
            }
            return true;
        }
    }
    return false;
}

Vec3 Autopilot::dodge(Vec3 direction) {
    const Vec3 position = m_farm->dog().position();
    const bool resumed = std::exchange(m_pushedAt, m_farm->ticks()) + 1 != m_farm->ticks();
    if (resumed || ++m_ticksSinceCheck >= kDodgeTicks) {
        m_dodge.reset();
        if (!resumed && glm::distance(position, m_checkedFrom) < kMinHeadway) {
            m_dodge = kke::rotationFromYaw(kDodgeDegrees.at(m_dodges++ % kDodgeDegrees.size())) * direction;
        }
        m_checkedFrom = position;
        m_ticksSinceCheck = 0;
    }
    return m_dodge.value_or(direction);
}

void Autopilot::push(Vec3 direction, kke::Actions& actions) const {
    const kke::CameraRig& rig = m_farm->rig();
    actions.setAxis(m_controls.move, {glm::dot(direction, rig.right()), glm::dot(direction, rig.forward())});
}

void Autopilot::lookAlong(Vec3 direction, kke::Actions& actions) const {
    const float toTheLeft = kke::wrapDegrees(kke::yawFromDirection(direction) - m_farm->rig().yaw());
    actions.setAxis(m_controls.lookRate, {std::clamp(-toTheLeft / kFullStickDegrees, -1.0f, 1.0f), 0});
}

} // namespace farm
