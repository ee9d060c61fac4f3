#pragma once

// A player's body, whatever its kind.
//
//     world.watch(&avatar);
//     Scripting scripting(app, world, avatar);

#include <kke/assets/Model.h>
#include <kke/camera/Camera.h>
#include <kke/camera/CameraRig.h>
#include <kke/core/Result.h>
#include <kke/physics/Body.h>

#include <optional>

namespace kke {

/// m/s
struct AvatarSpeeds {
    float walk = 0;
    float run = 0;
    float sprint = 0;
    float jump = 0; ///< Upwards, at take-off.
};

struct RespawnPoint {
    Vec3 feet{0};
    float yaw = 0; ///< Degrees
};

/// Whoever a player is, as scripts, triggers and creatures see them. `Player` is the engine's own; a game with another
/// kind of body, such as a dog, implements this. All of it belongs to the tick.
class Avatar {
public:
    virtual ~Avatar() = default;

    [[nodiscard]] virtual Vec3 position() const = 0; ///< The feet.
    [[nodiscard]] virtual Vec3 velocity() const = 0;
    [[nodiscard]] virtual float yaw() const = 0;
    [[nodiscard]] virtual bool grounded() const { return true; }

    /// Its body in the RigidWorld, if it has one.
    [[nodiscard]] virtual BodyId body() const { return {}; }

    virtual Result<> teleport(Vec3 feet, std::optional<float> yaw) = 0;

    /// Sets its velocity, as a jump pad or a blast does.
    virtual Result<> launch(Vec3 velocity) = 0;

    /// After a launch: the controls do not bend its flight, until it lands or is launched again.
    virtual Result<> suspendSteering() { return fail("this player's steering cannot be suspended"); }

    [[nodiscard]] virtual AvatarSpeeds speeds() const = 0;
    virtual Result<> setSpeeds(const AvatarSpeeds& speeds) = 0;

    /// What its view should draw; null for the game's own. It fails for a model that does not suit the body.
    [[nodiscard]] virtual ModelRef model() const = 0;
    virtual Result<> setModel(ModelRef model) = 0;

    /// Where it starts again after a fall out of the world.
    [[nodiscard]] virtual RespawnPoint respawnPoint() const { return {}; }
    virtual Result<> setRespawnPoint(const RespawnPoint& /*point*/) { return fail("this player never respawns"); }

    /// While it is frozen, the controls do nothing.
    [[nodiscard]] virtual bool frozen() const { return false; }
    virtual Result<> setFrozen(bool /*frozen*/) { return fail("this player's controls cannot be frozen"); }

    /// Tells it how high the water stands where it is, until it is told again; nothing for none.
    virtual void setWater(std::optional<float> /*surface*/) {}
    [[nodiscard]] virtual bool swimming() const { return false; }

    [[nodiscard]] virtual CameraRig& rig() = 0;

    /// Where the picture is taken from as of the last tick, without shake: what picking and aiming use.
    [[nodiscard]] virtual Camera camera() const = 0;
};

} // namespace kke
