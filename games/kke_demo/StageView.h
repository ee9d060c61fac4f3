#pragma once

// Turns a Stage into draws and sounds.

#include "Stage.h"

#include <kke/app/CharacterView.h>
#include <kke/app/Game.h>
#include <kke/app/LevelView.h>
#include <kke/camera/CameraFollower.h>
#include <kke/render/Particles.h>

namespace parkour {

class StageView {
public:
    /// All but `mood` must outlive it.
    StageView(const Stage& stage, kke::Mood mood, kke::CharacterView& character, kke::Audio& audio);

    /// After each tick.
    void noteEvents();

    void animate(const kke::FrameTime& time, kke::Vec2 pendingMouse);
    void draw(kke::DrawList& draws) const;

    [[nodiscard]] const kke::Camera& camera() const { return m_camera; }

    /// 0..1: how much of the lava's flash is left.
    [[nodiscard]] float flash() const { return m_flash; }

private:
    void step(const kke::Footfall& footfall);
    void splash(kke::Vec3 feet, float strength);
    void raiseEmbers(float seconds);

    const Stage* m_stage;
    kke::CharacterView* m_character;
    kke::Audio* m_audio;
    kke::LevelView m_level;
    kke::CameraFollower m_follower;
    kke::Camera m_camera;
    kke::Particles m_particles;
    kke::Random m_random;
    kke::FrameTime m_time;
    float m_duck = 0; ///< m by which the camera has followed a crouch.
    float m_flash = 0;
    float m_embersDue = 0;
    int m_cuts = 0;
    bool m_wading = false;
};

} // namespace parkour
