#include "Autopilot.h"

#include <utility>

namespace parkour {
namespace {

constexpr kke::Vec3 kAhead{0, 0, -1};
constexpr float kMinHeadway = 0.3f; ///< m/s
constexpr int kPatience = kke::kTicksPerSecond;

} // namespace

void Autopilot::play(const Stage& stage, kke::Actions& actions) {
    const kke::LocomotionPose& pose = stage.player().pose();
    if (std::exchange(m_cuts, stage.cuts()) != stage.cuts()) {
        m_ticksHeldUp = 0;
    }
    if (m_ticksHeldUp > kPatience) {
        return;
    }
    const bool heldUp = pose.state == kke::LocomotionState::Grounded && glm::dot(pose.velocity, kAhead) < kMinHeadway;
    m_ticksHeldUp = heldUp ? m_ticksHeldUp + 1 : 0;

    actions.setAxis(m_controls.move, stage.rig().stickFor(kAhead));
    actions.hold(m_controls.sprint);
    if (stage.player().ledgeAhead()) {
        actions.tap(m_controls.jump);
    }
}

} // namespace parkour
