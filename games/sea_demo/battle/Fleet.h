#pragma once

// The crews and their ships: who there is, and when a ship is launched or removed.

#include "battle/Crew.h"

namespace sea {

class Fleet {
public:
    static constexpr float kRespawnSeconds = 8;
    static constexpr int kHost = 0; ///< The machine that owns the enemies.

    /// `sea` must outlive it.
    Fleet(Sea& sea, std::vector<ShipClass> classes) : m_sea(sea), m_classes(std::move(classes)) {}

    [[nodiscard]] std::span<const ShipClass> classes() const { return m_classes; }
    [[nodiscard]] std::span<const Crew> crews() const { return m_crews; }
    [[nodiscard]] std::span<Crew> crews() { return m_crews; }

    /// Null when there is none.
    template <class Self>
    [[nodiscard]] auto* find(this Self& self, CrewId id) {
        const auto found = std::ranges::find(self.m_crews, id, &Crew::id);
        return found != self.m_crews.end() ? &*found : nullptr;
    }
    [[nodiscard]] Ship* findAfloat(const Crew& crew);

    /// Which machine this is. The crews of others leave, and so do the enemies unless it is the host.
    void setMachine(int machine);
    [[nodiscard]] int machine() const { return m_machine; }
    [[nodiscard]] bool isLocal(const Crew& crew) const { return crew.owner.machine == m_machine; }

    /// Adds a player at this machine, with a ship. There are no enemies until there is a player.
    CrewId join(int seat, std::string name, std::size_t shipClass);

    /// Adds a crew of another machine, with no ship.
    Crew& admit(Owner owner, CrewId homeId);

    /// With its ships.
    void remove(CrewId id);

    Ship& launch(Crew& crew, kke::Vec2 place, float yaw);
    void removeShip(ShipId id);

    /// Another class in its place, with as much damage.
    void changeShip(CrewId id, std::size_t shipClass);

    /// Puts a crew's ship somewhere at once.
    void place(CrewId id, kke::Vec2 position, float yaw, kke::Vec3 velocity = kke::Vec3(0));

    /// Gives this machine's crews new ships and no score. With no `fight`, no enemy comes until the next restart.
    void restart(bool fight);

    /// Enemies come and go to suit the options. `afresh` replaces those that there are.
    void muster(bool afresh = false);

    void noteSinking(const Ship& wreck, CrewId by);

    /// Once a tick: removes what has sunk, and gives new ships to those that have waited long enough.
    void tick();

    void hashState(kke::StateHash& hash) const;

private:
    Crew& addCrew(Owner owner, std::string name, std::size_t shipClass);
    void launchAfresh(Crew& crew);
    void removeShipsOf(CrewId id);
    [[nodiscard]] std::vector<CrewId> ownEnemies() const;

    Sea& m_sea;
    std::vector<ShipClass> m_classes;
    std::vector<Crew> m_crews;
    int m_machine = kHost;
    bool m_fight = true;
    CrewId m_lastCrew;
    ShipId m_lastShip;
};

} // namespace sea
