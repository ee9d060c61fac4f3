#pragma once

// A kind of ship, as ships.yaml gives it. A ship's own space has its origin in the middle of the hull's box, about at
// the waterline, with the bow towards +Z and the port side towards +X.

#include <kke/core/DataFile.h>
#include <kke/core/Math.h>

#include <string>
#include <vector>

namespace sea {

enum class Side { Port, Starboard };

/// The sign of X on that side.
[[nodiscard]] constexpr float signOf(Side side) {
    return side == Side::Port ? 1.0f : -1.0f;
}

struct Mast {
    float z = 0;   ///< m
    float top = 0; ///< m
};

/// Which models show it. None of this reaches the battle.
struct ShipLook {
    std::string model;                ///< One model with all its parts, of the kit or of a pack.
    std::vector<std::string> parts;   ///< How the names of a pack's loose parts begin. When installed, they win.
    std::vector<std::string> without; ///< Parts with one of these in their names are left out.
    float turn = 0;                   ///< Degrees of yaw that bring the model's bow to +Z.
    float lift = 0;                   ///< m by which the fitted model is raised out of the water.

    /// The pirates', the British and the Spanish: what they fly, and what they paint on a sail.
    std::vector<std::string> ensigns{"SM_Flag_Pirate_01", "SM_Flag_British_01", "SM_Flag_Spanish_01"};
    std::vector<std::string> emblems{"ship_emblem_pirate", "ship_emblem_british", "ship_emblem_spanish"};
};

struct ShipClass {
    static constexpr std::size_t kMaxMasts = 8;
    static constexpr std::size_t kMaxGuns = 32; ///< On a side.

    std::string id;
    std::string name;
    std::string about;

    kke::Vec3 size{2, 1, 5}; ///< m: beam, depth from keel to deck, and length.
    float rail = 0;          ///< m that the bulwarks stand above the deck.
    float speed = 4;         ///< m/s, at best.
    float turnRate = 30;     ///< Degrees a second, at that speed.
    float pickUp = 0.5f;     ///< m/s² from rest.
    bool rowed = false;
    float health = 100;
    std::vector<Mast> masts;

    std::vector<kke::Vec3> guns; ///< The muzzles on the port side, in the order of firing. Starboard mirrors them.
    float pounds = 6;            ///< The weight of a ball.
    float reload = 3;            ///< s

    ShipLook look;

    [[nodiscard]] float length() const { return size.z; }
    [[nodiscard]] float deck() const { return size.y / 2; }
    [[nodiscard]] kke::Vec3 muzzle(Side side, std::size_t gun) const {
        return guns[gun] * kke::Vec3(signOf(side), 1, 1);
    }
};

[[nodiscard]] kke::Result<std::vector<ShipClass>> readShipClasses(const kke::DataFile& file, kke::Log& log);

} // namespace sea
