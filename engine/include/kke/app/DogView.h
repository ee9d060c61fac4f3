#pragma once

// Shows a Dog: its body and camera, its bark, its footsteps and their dust. It also places the listener.
//
//     DogView view(dog, look, level.rayCaster(), app.audio);
//     view.soundBark();          // After every tick.
//     view.animate(time, rig);   // In every frame.
//     view.draw(draws);

#include <kke/app/Game.h>
#include <kke/app/SlopeStance.h>
#include <kke/app/SpeciesLook.h>
#include <kke/camera/CameraFollower.h>
#include <kke/render/Particles.h>
#include <kke/world/Dog.h>

namespace kke {

class DogView {
public:
    /// `dog`, `look` and `audio` must outlive it. Its camera and its nose keep out of `walls`.
    DogView(const Dog& dog, const SpeciesLook& look, RayCaster walls, Audio& audio);

    /// After each tick, so that no bark is missed however many ticks a frame has.
    void soundBark() const;

    /// Another model to be drawn as; null for its own.
    void wear(const ModelRef& model);

    /// For when it has been put somewhere else.
    void cut() { m_follower.reset(); }

    /// `pendingMouse` is the motion that no tick has taken yet, and `shake` is as in App::cameraShake.
    void animate(const FrameTime& time, const CameraRig& rig, Vec2 pendingMouse = Vec2(0), float shake = 1);

    /// Without its `body`, as in first person, there is only its dust.
    void draw(DrawList& draws, bool body = true);

    [[nodiscard]] const Camera& camera() const { return m_camera; }

private:
    void keepNoseClear(float seconds);

    const Dog* m_dog;
    const SpeciesLook* m_look;
    RayCaster m_walls;
    Audio* m_audio;
    CreatureAnimator m_animator;
    ModelRef m_worn;
    CameraFollower m_follower;
    Camera m_camera;
    SlopeStance m_stance;
    Particles m_dust;
    Vec3 m_position{0};
    Vec2 m_heading{0, 1};
    float m_noseBack = 0; ///< m
};

} // namespace kke
