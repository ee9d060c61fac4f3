#include <kke/app/SlopeStance.h>

namespace kke {

void SlopeStance::feel(const RayCaster& ground, Vec3 feet, float seconds) {
    constexpr float kReach = 0.4f;    // m
    constexpr float kSteepest = 0.6f; // The Y of a floor's normal.
    constexpr float kLeanRate = 12;   // 1/s
    const auto hit = ground ? ground({feet + kUp * kReach, -kUp, 2 * kReach, RayStops::AtOpaque}) : std::nullopt;
    const bool floor = hit && hit->normal.y > kSteepest;
    m_lift = floor ? hit->position.y - feet.y : 0;
    m_rise =
        glm::mix(m_rise, floor ? -onGround(hit->normal) / hit->normal.y : Vec2(0), easeFraction(kLeanRate, seconds));
}

Mat4 SlopeStance::applied(Mat4 upright) const {
    for (int axis = 0; axis < 3; ++axis) {
        upright[axis].y += glm::dot(m_rise, onGround(Vec3(upright[axis])));
    }
    upright[3].y += m_lift;
    return upright;
}

} // namespace kke
