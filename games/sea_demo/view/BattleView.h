#pragma once

// Turns a Battle into draws and sounds, once for any number of cameras. It changes nothing in it.

#include "battle/Battle.h"
#include "view/ShipView.h"

#include <kke/app/BreakablesView.h>
#include <kke/app/LevelView.h>

#include <map>

namespace sea {

class BattleView {
public:
    /// `battle` and `app` must outlive it.
    [[nodiscard]] static kke::Result<std::unique_ptr<BattleView>> create(const Battle& battle, kke::App& app);

    /// After each tick.
    void noteEvents();

    /// Forgets all smoke and foam.
    void clear();

    /// Takes a camera and an onlooker for each view.
    void animate(const kke::FrameTime& time, std::span<const kke::Camera> cameras, std::span<const Onlooker> onlookers);
    void draw(kke::DrawList& draws);

private:
    BattleView(const Battle& battle, kke::App& app, std::vector<kke::Mood> moods, kke::ParticleEffects effects);

    [[nodiscard]] const ShipArt& artOf(const ShipClass& kind) const;
    [[nodiscard]] ShipPose coloursOf(CrewId id) const;
    [[nodiscard]] const kke::Mood& mood() const;
    [[nodiscard]] kke::Vec3 positionOf(const Ball& ball) const;
    [[nodiscard]] float distanceToEars(kke::Vec3 position) const;
    ShipView& viewOf(const Ship& ship);

    void trailBalls();
    void playSurroundings();
    void drawFlotsam(kke::DrawList& draws) const;

    const Battle& m_battle;
    kke::App& m_app;
    std::vector<kke::Mood> m_moods; ///< By Weather.
    Weather m_firstWeather;         ///< While it lasts, --mood stands in for it.
    kke::ParticleEffects m_effects;
    std::vector<ShipArt> m_art; ///< By class.
    std::vector<kke::ModelRef> m_flotsamModels;
    kke::ModelRef m_ballModel;
    std::optional<kke::LevelView> m_level;
    kke::BreakablesView m_fort;

    kke::FrameTime m_time;
    std::vector<kke::Listener> m_listeners;
    std::vector<BattleEvent> m_events;
    std::map<ShipId, ShipView> m_ships;

    struct Trail {
        kke::EffectId effect;
        bool whistled = false;
    };
    std::map<BallId, Trail> m_trails;
    kke::VoiceId m_rush;
    kke::VoiceId m_crackle;
};

} // namespace sea
