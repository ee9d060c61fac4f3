#include "Walker.h"

#include <kke/anim/Stride.h>
#include <kke/core/Spring.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace cookbook {
namespace {

// --8<-- [start:blend]
std::vector<kke::AnimatorState> statesOf(const kke::Mannequin& mannequin) {
    // Each clip shows alone at its speed, in m/s. Between two speeds they mix, with their feet in step.
    const kke::BlendSpace moving(mannequin.model->skeleton, mannequin.model->clips,
                                 {{.clip = mannequin.idle, .speed = 0.0f},
                                  {.clip = mannequin.walk, .speed = 1.4f},
                                  {.clip = mannequin.jog, .speed = 3.2f}});
    return {{.name = "move", .blend = moving}};
}
// --8<-- [end:blend]

} // namespace

Walker::Walker(const kke::Mannequin& mannequin, kke::RayCaster ground)
    : m_mannequin(mannequin),
      m_states(statesOf(mannequin)),
      m_animator(mannequin.model->skeleton, mannequin.model->clips, m_states),
      m_feet(mannequin.model->skeleton, mannequin.body, std::move(ground), kke::posedPositions(*mannequin.model)),
      m_pose(mannequin.model->skeleton.restPose()) {
    m_animator.enter("move");
}

// --8<-- [start:walk]
void Walker::animate(float seconds) {
    m_time += seconds;
    const auto wanted = static_cast<float>(1.6 + 1.6 * std::sin(0.35 * m_time));
    kke::springTowards(m_speed, m_acceleration, wanted, 0.25f, seconds);
    m_angle = kke::wrapDegrees(m_angle + glm::degrees(m_speed / kRadius * seconds));

    // A clip that was made for a greater speed would play in slow motion. Take shorter, quicker steps instead.
    const float stride = std::clamp(m_states[0].blend.value().mix(m_speed).playRate(), 0.7f, 1.0f);
    m_animator.setGroundSpeed(m_speed);
    m_animator.setSpeed(1 / stride);
    m_animator.update(seconds);
    m_animator.sample(m_pose);
    kke::shortenStride(m_mannequin.model->skeleton, m_mannequin.body, stride, m_pose);

    // The clips go straight, so a planted foot must be held while the body turns.
    m_feet.place(matrix(), seconds, m_pose);
}
// --8<-- [end:walk]

kke::Mat4 Walker::matrix() const {
    const kke::Vec3 position = kCenter + kke::directionFromYaw(m_angle) * kRadius;
    return kke::Transform{position, kke::rotationFromYaw(m_angle + 90)}.matrix();
}

void Walker::draw(kke::DrawList& draws) const {
    draws.add(m_mannequin.model, matrix(), {.skin = kke::skinMatrices(*m_mannequin.model, m_pose)});
}

} // namespace cookbook
