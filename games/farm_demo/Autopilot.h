#pragma once

#include "Farm.h"

namespace farm {

/// Plays the dog with a player's two sticks and buttons.
class Autopilot {
public:
    /// `farm` must outlive it.
    Autopilot(const Farm& farm, const Controls& controls);

    /// Sets the actions for this tick of a lap that goes round for ever, six seconds to each leg.
    void tour(std::span<const TourLeg> legs, kke::Actions& actions);

    /// Sets the actions that take the dog toward `goal`, round whatever is in the way, with the camera behind it.
    /// Returns false, and stands still, once it is there.
    bool headFor(kke::Vec3 goal, bool run, kke::Actions& actions);

    /// The move stick, as far as `direction` is long; and the look stick.
    void push(kke::Vec3 direction, kke::Actions& actions) const;
    void lookAlong(kke::Vec3 direction, kke::Actions& actions) const;

private:
    /// `direction`, or a step aside after making no headway: paths know nothing of the animals that stand on them.
    kke::Vec3 dodge(kke::Vec3 direction);

    const Farm* m_farm;
    Controls m_controls;
    std::optional<kke::NavQuery> m_query;
    std::optional<kke::Vec3> m_dodge;
    kke::Vec3 m_checkedFrom{0};
    std::int64_t m_pushedAt = -1;
    int m_ticksSinceCheck = 0;
    std::size_t m_dodges = 0;
};

} // namespace farm
