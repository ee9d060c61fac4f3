#pragma once

#include "ai/Simulation.h"

namespace kke::ai {

/// Who lives in a world: it defines species, and adds, moves and removes bodies between ticks.
class Roster {
public:
    Roster(Simulation& simulation, std::uint64_t seed)
        : m_simulation(simulation), m_world(simulation.world()), m_seed(seed) {}

    /// Each must have been checked. Living agents change with their species.
    Result<> define(std::span<const Species> list);

    Result<AgentId> add(const AgentSettings& settings, bool actor);
    void remove(AgentId id);
    void setTransform(AgentId id, Vec3 position, Vec3 velocity, float yaw);
    bool setHome(AgentId id, Vec3 home);
    void setSize(AgentId id, float size);
    Result<> setActorSpecies(AgentId id, std::string_view species);

    /// Stands every agent on a navmesh that is new to it.
    void resettle();

    /// Has everyone counted afresh in the next tick.
    void noteChange() { m_simulation.populationChanged(m_scented); }

private:
    void setRadius(Body body, float radius);
    [[nodiscard]] Result<std::size_t> breedNamed(std::string_view species) const;
    [[nodiscard]] const Breed& breedOf(Body body) const { return m_world.breeds.ofKind(body.kind()); }
    [[nodiscard]] Mind& mindOf(Body body) const { return m_world.population.mind(body.slot()); }
    [[nodiscard]] std::size_t trailsOf(Body body) const { return breedOf(body).species.scent > 0 ? 1 : 0; }

    Simulation& m_simulation;
    Commons& m_world;
    std::uint64_t m_seed;
    std::size_t m_scented = 0; ///< Bodies that leave a trail.
};

} // namespace kke::ai
