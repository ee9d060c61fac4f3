#pragma once

// The mind of an enemy ship, and of the autopilot: it closes, turns broadside-on, and fires when its guns bear.

#include "battle/Pilot.h"

namespace sea {

struct Seamanship {
    float reloadFactor; ///< Of its crew.
    float error;        ///< Of the range: how far off a volley may be laid.
    float lead;         ///< 0..1 of the target's way that it allows for.
    bool usesWind;      ///< It tacks, and makes for the windward side.
};

[[nodiscard]] const Seamanship& seamanshipOf(Skill skill);

/// Whether neither land nor a friend lies between.
[[nodiscard]] bool hasClearShot(const Sea& sea, const Ship& ship, kke::Vec3 mark);

class Captain {
public:
    explicit Captain(std::uint64_t seed) : m_random(seed), m_ticks(static_cast<int>(seed % kThinkEvery)) {}

    /// Once a tick. With no enemy afloat it cruises round the middle of the sea.
    [[nodiscard]] Orders command(const Sea& sea, const Ship& ship, Skill skill);

    [[nodiscard]] ShipId target() const { return m_target; }
    void hashState(kke::StateHash& hash) const;

private:
    static constexpr int kThinkEvery = 15; ///< Ticks

    void chooseTarget(const Sea& sea, const Ship& ship);
    void plot(const Sea& sea, const Ship& ship, const Seamanship& skill);
    [[nodiscard]] Passage engage(const Sea& sea, const Ship& ship, const Ship& prey, const Seamanship& skill);
    [[nodiscard]] std::optional<Aim> volley(const Sea& sea, const Ship& ship, const Seamanship& skill);

    kke::Random m_random;
    int m_ticks;
    ShipId m_target;
    Side m_side = Side::Port; ///< That it keeps towards the target.
    Course m_course;
};

} // namespace sea
