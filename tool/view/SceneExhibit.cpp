#include "view/Exhibit.h"

#include <kke/app/LevelHerds.h>
#include <kke/app/LevelView.h>
#include <kke/app/Reports.h>

namespace kke::tool {
namespace {

class SceneExhibit final : public Exhibit {
public:
    SceneExhibit(Level level, Mood mood, bool showsNavMesh)
        : m_level(std::move(level)), m_view(m_level, std::move(mood)), m_showsNavMesh(showsNavMesh) {}

    [[nodiscard]] Result<> wakeHerds(App& app) {
        auto herds = m_level.scene().herds.empty() ? nullptr : LevelHerds::create(m_level, app);
        KKE_TRY(herds);
        m_herds = std::move(*herds);
        return {};
    }

    /// From behind the spawn point, high enough to take in what lies ahead of it.
    [[nodiscard]] Framing framing() const override {
        const SceneSpawn& spawn = m_level.scene().spawn;
        const float distance = glm::clamp(glm::length(m_level.bounds().size()) * 0.25f, 8.0f, 55.0f);
        return {.target = m_level.scene().ground.surface().above(spawn.position +
                                                                 directionFromYaw(spawn.heading()) * distance * 0.25f),
                .distance = distance,
                .yaw = spawn.heading() + 180,
                .pitch = 20,
                .fieldOfView = 55};
    }

    void tick() override {
        if (m_herds) {
            m_herds->tick();
        }
    }

    void animate(const FrameTime& time, const Camera& camera) override {
        if (m_herds) {
            m_herds->animate(time, camera);
        }
    }

    void hashState(StateHash& hash) const override {
        if (m_herds) {
            m_herds->hashState(hash);
        }
    }

    void draw(DrawList& draws, double seconds) const override {
        m_view.draw(draws, seconds);
        if (m_herds) {
            m_herds->draw(draws);
        }
        if (m_showsNavMesh) {
            m_view.drawNavMesh(draws);
        }
    }

    void report(Value& report) const override {
        report.set("scene", sceneReport(m_level));
        if (m_herds) {
            Value state = Value::object();
            state.set("animals", animalsReport(m_herds->creatures()));
            report.set("state", state);
        }
    }

private:
    Level m_level;
    LevelView m_view;
    bool m_showsNavMesh;
    std::unique_ptr<LevelHerds> m_herds; ///< Null when it has none.
};

} // namespace

Result<std::unique_ptr<Exhibit>> showScene(const ViewFlags& flags, App& app) {
    auto scene = SceneFile::load(flags.subject, app.log);
    KKE_TRY(scene);
    auto mood = moodFor(*scene, app.mood, app.log);
    KKE_TRY(mood);
    auto level = Level::load(std::move(*scene), app.catalog, app.workers, app.log, {.bakeNavMesh = flags.navMesh});
    KKE_TRY(level);
    app.panel.addStatus(
        formatText("{} objects, {} of them stand-ins", level->instances().size(), level->standInCount()));
    auto exhibit = std::make_unique<SceneExhibit>(std::move(*level), std::move(*mood), flags.navMesh);
    KKE_TRY(exhibit->wakeHerds(app));
    return exhibit;
}

} // namespace kke::tool
