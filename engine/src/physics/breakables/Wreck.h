#pragma once

#include "physics/breakables/Supports.h"

#include <kke/core/Random.h>

namespace kke::breaking {

/// A hit that was hard enough, in the breakable's own space.
struct Blow {
    Vec3 position{0};
    Vec3 direction{0, 0, -1}; ///< Of length 1.
    float speed = 0;          ///< m/s
    float energy = 0;         ///< J
    float radius = 0;         ///< m, of what struck.
    float reach = 0;          ///< m round it that break.
};

struct Thrown {
    int piece = 0;
    Vec3 velocity{0}; ///< m/s
    Vec3 spin{0};     ///< Degrees a second
};

/// What is left of a breakable once it has been hit. It knows nothing of bodies or of the world.
class Wreck {
public:
    Wreck(const BreakableSettings& settings, Vec3 firstHit);

    /// Marks what the blow frees as lost, and gives it with the nearest first.
    [[nodiscard]] std::vector<Thrown> take(const Blow& blow);

    /// What still stands: a hull for each whole plank, and for each piece of the others.
    [[nodiscard]] std::vector<CollisionShape> standingShapes();

    /// Round the piece's centre. It is empty for a crumb.
    [[nodiscard]] CollisionShape looseShape(int piece) const;

    [[nodiscard]] const Fracture& fracture() const { return m_fracture; }
    [[nodiscard]] std::span<const PieceState> states() const { return m_states; }
    [[nodiscard]] float intact() const;
    void hashState(StateHash& hash) const;

private:
    struct Struck {
        int piece = 0;
        float distance = 0; ///< m from the blow.
        bool inTheWay = false;
    };

    [[nodiscard]] std::vector<Struck> struckBy(const Blow& blow) const;
    [[nodiscard]] std::vector<Thrown> punch(const Blow& blow);
    [[nodiscard]] std::vector<Thrown> shatter(const Blow& blow);
    [[nodiscard]] Vec3 tumble(int piece, float speed);
    void lose(int piece);

    Fracture m_fracture;
    Vec3 m_size;
    float m_density;
    Random m_random;
    std::vector<PieceState> m_states;
    std::optional<Supports> m_supports;       ///< Only when it is anchored.
    std::vector<CollisionShape> m_boardHulls; ///< These two are made as they are needed.
    std::vector<CollisionShape> m_pieceHulls;
};

} // namespace kke::breaking
