#pragma once

// Gives the things of a World minds.
//
//     Creatures creatures(world, player, workers, log, {.seed = 7});
//     const Result<ThingId> sheep = creatures.spawn({.species = "sheep", .position = {4, 0, 2}});
//     KKE_TRY(creatures.ai().give(creatures.agentOf(*sheep), Order::follow(creatures.player())));
//
//     creatures.tick();   // Every tick, before the world steps.
//     world.step();

#include <kke/ai/AiWorld.h>
#include <kke/world/Navigation.h>
#include <kke/world/World.h>

#include <map>
#include <memory>
#include <string>

namespace kke {

struct CreaturesSettings {
    std::uint64_t seed = 1;
    std::string playerSpecies = "farmer"; ///< What creatures take the avatar for: one of the built-in species.
};

/// The minds of a game that has its own. The game ticks them and moves its player, before Creatures::tick().
struct BorrowedMinds {
    AiWorld* ai = nullptr;
    NavMesh* navMesh = nullptr; ///< The one that `ai` walks on, if any.
    AgentId player;
};

struct CreatureSettings {
    std::string species;
    Vec3 position{0}; ///< Of its feet.
    float yaw = 0;
    std::string look; ///< The species or the model that it looks like; empty for its own species.
    float size = 1;   ///< A factor on the height of its look and its body, above 0.
    Vec3 tint{1};
    std::string name;
    std::vector<std::string> tags;
    ThingOwner owner = kOwnedByGame;
};

/// A thing that has a mind.
struct Creature {
    enum class Origin : std::uint8_t {
        Spawned, ///< By spawn(). `Scripting` draws it.
        Added,   ///< By add(). `Scripting` draws it while its look is `drawnElsewhere`.
        Game,    ///< One of a borrowed AiWorld's own. The game draws it.
    };

    AgentId agent;
    Origin origin = Origin::Spawned;
    std::string look; ///< Of one that was spawned.
    float size = 1;
    std::string act; ///< See perform().
    ThingId carried; ///< See carry().
};

/// For each anim of a mind, such as "walk", the name of the model's clip.
using AnimClips = std::map<std::string, std::string>;

/// All that it is given must outlive it.
class Creatures {
public:
    /// With an AiWorld of its own, whose creatures sense `avatar`.
    Creatures(World& world, const Avatar& avatar, Workers& workers, Log& log, const CreaturesSettings& settings = {});

    /// With an AiWorld of its own and no avatar. The navmesh is always kept up, for any actors that the game adds.
    Creatures(World& world, Workers& workers, Log& log, const CreaturesSettings& settings = {});

    /// Each agent that the game has by now becomes a thing, tagged with its species. The herds and places of the scenes
    /// that the world has by now are the game's to add.
    Creatures(World& world, const BorrowedMinds& minds, Workers& workers, Log& log);

    ~Creatures();
    Creatures(const Creatures&) = delete;
    Creatures& operator=(const Creatures&) = delete;

    [[nodiscard]] World& world();
    [[nodiscard]] const World& world() const;
    [[nodiscard]] AiWorld& ai();
    [[nodiscard]] const AiWorld& ai() const;
    [[nodiscard]] Navigation& navigation();
    [[nodiscard]] const Navigation& navigation() const;

    /// The actor of a seat's avatar, if there is one.
    [[nodiscard]] AgentId player(int seat = 0) const;
    [[nodiscard]] std::optional<int> seatOf(AgentId agent) const;

    /// Has creatures sense a guest, on a seat from 1, until it is given null. The guest starts with the species and the
    /// team of seat 0, and must outlive their stay.
    void seat(int seat, const Avatar* avatar);

    /// Makes an animal: a thing with a mind, and a body that pushes crates and sets off triggers.
    [[nodiscard]] Result<ThingId> spawn(const CreatureSettings& settings);

    /// From now on a mind moves the thing, in place of any that it had. A model with clips plays them to suit.
    [[nodiscard]] Result<> add(ThingId thing, std::string_view species);

    /// Takes its mind away. One that was spawned goes with it, and the game's own stay as they are.
    void remove(ThingId thing);

    /// For a model whose clips' names do not say what they are. With no value, the mind leaves its clips alone.
    void setClips(ThingId thing, std::optional<AnimClips> clips);
    [[nodiscard]] const AnimClips& clips(ThingId thing) const;

    /// A clip, such as "sit", that a creature shows whenever it only stands; empty for none. Its mind goes on.
    void perform(ThingId creature, std::string clip);

    /// Attaches a model with no body to a creature, and has it drawn in its mouth until it is detached or removed.
    /// What the creature carried before is detached.
    [[nodiscard]] Result<> carry(ThingId creature, ThingId load);

    /// The thing as the target of an order: its own agent, or else an actor that keeps up with it until unmark().
    [[nodiscard]] Result<AgentId> mark(ThingId thing);
    void unmark(ThingId thing);

    /// Nothing for a thing that has neither a mind nor a mark, or that has been removed.
    [[nodiscard]] AgentId agentOf(ThingId thing) const;
    [[nodiscard]] ThingId thingOf(AgentId agent) const;

    [[nodiscard]] const std::map<ThingId, Creature>& all() const;

    /// Takes the minds of removed things away. tick() starts with it.
    void dropRemoved();

    /// Brings in the `herds` and `places` of each scene that has come into the world, and takes out those of each that
    /// has left. The animals are tagged with their species, and belong to the scene's owner. tick() calls it.
    void followScenes();

    /// Runs its own minds, and moves the things of all. A thing that something else has moved takes its mind along.
    void tick();

    /// It includes an AiWorld of its own, but not a borrowed one.
    void hashState(StateHash& hash) const;

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace kke
