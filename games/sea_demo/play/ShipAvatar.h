#pragma once

#include "play/Helmsman.h"

#include <kke/world/Avatar.h>

namespace sea {

/// A player's ship, as Lua's `player`, `view` and `camera` see it.
class ShipAvatar final : public kke::Avatar {
public:
    /// Both must outlive it.
    ShipAvatar(Battle& battle, Helmsman& helmsman) : m_battle(battle), m_helmsman(helmsman) {}

    [[nodiscard]] kke::Vec3 position() const override { return state().transform.position; }
    [[nodiscard]] kke::Vec3 velocity() const override { return state().velocity; }
    [[nodiscard]] float yaw() const override;
    kke::Result<> teleport(kke::Vec3 feet, std::optional<float> newYaw) override;
    kke::Result<> launch(kke::Vec3 newVelocity) override;

    [[nodiscard]] kke::AvatarSpeeds speeds() const override;
    kke::Result<> setSpeeds(const kke::AvatarSpeeds& /*speeds*/) override {
        return kke::fail("a ship's speed is set in ships.yaml");
    }
    [[nodiscard]] kke::ModelRef model() const override { return {}; }
    kke::Result<> setModel(kke::ModelRef /*model*/) override {
        return kke::fail("a ship's model is set in ships.yaml");
    }

    [[nodiscard]] bool frozen() const override { return m_helmsman.frozen; }
    kke::Result<> setFrozen(bool isFrozen) override;

    [[nodiscard]] kke::CameraRig& rig() override { return m_helmsman.rig(); }
    [[nodiscard]] kke::Camera camera() const override;

private:
    [[nodiscard]] kke::FloaterState state() const;

    Battle& m_battle;
    Helmsman& m_helmsman;
};

} // namespace sea
