#include "FarmGame.h"

#include "Autopilot.h"
#include "FarmScripts.h"
#include "Growth.h"
#include "Inspector.h"
#include "LessonPanel.h"
#include "Shepherd.h"
#include "TrialPanel.h"

#include <kke/app/Reports.h>

#include <algorithm>
#include <deque>
#include <set>

namespace farm {
namespace {

using kke::Result;
using kke::Value;

constexpr std::size_t kMaxEventsReported = 20'000; ///< The latest.
constexpr std::array<std::string_view, 9> kEventNames{"Spotted", "Lost",    "Heard",         "Scared", "Calmed",
                                                      "Attack",  "Arrived", "ActionChanged", "GaveUp"};

/// What loading gives. The level has a fixed address because the farm points at it.
struct Loaded {
    FarmPlan plan;
    Controls controls;
    std::unique_ptr<kke::Level> level;
    Farm farm;
    Value unknownLessonKeys;
};

class FarmGame final : public kke::Game {
public:
    FarmGame(Loaded loaded, Looks looks, kke::Mood mood, kke::App& app, const Overlays& overlays)
        : m_world(std::move(loaded)),
          m_app(&app),
          m_input(&app.input),
          m_menu(&app.panel),
          m_autopilot(m_world.farm, m_world.controls),
          m_view(m_world.farm, std::move(looks), std::move(mood), app.audio),
          m_panel(m_world.farm, m_view, app, m_world.controls, overlays),
          m_trial(m_world.farm, app),
          m_teacher(m_world.farm, m_world.controls),
          m_lessons(m_teacher, app, m_world.unknownLessonKeys) {
        m_panel.addViewRows(app.log);
    }

    [[nodiscard]] Result<> startScripts() {
        auto scripts = FarmScripts::start(m_world.farm, *m_app);
        KKE_TRY(scripts);
        m_scripts = std::move(*scripts);
        return {};
    }

    void tick(const kke::TickInput& input) override {
        const kke::Actions& actions = input.players.front();
        m_trial.obey(input.commands);
        if (isFrozen()) {
            m_world.farm.tick({});
        } else {
            m_world.farm.tick(actions);
        }
        m_trial.tick();
        if (!m_world.farm.isPaused()) {
            m_view.soundEvents();
            keepEvents();
        }
        m_panel.tick(actions);
        m_inspector.tick(actions);
        m_teacher.tick(input);
        m_lessons.tick();
        if (actions.pressed(m_world.controls.ping)) {
            m_view.ping();
        }
        if (actions.released(m_world.controls.move)) { // A pad's run lasts until its stick is let go.
            m_input->clearToggles(m_world.controls.sprint);
        }
        if (m_scripts) {
            m_scripts->tick(input);
        }
    }

    void autopilot(kke::Actions& actions) override {
        if (m_world.farm.isPaused()) {
            return;
        }
        if (const auto& trial = m_world.farm.trial(); trial && trial->phase() != TrialPhase::Roaming) {
            m_shepherd.play(actions);
        } else if (!m_world.farm.settings().lineup) {
            m_autopilot.tour(m_world.plan.tour, actions);
        }
    }

    void animate(const kke::FrameTime& frame) override {
        const kke::FrameTime time = m_world.farm.isPaused() ? kke::FrameTime{.clock = frame.clock} : frame;
        m_view.setFromAbove(m_panel.overlays().fromAbove);
        if (m_scripts) {
            m_view.followScripts(m_scripts->dog().model(), m_scripts->dog().cuts());
        }
        m_view.animate(time, isFrozen() ? kke::Vec2(0) : m_input->pendingMotion(m_world.controls.look),
                       m_app->cameraShake);
        if (m_scripts) {
            m_scripts->scripting().animate(time, m_view.camera());
        }
        m_inspector.animate(time);
        m_trial.animate(time);
    }

    void draw(kke::DrawList& draws, std::vector<kke::View>& views) override {
        m_view.draw(draws, m_panel.overlays().navMesh);
        if (m_scripts) {
            m_scripts->scripting().draw(draws);
        }
        m_inspector.draw(draws);
        m_trial.draw(draws);
        views.push_back({m_view.camera()});
    }

