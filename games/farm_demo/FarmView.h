#pragma once

#include "Farm.h"
#include "Looks.h"

#include <kke/app/CrowdView.h>
#include <kke/app/DogView.h>
#include <kke/app/LevelView.h>
#include <kke/render/Particles.h>

namespace farm {

/// Turns the farm into pictures and sounds. It only reads it.
class FarmView {
public:
    /// An animal as this frame shows it.
    struct Figure {
        kke::AgentId id;
        const kke::SpeciesLook* look;
        float size = 1; ///< A factor on its species' height.
        kke::Vec3 position{0};
        kke::Vec2 heading{0, 1}; ///< X and Z of the way it faces.
    };

    /// `farm` and `audio` must outlive it.
    FarmView(const Farm& farm, Looks looks, kke::Mood mood, kke::Audio& audio);

    /// After each tick, so that no event is missed however many ticks a frame has.
    void soundEvents();
    void ping();

    /// `pendingMouse` is the motion that no tick has taken yet, and `shake` is as in App::cameraShake.
    void animate(const kke::FrameTime& time, kke::Vec2 pendingMouse, float shake = 1);

    /// Before animate(), with what scripts have done to the dog: its model, null for its own, and a count of teleports.
    void followScripts(const kke::ModelRef& model, int cuts);
    void draw(kke::DrawList& draws, bool withNavMesh);

    /// Takes in the whole ground, in place of following the dog.
    void setFromAbove(bool fromAbove) { m_fromAbove = fromAbove; }

    void setMood(kke::Mood mood);
    [[nodiscard]] const kke::Mood& mood() const { return m_level.mood(); }
    [[nodiscard]] const kke::Camera& camera() const { return m_camera; }

    /// In the order of Farm::animals().
    [[nodiscard]] std::span<const Figure> animals() const { return m_animals; }

private:
    void addAnimal(kke::AgentId id);
    void animateAnimals(const kke::FrameTime& time);
    void kickUp(const Figure& figure, float speed);
    [[nodiscard]] kke::Camera cameraAbove() const;
    void call(const Figure& figure, bool alarmed, float delay = 0);
    void drawPing(kke::DrawList& draws) const;

    const Farm* m_farm;
    Looks m_looks;
    kke::Audio* m_audio;
    kke::LevelView m_level;
    std::uint32_t m_navVersion = 0; ///< Of the navmesh that m_level shows.
    kke::RayCaster m_rays;
    kke::Random m_random;
    kke::DogView m_dog;
    int m_cuts = 0;
    kke::CrowdView m_crowd;
    std::vector<kke::CreatureAnimator> m_lineup; ///< In place of the crowd, for a line-up.
    std::vector<Figure> m_animals;
    std::map<kke::AgentId, std::size_t> m_indexOf;
    kke::Particles m_dust;
    kke::Camera m_camera;
    bool m_fromAbove = false;
    double m_clock = 0;

    std::vector<kke::Echo> m_echoes;
    kke::Vec3 m_pingOrigin{0};
    float m_sincePing = kke::kInfinity; ///< s
};

} // namespace farm
