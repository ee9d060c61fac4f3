// Written by scripts/release/pin_headers.py. Never edit it.

#include "released/Pins.h"

#include <kke/app/App.h>
#include <kke/app/BreakablesView.h>
#include <kke/app/CharacterView.h>
#include <kke/app/CreaturesView.h>
#include <kke/app/CrowdView.h>
#include <kke/app/DogView.h>
#include <kke/app/Game.h>
#include <kke/app/LevelHerds.h>
#include <kke/app/LevelView.h>
#include <kke/app/LuaGame.h>
#include <kke/app/PlacedModels.h>
#include <kke/app/PlayerView.h>
#include <kke/app/Reports.h>
#include <kke/app/Saves.h>
#include <kke/app/Scripting.h>
#include <kke/app/SlopeStance.h>
#include <kke/app/SpeciesLook.h>
#include <kke/app/SplitScreen.h>
#include <kke/app/Vantage.h>
#include <kke/app/WorldView.h>

namespace kke::released {

// App.h
static_assert(kIs<Log&, decltype(App::log)>);
static_assert(kIs<Workers&, decltype(App::workers)>);
static_assert(kIs<AssetCatalog&, decltype(App::catalog)>);
static_assert(kIs<InputMap&, decltype(App::input)>);
static_assert(kIs<Panel&, decltype(App::panel)>);
static_assert(kIs<Audio&, decltype(App::audio)>);
static_assert(kIs<Saves&, decltype(App::saves)>);
static_assert(kIs<Network&, decltype(App::network)>);
static_assert(kIs<Path, decltype(App::gameFolder)>);
static_assert(kIs<Path, decltype(App::scriptsFolder)>);
static_assert(kIs<Path, decltype(App::userFolder)>);
static_assert(kIs<std::uint32_t, decltype(App::seed)>);
static_assert(kIs<std::optional<Path>, decltype(App::scene)>);
static_assert(kIs<std::optional<Mood>, decltype(App::mood)>);
static_assert(kIs<bool, decltype(App::headless)>);
static_assert(kIs<bool, decltype(App::dedicated)>);
static_assert(kIs<std::function<void(std::string, float)>, decltype(App::showProgress)>);
static_assert(kIs<std::function<void(const Path&)>, decltype(App::dependOn)>);
static_assert(kIs<std::function<void(std::string)>, decltype(App::command)>);
static_assert(kIs<float, decltype(App::cameraShake)>);
static_assert(kIs<bool, decltype(App::freeMouse)>);
static_assert(kIs<bool, decltype(App::typing)>);
static_assert(kIs<bool, decltype(App::asksBeforeQuitting)>);
static_assert(kIs<bool, decltype(App::quit)>);
static_assert(kIs<float, decltype(App::interfaceSize)>);
static_assert(kIs<SplitLayout, decltype(App::split)>);
static_assert(kIs<std::span<const std::unique_ptr<Panel>>, decltype(App::guestPanels)>);
static_assert(kIs<std::function<std::vector<FrameFigure>()>, decltype(App::figures)>);
static_assert(kIs<int, decltype(a<const App&>().seats())>);
static_assert(kIs<Panel&, decltype(a<const App&>().panelOf(a<int>()))>);

// BreakablesView.h
static_assert(kIs<BreakablesView, decltype(BreakablesView(a<const Breakables&>()))>);
static_assert(kIs<void, decltype(a<BreakablesView&>().draw(a<DrawList&>(), a<float>()))>);

// CharacterView.h
static_assert(kIs<ModelRef, decltype(CharacterViewSettings::model)>);
static_assert(kIs<float, decltype(CharacterViewSettings::height)>);
static_assert(kIs<float, decltype(CharacterViewSettings::maxLean)>);
static_assert(kIs<RayCaster, decltype(CharacterViewSettings::ground)>);
static_assert(inOrder({offsetof(CharacterViewSettings, model), offsetof(CharacterViewSettings, height),
                       offsetof(CharacterViewSettings, maxLean), offsetof(CharacterViewSettings, ground)}));
static_assert(kTakes<CharacterViewSettings, ModelRef, float, float, RayCaster>);

static_assert(kIs<Vec3, decltype(Footfall::position)>);
static_assert(kIs<float, decltype(Footfall::strength)>);
static_assert(kIs<bool, decltype(Footfall::landing)>);
static_assert(inOrder({offsetof(Footfall, position), offsetof(Footfall, strength), offsetof(Footfall, landing)}));
static_assert(kTakes<Footfall, Vec3, float, bool>);

static_assert(kIs<Result<CharacterView>, decltype(CharacterView::create(a<AssetCatalog&>()))>);
static_assert(
    kIs<Result<CharacterView>, decltype(CharacterView::create(a<AssetCatalog&>(), a<const CharacterViewSettings&>()))>);
static_assert(kIs<CharacterView, decltype(CharacterView(a<CharacterView&&>()))>);
static_assert(kIs<CharacterView&, decltype(a<CharacterView&>().operator=(a<CharacterView&&>()))>);
static_assert(kIs<void, decltype(a<CharacterView&>().setGround(a<RayCaster>()))>);
static_assert(kIs<void, decltype(a<CharacterView&>().animate(a<const LocomotionPose&>(), a<float>(), a<float>()))>);
static_assert(kIs<void, decltype(a<CharacterView&>().animate(a<const Locomotion&>(), a<float>(), a<float>()))>);
static_assert(kIs<void, decltype(a<const CharacterView&>().draw(a<DrawList&>()))>);
static_assert(kIs<void, decltype(a<const CharacterView&>().draw(a<DrawList&>(), a<Vec4>()))>);
static_assert(kIs<float, decltype(a<const CharacterView&>().opacityFrom(a<Vec3>()))>);
static_assert(kIs<Vec3, decltype(a<const CharacterView&>().position())>);
static_assert(kIs<std::span<const Footfall>, decltype(a<const CharacterView&>().footfalls())>);
static_assert(kIs<std::string_view, decltype(a<const CharacterView&>().state())>);
static_assert(kIs<const ModelRef&, decltype(a<const CharacterView&>().model())>);
static_assert(kIs<const Pose&, decltype(a<const CharacterView&>().pose())>);
static_assert(kIs<std::span<const Mat4>, decltype(a<const CharacterView&>().skin())>);
static_assert(kIs<const Mat4&, decltype(a<const CharacterView&>().matrix())>);

// CreaturesView.h
static_assert(
    kIs<CreaturesView, decltype(CreaturesView(a<const Creatures&>(), a<AssetCatalog&>(), a<Audio*>(), a<Log&>()))>);
static_assert(kIs<void, decltype(a<CreaturesView&>().animate(a<float>(), a<float>(), a<Vec3>()))>);
static_assert(kIs<void, decltype(a<CreaturesView&>().draw(a<DrawList&>()))>);
static_assert(kIs<std::size_t, decltype(a<const CreaturesView&>().count())>);

// CrowdView.h
static_assert(kIs<std::size_t, decltype(CrowdSettings::closeCount)>);
static_assert(kIs<std::uint64_t, decltype(CrowdSettings::seed)>);
static_assert(inOrder({offsetof(CrowdSettings, closeCount), offsetof(CrowdSettings, seed)}));
static_assert(kTakes<CrowdSettings, std::size_t, std::uint64_t>);

static_assert(kIs<float, decltype(CrowdStyle::size)>);
static_assert(kIs<Vec4, decltype(CrowdStyle::tint)>);
static_assert(inOrder({offsetof(CrowdStyle, size), offsetof(CrowdStyle, tint)}));
static_assert(kTakes<CrowdStyle, float, Vec4>);

static_assert(kIs<AgentId, decltype(CrowdView::Close::id)>);
static_assert(kIs<CreatureAnimator, decltype(CrowdView::Close::animator)>);
static_assert(inOrder({offsetof(CrowdView::Close, id), offsetof(CrowdView::Close, animator)}));
static_assert(kTakes<CrowdView::Close, AgentId, CreatureAnimator>);
static_assert(kIs<CrowdView, decltype(CrowdView())>);
static_assert(kIs<CrowdView, decltype(CrowdView(a<const CrowdSettings&>()))>);
static_assert(kIs<void, decltype(a<CrowdView&>().add(a<AgentId>(), a<const CreatureLook&>()))>);
static_assert(kIs<void, decltype(a<CrowdView&>().add(a<AgentId>(), a<const CreatureLook&>(), a<const CrowdStyle&>()))>);
static_assert(kIs<void, decltype(a<CrowdView&>().remove(a<AgentId>()))>);
static_assert(kIs<void, decltype(a<CrowdView&>().setTint(a<AgentId>(), a<Vec4>()))>);
static_assert(kIs<void, decltype(a<CrowdView&>().setAct(a<AgentId>(), a<std::string_view>()))>);
static_assert(kIs<std::optional<Vec3>, decltype(a<CrowdView&>().muzzle(a<AgentId>()))>);
static_assert(kIs<void, decltype(a<CrowdView&>().setGround(a<RayCaster>()))>);
static_assert(kIs<void, decltype(a<CrowdView&>().animate(a<const AiWorld&>(), a<float>(), a<float>(), a<Vec3>()))>);
static_assert(kIs<void, decltype(a<CrowdView&>().draw(a<DrawList&>()))>);
static_assert(kIs<AgentPose, decltype(a<const CrowdView&>().pose(a<AgentId>()))>);
static_assert(kIs<std::span<const CrowdView::Close>, decltype(a<const CrowdView&>().close())>);

// DogView.h
static_assert(kIs<DogView, decltype(DogView(a<const Dog&>(), a<const SpeciesLook&>(), a<RayCaster>(), a<Audio&>()))>);
static_assert(kIs<void, decltype(a<const DogView&>().soundBark())>);
static_assert(kIs<void, decltype(a<DogView&>().wear(a<const ModelRef&>()))>);
static_assert(kIs<void, decltype(a<DogView&>().cut())>);
static_assert(kIs<void, decltype(a<DogView&>().animate(a<const FrameTime&>(), a<const CameraRig&>()))>);
static_assert(
    kIs<void, decltype(a<DogView&>().animate(a<const FrameTime&>(), a<const CameraRig&>(), a<Vec2>(), a<float>()))>);
static_assert(kIs<void, decltype(a<DogView&>().draw(a<DrawList&>()))>);
static_assert(kIs<void, decltype(a<DogView&>().draw(a<DrawList&>(), a<bool>()))>);
static_assert(kIs<const Camera&, decltype(a<const DogView&>().camera())>);

// Game.h
static_assert(kExists<decltype(edit_key::kHome)>);
static_assert(kExists<decltype(edit_key::kLeft)>);
static_assert(kExists<decltype(edit_key::kSelectAll)>);
static_assert(kExists<decltype(edit_key::kEnd)>);
static_assert(kExists<decltype(edit_key::kRight)>);
static_assert(kExists<decltype(edit_key::kBackspace)>);
static_assert(kExists<decltype(edit_key::kTab)>);
static_assert(kExists<decltype(edit_key::kEnter)>);
static_assert(kExists<decltype(edit_key::kEscape)>);
static_assert(kExists<decltype(edit_key::kDelete)>);

static_assert(kIs<std::vector<Actions>, decltype(TickInput::players)>);
static_assert(kIs<std::vector<std::string>, decltype(TickInput::commands)>);
static_assert(kIs<Seated, decltype(TickInput::seated)>);
static_assert(kIs<std::vector<NetEvent>, decltype(TickInput::network)>);
static_assert(kIs<double, decltype(TickInput::networkSeconds)>);
static_assert(kIs<std::string, decltype(TickInput::typed)>);
static_assert(kIs<bool, decltype(TickInput::quitAsked)>);
static_assert(inOrder({offsetof(TickInput, players), offsetof(TickInput, commands), offsetof(TickInput, seated),
                       offsetof(TickInput, network), offsetof(TickInput, networkSeconds), offsetof(TickInput, typed),
                       offsetof(TickInput, quitAsked)}));
static_assert(kTakes<TickInput, std::vector<Actions>, std::vector<std::string>, Seated, std::vector<NetEvent>, double,
                     std::string, bool>);

static_assert(kIs<float, decltype(FrameTime::seconds)>);
static_assert(kIs<float, decltype(FrameTime::fraction)>);
static_assert(kIs<double, decltype(FrameTime::clock)>);
static_assert(inOrder({offsetof(FrameTime, seconds), offsetof(FrameTime, fraction), offsetof(FrameTime, clock)}));
static_assert(kTakes<FrameTime, float, float, double>);

struct MyGame : Game {
    void tick(const TickInput&) override;
    void autopilot(Actions&) override;
    void autopilotGuest(int, Actions&) override;
    void animate(const FrameTime&) override;
    void draw(DrawList&, std::vector<View>&) override;
    void drawInterface(Canvas&) override;
    void hashState(StateHash&) const override;
    void report(Value&) const override;
    std::optional<Vantage> vantage() const override;
    void resume(const Vantage&) override;
};
static_assert(!std::is_abstract_v<MyGame>);
static_assert(kIs<void, decltype(a<Game&>().tick(a<const TickInput&>()))>);
static_assert(kIs<void, decltype(a<Game&>().autopilot(a<Actions&>()))>);
static_assert(kIs<void, decltype(a<Game&>().autopilotGuest(a<int>(), a<Actions&>()))>);
static_assert(kIs<void, decltype(a<Game&>().animate(a<const FrameTime&>()))>);
static_assert(kIs<void, decltype(a<Game&>().draw(a<DrawList&>(), a<std::vector<View>&>()))>);
static_assert(kIs<void, decltype(a<Game&>().drawInterface(a<Canvas&>()))>);
static_assert(kIs<void, decltype(a<const Game&>().hashState(a<StateHash&>()))>);
static_assert(kIs<void, decltype(a<const Game&>().report(a<Value&>()))>);
static_assert(kIs<std::optional<Vantage>, decltype(a<const Game&>().vantage())>);
static_assert(kIs<void, decltype(a<Game&>().resume(a<const Vantage&>()))>);

static_assert(kIs<std::string, decltype(GameFlag::name)>);
static_assert(kIs<std::string, decltype(GameFlag::help)>);
static_assert(kIs<std::variant<bool*, int*, float*, std::string*, Vec3*, Path*>, decltype(GameFlag::target)>);
static_assert(kIs<Range, decltype(GameFlag::range)>);
static_assert(kIs<std::string, decltype(GameFlag::variable)>);
static_assert(inOrder({offsetof(GameFlag, name), offsetof(GameFlag, help), offsetof(GameFlag, target),
                       offsetof(GameFlag, range), offsetof(GameFlag, variable)}));
static_assert(kTakes<GameFlag, std::string, std::string, std::variant<bool*, int*, float*, std::string*, Vec3*, Path*>,
                     Range, std::string>);

static_assert(kIs<std::string, decltype(GameDefinition::name)>);
static_assert(kIs<Path, decltype(GameDefinition::folder)>);
static_assert(kIs<std::string, decltype(GameDefinition::title)>);
static_assert(kIs<std::string, decltype(GameDefinition::description)>);
static_assert(kIs<std::string, decltype(GameDefinition::version)>);
static_assert(kIs<std::string, decltype(GameDefinition::bindingsFile)>);
static_assert(kIs<std::string, decltype(GameDefinition::autopilotVariable)>);
static_assert(kIs<std::uint32_t, decltype(GameDefinition::seed)>);
static_assert(kIs<float, decltype(GameDefinition::tourSeconds)>);
static_assert(kIs<bool, decltype(GameDefinition::intro)>);
static_assert(kIs<bool, decltype(GameDefinition::pauses)>);
static_assert(kIs<int, decltype(GameDefinition::seats)>);
static_assert(kIs<bool, decltype(GameDefinition::online)>);
static_assert(kIs<bool, decltype(GameDefinition::reloadsScene)>);
static_assert(kIs<std::vector<GameFlag>, decltype(GameDefinition::flags)>);
static_assert(kIs<std::function<Result<std::unique_ptr<Game>>(App&)>, decltype(GameDefinition::create)>);
static_assert(inOrder({offsetof(GameDefinition, name), offsetof(GameDefinition, folder),
                       offsetof(GameDefinition, title), offsetof(GameDefinition, description),
                       offsetof(GameDefinition, version), offsetof(GameDefinition, bindingsFile),
                       offsetof(GameDefinition, autopilotVariable), offsetof(GameDefinition, seed),
                       offsetof(GameDefinition, tourSeconds), offsetof(GameDefinition, intro),
                       offsetof(GameDefinition, pauses), offsetof(GameDefinition, seats),
                       offsetof(GameDefinition, online), offsetof(GameDefinition, reloadsScene),
                       offsetof(GameDefinition, flags), offsetof(GameDefinition, create)}));
static_assert(kTakes<GameDefinition, std::string, Path, std::string, std::string, std::string, std::string, std::string,
                     std::uint32_t, float, bool, bool, int, bool, bool, std::vector<GameFlag>,
                     std::function<Result<std::unique_ptr<Game>>(App&)>>);
static_assert(kIs<int, decltype(runGame(a<int>(), a<const char* const*>(), a<const GameDefinition&>()))>);

// LevelHerds.h
static_assert(kIs<Result<std::unique_ptr<LevelHerds>>, decltype(LevelHerds::create(a<const Level&>(), a<App&>()))>);
static_assert(kIs<Result<std::unique_ptr<LevelHerds>>,
                  decltype(LevelHerds::create(a<const Level&>(), a<App&>(), a<std::span<const NavObstacle>>()))>);
static_assert(kIs<void, decltype(a<LevelHerds&>().tick())>);
static_assert(kIs<void, decltype(a<LevelHerds&>().animate(a<const FrameTime&>(), a<const Camera&>()))>);
static_assert(kIs<void, decltype(a<LevelHerds&>().draw(a<DrawList&>()))>);
static_assert(kIs<void, decltype(a<const LevelHerds&>().hashState(a<StateHash&>()))>);
static_assert(kIs<const Creatures&, decltype(a<const LevelHerds&>().creatures())>);

// LevelView.h
static_assert(kIs<Result<Mood>, decltype(moodFor(a<const SceneFile&>(), a<const std::optional<Mood>&>(), a<Log&>()))>);
static_assert(
    kIs<void, decltype(drawNavSurface(a<DrawList&>(), a<const TriangleMesh&>(), a<std::span<const Vec3>>()))>);
static_assert(kIs<void, decltype(drawNavSurface(a<DrawList&>(), a<const TriangleMesh&>(), a<std::span<const Vec3>>(),
                                                a<const Mat4&>()))>);

static_assert(kIs<Vec3, decltype(LevelViewSettings::origin)>);
static_assert(kIs<bool, decltype(LevelViewSettings::named)>);
static_assert(kIs<bool, decltype(LevelViewSettings::breakable)>);
static_assert(inOrder({offsetof(LevelViewSettings, origin), offsetof(LevelViewSettings, named),
                       offsetof(LevelViewSettings, breakable)}));
static_assert(kTakes<LevelViewSettings, Vec3, bool, bool>);

static_assert(kIs<LevelView, decltype(LevelView(a<const Level&>(), a<Mood>()))>);
static_assert(kIs<LevelView, decltype(LevelView(a<const Level&>(), a<Mood>(), a<const LevelViewSettings&>()))>);
static_assert(kIs<const Mood&, decltype(a<const LevelView&>().mood())>);
static_assert(kIs<void, decltype(a<LevelView&>().setMood(a<Mood>()))>);
static_assert(kIs<void, decltype(a<const LevelView&>().draw(a<DrawList&>(), a<double>()))>);
static_assert(kIs<void, decltype(a<const LevelView&>().drawObjects(a<DrawList&>(), a<double>()))>);
static_assert(kIs<const std::shared_ptr<const GroundLook>&, decltype(a<const LevelView&>().ground())>);
static_assert(kIs<void, decltype(a<const LevelView&>().drawNavMesh(a<DrawList&>()))>);
static_assert(kIs<void, decltype(a<LevelView&>().setNavMesh(a<const NavMesh&>()))>);

// LuaGame.h
static_assert(kIs<PlayerSettings, decltype(LuaGameSettings::player)>);
static_assert(kIs<PlayerControlsSettings, decltype(LuaGameSettings::controls)>);
static_assert(kIs<CharacterViewSettings, decltype(LuaGameSettings::character)>);
static_assert(inOrder({offsetof(LuaGameSettings, player), offsetof(LuaGameSettings, controls),
                       offsetof(LuaGameSettings, character)}));
static_assert(kTakes<LuaGameSettings, PlayerSettings, PlayerControlsSettings, CharacterViewSettings>);

static_assert(std::is_base_of_v<Game, LuaGame>);
static_assert(kIs<Result<std::unique_ptr<Game>>, decltype(LuaGame::load(a<App&>()))>);
static_assert(kIs<Result<LuaGame>, decltype(LuaGame::create(a<App&>()))>);
static_assert(kIs<Result<LuaGame>, decltype(LuaGame::create(a<App&>(), a<const LuaGameSettings&>()))>);
static_assert(kIs<LuaGame, decltype(LuaGame(a<LuaGame&&>()))>);
static_assert(kIs<LuaGame&, decltype(a<LuaGame&>().operator=(a<LuaGame&&>()))>);
static_assert(kIs<Result<>, decltype(a<LuaGame&>().start())>);
static_assert(kIs<World&, decltype(a<LuaGame&>().world())>);
static_assert(kIs<Player&, decltype(a<LuaGame&>().player())>);
static_assert(kIs<Player*, decltype(a<LuaGame&>().playerAt(a<int>()))>);
static_assert(kIs<Scripting&, decltype(a<LuaGame&>().scripting())>);
static_assert(kIs<const Camera&, decltype(a<const LuaGame&>().camera())>);
static_assert(kIs<void, decltype(a<LuaGame&>().tick(a<const TickInput&>()))>);
static_assert(kIs<void, decltype(a<LuaGame&>().autopilot(a<Actions&>()))>);
static_assert(kIs<void, decltype(a<LuaGame&>().autopilotGuest(a<int>(), a<Actions&>()))>);
static_assert(kIs<void, decltype(a<LuaGame&>().animate(a<const FrameTime&>()))>);
static_assert(kIs<void, decltype(a<LuaGame&>().draw(a<DrawList&>(), a<std::vector<View>&>()))>);
static_assert(kIs<void, decltype(a<LuaGame&>().drawInterface(a<Canvas&>()))>);
static_assert(kIs<void, decltype(a<const LuaGame&>().hashState(a<StateHash&>()))>);
static_assert(kIs<void, decltype(a<const LuaGame&>().report(a<Value&>()))>);
static_assert(kIs<std::optional<Vantage>, decltype(a<const LuaGame&>().vantage())>);
static_assert(kIs<void, decltype(a<LuaGame&>().resume(a<const Vantage&>()))>);

// PlacedModels.h
static_assert(kIs<ModelRef, decltype(PlacedModels::Item::model)>);
static_assert(kIs<Mat4, decltype(PlacedModels::Item::matrix)>);
static_assert(kIs<Vec4, decltype(PlacedModels::Item::tint)>);
static_assert(inOrder({offsetof(PlacedModels::Item, model), offsetof(PlacedModels::Item, matrix),
                       offsetof(PlacedModels::Item, tint)}));
static_assert(kTakes<PlacedModels::Item, ModelRef, Mat4, Vec4>);
static_assert(kIs<PlacedModels, decltype(PlacedModels())>);
static_assert(kIs<PlacedModels, decltype(PlacedModels(a<std::span<const PlacedModels::Item>>()))>);
static_assert(kIs<void, decltype(a<const PlacedModels&>().draw(a<DrawList&>(), a<double>()))>);
static_assert(kIs<PointLight, decltype(pointLightOf(a<const SceneLight&>(), a<Vec3>()))>);

// PlayerView.h
static_assert(kIs<Vec2, decltype(PlayerFrame::pendingMouse)>);
static_assert(kIs<float, decltype(PlayerFrame::shake)>);
static_assert(kIs<bool, decltype(PlayerFrame::footsteps)>);
static_assert(kIs<bool, decltype(PlayerFrame::placesListener)>);
static_assert(inOrder({offsetof(PlayerFrame, pendingMouse), offsetof(PlayerFrame, shake),
                       offsetof(PlayerFrame, footsteps), offsetof(PlayerFrame, placesListener)}));
static_assert(kTakes<PlayerFrame, Vec2, float, bool, bool>);

static_assert(kIs<Result<PlayerView>,
                  decltype(PlayerView::create(a<const Player&>(), a<AssetCatalog&>(), a<Audio&>(), a<Log&>()))>);
static_assert(kIs<Result<PlayerView>, decltype(PlayerView::create(a<const Player&>(), a<AssetCatalog&>(), a<Audio&>(),
                                                                  a<Log&>(), a<CharacterViewSettings>()))>);
static_assert(kIs<void, decltype(a<PlayerView&>().animate(a<const FrameTime&>()))>);
static_assert(kIs<void, decltype(a<PlayerView&>().animate(a<const FrameTime&>(), a<const PlayerFrame&>()))>);
static_assert(kIs<void, decltype(a<const PlayerView&>().draw(a<DrawList&>()))>);
static_assert(kIs<void, decltype(a<const PlayerView&>().draw(a<DrawList&>(), a<std::span<const View>>()))>);
static_assert(kIs<Listener, decltype(a<const PlayerView&>().listener())>);
static_assert(kIs<const Camera&, decltype(a<const PlayerView&>().camera())>);
static_assert(kIs<const CharacterView&, decltype(a<const PlayerView&>().character())>);
static_assert(kIs<float, decltype(a<const PlayerView&>().opacity())>);

// Reports.h
static_assert(kIs<Value, decltype(sceneReport(a<const Level&>()))>);
static_assert(kIs<Value, decltype(sceneReport(a<const World&>()))>);
static_assert(kIs<Value, decltype(playerReport(a<const Player&>()))>);
static_assert(kIs<Value, decltype(animalsReport(a<const Creatures&>()))>);

// Saves.h
static_assert(kIs<Saves, decltype(Saves(a<Path>(), a<Log&>()))>);
static_assert(kIs<Result<std::optional<DataFile>>, decltype(a<Saves&>().load(a<const std::string&>()))>);
static_assert(kIs<void, decltype(a<Saves&>().keep(a<const std::string&>()))>);
static_assert(kIs<Result<>, decltype(a<Saves&>().save(a<const std::string&>(), a<Value>()))>);
static_assert(kIs<Result<Value>,
                  decltype(a<Saves&>().remember(a<const std::string&>(), a<const std::function<Result<Value>()>&>()))>);
static_assert(kIs<bool, decltype(a<const Saves&>().remembers(a<const std::string&>()))>);
static_assert(kIs<bool, decltype(a<const Saves&>().isReplay())>);
static_assert(kIs<const Value&, decltype(a<const Saves&>().loaded())>);

// Scripting.h
static_assert(kIs<bool, decltype(Scripting::hasScripts(a<const App&>()))>);
static_assert(kIs<Scripting, decltype(Scripting(a<App&>(), a<World&>(), a<Avatar&>()))>);
static_assert(kIs<Scripting, decltype(Scripting(a<App&>(), a<World&>(), a<Avatar&>(), a<const BorrowedMinds&>()))>);
static_assert(kIs<ScriptHost&, decltype(a<Scripting&>().host())>);
static_assert(kIs<Creatures&, decltype(a<Scripting&>().creatures())>);
static_assert(kIs<Result<>, decltype(a<Scripting&>().start())>);
static_assert(kIs<void, decltype(a<Scripting&>().seat(a<int>(), a<Avatar*>()))>);
static_assert(kIs<void, decltype(a<Scripting&>().beginTick(a<const TickInput&>()))>);
static_assert(kIs<void, decltype(a<Scripting&>().endTick())>);
static_assert(kIs<void, decltype(a<Scripting&>().animate(a<const FrameTime&>(), a<const Camera&>()))>);
static_assert(kIs<void, decltype(a<Scripting&>().animate(a<const FrameTime&>(), a<std::span<const Camera>>()))>);
static_assert(kIs<void, decltype(a<Scripting&>().draw(a<DrawList&>()))>);
static_assert(kIs<void, decltype(a<Scripting&>().drawInterface(a<Canvas&>()))>);
static_assert(kIs<void, decltype(a<const Scripting&>().hashState(a<StateHash&>()))>);
static_assert(kIs<void, decltype(a<const Scripting&>().report(a<Value&>()))>);

// SlopeStance.h
static_assert(kIs<void, decltype(a<SlopeStance&>().feel(a<const RayCaster&>(), a<Vec3>(), a<float>()))>);
static_assert(kIs<Mat4, decltype(a<const SlopeStance&>().applied(a<Mat4>()))>);

// SpeciesLook.h
static_assert(kIs<std::string, decltype(CreatureModelPlan::pack)>);
static_assert(kIs<std::string, decltype(CreatureModelPlan::model)>);
static_assert(kIs<std::string, decltype(CreatureModelPlan::parts)>);
static_assert(kIs<std::map<std::string, std::string>, decltype(CreatureModelPlan::clips)>);
static_assert(kIs<float, decltype(CreatureModelPlan::height)>);
static_assert(kIs<float, decltype(CreatureModelPlan::yaw)>);
static_assert(inOrder({offsetof(CreatureModelPlan, pack), offsetof(CreatureModelPlan, model),
                       offsetof(CreatureModelPlan, parts), offsetof(CreatureModelPlan, clips),
                       offsetof(CreatureModelPlan, height), offsetof(CreatureModelPlan, yaw)}));
static_assert(
    kTakes<CreatureModelPlan, std::string, std::string, std::string, std::map<std::string, std::string>, float, float>);

static_assert(kIs<std::vector<CreatureModelPlan>, decltype(SpeciesLookPlan::models)>);
static_assert(kIs<std::string, decltype(SpeciesLookPlan::voice)>);
static_assert(kIs<std::string, decltype(SpeciesLookPlan::steps)>);
static_assert(kIs<float, decltype(SpeciesLookPlan::callSeconds)>);
static_assert(kIs<float, decltype(SpeciesLookPlan::variety)>);
static_assert(inOrder({offsetof(SpeciesLookPlan, models), offsetof(SpeciesLookPlan, voice),
                       offsetof(SpeciesLookPlan, steps), offsetof(SpeciesLookPlan, callSeconds),
                       offsetof(SpeciesLookPlan, variety)}));
static_assert(kTakes<SpeciesLookPlan, std::vector<CreatureModelPlan>, std::string, std::string, float, float>);
static_assert(kExists<SpeciesLookPlans>);
static_assert(kIs<SpeciesLookPlans, decltype(readLooks(a<const DataNode&>()))>);
static_assert(kIs<SpeciesLookPlans, decltype(builtinLooks(a<Log&>()))>);

static_assert(kIs<CreatureLook, decltype(SpeciesLook::body)>);
static_assert(kIs<SpeciesLookPlan, decltype(SpeciesLook::plan)>);
static_assert(inOrder({offsetof(SpeciesLook, body), offsetof(SpeciesLook, plan)}));
static_assert(kTakes<SpeciesLook, CreatureLook, SpeciesLookPlan>);
static_assert(kExists<decltype(SpeciesLook::kAlarmChance)>);
static_assert(kIs<CrowdStyle, decltype(a<const SpeciesLook&>().vary(a<Random&>()))>);
static_assert(kIs<void, decltype(a<const SpeciesLook&>().call(a<Audio&>(), a<Vec3>()))>);
static_assert(
    kIs<void, decltype(a<const SpeciesLook&>().call(a<Audio&>(), a<Vec3>(), a<float>(), a<bool>(), a<float>()))>);
static_assert(
    kIs<void, decltype(a<const SpeciesLook&>().step(a<Audio*>(), a<Particles&>(), a<const AgentPose&>(), a<Vec3>()))>);
static_assert(kIs<SpeciesLook, decltype(loadSpeciesLook(a<const std::string&>(), a<const SpeciesLookPlan&>(),
                                                        a<AssetCatalog&>(), a<Log&>()))>);

// SplitScreen.h
static_assert(countsUp({SplitLayout::SideBySide, SplitLayout::Stacked}));

static_assert(kIs<int, decltype(SeatView::seat)>);
static_assert(kIs<Vec2, decltype(SeatView::origin)>);
static_assert(kIs<Vec2, decltype(SeatView::size)>);
static_assert(kIs<float, decltype(SeatView::zoom)>);
static_assert(inOrder({offsetof(SeatView, seat), offsetof(SeatView, origin), offsetof(SeatView, size),
                       offsetof(SeatView, zoom)}));
static_assert(kTakes<SeatView, int, Vec2, Vec2, float>);
static_assert(kIs<View, decltype(a<const SeatView&>().view(a<const Camera&>()))>);
static_assert(kIs<Rect, decltype(a<const SeatView&>().area(a<Vec2>()))>);
static_assert(kIs<Camera, decltype(a<const SeatView&>().fit(a<Camera>()))>);
static_assert(kIs<std::vector<SeatView>, decltype(splitScreen(a<Seated>()))>);
static_assert(kIs<std::vector<SeatView>, decltype(splitScreen(a<Seated>(), a<SplitLayout>()))>);

// Vantage.h
static_assert(kIs<Vec3, decltype(Vantage::feet)>);
static_assert(kIs<float, decltype(Vantage::yaw)>);
static_assert(kIs<float, decltype(Vantage::viewYaw)>);
static_assert(kIs<float, decltype(Vantage::viewPitch)>);
static_assert(kIs<CameraMode, decltype(Vantage::view)>);
static_assert(inOrder({offsetof(Vantage, feet), offsetof(Vantage, yaw), offsetof(Vantage, viewYaw),
                       offsetof(Vantage, viewPitch), offsetof(Vantage, view)}));
static_assert(kTakes<Vantage, Vec3, float, float, float, CameraMode>);
static_assert(kIs<Vantage, decltype(Vantage::of(a<Vec3>(), a<float>(), a<const CameraRig&>()))>);
static_assert(kIs<void, decltype(a<const Vantage&>().aim(a<CameraRig&>()))>);
static_assert(kIs<void, decltype(a<const Vantage&>().place(a<Avatar&>()))>);

// WorldView.h
static_assert(kIs<WorldView, decltype(WorldView(a<const World&>(), a<std::optional<Mood>>(), a<Log&>()))>);
static_assert(kIs<const Mood&, decltype(a<WorldView&>().mood())>);
static_assert(kIs<void, decltype(a<WorldView&>().draw(a<DrawList&>(), a<float>(), a<double>()))>);

} // namespace kke::released
