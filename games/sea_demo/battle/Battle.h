#pragma once

// The whole game, with no window and no camera: a test steps it as the program does.
//
//     Battle battle(classes, std::move(land), options, seed);
//     const CrewId me = battle.join({.seat = 0}, "You", brig);
//     battle.order(me, {.rudder = 1, .sails = Sails::Full});
//     battle.tick();
//     for (const BattleEvent& event : battle.sea().events) { ... }

#include "battle/Balls.h"
#include "battle/Crew.h"

namespace sea {

struct Tally {
    int shots = 0;
    int hits = 0;
    int sinkings = 0;
};

class Battle {
public:
    static constexpr float kRespawnSeconds = 8;

    /// It has no enemies until there is a player.
    Battle(std::vector<ShipClass> classes, std::unique_ptr<Land> land, const BattleOptions& options,
           std::uint64_t seed);

    /// Adds a player, with a ship.
    CrewId join(Owner owner, std::string name, std::size_t shipClass);

    /// Clears the sea and the scores, rebuilds the fort, and gives every player a new ship. With no `fight`, no enemy
    /// comes until the next restart.
    void restart(bool fight = true);

    /// They count at once. Enemies come and go to suit.
    void setOptions(const BattleOptions& options);

    // These three are for the next tick.

    void order(CrewId crew, const Orders& orders);

    /// Another class in its place, with as much damage.
    void changeShip(CrewId crew, std::size_t shipClass);
    void throwOverboard(CrewId crew, FlotsamKind kind, kke::Vec3 direction);

    /// Puts a crew's ship somewhere at once.
    void place(CrewId crew, kke::Vec2 position, float yaw, kke::Vec3 velocity = kke::Vec3(0));

    void tick();

    [[nodiscard]] const Sea& sea() const { return m_sea; }
    [[nodiscard]] Land& land() { return *m_land; }
    [[nodiscard]] const Land& land() const { return *m_land; }
    [[nodiscard]] std::span<const ShipClass> classes() const { return m_classes; }
    [[nodiscard]] std::span<const Crew> crews() const { return m_crews; }
    [[nodiscard]] std::span<const Ball> balls() const { return m_balls.flying(); }
    [[nodiscard]] std::span<const FlotsamPiece> flotsam() const { return m_flotsam.pieces(); }
    [[nodiscard]] const Tally& tally() const { return m_tally; }

    /// Null when there is none.
    [[nodiscard]] const Crew* crew(CrewId id) const;
    [[nodiscard]] const Ship* shipOf(CrewId id) const;

    /// Whether there were enemies, all are sunk, and none will come back.
    [[nodiscard]] bool isWon() const;

    void hashState(kke::StateHash& hash) const;

private:
    [[nodiscard]] Crew* findCrew(CrewId id);
    [[nodiscard]] Ship* findAfloat(const Crew& crew);

    Crew& addCrew(Owner owner, std::string name, std::size_t shipClass);
    void musterEnemies();
    void dismissEnemies(std::size_t keep);
    Ship& launch(Crew& crew, kke::Vec2 place, float yaw);
    void launchAfresh(Crew& crew);
    void removeShip(ShipId id);

    void commandShips();
    void collide();
    void salvage(Ship& ship);
    void settleSinkings();
    void replaceLostShips();

    std::vector<ShipClass> m_classes;
    std::unique_ptr<Land> m_land;
    Sea m_sea;
    std::vector<Crew> m_crews;
    Balls m_balls;
    Flotsam m_flotsam;
    Tally m_tally;
    bool m_fight = true;
    CrewId m_lastCrew;
    ShipId m_lastShip;
};

} // namespace sea
