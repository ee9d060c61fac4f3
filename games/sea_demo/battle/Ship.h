#pragma once

// One hull on the water, from its launch until it has sunk.

#include "battle/ShipClass.h"

#include <kke/water/FloatingBodies.h>

#include <array>
#include <optional>
#include <vector>

namespace sea {

using ShipId = kke::Handle<struct ShipTag>;

/// Whoever sails one ship after another: a player, or an enemy.
using CrewId = kke::Handle<struct CrewTag>;

enum class Team : std::uint8_t { Players, Enemies };
enum class Sails : std::uint8_t { Furled, Half, Full };

/// Where one side's guns are laid.
struct Aim {
    Side side = Side::Port;
    kke::Vec3 mark{0};  ///< The middle of the volley passes through it.
    kke::Vec3 drift{0}; ///< m/s by which the mark moves while the volley rolls.
    ShipId target;      ///< None when the guns are laid by eye.
    float scatter = 1;  ///< Multiplies the guns' own.
};

struct Orders {
    float rudder = 0; ///< -1..1; above 0 turns to starboard.
    Sails sails = Sails::Half;
    std::optional<Aim> fire;
};

/// The guns of one side.
struct Battery {
    float reloadSeconds = 1; ///< That the last reload takes in all.
    float reloadLeft = 0;    ///< s
    std::optional<Aim> volley;
    std::size_t nextGun = 0;
    float rolling = 0; ///< s since the volley began.

    [[nodiscard]] bool loaded() const { return reloadLeft <= 0 && !volley; }
};

struct MastState {
    enum class Stage : std::uint8_t { Standing, Toppling, Gone };

    Stage stage = Stage::Standing;
    float lean = 0; ///< Degrees; above 0 is to port.
    float rate = 0; ///< Degrees a second.
};

/// Where a ball struck, in the ship's space.
struct Scar {
    kke::Vec3 position{0};
    kke::Vec3 direction{0};
    float pounds = 0;
};

struct Fire {
    kke::Vec3 position{0}; ///< In the ship's space.
    float left = 0;        ///< s; it is out at 0.
};

struct Ship {
    static constexpr std::size_t kScarsKept = 48;

    ShipId id;
    ShipId homeId; ///< What its own machine calls it.
    CrewId crew;
    Team team = Team::Players;
    bool remote = false; ///< Another machine sails it, and decides what harms it.
    const ShipClass* kind = nullptr;
    kke::FloaterId body;
    kke::FloaterState state; ///< As of the last step.

    Sails sails = Sails::Half;
    float canvas = 0.5f;             ///< 0..1: it follows `sails`, as fast as the crew can work.
    float rudder = 0;                ///< The same, for the order.
    std::optional<kke::Vec2> anchor; ///< Where it lies, if it does.
    std::array<Battery, 2> batteries;
    float reloadFactor = 1;

    float health = 0;
    float list = 0; ///< -1..1: the side on which it has been holed the most; above 0 is port.
    std::vector<MastState> masts;
    std::array<Fire, 3> fires;
    std::vector<Scar> scars;      ///< The latest.
    std::size_t scarCount = 0;    ///< Of all that it has had.
    CrewId lastHitBy;             ///< Who gets the credit.
    std::optional<float> sinking; ///< s since it began to.

    [[nodiscard]] kke::Vec3 position() const { return state.transform.position; }
    [[nodiscard]] kke::Vec3 toWorld(kke::Vec3 own) const { return position() + state.transform.rotation * own; }

    /// Level, and of length 1.
    [[nodiscard]] kke::Vec3 forward() const;
    [[nodiscard]] kke::Vec3 abeam(Side side) const { return glm::cross(kke::kUp, forward()) * signOf(side); }
    [[nodiscard]] float yaw() const { return kke::yawFromDirection(forward()); }
    [[nodiscard]] float speed() const { return glm::length(kke::onGround(state.velocity)); }

    [[nodiscard]] float healthShare() const { return health / kind->health; }
    [[nodiscard]] int mastsStanding() const;
    [[nodiscard]] int firesBurning() const;
    [[nodiscard]] Battery& battery(Side side) { return batteries[std::to_underlying(side)]; }
    [[nodiscard]] const Battery& battery(Side side) const { return batteries[std::to_underlying(side)]; }

    /// The side of it that a direction in the world leads to.
    [[nodiscard]] Side sideOf(kke::Vec3 direction) const;

    void addScar(const Scar& scar);

    /// All but its body.
    void hashState(kke::StateHash& hash) const;
};

/// Moves a mast from where it stands to where it is when it leans by so many degrees, in the ship's space.
[[nodiscard]] kke::Transform leaningMast(const ShipClass& kind, std::size_t mast, float lean);

} // namespace sea
