#include "app/Timings.h"
#include "app/cards/ScriptInterfaceView.h"
#include "app/scripting/InterfaceText.h"
#include "app/scripting/ScriptEffectsView.h"
#include "app/scripting/ScriptFiles.h"
#include "app/scripting/ScriptSoundView.h"

#include <kke/app/CreaturesView.h>
#include <kke/app/Scripting.h>
#include <kke/app/WorldView.h>
#include <kke/script/detail/AudioModule.h>
#include <kke/script/detail/BreakableModule.h>
#include <kke/script/detail/CameraModule.h>
#include <kke/script/detail/CreaturesModule.h>
#include <kke/script/detail/EffectsModule.h>
#include <kke/script/detail/FloatingModule.h>
#include <kke/script/detail/InputModule.h>
#include <kke/script/detail/LightModule.h>
#include <kke/script/detail/ModelsModule.h>
#include <kke/script/detail/MoodModule.h>
#include <kke/script/detail/NetModule.h>
#include <kke/script/detail/OceanModule.h>
#include <kke/script/detail/PhysicsModule.h>
#include <kke/script/detail/PlayerModule.h>
#include <kke/script/detail/PlayersModule.h>
#include <kke/script/detail/SceneModule.h>
#include <kke/script/detail/TriggerModule.h>
#include <kke/script/detail/UiModule.h>
#include <kke/script/detail/ViewModule.h>

#include <algorithm>
#include <array>

namespace kke {
namespace {

Creatures creaturesFor(App& app, World& world, const Avatar& avatar, const BorrowedMinds& minds) {
    if (minds.ai != nullptr) {
        return {world, minds, app.workers, app.log};
    }
    return {world, avatar, app.workers, app.log, {.seed = app.seed}};
}

std::unique_ptr<script::PlayersModule> playersModule(App& app, ScriptHost& host, Avatar& first) {
    return std::make_unique<script::PlayersModule>(host, first, [&app, &host](Avatar& avatar, int seat) {
        script::PlayersModule::Modules modules;
        modules.push_back(script::playerModule(host, avatar, app.catalog, app.dependOn));
        modules.push_back(script::viewModule(host, avatar, seat));
        modules.push_back(script::cameraModule(avatar));
        return modules;
    });
}

ScriptFunction playerColorFunction() {
    return {.name = "player.color",
            .about = "The colour of a player's seat, which their name, cursor and tag have in split screen.",
            .parameters = {{"player", "integer?", "From 1; the first.", {}, 1, kMaxSeats}},
            .returns = "Vec",
            .run = [](ScriptArguments in) {
                const std::uint32_t rgb = kSeatColors[in[0].integer(1) - 1].rgb;
                return Vec3(glm::uvec3(rgb >> 16, rgb >> 8, rgb) & 255u) / 255.0f;
            }};
}

std::vector<FrameFigure> figuresOf(const World& world, const ScriptHost& host) {
    const std::vector<ThingId> things = world.things().all();
    const auto bodies =
        std::ranges::count_if(things, [&](ThingId id) { return static_cast<bool>(world.things().body(id)); });
    return {{"Things", formatText("{}", things.size())},
            {"With bodies", formatText("{}", bodies)},
            {"Lua memory", formatText("{:.1f} MB", static_cast<double>(host.memoryUsed()) / (1 << 20))}};
}

} // namespace

struct Scripting::State {
    State(App& lent, World& played, Avatar& avatar, const BorrowedMinds& minds)
        : app(lent), world(played), avatars{&avatar}, creatures(creaturesFor(app, world, avatar, minds)) {}

    App& app;
    World& world;
    std::array<Avatar*, kMaxSeats> avatars;
    Creatures creatures;
    ScriptInterface interface;
    ScriptSounds sounds;
    ScriptEffects effects;
    std::vector<NetEvent> netEvents; ///< Of this tick.
    script::ScriptActions actions{app.input};

    WorldView worldView{world, app.mood, app.log};
    CreaturesView creaturesView{creatures, app.catalog, &app.audio, app.log};
    ScriptInterfaceView interfaceView{app, interface};
    ScriptSoundView soundView{app.audio, sounds, app.gameFolder, app.dependOn};
    ScriptEffectsView effectsView{effects, app.seed, app.log};
    FrameTime time;
    Camera camera;

