#pragma once

#include <kke/physics/Fracture.h>

#include <map>

namespace kke::breaking {

/// Pieces are this much smaller once loose, so that none starts in touch with its neighbours.
inline constexpr float kLooseScale = 0.93f;

/// The loose pieces of all breakables. One that the budget has no room for loses its body, and shrinks away.
class Debris {
public:
    struct Newcomer {
        int piece = 0;
        BodySettings body;
    };

    Debris(RigidWorld& world, int budget);
    ~Debris();
    Debris(const Debris&) = delete;
    Debris& operator=(const Debris&) = delete;

    /// Of more than the budget, the first get bodies.
    void add(BreakableId owner, std::span<const Newcomer> newcomers);
    void remove(BreakableId owner);
    void step();

    [[nodiscard]] BreakableId ownerOf(BodyId body) const;
    [[nodiscard]] std::span<const BodyId> bodies() const { return m_bodies; }
    [[nodiscard]] std::map<BreakableId, std::vector<LoosePiece>> poses(float fraction) const;
    void hashState(StateHash& hash) const;

private:
    struct Origin {
        BreakableId owner;
        int piece = 0;
    };
    struct Solid {
        Origin origin;
        float lostBelow = 0; ///< The height at which it has fallen out of the world.
    };
    struct Ghost {
        Origin origin;
        Transform start;
        Vec3 velocity{0};
        Vec3 spin{0};
        Vec3 gravity{0};
        int ticks = 0;
    };

    /// Takes those at the indices for which `leaves` holds out of the world.
    template <class Leaves>
    void drop(const Leaves& leaves, bool shrinks);

    RigidWorld* m_world;
    std::size_t m_budget;
    Vec3 m_gravity;
    std::vector<BodyId> m_bodies; ///< Oldest first, and so sorted.
    std::vector<Solid> m_solids;  ///< For each of those.
    std::vector<Ghost> m_ghosts;
    unsigned m_ticks = 0;
};

} // namespace kke::breaking
