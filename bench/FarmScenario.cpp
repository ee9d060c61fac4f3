#include "FarmScenario.h"

namespace kke::bench {

FarmScenario::FarmScenario(const farm::FarmSettings& settings)
    : m_catalog(expect(AssetCatalog::open({}, m_log))),
      m_plan(expect(farm::FarmPlan::load(dataDirectory() / "games/farm_demo/farm.yaml", m_log))),
      m_level(expect(Level::load(expect(SceneFile::load(m_plan.scene, m_log)), m_catalog, m_workers, m_log))),
      m_farm(expect(farm::Farm::create(m_plan, m_level, m_controls, m_workers, m_log, settings))),
      m_view(m_farm, farm::loadLooks(m_plan, m_catalog, m_workers, m_log), expect(moodFor(m_level.scene(), {}, m_log)),
             m_audio) {}

void FarmScenario::play(int ticks) {
    for (int i = 0; i < ticks; ++i) {
        Actions actions;
        m_autopilot.tour(m_plan.tour, actions);
        m_farm.tick(actions);
    }
    m_view.animate({.seconds = static_cast<float>(ticks) * kTickSeconds,
                    .clock = static_cast<double>(m_farm.ticks()) / kTicksPerSecond},
                   {});
}

} // namespace kke::bench
