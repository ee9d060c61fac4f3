#pragma once

#include "play/Autopilot.h"
#include "support/Support.h"

namespace sea::test {

inline constexpr std::size_t kRowingBoat = 0;
inline constexpr std::size_t kSchooner = 2;
inline constexpr std::size_t kBrig = 3;
inline constexpr std::size_t kManOWar = 4;

inline constexpr BattleOptions kFlatCalm{.mode = Mode::FreeSail, .windYaw = 0, .waveHeight = 0};

[[nodiscard]] kke::Path gameFolder();
[[nodiscard]] std::vector<ShipClass> shipClasses();
[[nodiscard]] std::unique_ptr<Land> openWater();

/// The game's own, with the fort.
[[nodiscard]] std::unique_ptr<Land> islands();

/// A battle with one player, whom a test or the autopilot plays.
struct Voyage {
    explicit Voyage(const BattleOptions& options, std::size_t shipClass = kBrig,
                    std::unique_ptr<Land> land = openWater(), std::uint64_t seed = 1);

    [[nodiscard]] const Ship& ship() const { return *battle.shipOf(me); }

    /// Under standing orders, with no helmsman. Calls `each` after every tick.
    void run(float seconds, const std::function<void()>& each = {});

    void play(const kke::Actions& actions);
    void autoplay();

    /// Another player's ship, lying still.
    CrewId addTarget(std::size_t shipClass, kke::Vec2 place, float yaw);

    [[nodiscard]] int count(BattleEvent::Kind kind) const;
    [[nodiscard]] std::uint64_t hash() const;

    kke::InputMap input;
    Controls controls{input};
    Battle battle;
    CrewId me;
    Helmsman helmsman;
    Autopilot autopilot{controls};
};

} // namespace sea::test
