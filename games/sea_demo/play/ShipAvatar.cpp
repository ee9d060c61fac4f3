#include "play/ShipAvatar.h"

#include <kke/camera/CameraFollower.h>

namespace sea {

kke::FloaterState ShipAvatar::state() const {
    const Ship* ship = m_battle.shipOf(m_helmsman.crew());
    return ship != nullptr ? ship->state : kke::FloaterState();
}

float ShipAvatar::yaw() const {
    return kke::yawFromDirection(state().transform.rotation * kke::Vec3(0, 0, 1));
}

kke::Result<> ShipAvatar::teleport(kke::Vec3 feet, std::optional<float> newYaw) {
    if (!(glm::length(feet) < 1e5f)) {
        return kke::fail("a ship must stay within 100 km of the origin");
    }
    m_battle.fleet().place(m_helmsman.crew(), kke::onGround(feet), newYaw.value_or(yaw()));
    return {};
}

kke::Result<> ShipAvatar::launch(kke::Vec3 newVelocity) {
    m_battle.fleet().place(m_helmsman.crew(), kke::onGround(position()), yaw(), newVelocity);
    return {};
}

kke::AvatarSpeeds ShipAvatar::speeds() const {
    const float best = m_battle.classes()[m_battle.crew(m_helmsman.crew())->shipClass].speed;
    return {.walk = best / 2, .run = best, .sprint = best};
}

kke::Result<> ShipAvatar::setFrozen(bool isFrozen) {
    m_helmsman.frozen = isFrozen;
    return {};
}

kke::Camera ShipAvatar::camera() const {
    return kke::CameraFollower().follow(m_helmsman.rig(), {.target = position(), .shake = 0});
}

} // namespace sea
