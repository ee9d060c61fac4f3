#pragma once

// The whole game, with no window and no camera: a test steps it as the program does.
//
//     Battle battle(classes, std::move(land), options, seed);
//     const CrewId me = battle.fleet().join(0, "You", brig);
//     battle.order(me, {.rudder = 1, .sails = Sails::Full});
//     battle.tick();
//     for (const BattleEvent& event : battle.sea().events) { ... }

#include "battle/Balls.h"
#include "battle/Fleet.h"

namespace sea {

/// Of this machine's guns.
struct Tally {
    int shots = 0;
    int hits = 0;
};

struct Throw {
    CrewId crew;
    FlotsamKind kind = FlotsamKind::Crate;
    kke::Vec3 direction{1, 0, 0};
};

/// What this machine's crews did in the last tick, which other machines must hear of.
struct Deeds {
    std::vector<Shot> shots;
    std::vector<Hit> hits;           ///< On ships of other machines.
    std::vector<FortStrike> strikes; ///< On the palisade, which only the host breaks.
    std::vector<Throw> throws;
};

class Battle {
public:
    Battle(std::vector<ShipClass> classes, std::unique_ptr<Land> land, const BattleOptions& options,
           std::uint64_t seed);
    Battle(const Battle&) = delete;
    Battle& operator=(const Battle&) = delete;

    /// Clears the sea, rebuilds the fort and restarts the fleet.
    void restart(bool fight = true);

    /// They count at once.
    void setOptions(const BattleOptions& options);

    // These are for the next tick.

    void order(CrewId crew, const Orders& orders);
    void throwOverboard(const Throw& thing) { m_throws.push_back(thing); }

    /// A shot of another machine's ship. It is seen and heard, and harms nothing.
    void showShot(const Shot& shot);

    /// Whatever is added to sea().events before it is among that tick's events.
    void tick();

    [[nodiscard]] Sea& sea() { return m_sea; }
    [[nodiscard]] const Sea& sea() const { return m_sea; }
    [[nodiscard]] Land& land() { return *m_land; }
    [[nodiscard]] const Land& land() const { return *m_land; }
    [[nodiscard]] Fleet& fleet() { return m_fleet; }
    [[nodiscard]] const Fleet& fleet() const { return m_fleet; }
    [[nodiscard]] std::span<const ShipClass> classes() const { return m_fleet.classes(); }
    [[nodiscard]] std::span<const Crew> crews() const { return m_fleet.crews(); }
    [[nodiscard]] std::span<const Ball> balls() const { return m_balls.flying(); }
    [[nodiscard]] std::span<const FlotsamPiece> flotsam() const { return m_flotsam.pieces(); }
    [[nodiscard]] const Tally& tally() const { return m_tally; }
    [[nodiscard]] const Deeds& deeds() const { return m_deeds; }

    /// Null when there is none.
    [[nodiscard]] const Crew* crew(CrewId id) const { return m_fleet.find(id); }
    [[nodiscard]] const Ship* shipOf(CrewId id) const;

    /// Whether there were enemies, all are sunk, and none will come back.
    [[nodiscard]] bool isWon() const;

    void hashState(kke::StateHash& hash) const;

private:
    void commandShips();
    void throwThings();
    void collide();
    void flyBalls();
    void salvage(Ship& ship);

    std::unique_ptr<Land> m_land;
    Sea m_sea;
    Fleet m_fleet;
    Balls m_balls;
    Flotsam m_flotsam;
    Tally m_tally;
    std::vector<Throw> m_throws;
    Deeds m_deeds;
    std::size_t m_staleEvents = 0; ///< Those of the last tick.
};

} // namespace sea
