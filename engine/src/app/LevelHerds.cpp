#include <kke/app/LevelHerds.h>

namespace kke {

LevelHerds::LevelHerds(App& app)
    : m_log(&app.log),
      m_creatures(m_world, app.workers, app.log, {.seed = app.seed}),
      m_view(m_creatures, app.catalog, &app.audio, app.log) {}

Result<std::unique_ptr<LevelHerds>> LevelHerds::create(const Level& level, App& app,
                                                       std::span<const NavObstacle> keptOutOf) {
    std::unique_ptr<LevelHerds> herds(new LevelHerds(app));
    KKE_TRY(herds->m_world.adoptScene(level));
    for (const NavObstacle& obstacle : keptOutOf) {
        KKE_TRY(herds->m_creatures.navigation().addObstacle(obstacle));
    }
    herds->m_creatures.followScenes();
    return herds;
}

void LevelHerds::tick() {
    m_creatures.tick();
    if (const Result<> stepped = m_world.step(); !stepped) {
        m_log->warn("{}", stepped.error().message);
    }
}

void LevelHerds::animate(const FrameTime& time, const Camera& camera) {
    m_view.animate(time.fraction, time.seconds, camera.position);
}

} // namespace kke
