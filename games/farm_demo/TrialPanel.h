#pragma once

#include "BestTime.h"
#include "Farm.h"

#include <kke/app/Game.h>

namespace farm {

/// The gate and the trial as a player meets them: rows in the menu, pictures, sounds and the best time.
/// It does nothing on a farm that has neither.
class TrialPanel {
public:
    /// Adds its rows to the application's panel. `farm` must outlive it.
    TrialPanel(Farm& farm, kke::App& app);
    TrialPanel(const TrialPanel&) = delete;
    TrialPanel& operator=(const TrialPanel&) = delete;

    /// Before each tick of the farm: does what its rows asked for, and ignores other words.
    void obey(std::span<const std::string> commands);

    /// After each tick of the farm.
    void tick();

    void animate(const kke::FrameTime& time) { m_time = time; }
    void draw(kke::DrawList& draws) const;
    void draw(kke::Canvas& canvas, const kke::Camera& camera) const;

    /// Whether its scoreboard or its result is at the bottom of the picture.
    [[nodiscard]] bool showsCard() const;

    /// Adds `gate` and `trial`.
    void report(kke::Value& state) const;

private:
    [[nodiscard]] bool isRunning() const;
    [[nodiscard]] std::string hint() const;
    void drawMarkers(kke::Canvas& canvas, const kke::Camera& camera) const;

    Farm* m_farm;
    kke::Panel* m_panel;
    kke::Audio* m_audio;
    const kke::InputMap* m_input;
    std::function<void(std::string)> m_command;
    kke::ModelRef m_post;
    kke::ModelRef m_leaf;
    BestTime m_best;
    std::optional<float> m_oldBest; ///< Before the latest trial.
    TrialPhase m_phase = TrialPhase::Roaming;
    bool m_askedForPause = false;
    int m_mostPenned = 0;
    float m_sinceEnd = kke::kInfinity; ///< s
    kke::FrameTime m_time;
};

} // namespace farm
