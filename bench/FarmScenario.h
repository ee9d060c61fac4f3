#pragma once

#include "Autopilot.h"
#include "Expect.h"
#include "FarmView.h"
#include "Growth.h"

namespace kke::bench {

/// The farm as the game loads it, played by its autopilot, with no window.
class FarmScenario {
public:
    /// `animals` is as for --animals; 0 keeps the farm as it is.
    explicit FarmScenario(int animals = 0, int threads = 0);

    void tick();

    /// Moves the view on by a frame that was `ticks` long.
    void animate(int ticks);

    [[nodiscard]] farm::Farm& farm() { return m_farm; }
    [[nodiscard]] farm::FarmView& view() { return m_view; }
    [[nodiscard]] Log& log() { return m_log; }

private:
    Log m_log{{.print = false}};
    Workers m_workers;
    InputMap m_input;
    Audio m_audio{m_log, {.output = AudioOutput::Silent}};
    farm::Controls m_controls{m_input};
    AssetCatalog m_catalog;
    farm::FarmPlan m_plan;
    Level m_level;
    farm::Farm m_farm;
    farm::Autopilot m_autopilot{m_farm, m_controls};
    farm::FarmView m_view;
};

} // namespace kke::bench