    void drawInterface(kke::Canvas& canvas) override {
        if (!m_menu->isOpen() && !m_trial.showsCard()) {
            m_panel.drawStrip(canvas, m_teacher.lesson());
        }
        m_panel.draw(canvas, m_inspector.draw(canvas, m_view.camera()));
        m_trial.draw(canvas, m_view.camera());
        if (m_scripts) {
            m_scripts->scripting().drawInterface(canvas);
        }
    }

    void hashState(kke::StateHash& hash) const override {
        m_world.farm.hashState(hash);
        m_teacher.hashState(hash);
        if (m_scripts) {
            m_scripts->hashState(hash);
        }
    }

    void report(Value& report) const override {
        const Farm& farm = m_world.farm;
        Value dog = Value::object();
        dog.set("position", farm.dog().position());
        dog.set("yaw", farm.dog().yaw());
        dog.set("cameraYaw", farm.rig().yaw());
        Value state = Value::object();
        state.set("dog", dog);
        state.set("view", kke::cameraModeName(farm.rig().mode()));
        state.set("picked", m_inspector.picked().value);
        state.set("menuRow", m_menu->focusedRow());
        state.set("animals", reportAnimals());
        state.set("teaching", m_lessons.report());
        state.set("events", reportEvents());
        m_trial.report(state);
        report.set("scene", kke::sceneReport(farm.level()));
        report.set("state", state);
        if (m_scripts) {
            m_scripts->scripting().report(report);
        }
    }

    [[nodiscard]] std::optional<kke::Vantage> vantage() const override {
        const Farm& farm = m_world.farm;
        return kke::Vantage::of(farm.dog().position(), farm.dog().yaw(), farm.rig());
    }

    void resume(const kke::Vantage& vantage) override {
        Farm& farm = m_world.farm;
        if (!farm.trial() || farm.trial()->phase() == TrialPhase::Roaming) { // A trial has its own start.
            farm.dog().place(vantage.feet, vantage.yaw, farm.ai());
            vantage.aim(farm.rig());
        }
    }

private:
    struct PastEvent {
        std::int64_t tick;
        std::string_view kind;
        kke::AgentId agent;
    };

    [[nodiscard]] bool isFrozen() const { return m_scripts && m_scripts->dog().frozen(); }

    void keepEvents() {
        const Farm& farm = m_world.farm;
        if (farm.dog().justBarked()) {
            m_events.push_back({farm.ticks(), "Bark", farm.dog().id()});
        }
        for (const kke::AiEvent& event : farm.ai().events()) {
            m_events.push_back({farm.ticks(), kEventNames[static_cast<std::size_t>(event.kind)], event.agent});
        }
        while (m_events.size() > kMaxEventsReported) {
            m_events.pop_front();
        }
    }

    [[nodiscard]] Value reportAnimals() const {
        Value animals = Value::list();
        for (const FarmView::Figure& figure : m_view.animals()) {
            const kke::AgentView animal = *m_world.farm.ai().view(figure.id);
            Value entry = Value::object();
            entry.set("id", animal.id.value);
            entry.set("species", animal.species);
            entry.set("position", animal.position);
            entry.set("yaw", animal.yaw);
            entry.set("action", animal.action);
            entry.set("anim", animal.anim);
            entry.set("fear", animal.fear);
            entry.set("model", figure.look->body.model()->source.string());
            entry.set("height", figure.look->body.height());
            animals.push(entry);
        }
        return animals;
    }

    [[nodiscard]] Value reportEvents() const {
        Value events = Value::list();
        for (const PastEvent& event : m_events) {
            Value entry = Value::object();
            entry.set("time", static_cast<float>(event.tick) / kke::kTicksPerSecond);
            entry.set("kind", event.kind);
            const auto agent = m_world.farm.ai().view(event.agent); // A script may have removed its own.
            entry.set("species", agent ? agent->species : "");
            entry.set("id", event.agent.value);
            events.push(entry);
        }
        return events;
    }

