#include "FarmScenario.h"

namespace kke::bench {
namespace {

SceneFile grownScene(farm::FarmPlan& plan, int animals, Log& log) {
    SceneFile scene = expect(SceneFile::load(plan.scene, log));
    if (animals > 0) {
        expect(farm::growFarm(plan, scene, animals).transform([] { return true; }));
    }
    return scene;
}

} // namespace

FarmScenario::FarmScenario(int animals, int threads)
    : m_workers(threads),
      m_catalog(expect(AssetCatalog::open({}, m_log))),
      m_plan(expect(farm::FarmPlan::load(dataDirectory() / "games/farm_demo/farm.yaml", m_log))),
      m_level(expect(Level::load(grownScene(m_plan, animals, m_log), m_catalog, m_workers, m_log,
                                 {.navigation = m_plan.navigation}))),
      m_farm(expect(farm::Farm::create(m_plan, m_level, m_controls, m_workers, m_log))),
      m_view(m_farm, farm::loadLooks(m_plan, m_catalog, m_workers, m_log), expect(moodFor(m_level.scene(), {}, m_log)),
             m_audio) {}

void FarmScenario::tick() {
    Actions actions;
    m_autopilot.tour(m_plan.tour, actions);
    m_farm.tick(actions);
}

void FarmScenario::animate(int ticks) {
    m_view.animate({.seconds = static_cast<float>(ticks) * kTickSeconds,
                    .clock = static_cast<double>(m_farm.ticks()) / kTicksPerSecond},
                   {});
}

} // namespace kke::bench
