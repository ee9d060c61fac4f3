#pragma once

// All that floats and is not a ship: splinters, masts, a wreck's cargo, and what is thrown overboard.

#include "battle/Sea.h"

namespace sea {

enum class FlotsamKind : std::uint8_t { Crate, Barrel, Plank, Raft, Chest, Mast };

struct FlotsamType {
    std::string_view name;
    std::string_view model;
    kke::Vec3 size;
    float density; ///< kg/m3
};

/// The kinds before Mast, which can be thrown.
inline constexpr std::array<FlotsamType, 5> kFlotsamTypes{{{"Crate", "flotsam_crate", {1, 1, 1}, 350},
                                                           {"Barrel", "flotsam_barrel", {0.8f, 0.8f, 1.15f}, 450},
                                                           {"Plank", "flotsam_plank", {0.3f, 0.08f, 2.2f}, 500},
                                                           {"Raft", "flotsam_raft", {3, 0.35f, 4}, 380},
                                                           {"Iron chest", "flotsam_chest", {1, 0.7f, 0.7f}, 1500}}};

struct FloatingMast {
    const ShipClass* kind = nullptr;
    std::size_t mast = 0;
    CrewId crew;
    kke::Transform fromShip; ///< From its ship's space to the floater's.
};

struct FlotsamPiece {
    FlotsamKind kind = FlotsamKind::Plank;
    kke::FloaterId body;
    kke::FloaterState state;
    float scale = 1;
    float life = 0;     ///< s until it is gone.
    bool cargo = false; ///< A ship that sails over it is mended.
    bool wet = false;   ///< It has reached the water.
    FloatingMast mast;  ///< For that kind.
};

class Flotsam {
public:
    static constexpr std::size_t kMaxPieces = 160;
    static constexpr float kFadeSeconds = 3; ///< Its last, in which it goes under.

    void throwOverboard(Sea& sea, const Ship& ship, FlotsamKind kind, kke::Vec3 direction);
    void splinter(Sea& sea, kke::Vec3 position, kke::Vec3 velocity, float pounds);
    void spillCargo(Sea& sea, const Ship& wreck);

    /// Takes over a mast that has toppled.
    void addMast(Sea& sea, const Ship& ship, std::size_t mast);

    /// After the bodies have stepped.
    void tick(Sea& sea);

    /// Removes one piece of cargo within reach of the ship, and gives where it lay.
    [[nodiscard]] std::optional<kke::Vec3> takeCargo(Sea& sea, const Ship& ship);

    void clear(Sea& sea);

    [[nodiscard]] std::span<const FlotsamPiece> pieces() const { return m_pieces; }
    void hashState(kke::StateHash& hash) const;

private:
    void add(Sea& sea, FlotsamPiece piece, const kke::FloaterSettings& body);

    std::vector<FlotsamPiece> m_pieces;
};

} // namespace sea
