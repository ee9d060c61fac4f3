#include "app/online/RemotePlayersView.h"
#include "app/scripting/Party.h"
#include "app/scripting/RouteAutopilot.h"

#include <kke/app/LuaGame.h>
#include <kke/app/Reports.h>
#include <kke/scene/detail/GroundMesh.h>
#include <kke/script/detail/Loader.h>
#include <kke/script/detail/SceneModule.h>

#include <limits>

namespace kke {
namespace {

/// No script's number, and not the game's either: any script may change what it owns, and no reload removes that.
constexpr ThingOwner kOwnedByAllScripts = std::numeric_limits<ThingOwner>::max();

/// Returns where the player starts.
Result<RespawnPoint> addChosenScene(App& app, World& world) {
    auto scene = SceneFile::load(*app.scene, app.log);
    KKE_TRY(scene);
    const RespawnPoint spawn{scene->ground.surface().above(scene->spawn.position),
                             scene->spawn.heading(SpawnYaw::ZeroFacesMinusZ)};
    auto level = Level::load(std::move(*scene), app.catalog, app.workers, app.log, {.bakeNavMesh = false});
    KKE_TRY(level);
    script::noteFiles(*level, app.dependOn);
    KKE_TRY(world.addScene(std::move(*level), Vec3(0), kOwnedByAllScripts));
    return spawn;
}

/// What two machines must have alike to play together.
std::uint64_t contentHash(const App& app) {
    StateHash hash;
    const Value scripts = *app.saves.remember("scripts", [] { return Value(); }); // As Scripting has read them.
    for (const std::string& file : scripts.keys()) {
        if (!script::isServerScript(file)) {
            hash.addText(file);
            hash.addText(scripts[file].text());
        }
    }
    hash.addText(app.scene ? readFile(*app.scene).value_or("") : "");
    return hash.value();
}

} // namespace

struct LuaGame::State {
    explicit State(App& lent) : app(lent) {}

    App& app;
    World world;
    std::unique_ptr<Party> party;
    RemotePlayers remotes;
    std::optional<RemotePlayersView> remotesView;
    std::unique_ptr<Scripting> scripting;
    RouteAutopilot* autopilot = nullptr; ///< The host owns it.
};

Result<std::unique_ptr<Game>> LuaGame::load(App& app) {
    auto game = create(app);
    KKE_TRY(game);
    KKE_TRY(game->start());
    return std::make_unique<LuaGame>(std::move(*game));
}

Result<LuaGame> LuaGame::create(App& app, const LuaGameSettings& settings) {
    auto state = std::make_unique<State>(app);
    LuaGameSettings chosen = settings;
    if (app.scene) {
        const auto spawn = addChosenScene(app, state->world);
        KKE_TRY(spawn);
        chosen.player.spawn = *spawn;
        chosen.player.lostBelow +=
            std::min(groundBounds(state->world.scenes().back().level->scene().ground).min.y, 0.0f);
    }
    auto party = Party::create(app, state->world, chosen);
    KKE_TRY(party);
    state->party = std::make_unique<Party>(std::move(*party));
    chosen.character.ground = state->party->player(0)->ground();
    state->remotesView.emplace(state->remotes, app.catalog, app.log, chosen.character);
    for (int seat = 0; seat < app.seats(); ++seat) {
        Panel& panel = app.panelOf(seat);
        panel.addPrompt("move", "Move");
        panel.addPrompt("look look.rate", "Look");
        panel.addPrompt("jump", "Jump");
        panel.addPrompt("sprint", "Sprint");
    }

    state->scripting = std::make_unique<Scripting>(app, state->world, *state->party->player(0));
    ScriptHost& host = state->scripting->host();
    auto autopilot = std::make_unique<RouteAutopilot>(host, app.input);
    state->autopilot = autopilot.get();
    host.add(std::move(autopilot));
    host.define({.name = "scene.chosen",
                 .about =
                     "Whether `--scene` has named a level. It is loaded already, so a script that builds the usual "
                     "level should leave that out. Only games on foot have it.",
                 .returns = "boolean",
                 .run = [given = app.scene.has_value()](ScriptArguments) { return given; }});
    return LuaGame(std::move(state));
}

LuaGame::LuaGame(std::unique_ptr<State> state) : m_state(std::move(state)) {}
LuaGame::LuaGame(LuaGame&&) noexcept = default;
LuaGame& LuaGame::operator=(LuaGame&&) noexcept = default;
LuaGame::~LuaGame() = default;

Result<> LuaGame::start() {
    m_state->app.showProgress("Running the scripts", 0.5f);
    KKE_TRY(m_state->scripting->start());
    m_state->app.network.setContentHash(contentHash(m_state->app));

    // The player was made before the scripts' ground, and would start with a fall of no height.
    const bool hangs = !player().grounded() && player().velocity() == Vec3(0);
    return hangs ? player().teleport(player().position(), std::nullopt) : Result<>();
}

World& LuaGame::world() {
    return m_state->world;
}

Player& LuaGame::player() {
    return *playerAt(0);
}

Player* LuaGame::playerAt(int seat) {
    KKE_ASSERT(seat >= 0 && seat < kMaxSeats);
    return m_state->party->player(seat);
}

Scripting& LuaGame::scripting() {
    return *m_state->scripting;
}

const Camera& LuaGame::camera() const {
    return m_state->party->cameras().front();
}

void LuaGame::tick(const TickInput& input) {
    m_state->party->tick(input, scripting());
    scripting().beginTick(input);
    scripting().endTick();

    std::vector<SeatedBody> own;
    for (int seat = 0; seat < kMaxSeats && !m_state->app.dedicated; ++seat) {
        if (const Player* body = playerAt(seat)) {
            own.push_back({seat, body->locomotion().pose()});
        }
    }
    m_state->remotes.tick(input, m_state->app.network, std::move(own));
}

void LuaGame::autopilot(Actions& actions) {
    m_state->autopilot->play(player(), actions);
}

void LuaGame::autopilotGuest(int seat, Actions& actions) {
    if (const Player* guest = playerAt(seat)) {
        m_state->autopilot->play(*guest, actions, seat);
    }
}

void LuaGame::animate(const FrameTime& time) {
    m_state->party->animate(time);
    m_state->remotesView->animate(time);
    scripting().animate(time, m_state->party->cameras());
}

void LuaGame::draw(DrawList& draws, std::vector<View>& views) {
    scripting().draw(draws);
    m_state->party->draw(draws, views);
    m_state->remotesView->draw(draws, views);
}

void LuaGame::drawInterface(Canvas& canvas) {
    m_state->party->drawTags(canvas);
    m_state->remotesView->drawNames(canvas);
    scripting().drawInterface(canvas);
}

void LuaGame::hashState(StateHash& hash) const {
    m_state->party->hashState(hash);
    m_state->remotes.hashState(hash);
    m_state->scripting->hashState(hash);
}

std::optional<Vantage> LuaGame::vantage() const {
    const Player& first = *m_state->party->player(0);
    return Vantage::of(first.position(), first.yaw(), first.rig());
}

void LuaGame::resume(const Vantage& vantage) {
    vantage.place(player());
}

void LuaGame::report(Value& report) const {
    Value state = m_state->party->report();
    state.set("menuRow", m_state->app.panel.focusedRow());
    state.set("remotePlayers", m_state->remotes.report());
    state.set("animals", animalsReport(m_state->scripting->creatures()));
    report.set("state", state);
    report.set("scene", sceneReport(m_state->world));
    m_state->scripting->report(report);
}

} // namespace kke
