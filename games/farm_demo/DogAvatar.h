#pragma once

#include "Farm.h"

#include <kke/camera/CameraFollower.h>
#include <kke/world/Avatar.h>

namespace farm {

/// The dog, as scripts see the player. It has one gait with no button held, which is `run`, and no jump.
class DogAvatar final : public kke::Avatar {
public:
    /// `farm` must outlive it.
    explicit DogAvatar(Farm& farm);

    /// After the farm's.
    void tick();

    [[nodiscard]] kke::Vec3 position() const override { return dog().drawnPosition(1); }
    [[nodiscard]] kke::Vec3 velocity() const override { return dog().velocity() + kke::kUp * dog().rise(); }
    [[nodiscard]] float yaw() const override { return dog().yaw(); }
    [[nodiscard]] bool grounded() const override { return !dog().isAirborne(); }

    /// To the nearest ground that it can stand on.
    kke::Result<> teleport(kke::Vec3 feet, std::optional<float> yaw) override;
    kke::Result<> launch(kke::Vec3 velocity) override;

    [[nodiscard]] kke::AvatarSpeeds speeds() const override { return m_speeds; }
    kke::Result<> setSpeeds(const kke::AvatarSpeeds& speeds) override;

    [[nodiscard]] kke::ModelRef model() const override { return m_model; }
    kke::Result<> setModel(kke::ModelRef model) override;

    [[nodiscard]] kke::RespawnPoint respawnPoint() const override { return m_respawnPoint; }
    kke::Result<> setRespawnPoint(const kke::RespawnPoint& point) override;

    [[nodiscard]] bool frozen() const override { return m_frozen; }
    kke::Result<> setFrozen(bool frozen) override;

    [[nodiscard]] kke::CameraRig& rig() override { return m_farm->rig(); }
    [[nodiscard]] kke::Camera camera() const override { return m_camera; }

    /// How often it has been teleported, for a camera to cut on.
    [[nodiscard]] int cuts() const { return m_cuts; }

    void hashState(kke::StateHash& hash) const;

private:
    [[nodiscard]] const kke::Dog& dog() const { return m_farm->dog(); }
    void moveCamera(float seconds);

    Farm* m_farm;
    kke::RayCaster m_walls;
    kke::CameraFollower m_follower;
    kke::Camera m_camera;
    kke::AvatarSpeeds m_speeds;
    kke::ModelRef m_model;
    kke::RespawnPoint m_respawnPoint;
    bool m_frozen = false;
    int m_cuts = 0;
};

} // namespace farm
