#include <kke/app/Vantage.h>
#include <kke/world/Avatar.h>

namespace kke {

Vantage Vantage::of(Vec3 feet, float yaw, const CameraRig& rig) {
    return {feet, yaw, rig.yaw(), rig.pitch(), rig.mode()};
}

void Vantage::aim(CameraRig& rig) const {
    if (view != rig.mode() && isSteered(view) && isSteered(rig.mode())) {
        rig.setMode(view, 0.0f);
    }
    rig.cutTo({viewYaw, viewPitch});
}

void Vantage::place(Avatar& avatar) const {
    if (avatar.teleport(feet, yaw)) {
        aim(avatar.rig());
    }
}

} // namespace kke
