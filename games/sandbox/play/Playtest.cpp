#include "play/Playtest.h"

#include "play/Balls.h"
#include "play/Foothold.h"
#include "play/Hero.h"

#include <kke/app/CreaturesView.h>
#include <kke/app/Reports.h>
#include <kke/app/WorldView.h>
#include <kke/world/BreakableThings.h>
#include <kke/world/GroundWalls.h>
#include <kke/world/PlayerControls.h>

namespace sandbox {
namespace {

constexpr const char* kThrowAction = "play.throw";
constexpr const char* kRespawnAction = "play.respawn";
constexpr float kCrashRange = 20;  // m that animals hear something break from.
constexpr int kSpareBodies = 2000; // For debris, balls and the player.

class Playtest final : public kke::Game {
public:
    Playtest(kke::App& app, PlayAs as, int bodies)
        : m_app(app),
          m_as(as),
          m_controls(app.input),
          m_throw(app.input.find(kThrowAction)),
          m_respawn(app.input.find(kRespawnAction)),
          m_world(kke::RigidWorldSettings{.maxBodies = bodies}),
          m_worldView(m_world, app.mood, app.log) {}

    ~Playtest() override {
        m_app.panel.setExtraPrompts({});
        m_app.audio.setAmbience("", 0.3f);
    }

    Playtest(const Playtest&) = delete;
    Playtest& operator=(const Playtest&) = delete;

    kke::Result<> enter(kke::Level loaded) {
        const auto scene = m_world.addScene(std::move(loaded));
        KKE_TRY(scene);
        const kke::Level& level = *m_world.scene(*scene)->level;
        KKE_TRY(kke::addGroundWalls(level.scene().ground, m_world.physics()));
        auto hero = m_as == PlayAs::Dog ? createDog(m_app, m_world, level) : createMannequin(m_app, m_world, level);
        KKE_TRY(hero);
        m_hero = std::move(*hero);
        m_hero->creatures().followScenes();
        m_creaturesView.emplace(m_hero->creatures(), m_app.catalog, &m_app.audio, m_app.log);

        // The editor's shortcuts share their keys.
        m_app.input.clearToggles(m_controls.crouch);
        m_app.input.clearToggles(m_controls.sprint);
        return {};
    }

    void tick(const kke::TickInput& input) override {
        const kke::Actions& actions = input.players.front();
        if (actions.pressed(m_respawn)) {
            m_hero->respawn();
        }
        m_hero->tick(actions);
        m_controls.clearToggles(actions, m_app.input);
        if (actions.pressed(m_throw)) {
            warnOf(m_balls.launch(m_hero->body(), m_hero->position(), m_hero->rig().yaw(), m_hero->rig().pitch()));
            m_app.audio.play("whoosh", {.volume = 0.6f});
        }
        m_hero->creatures().tick();
        warnOf(m_world.step());
        for (const kke::ThingBreak& broken : m_world.breakables().breaks()) {
            m_hero->creatures().ai().makeNoise(
                {.position = broken.position, .loudness = kCrashRange, .frightening = true});
            ++m_breaks;
        }
        m_balls.sound(m_app.audio);
        ++m_ticks;
    }

    /// Runs at the nearest animal, and barks or jumps every few seconds.
    void autopilot(kke::Actions& actions) override {
        const kke::Creatures& creatures = m_hero->creatures();
        kke::Vec3 way = m_hero->rig().forward() * 1000.0f;
        for (const auto& [thing, creature] : creatures.all()) {
            const kke::Vec3 offset = m_world.things().transform(thing).position - m_hero->position();
            way = glm::length(offset) < glm::length(way) ? offset : way;
        }
        const float toTheLeft = kke::wrapDegrees(kke::yawFromDirection(way) - m_hero->rig().yaw());
        actions.setAxis(m_controls.lookRate, {glm::clamp(-toTheLeft / 60, -1.0f, 1.0f), 0});
        actions.setAxis(m_controls.move, {0, glm::length(way) > 3 ? 1 : 0});
        if ((m_ticks + 1) % (3 * kke::kTicksPerSecond) == 0) {
            actions.tap(m_controls.jump);
        }
    }

