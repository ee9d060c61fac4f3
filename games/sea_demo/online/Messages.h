#pragma once

// What machines tell one another. A message is a list of records, and every id in one is that of its sender.

#include "battle/Battle.h"

#include <kke/net/NetEvent.h>

#include <variant>

namespace sea::wire {

inline constexpr int kMaxSeats = 4;
inline constexpr int kMaxCrews = kMaxSeats + BattleOptions::kMaxEnemies; ///< Of one machine.
inline constexpr int kMaxShipsOfACrew = 5;                               ///< With its wrecks.
inline constexpr int kMaxRecords = 200;
inline constexpr int kMaxStrikes = 1000;

/// Starts a message that holds all of a machine's state. What comes before it is of no use.
struct Greeting {};

struct CrewNews {
    CrewId id;
    std::optional<int> seat;
    std::string name;
    int sinkings = 0;
    int losses = 0;
};

/// All of the sender's crews.
struct Roster {
    std::vector<CrewNews> crews;
};

enum class MastNews : std::uint8_t { Standing, ToPort, ToStarboard, Gone };

/// A ship that is new, or whose damage has changed.
struct Condition {
    ShipId ship;
    CrewId crew;
    std::size_t shipClass = 0;
    kke::Vec2 place{0};
    float yaw = 0;
    float health = 0;
    std::vector<MastNews> masts;
    decltype(Ship::fires) fires;
    std::vector<Scar> scars; ///< Since the last news.
    std::optional<float> sinking;
    int victorMachine = 0;
    CrewId victor; ///< As that machine calls it.
};

struct Gone {
    ShipId ship;
};

struct Fired {
    ShipId ship;
    Side side = Side::Port;
    std::size_t gun = 0;
    Arc arc;
};

/// One of the sender's balls has hit a ship of `machine`, which applies it. `hit.ship` is that machine's id.
struct Struck {
    int machine = 0;
    Hit hit;
};

struct Thrown {
    Throw thing;
};

/// For the host.
struct FortHit {
    FortStrike strike;
};

/// From the host.
struct FortNews {
    bool rebuilt = false; ///< Before these.
    std::vector<FortStrike> strikes;
};

/// From the host.
struct Settings {
    BattleOptions options;
    double clockOffset = 0; ///< s from the shared clock to the waves'.
    int round = 0;          ///< Counts its restarts.
};

struct Motion {
    ShipId ship;
    kke::Vec3 position{0};
    kke::Quat rotation{1, 0, 0, 0};
    kke::Vec3 velocity{0};
    float canvas = 0;
    float rudder = 0;
};

/// The only record that may be lost.
struct Poses {
    double seconds = 0; ///< Of the shared clock.
    std::vector<Motion> ships;
};

using Record =
    std::variant<Greeting, Roster, Condition, Gone, Fired, Struck, Thrown, FortHit, FortNews, Settings, Poses>;

[[nodiscard]] kke::NetBytes encode(std::span<const Record> records);

/// Nothing unless all of it is well formed, with every number finite and in its range.
[[nodiscard]] std::optional<std::vector<Record>> decode(kke::NetByteSpan bytes);

} // namespace sea::wire
