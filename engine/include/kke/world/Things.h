#pragma once

// Whatever a script or a game can point at: bodies, models, lights, trigger volumes and a scene's named objects.
//
//     const auto ball = things.add({.transform = {{0, 2, 0}},
//                                   .body = BodySettings{.shape = *CollisionShape::sphere(0.25f)},
//                                   .look = {.shape = LookShape::Sphere, .size = Vec3(0.5f)}});
//     const Vec3 where = things.transform(*ball).position;

#include <kke/physics/RigidWorld.h>
#include <kke/world/ThingLook.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kke {

/// They count up, so the id of a removed thing names nothing until a million more have been made.
using ThingId = Handle<struct ThingTag>;
inline constexpr std::uint32_t kThingIdLimit = 1'000'000;

/// Who made a thing: the value of a ScriptId, or kOwnedByGame. Scripts cannot change what the game owns.
using ThingOwner = std::uint32_t;
inline constexpr ThingOwner kOwnedByGame = 0;

/// What a thing was made as, for counting. It does not limit what the thing has.
enum class ThingKind : std::uint8_t { Body, Model, Light, Trigger, Joint, SceneObject };

struct ThingLight {
    Vec3 color{1}; ///< Linear.
    float intensity = 1;
    float range = 10; ///< m
};

struct TriggerVolume {
    Vec3 size{1}; ///< m, round the thing's position.
    bool sphere = false;
};

/// A rope or a spring that is drawn from the thing's position, in its look's colour. It holds nothing.
struct ThingTether {
    ThingId to;       ///< None for the world.
    Vec3 end{0};      ///< From `to`, as for a thing attached to it.
    float length = 1; ///< m; a rope sags when its ends are nearer.
    bool coiled = false;
};

struct ThingSettings {
    Transform transform; ///< From its parent, if it has one. The scale is that of its look only.

    /// Its `transform.position` is taken from the thing's, and its rotation is the thing's.
    std::optional<BodySettings> body;

    ThingLook look;
    std::optional<ThingLight> light;
    std::optional<TriggerVolume> trigger;
    ThingId parent; ///< It moves with this one, and is removed with it. A thing with a body has none.
    std::string name;
    std::vector<std::string> tags;
    ThingKind kind = ThingKind::Body;
    ThingOwner owner = kOwnedByGame;
};

struct Thing {
    ThingLook look;
    std::optional<ThingLight> light;
    std::optional<TriggerVolume> trigger;
    std::string name;
    std::vector<std::string> tags;
    std::optional<ThingTether> tether;
};

/// The id of a removed thing is harmless: changes do nothing, and questions get a default answer.
class Things {
public:
    /// `physics` must outlive it. Its bodies leave with it.
    explicit Things(RigidWorld& physics);
    ~Things();
    Things(const Things&) = delete;
    Things& operator=(const Things&) = delete;

    [[nodiscard]] Result<ThingId> add(ThingSettings settings);

    /// Names a body that is in the RigidWorld already and stays the game's. `settings.body` must be empty.
    [[nodiscard]] Result<ThingId> adopt(BodyId body, ThingSettings settings);

    /// The thing that a body is. One that the game made gets an id when first asked for, so ask in the tick.
    [[nodiscard]] ThingId ofBody(BodyId body);

    /// With its body, and with all that is attached to it.
    void remove(ThingId id);
    void removeOwnedBy(ThingOwner owner);

    [[nodiscard]] bool exists(ThingId id) const { return find(id) != nullptr; }

    /// Null when it is gone. The pointer is good until the thing is removed.
    [[nodiscard]] Thing* find(ThingId id);
    [[nodiscard]] const Thing* find(ThingId id) const;

    [[nodiscard]] BodyId body(ThingId id) const;
    [[nodiscard]] ThingId parent(ThingId id) const;
    [[nodiscard]] ThingKind kind(ThingId id) const;
    [[nodiscard]] ThingOwner owner(ThingId id) const;

    /// In the order of their ids, as all lists here are.
    [[nodiscard]] std::vector<ThingId> all() const;
    [[nodiscard]] ThingId named(std::string_view name) const; ///< The first.
    [[nodiscard]] std::vector<ThingId> tagged(std::string_view tag) const;
    [[nodiscard]] std::size_t count(ThingOwner owner, ThingKind kind) const;
    [[nodiscard]] std::size_t count(ThingKind kind) const;

    /// In the world, with any move of this tick.
    [[nodiscard]] Transform transform(ThingId id) const;

    /// Where to draw it, `fraction` of the way from the last tick but one to the last.
    [[nodiscard]] Transform blended(ThingId id, float fraction) const;

    /// m/s. For a thing that is moved by hand, over the last step.
    [[nodiscard]] Vec3 velocity(ThingId id) const;

    /// Where it was put: from its parent if it has one, and otherwise as transform().
    [[nodiscard]] Transform placement(ThingId id) const;

    /// Whether move() or teleport() has ever taken it anywhere.
    [[nodiscard]] bool wasMoved(ThingId id) const;

    // These take a place as placement() gives it. They fail, and change nothing, when a number is out of range.

    /// Takes it there during the next step, so that it is drawn on its way. A body becomes kinematic, as by
    /// setMotion(), and pushes and carries others. A move of over 8 m is a teleport.
    Result<> move(ThingId id, Vec3 position, Quat rotation);

    /// Puts it there at once. A body keeps its motion and its velocity.
    Result<> teleport(ThingId id, Vec3 position, Quat rotation);

    /// It fails for a thing with a body.
    Result<> setScale(ThingId id, Vec3 scale);

    /// A change makes a new body, at rest and without the old one's joints. It fails for an adopted body.
    Result<> setMotion(ThingId id, Motion motion);

    /// Fixes a thing without a body to another, at a place in that one's space.
    Result<> attach(ThingId id, ThingId parent, Vec3 position, Quat rotation);

    /// Leaves it where it is in the world.
    void detach(ThingId id);

    /// The triangles of a body that add() made, in the world: those of its model, or else of the box round its shape.
    [[nodiscard]] TriangleMesh collisionTriangles(ThingId id) const;

    /// Once a tick, after the RigidWorld's step. `World` calls it.
    void step();

    /// All but the bodies, which are the RigidWorld's to add.
    void hashState(StateHash& hash) const;

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace kke
