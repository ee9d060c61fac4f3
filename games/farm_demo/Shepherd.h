#pragma once

#include "Autopilot.h"

namespace farm {

/// Plays the sheepdog trial with a player's sticks and buttons. It casts wide round the hindmost sheep until they are
/// between it and their way to the pen, and then walks up on them.
class Shepherd {
public:
    /// `farm` must outlive it.
    Shepherd(const Farm& farm, const Controls& controls);

    /// Sets the actions for this tick. It stands still unless a trial is running.
    void play(kke::Actions& actions);

private:
    /// One that is not in the pen. Points and directions are X and Z.
    struct Stray {
        kke::NavPoint point;
        kke::Vec2 position;
        kke::Vec2 way;   ///< Of length 1, along its path to the pen.
        float remaining; ///< m of that path
    };

    void findStrays();
    [[nodiscard]] const Stray& hindmost() const;
    void drive();
    void standOff();
    [[nodiscard]] kke::Vec2 wayTo(kke::NavPoint from, kke::NavPoint to, float margin, float* length = nullptr);
    [[nodiscard]] float quietSpeed(kke::Vec2 direction) const;

    const Farm* m_farm;
    Controls m_controls;
    Autopilot m_pilot;
    std::optional<kke::NavQuery> m_query;
    kke::Vec2 m_outward{0};        ///< From the pen through its gate.
    std::vector<bool> m_leftAlone; ///< For each of the flock: it is being left to come back by itself.
    std::vector<Stray> m_strays;   ///< Those that it can work, the nearest to the pen first.
    kke::Vec2 m_velocity{0};       ///< m/s
    kke::Vec2 m_watched{0};
};

} // namespace farm
