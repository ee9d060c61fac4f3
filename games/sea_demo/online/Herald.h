#pragma once

// Tells the other machines of this one's crews and ships and, on the host, of the options and the fort.

#include "online/Messages.h"

#include <map>

namespace sea {

class Herald {
public:
    /// What has happened since the last call, which was one tick ago. `settings` is the host's to give.
    [[nodiscard]] std::vector<wire::Record> changes(const Battle& battle,
                                                    const std::optional<wire::Settings>& settings);

    /// For a machine that has just come, after changes().
    [[nodiscard]] static std::vector<wire::Record> greeting(const Battle& battle,
                                                            const std::optional<wire::Settings>& settings);

    [[nodiscard]] static wire::Poses poses(const Battle& battle, double seconds);

private:
    /// What has been told of a ship.
    struct Told {
        float health = 0;
        int masts = 0;
        int fires = 0;
        bool sinking = false;
        std::size_t scars = 0;

        [[nodiscard]] bool operator==(const Told&) const = default;
    };

    void addShips(const Battle& battle, std::vector<wire::Record>& records);
    void addFort(const Land& land, std::vector<wire::Record>& records);

    std::map<ShipId, Told> m_ships;
    kke::NetBytes m_roster;
    kke::NetBytes m_settings;
    int m_ticks = 0;
    int m_timesBuilt = 0;
    std::size_t m_strikes = 0;
};

} // namespace sea
