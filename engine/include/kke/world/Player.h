#pragma once

// A person on foot with a camera, driven by the standard controls. PlayerView draws it.
//
//     const PlayerControls controls(app.input);
//     auto player = Player::create(world, controls, {.spawn = {feet, yaw}});
//
//     player->tick(actions);   // every tick
//     controls.clearToggles(actions, app.input);
//     world.step();

#include <kke/camera/CameraFollower.h>
#include <kke/physics/Locomotion.h>
#include <kke/world/Avatar.h>
#include <kke/world/PlayerControls.h>

namespace kke {

struct PlayerSettings {
    RespawnPoint spawn;
    float lostBelow = -30;  ///< The height, in m, below which it has fallen out of the world and respawns.
    float startPitch = -12; ///< Degrees, of the camera, whenever it is put somewhere with a yaw.
    CameraMode view = CameraMode::Third;
    LocomotionSettings locomotion;
    CameraRigSettings camera{.closeLift = 0.5f};
};

class Player final : public Avatar {
public:
    /// Fails when the world is full or a number is out of range. The world may be moved or destroyed first.
    [[nodiscard]] static Result<Player> create(RigidWorld& world, const PlayerControls& controls,
                                               const PlayerSettings& settings = {});

    /// Call it once in every tick, before the world's step. `fastest` holds it back, as deep water does.
    void tick(const Actions& actions, Pace fastest = Pace::Sprint);

    void respawn();

    /// For an autopilot: sets the move stick to lead towards `point` in the present view. Within `within` metres on the
    /// map it sets nothing, and returns true.
    bool walkTowards(Vec3 point, Actions& actions, float within = 0.3f) const;

    [[nodiscard]] const Locomotion& locomotion() const { return m_locomotion; }
    [[nodiscard]] const PlayerControls& controls() const { return m_controls; }

    /// How often it has been put somewhere else, for a camera to cut on.
    [[nodiscard]] int cuts() const { return m_cuts; }

    /// What its camera keeps out of, and what its feet stand on.
    [[nodiscard]] const SphereCaster& walls() const { return m_walls; }
    [[nodiscard]] const RayCaster& ground() const { return m_ground; }

    /// m that it is shorter by while it crouches, and otherwise 0.
    [[nodiscard]] float crouch() const;

    void hashState(StateHash& hash) const;

    // Avatar

    [[nodiscard]] Vec3 position() const override { return m_locomotion.pose().position; }
    [[nodiscard]] Vec3 velocity() const override { return m_locomotion.pose().velocity; }
    [[nodiscard]] float yaw() const override { return m_locomotion.pose().yaw; }
    [[nodiscard]] bool grounded() const override { return m_locomotion.pose().state == LocomotionState::Grounded; }
    [[nodiscard]] BodyId body() const override { return m_locomotion.body(); }

    /// With a yaw, the camera turns to it too.
    Result<> teleport(Vec3 feet, std::optional<float> yaw) override;
    Result<> launch(Vec3 velocity) override;
    Result<> suspendSteering() override;

    [[nodiscard]] AvatarSpeeds speeds() const override;
    Result<> setSpeeds(const AvatarSpeeds& speeds) override;

    /// Any humanoid.
    [[nodiscard]] ModelRef model() const override { return m_model; }
    Result<> setModel(ModelRef model) override;

    [[nodiscard]] RespawnPoint respawnPoint() const override { return m_respawnPoint; }
    Result<> setRespawnPoint(const RespawnPoint& point) override;

    [[nodiscard]] bool frozen() const override { return m_frozen; }
    Result<> setFrozen(bool frozen) override;

    void setWater(std::optional<float> surface) override { m_water = surface; }
    [[nodiscard]] bool swimming() const override { return m_locomotion.pose().swimming; }

    [[nodiscard]] CameraRig& rig() override { return m_rig; }
    [[nodiscard]] const CameraRig& rig() const { return m_rig; }
    [[nodiscard]] Camera camera() const override { return m_camera; }

private:
    Player(const RigidWorld& world, Locomotion locomotion, const PlayerControls& controls,
           const PlayerSettings& settings);

    void steerView(const Actions& actions);
    void moveCamera(float seconds);
    void cutCamera();

    Locomotion m_locomotion;
    PlayerControls m_controls;
    SphereCaster m_walls;
    RayCaster m_ground;
    CameraRig m_rig;
    CameraFollower m_follower; ///< Stepped by the tick, so that aiming is the same at any frame rate.
    Camera m_camera;
    ModelRef m_model;
    RespawnPoint m_respawnPoint;
    std::optional<float> m_water;
    float m_lostBelow;
    float m_startPitch;
    int m_cuts = 0;
    bool m_frozen = false;
    bool m_coasting = false; ///< Its steering is suspended.
};

} // namespace kke
