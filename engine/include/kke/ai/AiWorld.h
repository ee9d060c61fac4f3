#pragma once

// Creatures that sense, want, decide and walk. The game places them, says where its player is, and draws the result.
//
//     AiWorld ai(workers, {.seed = 2026, .navMesh = &navMesh, .rayCaster = level.rayCaster()});
//     const AgentId dog = *ai.addActor({.species = "dog"});
//     const AgentId sheep = *ai.spawn({.species = "sheep", .position = {-25, 0, 15}});
//
//     ai.setTransform(dog, position, velocity, yaw);   // every tick
//     ai.tick();
//     for (const AiEvent& event : ai.events()) { ... }
//     for (const AgentId id : ai.agents()) { draw(*ai.view(id)); }

#include <kke/ai/Agent.h>
#include <kke/ai/AgentPose.h>
#include <kke/ai/Explanation.h>
#include <kke/ai/Lessons.h>
#include <kke/ai/Order.h>
#include <kke/ai/Species.h>
#include <kke/core/RayCast.h>
#include <kke/core/StateHash.h>
#include <kke/core/Workers.h>

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kke {

class NavMesh;

struct AiWorldSettings {
    std::uint64_t seed = 1;
    const NavMesh* navMesh = nullptr; ///< It must outlive the world, and may change between ticks. None is open ground.
    RayCaster rayCaster;              ///< What blocks sight.
    int pathWorkPerTick = 2000;       ///< Polygons that path searches may visit in a tick, for each 10,000 agents.
};

/// The same seed and calls give the same world, bit for bit, at any thread count.
/// A call with an id that names nothing, or with a number that is not finite, changes nothing.
class AiWorld {
public:
    /// It starts with the built-in species. `workers` must outlive it.
    explicit AiWorld(Workers& workers, AiWorldSettings settings = {});
    AiWorld(AiWorld&& other) noexcept;
    AiWorld& operator=(AiWorld&& other) noexcept;
    ~AiWorld();

    /// Adds a species, or replaces the one with its id; living agents change with it.
    [[nodiscard]] Result<> defineSpecies(const Species& species);

    /// Defines or patches every species in a JSON or YAML file; or, on an error, none.
    [[nodiscard]] Result<> loadSpecies(const Path& path, Log& log);

    /// Null when there is none. Good until a species is next defined.
    [[nodiscard]] const Species* species(std::string_view id) const;

    /// In the order in which they were first defined, and good for as long as species() is.
    [[nodiscard]] std::vector<std::string_view> speciesIds() const;

    /// Gives it another navmesh, or open ground. Agents and their homes move to the nearest point of it.
    void setNavMesh(const NavMesh* navMesh);

    /// Adds a creature with a mind, at the nearest point of the navmesh.
    [[nodiscard]] Result<AgentId> spawn(const AgentSettings& settings);

    /// Adds a body that agents sense and keep out of, and that only setTransform() moves: a player.
    [[nodiscard]] Result<AgentId> addActor(const AgentSettings& settings);

    void remove(AgentId id);

    /// Makes an actor one of another species. It keeps its id, its team and its followers.
    [[nodiscard]] Result<> setActorSpecies(AgentId actor, std::string_view species);

    /// Moves an actor, whose `velocity` (m/s) decides how loud and how frightening it is. Teleports an agent,
    /// unless it is driven.
    void setTransform(AgentId id, Vec3 position, Vec3 velocity, float yaw);

    /// Moves the middle of an agent's range. False when there is no navmesh within 10 m of `home`.
    bool setHome(AgentId id, Vec3 home);

    /// Makes one bigger or smaller than its kind: a factor, 0.01 to 100, on its radius and eye height. Its reach
    /// follows.
    void setSize(AgentId id, float size);

    /// `position` moved out of all but much smaller bodies, for an actor that should not shove a cow along.
    [[nodiscard]] Vec3 keepClear(AgentId actor, Vec3 position) const;

    [[nodiscard]] Result<PlaceId> addPlace(const Place& place);
    void removePlace(PlaceId id);

    /// Everyone in range hears it in the next tick. Only the first 65,535 of a tick are heard.
    void makeNoise(const Noise& noise);

    /// m/s along X and Z. Scent carries three times as far down a wind of 5 m/s.
    void setWind(Vec2 velocity);

    /// False when the agent has no such need.
    bool setNeed(AgentId id, std::string_view need, float level);

    /// Gives one agent its own value, 0..1, for an input; no value takes that away again. False when its species
    /// has no such input, or when it has eight values already.
    bool setInput(AgentId id, std::string_view input, std::optional<float> value);

    /// Replaces its order, from its next thought on (0.1 s at most). On an error the old one stands.
    [[nodiscard]] Result<> give(AgentId id, const Order& order);

    /// Takes its order away: it goes back to its own life.
    void dismiss(AgentId id);
    [[nodiscard]] std::optional<Order> order(AgentId id) const;

    /// Two with the same team are friends, and two with different teams are foes. 0 is no team. Actors may have one.
    void setTeam(AgentId id, int team);
    [[nodiscard]] int team(AgentId id) const;

    /// What `id` makes of `other`, whatever their teams and species. No value takes that away again.
    void setAttitude(AgentId id, AgentId other, std::optional<Attitude> attitude);
    [[nodiscard]] std::optional<Attitude> attitude(AgentId id, AgentId other) const;

    /// Gives one agent a temperament of its own, each trait kept in 0..1. No value gives it its species' again.
    void setTemperament(AgentId id, std::optional<Temperament> temperament);
    [[nodiscard]] std::optional<Temperament> temperament(AgentId id) const;

    /// A driven agent thinks as usual, but the game moves its body: each tick it reads steering(), does what it can
    /// of that, and reports the outcome with setTransform().
    void setDriven(AgentId id, bool driven);
    [[nodiscard]] std::optional<Steering> steering(AgentId id) const;

    /// Keeps this agent's present moment as an example of when to do `action`, for its whole species. The moment is
    /// about `about`, noticed or not; with none given, about the strongest thing that the agent knows of, if any.
    [[nodiscard]] Result<> teach(AgentId id, std::string_view action, AgentId about = {});

    /// Trains the species afresh on all its examples. From the next tick, every one of its kind acts on them.
    [[nodiscard]] Result<Learning> learn(std::string_view species);

    /// Throws away its examples, and all that it has learnt from them.
    void unlearn(std::string_view species);

    [[nodiscard]] Learning learning(std::string_view species) const;

    /// Of each species that has been shown anything. Good until teach(), unlearn() or setLessons().
    [[nodiscard]] std::span<const Lessons> lessons() const;

    /// Replaces all lessons, and learns again those that were learnt; or, on an error, changes nothing.
    [[nodiscard]] Result<> setLessons(std::vector<Lessons> lessons);

    /// Advances by kTickSeconds. It allocates no memory.
    void tick();

    /// What happened in the latest tick, in an order that is the same on every run.
    [[nodiscard]] std::span<const AiEvent> events() const;

    /// The noises of the latest tick, which AiEvent::noise counts through.
    [[nodiscard]] std::span<const Noise> noises() const;

    /// Agents and actors in the order they were added, except that the last takes the place of a removed one.
    [[nodiscard]] std::span<const AgentId> agents() const;

    /// Fills `poses` in the order of agents(), `between` (0..1) of the way from the tick before the latest to the
    /// latest. For a crowd it is much cheaper than view().
    void poses(float between, std::vector<AgentPose>& poses) const;

    [[nodiscard]] std::optional<AgentView> view(AgentId id) const;
    [[nodiscard]] std::optional<float> need(AgentId id, std::string_view need) const;

    /// How sure `id` is of `other`, 0..1. It has spotted the other at 0.6.
    [[nodiscard]] float awareness(AgentId id, AgentId other) const;

    /// One line: "sheep 3: flee 1.84 from dog 1, fear 0.62, hunger 0.31, thirst 0.20, tiredness 0.11, run".
    [[nodiscard]] std::string describe(AgentId id) const;

    /// Nothing for an actor. It changes nothing in the world, and is meant for a few agents a frame.
    [[nodiscard]] std::optional<Explanation> explain(AgentId id) const;

    void hashState(StateHash& hash) const;

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace kke
