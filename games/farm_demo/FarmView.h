#pragma once

#include "Farm.h"
#include "Looks.h"

#include <kke/app/Game.h>
#include <kke/app/LevelView.h>
#include <kke/camera/CameraFollower.h>
#include <kke/render/Particles.h>

namespace farm {

/// Turns the farm into pictures and sounds. It only reads it.
class FarmView {
public:
    /// An animal, or the dog, as this frame shows it.
    struct Figure {
        kke::AgentId id;
        const Look* look;
        kke::CreatureAnimator animator;
        kke::Vec4 tint{1};
        float pitch = 1; ///< Of its voice.
        kke::Vec3 position{0};
        float yaw = 0;
    };

    /// `farm` and `audio` must outlive it.
    FarmView(const Farm& farm, Looks looks, kke::Mood mood, kke::Audio& audio);

    /// After each tick, so that no event is missed however many ticks a frame has.
    void soundEvents();
    void ping();

    /// `pendingMouse` is the motion that no tick has taken yet.
    void animate(const kke::FrameTime& time, kke::Vec2 pendingMouse);
    void draw(kke::DrawList& draws, bool withNavMesh);

    void setMood(kke::Mood mood);
    [[nodiscard]] const kke::Mood& mood() const { return m_level.mood(); }
    [[nodiscard]] const kke::Camera& camera() const { return m_camera; }

    /// In the order of Farm::animals().
    [[nodiscard]] std::span<const Figure> animals() const { return m_animals; }

private:
    [[nodiscard]] Figure makeFigure(kke::AgentId id, bool varied);
    void move(Figure& figure, std::string_view anim, kke::Vec3 velocity, float seconds);
    void keepNoseClear(float seconds);
    void call(const Figure& figure, bool alarmed, float delay = 0);
    void drawPing(kke::DrawList& draws) const;

    const Farm* m_farm;
    Looks m_looks;
    kke::Audio* m_audio;
    kke::LevelView m_level;
    kke::RayCaster m_rays;
    kke::Random m_random;
    Figure m_dog;
    std::vector<Figure> m_animals;
    std::map<kke::AgentId, std::size_t> m_indexOf;
    kke::Particles m_dust;
    kke::CameraFollower m_follower;
    kke::Camera m_camera;
    double m_clock = 0;
    float m_noseBack = 0; ///< m

    std::vector<kke::Echo> m_echoes;
    kke::Vec3 m_pingOrigin{0};
    float m_sincePing = kke::kInfinity; ///< s
};

} // namespace farm
