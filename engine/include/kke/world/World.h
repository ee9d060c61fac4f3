#pragma once

// All that a game's scripts build and play with. It needs no window: a test steps it as a game does.
//
//     World world;
//     KKE_TRY(world.addScene(std::move(level)));
//     world.watch(&player);
//     world.step();   // Once in every tick.
//     for (const TriggerEvent& event : world.triggerEvents()) { ... }

#include <kke/scene/Mood.h>
#include <kke/world/Level.h>
#include <kke/world/Things.h>

#include <memory>
#include <span>
#include <string>

namespace kke {

class Avatar;
class BreakableThings;
class Sea;

using SceneId = Handle<struct SceneTag>;

struct WorldScene {
    SceneId id;
    std::shared_ptr<const Level> level;
    Vec3 origin{0};
    ThingOwner owner = kOwnedByGame;
    bool adopted = false;          ///< The game owns it and draws it.
    bool breaks = true;            ///< Whether its objects' `breakable` keys count.
    std::vector<ThingId> things;   ///< For each instance: the thing that it is, if it is named, tagged or breakable.
    std::vector<BodyId> colliders; ///< What the world added for it, apart from the things' bodies.
};

struct TriggerEvent {
    ThingId trigger;
    ThingId thing; ///< None for the avatar. In a leave, it may have been removed.
    bool entered = true;
    int seat = 0; ///< Of an avatar.
};

struct NamedMood {
    std::string name; ///< Empty when none has been chosen.
    std::shared_ptr<const Mood> mood;
};

class World {
public:
    /// With a RigidWorld of its own.
    explicit World(const RigidWorldSettings& settings = {});

    /// With one that the game steps, just before step(). It must outlive the world, which takes its own bodies out.
    explicit World(RigidWorld& borrowed);

    ~World();
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    [[nodiscard]] RigidWorld& physics();
    [[nodiscard]] const RigidWorld& physics() const;
    [[nodiscard]] Things& things();
    [[nodiscard]] const Things& things() const;
    [[nodiscard]] Sea& sea();
    [[nodiscard]] const Sea& sea() const;
    [[nodiscard]] BreakableThings& breakables();
    [[nodiscard]] const BreakableThings& breakables() const;

    /// Takes a level and makes it solid. Its objects with a name or tags become things of `owner`.
    [[nodiscard]] Result<SceneId> addScene(Level level, Vec3 origin = Vec3(0), ThingOwner owner = kOwnedByGame);

    /// Lets rays, searches and navmeshes see a level that the game owns and draws, and that must outlive its stay here.
    /// `colliders` is what Level::addColliders returned, if the game has called it; otherwise the world does.
    /// With `breaks`, its breakable objects break, and the game leaves the drawing of those to a WorldView.
    [[nodiscard]] Result<SceneId> adoptScene(const Level& level, std::span<const BodyId> colliders = {},
                                             bool breaks = false);

    void removeScene(SceneId id);

    /// In the order in which they came.
    [[nodiscard]] std::span<const WorldScene> scenes() const;
    [[nodiscard]] const WorldScene* scene(SceneId id) const;

    /// All that stands still, for NavMesh::build: the scenes as a walker meets them, and the things with static bodies.
    [[nodiscard]] Result<NavGeometry> navGeometry(const NavMeshSettings& walker, Workers& workers) const;

    /// The avatar that triggers feel; null for none. It must outlive its stay here. Each of four seats has one.
    void watch(const Avatar* avatar, int seat = 0);

    /// It comes before the scenes' own moods.
    void setMood(NamedMood mood);
    [[nodiscard]] const NamedMood& mood() const;

    /// The name that mood() had at the first step.
    [[nodiscard]] const std::string& startingMood() const;

    /// Whether views outline the hidden bodies and the triggers.
    void showHidden(bool shown);
    [[nodiscard]] bool showsHidden() const;

    /// Advances by one tick. An error is the RigidWorld's, and the world has advanced all the same.
    Result<> step();

    /// What came into or left a trigger in the last step, by trigger, with the leaves first. Triggers feel the avatar,
    /// bodies that are not static, and models without a body or a parent once they have been moved.
    [[nodiscard]] std::span<const TriggerEvent> triggerEvents() const;

    /// What was in a trigger at the last step. A first entry that names nothing is the avatar of seat 0.
    [[nodiscard]] std::span<const ThingId> inside(ThingId trigger) const;

    /// It includes a RigidWorld of its own, but not a borrowed one.
    void hashState(StateHash& hash) const;

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace kke
