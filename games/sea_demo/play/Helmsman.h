#pragma once

// A player at this machine: it turns their actions into orders, and keeps where they look. All of it is in the tick.

#include "battle/Battle.h"
#include "play/Controls.h"

#include <kke/camera/CameraRig.h>

namespace sea {

class Helmsman {
public:
    Helmsman(const Controls& controls, CrewId crew) : m_controls(controls), m_crew(crew) {}

    /// Before the battle's tick.
    void command(Battle& battle, const kke::Actions& given);

    /// After it: the view turns with the ship, and shakes with what happened.
    void follow(const Battle& battle);

    [[nodiscard]] CrewId crew() const { return m_crew; }
    [[nodiscard]] kke::CameraRig& rig() { return m_rig; }
    [[nodiscard]] const kke::CameraRig& rig() const { return m_rig; }

    /// Where a broadside would go now. Nothing with no ship afloat.
    [[nodiscard]] const std::optional<Aim>& aim() const { return m_aim; }
    [[nodiscard]] bool isAiming() const { return m_aiming && m_aim && m_rig.mode() != kke::CameraMode::Cinematic; }
    [[nodiscard]] FlotsamKind thing() const { return m_thing; }

    void hashState(kke::StateHash& hash) const;

    bool frozen = false; ///< By a script: the controls do nothing.

private:
    void board(const Ship& ship);
    void handleThings(Battle& battle, const kke::Actions& actions);
    void layGunsOf(const Battle& battle);

    Controls m_controls;
    CrewId m_crew;
    ShipId m_ship;
    kke::Vec3 m_position{0}; ///< The ship's, at the last tick.
    float m_yaw = 0;
    kke::CameraRig m_rig;
    std::optional<Aim> m_aim;
    bool m_aiming = false;
    FlotsamKind m_thing = FlotsamKind::Crate;
};

} // namespace sea
