#pragma once

#include <kke/world/Avatar.h>

namespace kke::test {

/// A player who is wherever the test says.
class StillAvatar final : public Avatar {
public:
    [[nodiscard]] Vec3 position() const override { return feet; }
    [[nodiscard]] Vec3 velocity() const override { return Vec3(0); }
    [[nodiscard]] float yaw() const override { return 0; }
    [[nodiscard]] BodyId body() const override { return capsule; }
    [[nodiscard]] AvatarSpeeds speeds() const override { return {}; }
    [[nodiscard]] ModelRef model() const override { return nullptr; }
    [[nodiscard]] CameraRig& rig() override { return m_rig; }
    [[nodiscard]] Camera camera() const override { return view; }

    Result<> teleport(Vec3 to, std::optional<float> /*yaw*/) override {
        feet = to;
        return {};
    }
    Result<> launch(Vec3 /*velocity*/) override { return fail("it stands still"); }
    Result<> setSpeeds(const AvatarSpeeds& /*speeds*/) override { return fail("it stands still"); }
    Result<> setModel(ModelRef /*model*/) override { return fail("it is not drawn"); }

    Vec3 feet{100, 0, 100};
    BodyId capsule;
    Camera view;

private:
    CameraRig m_rig;
};

} // namespace kke::test
