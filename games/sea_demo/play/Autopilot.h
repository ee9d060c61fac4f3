#pragma once

#include "play/Helmsman.h"

namespace sea {

/// Plays as a player does, with the rudder, the sails, the camera and the trigger.
class Autopilot {
public:
    explicit Autopilot(const Controls& controls) : m_controls(controls) {}

    void play(const Battle& battle, const Helmsman& helmsman, kke::Actions& actions);

private:
    void lookAndFire(const Sea& sea, const Ship& ship, const Helmsman& helmsman, kke::Actions& actions) const;

    Controls m_controls;
    Captain m_captain{0};
};

} // namespace sea
