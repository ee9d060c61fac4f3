#include "DemoGame.h"

#include "Autopilot.h"
#include "DemoPanel.h"
#include "StageView.h"

#include <kke/app/CreaturesView.h>
#include <kke/app/Reports.h>
#include <kke/app/Scripting.h>
#include <kke/app/WorldView.h>
#include <kke/assets/Character.h>

#include <algorithm>

namespace parkour {
namespace {

using kke::Result;
using kke::Value;

/// A stay in one level. Its view points at its stage, so it never moves.
struct Visit {
    Visit(std::string_view levelId, Stage loaded, const Controls& controls)
        : id(levelId), stage(std::move(loaded)), autopilot(controls) {}

    /// Scripts need a world, and so do the scene's herds and breakable objects. Scripts step it and draw it themselves.
    Result<> startWorld(kke::App& app) {
        const bool scripted = kke::Scripting::hasScripts(app);
        const auto breaks = [](const kke::SceneObject& object) { return object.breakable.has_value(); };
        const kke::SceneFile& scene = stage.level().scene();
        if (!scripted && scene.herds.empty() && std::ranges::none_of(scene.objects, breaks)) {
            return {};
        }
        world.emplace(stage.world());
        KKE_TRY(world->adoptScene(stage.level(), stage.colliders(), true));
        if (scripted) {
            return scripts.emplace(app, *world, stage.avatar()).start();
        }
        world->watch(&stage.avatar());
        worldView.emplace(*world, app.mood, app.log);
        creatures.emplace(*world, stage.avatar(), app.workers, app.log, kke::CreaturesSettings{.seed = app.seed});
        creatures->followScenes();
        creaturesView.emplace(*creatures, app.catalog, &app.audio, app.log);
        return {};
    }

    std::string id;
    Stage stage;
    std::optional<StageView> view;
    Autopilot autopilot;
    std::optional<kke::World> world;
    std::optional<kke::Scripting> scripts;
    std::optional<kke::WorldView> worldView; ///< These three are for a world without scripts.
    std::optional<kke::Creatures> creatures;
    std::optional<kke::CreaturesView> creaturesView;
};

class DemoGame final : public kke::Game {
public:
    DemoGame(kke::App& app, const Controls& controls, Levels levels, kke::ModelRef character)
        : m_app(&app), m_controls(controls), m_levels(std::move(levels)), m_character(std::move(character)) {
        app.panel.addStatus([this] {
            const kke::Locomotion& player = m_visit->stage.player();
            return kke::formatText("Vaults {}   Climbs {}", player.vaultCount(), player.climbCount());
        });
    }

    /// When the level fails to load, the player stays where they are. Scripts start afresh in each level.
    Result<> enter(std::string_view id, const kke::LoadProgress& progress = {}) {
        auto stage = m_levels.load(id, progress);
        KKE_TRY(stage);
        auto mood = kke::moodFor(stage->level().scene(), m_app->mood, m_app->log);
        KKE_TRY(mood);
        auto visit = std::make_unique<Visit>(id, std::move(*stage), m_controls);
        auto player = kke::PlayerView::create(visit->stage.avatar(), m_app->catalog, m_app->audio, m_app->log,
                                              {.model = m_character});
        KKE_TRY(player);
        visit->view.emplace(visit->stage, std::move(*mood), std::move(*player), m_app->audio);
        m_firstLevel = m_visit ? m_firstLevel : visit->id;
        m_visit = std::move(visit);
        const std::string& name = m_visit->stage.level().scene().name;
        m_app->panel.setTitle(name.empty() ? m_visit->id : name);
        return m_visit->startWorld(*m_app);
    }

    void tick(const kke::TickInput& input) override {
        for (const std::string& command : input.commands) {
            if (const Result<> done = obey(command); !done) {
                m_app->log.error("{}", done.error().message);
            }
        }
        const kke::Actions& actions = input.players.front();
        if (m_visit->scripts) {
            m_visit->scripts->beginTick(input);
        } else if (m_visit->creatures) {
            m_visit->creatures->tick();
        }
        m_visit->stage.tick(actions);
        if (m_visit->scripts) {
            m_visit->scripts->endTick();
        } else if (m_visit->world) {
            std::ignore = m_visit->world->step(); // Only a RigidWorld of its own could fail.
        }
        m_visit->view->noteEvents();
        if (m_visit->stage.burnedAt()) {
            m_app->panel.post("Too hot! Try again", kke::theme::kBad);
        }
        m_controls.clearToggles(actions, m_app->input);
    }

    void autopilot(kke::Actions& actions) override { m_visit->autopilot.play(m_visit->stage, actions); }

    void animate(const kke::FrameTime& time) override {
        m_time = time;
        m_visit->view->animate(
            time, {.pendingMouse = m_app->input.pendingMotion(m_controls.look), .shake = m_app->cameraShake});
        if (m_visit->scripts) {
            m_visit->scripts->animate(time, m_visit->view->camera());
        } else if (m_visit->creaturesView) {
            m_visit->creaturesView->animate(time.fraction, time.seconds, m_visit->view->camera().position);
        }
    }

    void draw(kke::DrawList& draws, std::vector<kke::View>& views) override {
        m_visit->view->draw(draws);
        if (m_visit->scripts) {
            m_visit->scripts->draw(draws);
        } else if (m_visit->worldView) {
            m_visit->worldView->draw(draws, m_time.fraction, m_time.clock);
            m_visit->creaturesView->draw(draws);
        }
        views.push_back({m_visit->view->camera()});
    }