    Loaded m_world;
    kke::App* m_app;
    kke::InputMap* m_input;
    const kke::Panel* m_menu;
    Autopilot m_autopilot;
    Shepherd m_shepherd{m_world.farm, m_world.controls};
    FarmView m_view;
    FarmPanel m_panel;
    Inspector m_inspector{m_world.farm, *m_input};
    TrialPanel m_trial;
    Teacher m_teacher;
    LessonPanel m_lessons;
    std::deque<PastEvent> m_events;
    std::unique_ptr<FarmScripts> m_scripts; ///< Null when there is no folder of scripts.
};

Result<kke::Level> loadLevel(kke::SceneFile scene, const FarmPlan& plan, kke::App& app) {
    const auto progress = [&](std::size_t done, std::size_t total) {
        app.showProgress(done < total ? "Raising the barn" : "Walking the fences",
                         0.6f * static_cast<float>(done) / static_cast<float>(total));
    };
    auto level = kke::Level::load(std::move(scene), app.catalog, app.workers, app.log,
                                  {.navigation = plan.navigation, .progress = progress});
    KKE_TRY(level);
    app.dependOn(level->scene().path);
    std::set<kke::Path> models;
    for (const kke::LevelInstance& instance : level->instances()) {
        if (!instance.model->source.empty() && models.insert(instance.model->source).second) {
            app.dependOn(instance.model->source);
        }
    }
    return level;
}

std::string whatTheTrialLacks(const FarmPlan& plan, const Farm& farm) {
    if (!plan.trial || !farm.gate() || farm.settings().lineup) {
        return "a plan with a trial, and neither --lineup nor another scene";
    }
    const auto count = std::ranges::count(farm.animals(), plan.trial->species,
                                          [&](kke::AgentId id) { return farm.ai().view(id)->species; });
    return kke::formatText("{} of the species \"{}\", and this farm has {}", plan.trial->count, plan.trial->species,
                           count);
}

} // namespace

Result<std::unique_ptr<kke::Game>> createGame(kke::App& app, const FarmFlags& flags) {
    auto plan = FarmPlan::load(flags.plan.empty() ? app.gameFolder / "farm.yaml" : flags.plan, app.log);
    KKE_TRY(plan);
    plan->species = flags.species.empty() ? plan->species : flags.species;
    app.dependOn(plan->path);
    if (const auto species = kke::DataFile::find(plan->species)) {
        app.dependOn(*species);
    }

    auto scene = kke::SceneFile::load(app.scene.value_or(plan->scene), app.log);
    KKE_TRY(scene);
    plan->suit(*scene, !flags.plan.empty());
    KKE_TRY(flags.animals > 0 ? growFarm(*plan, *scene, flags.animals) : Result<>());
    auto mood = kke::moodFor(*scene, app.mood, app.log);
    KKE_TRY(mood);
    auto loadedLevel = loadLevel(std::move(*scene), *plan, app);
    KKE_TRY(loadedLevel);
    auto level = std::make_unique<kke::Level>(std::move(*loadedLevel));

    app.showProgress("Waking the animals", 0.8f);
    const Controls controls(app.input);
    auto farm = Farm::create(*plan, *level, controls, app.workers, app.log, {.seed = app.seed, .lineup = flags.lineup});
    KKE_TRY(farm);
    Value unknownLessonKeys = loadLessons(farm->ai(), app.saves, app.log);
    if (flags.trial) {
        if (!farm->trial()) {
            return kke::fail("{}: --trial needs {}", plan->path.string(), whatTheTrialLacks(*plan, *farm));
        }
        farm->startTrial();
    }
    if (flags.animals > 0 && !flags.overlays.fromAbove) { // From the yard, the new paddocks are out of sight.
        app.panel.post("To see them all: From above");
        app.panel.post(kke::formatText("Animals on the farm: {}", farm->animals().size()));
    }
    std::set<std::string> living;
    for (const kke::AgentId id : farm->animals()) {
        living.emplace(farm->ai().view(id)->species);
    }
    Looks looks = loadLooks(*plan, app.catalog, app.workers, app.log, std::move(living));
    auto game = std::make_unique<FarmGame>(
        Loaded{std::move(*plan), controls, std::move(level), std::move(*farm), std::move(unknownLessonKeys)},
        std::move(looks), std::move(*mood), app, flags.overlays);
    KKE_TRY(kke::Scripting::hasScripts(app) ? game->startScripts() : Result<>());
    return game;
}

} // namespace farm
