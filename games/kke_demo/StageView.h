#pragma once

// Turns a Stage into draws and sounds.

#include "Stage.h"

#include <kke/app/LevelView.h>
#include <kke/app/PlayerView.h>

namespace parkour {

class StageView {
public:
    /// `stage` and `audio` must outlive it.
    StageView(const Stage& stage, kke::Mood mood, kke::PlayerView player, kke::Audio& audio);

    /// After each tick.
    void noteEvents();

    void animate(const kke::FrameTime& time, kke::PlayerFrame frame);
    void draw(kke::DrawList& draws) const;

    [[nodiscard]] const kke::Camera& camera() const { return m_player.camera(); }

    /// 0..1: how much of the lava's flash is left.
    [[nodiscard]] float flash() const { return m_flash; }

private:
    void splash(kke::Vec3 feet, float strength);
    void raiseEmbers(float seconds);

    const Stage* m_stage;
    kke::PlayerView m_player;
    kke::Audio* m_audio;
    kke::LevelView m_level;
    kke::Particles m_particles;
    kke::Random m_random;
    kke::FrameTime m_time;
    float m_flash = 0;
    float m_embersDue = 0;
    bool m_wading = false;
};

} // namespace parkour
