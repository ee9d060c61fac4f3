#pragma once

#include "physics/locomotion/Route.h"

#include <kke/physics/Locomotion.h>

#include <vector>

namespace kke::locomotion {

/// Where the feet are at each moment of a vault or a climb.
class Passage {
public:
    /// `speed` is m/s along the route, going in.
    Passage(const Route& route, float speed, const LocomotionSettings& settings);

    [[nodiscard]] float duration() const { return m_duration; }
    [[nodiscard]] Vec3 direction() const { return m_direction; }
    [[nodiscard]] float exitSpeed() const { return m_exitSpeed; }

    /// From the start, at a `progress` of 0..1.
    [[nodiscard]] Vec3 offsetAt(float progress) const;

private:
    void planVault(const Route& route, Vec2 end, float speed, const LocomotionSettings& settings);
    void planClimb(const Route& route, Vec2 end, float speed, const LocomotionSettings& settings);

    /// Spreads the time from `begin` to 1 over `points`, by distance, with a metre of rise as long as `riseCost`
    /// across.
    /// Returns the whole distance.
    float addTimed(const std::vector<Vec2>& points, float begin, float riseCost);

    Vec3 m_direction;
    std::vector<Vec2> m_points; ///< As Route::outline.
    std::vector<float> m_times; ///< 0..1, one for each point.
    float m_duration = 0;       ///< s
    float m_exitSpeed = 0;      ///< m/s
    float m_paceIn = 1;         ///< How fast it starts and ends, as a share of the average.
    float m_paceOut = 1;
};

} // namespace kke::locomotion
