#include "play/Autopilot.h"

namespace sea {

void Autopilot::play(const Battle& battle, const Helmsman& helmsman, kke::Actions& actions) {
    const Ship* ship = battle.shipOf(helmsman.crew());
    if (ship == nullptr || ship->sinking) {
        return;
    }
    const Orders orders = m_captain.command(battle.sea(), *ship, Skill::Admiral);
    actions.setAxis(m_controls.steer, {orders.rudder, 0});
    if (orders.sails != ship->sails) {
        actions.tap(orders.sails > ship->sails ? m_controls.sailsUp : m_controls.sailsDown);
    }
    lookAndFire(battle.sea(), *ship, helmsman, actions);
}

void Autopilot::lookAndFire(const Sea& sea, const Ship& ship, const Helmsman& helmsman, kke::Actions& actions) const {
    constexpr float kFightingRange = 170; ///< m
    const Ship* prey = sea.find(m_captain.target());
    const std::optional<Aim> wanted = prey != nullptr ? aimAt(sea, ship, *prey) : std::nullopt;
    const kke::Vec3 way = prey == nullptr ? kke::directionFromYaw(ship.yaw() + 22)
                                          : (wanted ? wanted->mark : prey->position()) - ship.position();
    const bool engaged = wanted && glm::length(way) < kFightingRange;

    // By eye, the ball must come down a little beyond the ship to strike its side.
    const float pitch =
        engaged && !sea.options.aimHelp ? pitchForRange(glm::length(way) + 6, sea.options.ballSpeed) : -11;
    const kke::Vec2 gap(kke::wrapDegrees(helmsman.rig().yaw() - kke::yawFromDirection(way)),
                        pitch - helmsman.rig().pitch());
    actions.setAxis(m_controls.lookRate, glm::clamp(gap / kke::Vec2(16, 6), -0.7f, 0.7f));
    if (!engaged) {
        return;
    }
    actions.hold(m_controls.aim);
    const std::optional<Aim>& laid = helmsman.aim();
    if (laid && laid->side == wanted->side && hasClearShot(sea, ship, laid->mark) &&
        (laid->target || glm::length(gap) < 2.5f)) {
        actions.hold(m_controls.fire);
    }
}

} // namespace sea
