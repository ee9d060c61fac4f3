#pragma once

// One other machine. It applies what that says, as far as it concerns what that machine owns, and no further.

#include "online/Messages.h"

#include <kke/net/PoseTrack.h>

#include <map>

namespace sea {

/// How often another machine's ship has been moved on, and how often its speed then changed by over 1 m/s at once.
struct Smoothness {
    int moves = 0;
    int jolts = 0;
};

class Peer {
public:
    /// `battle` must outlive it.
    Peer(Battle& battle, int machine) : m_battle(battle), m_machine(machine) {}

    /// `now` is the shared clock. It leaves wire::Settings to the caller, which also asks hasGreeted().
    void hear(const wire::Record& record, double now);
    [[nodiscard]] bool hasGreeted() const { return m_greeted; }

    /// Before each tick: moves its ships on. `clockOffset` is from the shared clock to the waves'.
    void moveShips(double now, double clockOffset, Smoothness& smoothness);

    /// Removes its crews and their ships.
    void dismiss() { apply(wire::Roster()); }

private:
    void apply(const wire::Greeting& /*greeting*/) {}
    void apply(const wire::Settings& /*settings*/) {}
    void apply(const wire::Roster& roster);
    void apply(const wire::Condition& news);
    void apply(const wire::Gone& gone);
    void apply(const wire::Fired& fired);
    void apply(const wire::Struck& struck);
    void apply(const wire::Thrown& thrown);
    void apply(const wire::FortHit& hit);
    void apply(const wire::FortNews& news);
    void apply(const wire::Poses& poses);

    /// Null when there is none.
    [[nodiscard]] Crew* crewCalled(int machine, CrewId homeId);
    [[nodiscard]] Ship* shipCalled(ShipId homeId);
    [[nodiscard]] Ship* launch(const wire::Condition& news);

    /// Whether it has fired a ball that has not hit yet, and of no greater weight than any gun's.
    [[nodiscard]] bool spendBall(float pounds);

    Battle& m_battle;
    int m_machine;
    bool m_greeted = false;
    double m_now = 0;
    int m_balls = 0;
    int m_throws = 0; ///< At m_now.

    struct Track {
        kke::PoseTrack poses;
        std::optional<double> shownAt; ///< On the shared clock.
        kke::Vec2 place{0};
        kke::Vec2 pace{0}; ///< m/s, as shown.
    };
    std::map<ShipId, Track> m_tracks;
};

} // namespace sea