    ScriptHost host{{.seed = app.seed}, app.log};
    ScriptFiles files{host, app.saves, app.log};
    Stopwatch sincePoll; ///< A frame's own time stands still in a pause, which is when files are edited.
    bool started = false;
    script::PlayersModule* players = nullptr; ///< The host owns it.
    Seated seated{1};                         ///< Those with an avatar.
};

bool Scripting::hasScripts(const App& app) {
    std::error_code ignored;
    return app.saves.isReplay() ? app.saves.remembers("scripts")
                                : std::filesystem::is_directory(app.scriptsFolder, ignored);
}

Scripting::Scripting(App& app, World& world, Avatar& avatar, const BorrowedMinds& minds)
    : m_state(std::make_unique<State>(app, world, avatar, minds)) {
    State& state = *m_state;
    ScriptHost& host = state.host;
    world.watch(&avatar);
    host.add(script::inputModule(host, state.actions, state.interface));
    host.define(playerColorFunction());
    auto players = playersModule(app, host, avatar);
    state.players = players.get();
    host.add(std::move(players));
    host.add(script::physicsModule(host, world, avatar));
    host.add(script::triggerModule(host, world));
    host.add(script::breakableModule(host, world));
    host.add(script::modelsModule(host, world, app.catalog, app.dependOn));
    host.add(script::lightModule(host, world));
    host.add(script::sceneModule(host, world, {app.catalog, app.workers, app.log, app.gameFolder, app.dependOn}));
    host.add(script::moodModule(host, world, app.log, app.gameFolder, app.dependOn));
    host.add(script::oceanModule(host, world, state.avatars));
    host.add(script::floatingModule(host, world, app.catalog));
    host.add(script::aiModule(host, state.creatures, app.log));
    host.add(script::navModule(host, state.creatures.navigation(), app.seed));
    host.add(script::audioModule(host, state.sounds, state.soundView.library()));
    host.add(script::effectsModule(host, state.effects, state.effectsView.library()));
    host.add(script::uiModule(host, state.actions, state.interface));
    host.add(script::netModule(host, app.network, state.netEvents));
    state.interfaceView.showProblemsOf(host);
    app.figures = [&world, &host] { return figuresOf(world, host); };
}

Scripting::~Scripting() {
    if (m_state->started) {
        m_state->files.stop();
    }
    for (int seat = 0; seat < kMaxSeats; ++seat) {
        m_state->world.watch(nullptr, seat);
    }
    m_state->app.figures = nullptr;
}

ScriptHost& Scripting::host() {
    return m_state->host;
}

Creatures& Scripting::creatures() {
    return m_state->creatures;
}

Result<> Scripting::start() {
    KKE_TRY(m_state->files.start(m_state->app.scriptsFolder));
    m_state->started = true;
    m_state->creatures.followScenes(); // Not sooner: the scripts may define a herd's species.
    return {};
}

void Scripting::seat(int seat, Avatar* avatar) {
    m_state->players->seat(seat, avatar);
    m_state->world.watch(avatar, seat);
    m_state->creatures.seat(seat, avatar);
    m_state->avatars.at(seat) = avatar;
    m_state->seated[seat] = avatar != nullptr;
}

void Scripting::beginTick(const TickInput& input) {
    // The mouse is the first player's, and points into their view.
    std::vector<Actions> players = input.players;
    if (Actions& first = players.front(); m_state->seated.count() > 1) {
        first.pictureSize *= splitScreen(m_state->seated, m_state->app.split).front().size;
        first.pointer = Rect{{0, 0}, first.pictureSize}.contains(first.pointer) ? first.pointer : Actions().pointer;
    }
    m_state->netEvents = input.network;
    m_state->host.setServer(m_state->app.network.role() != NetRole::Client);
    m_state->host.beginTick(players, input.commands);
    m_state->creatures.tick();
}

void Scripting::endTick() {
    if (const Result<> stepped = m_state->world.step(); !stepped) {
        m_state->app.log.warn("{}", stepped.error().message);
    }
    m_state->host.endTick();
}

void Scripting::animate(const FrameTime& time, const Camera& camera) {
    animate(time, std::span(&camera, 1));
}

void Scripting::animate(const FrameTime& time, std::span<const Camera> cameras) {
    State& state = *m_state;
    const std::vector<SeatView> parts = splitScreen(state.seated, state.app.split);
    std::vector<std::pair<SeatView, Camera>> views;
    for (std::size_t i = 0; i < parts.size() && parts.size() > 1 && cameras.size() == parts.size(); ++i) {
        views.emplace_back(parts[i], cameras[i]);
    }
    state.interfaceView.share(std::move(views));
    const Camera& camera = cameras.front();
    state.time = time;
    state.camera = camera;
    state.creaturesView.animate(time.fraction, time.seconds, camera.position);
    state.soundView.update();
    state.effectsView.animate(time.seconds);
    for (std::string& words : state.files.poll(static_cast<float>(state.sincePoll.lap()))) {
        state.app.command(std::move(words));
    }
}

void Scripting::draw(DrawList& draws) {
    m_state->worldView.draw(draws, m_state->time.fraction, m_state->time.clock);
    m_state->creaturesView.draw(draws);
    m_state->effectsView.draw(draws);
}

void Scripting::drawInterface(Canvas& canvas) {
    m_state->interfaceView.draw(canvas, m_state->camera);
}

void Scripting::hashState(StateHash& hash) const {
    m_state->world.hashState(hash);
    m_state->creatures.hashState(hash);
    m_state->host.hashState(hash);
}

void Scripting::report(Value& report) const {
    std::vector<std::string> problems;
    for (ScriptProblem& problem : m_state->host.problems()) {
        problems.push_back(std::move(problem.message));
    }
    Value scripts = Value::object();
    scripts.set("problems", std::span<const std::string>(problems));
    scripts.set("text", std::span<const std::string>(textOnScreen(m_state->interface)));
    scripts.set("things", m_state->world.things().all().size());
    report.set("scripts", scripts);
}

} // namespace kke
