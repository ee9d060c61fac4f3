#pragma once

// What Game::vantage() gives and Game::resume() takes.
//
//     return Vantage::of(player.position(), player.yaw(), player.rig());   // the old game
//     vantage.place(player);                                               // the new one

#include <kke/camera/CameraMode.h>
#include <kke/core/Math.h>

namespace kke {

class Avatar;
class CameraRig;

/// Where a player stands and looks: what outlasts a reload of the scene.
struct Vantage {
    Vec3 feet{0};
    float yaw = 0; ///< Degrees, of the body; the next two are the view's.
    float viewYaw = 0;
    float viewPitch = 0;
    CameraMode view = CameraMode::Third;

    [[nodiscard]] static Vantage of(Vec3 feet, float yaw, const CameraRig& rig);

    /// The mode changes only from one steered view to another: the rest are a game's to choose.
    void aim(CameraRig& rig) const;

    /// Teleports it, and aims its rig. One that cannot stand there stays as it is.
    void place(Avatar& avatar) const;
};

} // namespace kke
