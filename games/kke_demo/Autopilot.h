#pragma once

#include "Stage.h"

namespace parkour {

/// Sprints towards -Z with a player's actions, and presses jump whenever the probe sees something. Against what it can
/// neither vault nor climb, it stops.
class Autopilot {
public:
    explicit Autopilot(const Controls& controls) : m_controls(controls) {}

    void play(const Stage& stage, kke::Actions& actions);

private:
    Controls m_controls;
    int m_ticksHeldUp = 0;
    int m_cuts = 0;
};

} // namespace parkour