    void drawInterface(kke::Canvas& canvas) override {
        if (!m_app->panel.isOpen()) {
            drawHud(canvas, m_app->input, m_visit->stage, m_visit->view->flash());
        }
        if (m_visit->scripts) {
            m_visit->scripts->drawInterface(canvas);
        }
    }

    void hashState(kke::StateHash& hash) const override {
        m_visit->stage.hashState(hash);
        if (m_visit->scripts) {
            m_visit->scripts->hashState(hash);
        } else if (m_visit->world) {
            m_visit->world->hashState(hash);
            m_visit->creatures->hashState(hash);
        }
    }

    void report(Value& report) const override {
        const Stage& stage = m_visit->stage;
        Value state = kke::playerReport(stage.avatar());
        state.set("level", m_visit->id);
        state.set("station", stage.station() != nullptr ? stage.station()->name : "");
        state.set("menuRow", m_app->panel.focusedRow());
        if (m_visit->world) {
            state.set("animals",
                      kke::animalsReport(m_visit->scripts ? m_visit->scripts->creatures() : *m_visit->creatures));
        }
        report.set("scene", kke::sceneReport(stage.level()));
        report.set("state", state);
        if (m_visit->scripts) {
            m_visit->scripts->report(report);
        }
    }

    /// Not from another level than the one that it starts in.
    [[nodiscard]] std::optional<kke::Vantage> vantage() const override {
        const kke::Player& player = m_visit->stage.avatar();
        return m_visit->id == m_firstLevel
                   ? std::optional(kke::Vantage::of(player.position(), player.yaw(), player.rig()))
                   : std::nullopt;
    }

    void resume(const kke::Vantage& vantage) override { vantage.place(m_visit->stage.avatar()); }

private:
    Result<> obey(std::string_view command) {
        if (command.starts_with(kGoToLevel)) {
            return enter(command.substr(kGoToLevel.size()));
        }
        if (command.starts_with(kGoToStation)) {
            KKE_TRY(m_visit->id == kCourse ? Result<>() : enter(kCourse));
            const std::vector<Station>& stations = m_visit->stage.plan().stations;
            const auto station = std::ranges::find(stations, command.substr(kGoToStation.size()), &Station::name);
            if (station != stations.end()) {
                m_visit->stage.goTo(*station);
            }
        }
        return {};
    }

    kke::App* m_app;
    Controls m_controls;
    kke::FrameTime m_time;
    Levels m_levels;
    kke::ModelRef m_character; ///< Null for the mannequin.
    std::string m_firstLevel;
    std::unique_ptr<Visit> m_visit;
};

Result<kke::Asset> findCharacter(const std::string& name, kke::AssetCatalog& catalog) {
    if (kke::Path(name).has_extension()) {
        return catalog.loadFile(name);
    }
    kke::Asset asset = catalog.load({.name = name}); // It logs the nearest name.
    return asset.origin == kke::AssetOrigin::Missing ? kke::fail("--character: there is no model \"{}\"", name)
                                                     : Result<kke::Asset>(std::move(asset));
}

Result<kke::ModelRef> loadCharacter(const DemoFlags& flags, kke::AssetCatalog& catalog) {
    if (flags.character.empty()) {
        return flags.skin.empty() ? Result<kke::ModelRef>(nullptr) : kke::fail("--skin needs --character");
    }
    const auto asset = findCharacter(flags.character, catalog);
    KKE_TRY(asset);
    auto model = std::make_shared<kke::Model>(*asset->model);
    KKE_TRY(flags.skin.empty() ? Result<>() : kke::setSkin(*model, flags.skin));
    return model;
}

} // namespace

Result<std::unique_ptr<kke::Game>> createGame(kke::App& app, const DemoFlags& flags) {
    const kke::Path planFile = app.gameFolder / "course.yaml";
    const auto plan = CoursePlan::load(planFile, app.log);
    KKE_TRY(plan);
    const Controls controls(app.input);
    Levels levels(
        {.plan = planFile,
         .sceneFolders = {kke::dataDirectory() / "assets/scenes", kke::dataDirectory() / "games/sandbox/scenes"},
         .courseArt = flags.courseArt != 0,
         .onRead = app.dependOn},
        controls, app.catalog, app.workers, app.log);
    const auto first = levels.find(app.scene ? app.scene->string() : flags.level);
    KKE_TRY(first);
    if (app.scene && flags.level != kCourse) {
        app.log.warn("--scene takes the place of the level \"{}\"", flags.level);
    }
    app.dependOn(planFile);
    app.dependOn(plan->scene);
    for (const LevelEntry& scene : levels.scenes()) {
        app.dependOn(kke::DataFile::find(scene.file).value_or(scene.file));
    }
    addMenuRows(app, levels.scenes(), plan->stations);

    auto character = loadCharacter(flags, app.catalog);
    KKE_TRY(character);
    auto game = std::make_unique<DemoGame>(app, controls, std::move(levels), std::move(*character));
    KKE_TRY(game->enter(*first, [&](std::size_t done, std::size_t total) {
        app.showProgress("Laying out the level", static_cast<float>(done) / static_cast<float>(total));
    }));
    return game;
}

} // namespace parkour