    void animate(const kke::FrameTime& time) override {
        if (!std::exchange(m_shown, true)) { // Not sooner: the game that this one replaces takes its own away.
            announce();
        }
        m_time = time;
        m_camera = m_hero->animate(time);
        m_creaturesView->animate(time.fraction, time.seconds, m_camera.position);
    }

    void draw(kke::DrawList& draws, std::vector<kke::View>& views) override {
        m_worldView.draw(draws, m_time.fraction, m_time.clock);
        m_creaturesView->draw(draws);
        m_hero->draw(draws);
        views.push_back({m_camera});
    }

    void hashState(kke::StateHash& hash) const override {
        hash.add(m_ticks);
        m_world.hashState(hash);
        m_hero->hashState(hash);
        m_hero->creatures().hashState(hash);
    }

    void report(kke::Value& report) const override {
        kke::Value play = m_hero->report();
        play.set("as", m_as == PlayAs::Dog ? "dog" : "mannequin");
        play.set("animals", kke::animalsReport(m_hero->creatures()));
        play.set("breaks", m_breaks);
        kke::Value state = report["state"].kind() == kke::Value::Kind::Object ? report["state"] : kke::Value::object();
        state.set("play", std::move(play));
        report.set("state", std::move(state));
    }

private:
    void announce() {
        auto prompts = m_hero->prompts();
        prompts.insert(prompts.begin(), {{"move", "Move"}, {"look look.rate", "Look"}, {"sprint", "Run"}});
        prompts.insert(prompts.end(), {{kThrowAction, "Throw a ball"}, {kRespawnAction, "To the spawn"}});
        m_app.panel.setExtraPrompts(std::move(prompts));
        m_app.audio.setAmbience(m_worldView.mood().ambience);
    }

    void warnOf(const kke::Result<>& result) {
        if (!result) {
            m_app.log.warn("{}", result.error().message);
        }
    }

    kke::App& m_app;
    PlayAs m_as;
    kke::PlayerControls m_controls;
    kke::ActionId m_throw;
    kke::ActionId m_respawn;
    kke::World m_world;
    Balls m_balls{m_world};
    std::unique_ptr<Hero> m_hero;
    int m_ticks = 0;
    int m_breaks = 0;

    kke::WorldView m_worldView;
    std::optional<kke::CreaturesView> m_creaturesView;
    kke::FrameTime m_time;
    kke::Camera m_camera;
    bool m_shown = false;
};

} // namespace

void definePlayControls(kke::App& app) {
    namespace bind = kke::bind;
    kke::ActionDefinition jump = *kke::standardAction("jump");
    jump.label = "Jump, or bark";
    app.input.define(std::move(jump));
    std::ignore = kke::PlayerControls(app.input);
    app.input.define({kThrowAction, "Throw a ball", {bind::key("F"), bind::mouse("left"), bind::pad("righttrigger")}});
    app.input.define({kRespawnAction, "Back to the spawn", {bind::key("R"), bind::pad("y")}});
}

kke::Result<std::unique_ptr<kke::Game>> startPlaytest(kke::App& app, kke::SceneFile scene, PlayAs as) {
    KKE_TRY(scene.check());
    std::size_t bodies = scene.instanceCount() + kSpareBodies;
    for (const kke::SceneHerd& herd : scene.herds) {
        bodies += static_cast<std::size_t>(herd.count);
    }
    auto level = loadWithFoothold(app, std::move(scene));
    KKE_TRY(level);
    auto game = std::make_unique<Playtest>(app, as, static_cast<int>(std::min<std::size_t>(bodies, 8'000'000)));
    KKE_TRY(game->enter(std::move(*level)));
    return game;
}

} // namespace sandbox
