// Written by scripts/release/pin_headers.py. Never edit it.

#include "released/Pins.h"

#include <kke/world/Avatar.h>
#include <kke/world/BreakableThings.h>
#include <kke/world/Buoyancy.h>
#include <kke/world/Creatures.h>
#include <kke/world/Dog.h>
#include <kke/world/GroundWalls.h>
#include <kke/world/Herds.h>
#include <kke/world/Level.h>
#include <kke/world/Navigation.h>
#include <kke/world/Picking.h>
#include <kke/world/Player.h>
#include <kke/world/PlayerControls.h>
#include <kke/world/Sea.h>
#include <kke/world/ThingLook.h>
#include <kke/world/Things.h>
#include <kke/world/World.h>

namespace kke::released {

// Avatar.h
static_assert(kIs<float, decltype(AvatarSpeeds::walk)>);
static_assert(kIs<float, decltype(AvatarSpeeds::run)>);
static_assert(kIs<float, decltype(AvatarSpeeds::sprint)>);
static_assert(kIs<float, decltype(AvatarSpeeds::jump)>);
static_assert(inOrder({offsetof(AvatarSpeeds, walk), offsetof(AvatarSpeeds, run), offsetof(AvatarSpeeds, sprint),
                       offsetof(AvatarSpeeds, jump)}));
static_assert(kTakes<AvatarSpeeds, float, float, float, float>);

static_assert(kIs<Vec3, decltype(RespawnPoint::feet)>);
static_assert(kIs<float, decltype(RespawnPoint::yaw)>);
static_assert(inOrder({offsetof(RespawnPoint, feet), offsetof(RespawnPoint, yaw)}));
static_assert(kTakes<RespawnPoint, Vec3, float>);

struct MyAvatar : Avatar {
    Vec3 position() const override;
    Vec3 velocity() const override;
    float yaw() const override;
    bool grounded() const override;
    BodyId body() const override;
    Result<> teleport(Vec3, std::optional<float>) override;
    Result<> launch(Vec3) override;
    Result<> suspendSteering() override;
    AvatarSpeeds speeds() const override;
    Result<> setSpeeds(const AvatarSpeeds&) override;
    ModelRef model() const override;
    Result<> setModel(ModelRef) override;
    RespawnPoint respawnPoint() const override;
    Result<> setRespawnPoint(const RespawnPoint&) override;
    bool frozen() const override;
    Result<> setFrozen(bool) override;
    void setWater(std::optional<float>) override;
    bool swimming() const override;
    CameraRig& rig() override;
    Camera camera() const override;
};
static_assert(!std::is_abstract_v<MyAvatar>);
static_assert(kIs<Vec3, decltype(a<const Avatar&>().position())>);
static_assert(kIs<Vec3, decltype(a<const Avatar&>().velocity())>);
static_assert(kIs<float, decltype(a<const Avatar&>().yaw())>);
static_assert(kIs<bool, decltype(a<const Avatar&>().grounded())>);
static_assert(kIs<BodyId, decltype(a<const Avatar&>().body())>);
static_assert(kIs<Result<>, decltype(a<Avatar&>().teleport(a<Vec3>(), a<std::optional<float>>()))>);
static_assert(kIs<Result<>, decltype(a<Avatar&>().launch(a<Vec3>()))>);
static_assert(kIs<Result<>, decltype(a<Avatar&>().suspendSteering())>);
static_assert(kIs<AvatarSpeeds, decltype(a<const Avatar&>().speeds())>);
static_assert(kIs<Result<>, decltype(a<Avatar&>().setSpeeds(a<const AvatarSpeeds&>()))>);
static_assert(kIs<ModelRef, decltype(a<const Avatar&>().model())>);
static_assert(kIs<Result<>, decltype(a<Avatar&>().setModel(a<ModelRef>()))>);
static_assert(kIs<RespawnPoint, decltype(a<const Avatar&>().respawnPoint())>);
static_assert(kIs<Result<>, decltype(a<Avatar&>().setRespawnPoint(a<const RespawnPoint&>()))>);
static_assert(kIs<bool, decltype(a<const Avatar&>().frozen())>);
static_assert(kIs<Result<>, decltype(a<Avatar&>().setFrozen(a<bool>()))>);
static_assert(kIs<void, decltype(a<Avatar&>().setWater(a<std::optional<float>>()))>);
static_assert(kIs<bool, decltype(a<const Avatar&>().swimming())>);
static_assert(kIs<CameraRig&, decltype(a<Avatar&>().rig())>);
static_assert(kIs<Camera, decltype(a<const Avatar&>().camera())>);

// BreakableThings.h
static_assert(kIs<ThingId, decltype(ThingBreak::thing)>);
static_assert(kIs<std::string, decltype(ThingBreak::name)>);
static_assert(kIs<std::vector<std::string>, decltype(ThingBreak::tags)>);
static_assert(std::is_base_of_v<BreakEvent, ThingBreak>);

static_assert(kExists<decltype(BreakableThings::kDebrisBudget)>);
static_assert(kIs<BreakableThings, decltype(BreakableThings(a<RigidWorld&>(), a<Things&>()))>);
static_assert(kIs<Result<ThingId>, decltype(a<BreakableThings&>().add(a<const BreakableSettings&>()))>);
static_assert(
    kIs<Result<ThingId>, decltype(a<BreakableThings&>().add(a<const BreakableSettings&>(), a<ThingSettings>()))>);
static_assert(
    kIs<Result<>, decltype(a<BreakableThings&>().makeBreakable(a<ThingId>(), a<BreakMaterial>(), a<std::uint32_t>()))>);
static_assert(kIs<void, decltype(a<BreakableThings&>().remove(a<ThingId>()))>);
static_assert(kIs<void, decltype(a<BreakableThings&>().removeOwnedBy(a<ThingOwner>()))>);
static_assert(kIs<BreakableId, decltype(a<const BreakableThings&>().find(a<ThingId>()))>);
static_assert(kIs<ThingOwner, decltype(a<const BreakableThings&>().owner(a<ThingId>()))>);
static_assert(kIs<std::size_t, decltype(a<const BreakableThings&>().count())>);
static_assert(kIs<std::size_t, decltype(a<const BreakableThings&>().count(a<std::optional<ThingOwner>>()))>);
static_assert(kIs<Breakables&, decltype(a<BreakableThings&>().all())>);
static_assert(kIs<const Breakables&, decltype(a<const BreakableThings&>().all())>);
static_assert(kIs<void, decltype(a<BreakableThings&>().step(a<std::span<const Avatar* const>>()))>);
static_assert(kIs<std::span<const ThingBreak>, decltype(a<const BreakableThings&>().breaks())>);

// Buoyancy.h
static_assert(kIs<void, decltype(floatBodies(a<RigidWorld&>(), a<std::span<const BodyId>>(), a<const OceanWaves&>(),
                                             a<double>()))>);

// Creatures.h
static_assert(kIs<std::uint64_t, decltype(CreaturesSettings::seed)>);
static_assert(kIs<std::string, decltype(CreaturesSettings::playerSpecies)>);
static_assert(inOrder({offsetof(CreaturesSettings, seed), offsetof(CreaturesSettings, playerSpecies)}));
static_assert(kTakes<CreaturesSettings, std::uint64_t, std::string>);

static_assert(kIs<AiWorld*, decltype(BorrowedMinds::ai)>);
static_assert(kIs<NavMesh*, decltype(BorrowedMinds::navMesh)>);
static_assert(kIs<AgentId, decltype(BorrowedMinds::player)>);
static_assert(inOrder({offsetof(BorrowedMinds, ai), offsetof(BorrowedMinds, navMesh),
                       offsetof(BorrowedMinds, player)}));
static_assert(kTakes<BorrowedMinds, AiWorld*, NavMesh*, AgentId>);

static_assert(kIs<std::string, decltype(CreatureSettings::species)>);
static_assert(kIs<Vec3, decltype(CreatureSettings::position)>);
static_assert(kIs<float, decltype(CreatureSettings::yaw)>);
static_assert(kIs<std::string, decltype(CreatureSettings::look)>);
static_assert(kIs<float, decltype(CreatureSettings::size)>);
static_assert(kIs<Vec3, decltype(CreatureSettings::tint)>);
static_assert(kIs<std::string, decltype(CreatureSettings::name)>);
static_assert(kIs<std::vector<std::string>, decltype(CreatureSettings::tags)>);
static_assert(kIs<ThingOwner, decltype(CreatureSettings::owner)>);
static_assert(
    inOrder({offsetof(CreatureSettings, species), offsetof(CreatureSettings, position), offsetof(CreatureSettings, yaw),
             offsetof(CreatureSettings, look), offsetof(CreatureSettings, size), offsetof(CreatureSettings, tint),
             offsetof(CreatureSettings, name), offsetof(CreatureSettings, tags), offsetof(CreatureSettings, owner)}));
static_assert(kTakes<CreatureSettings, std::string, Vec3, float, std::string, float, Vec3, std::string,
                     std::vector<std::string>, ThingOwner>);

static_assert(kIs<AgentId, decltype(Creature::agent)>);
static_assert(kIs<Creature::Origin, decltype(Creature::origin)>);
static_assert(kIs<std::string, decltype(Creature::look)>);
static_assert(kIs<float, decltype(Creature::size)>);
static_assert(kIs<std::string, decltype(Creature::act)>);
static_assert(kIs<ThingId, decltype(Creature::carried)>);
static_assert(inOrder({offsetof(Creature, agent), offsetof(Creature, origin), offsetof(Creature, look),
                       offsetof(Creature, size), offsetof(Creature, act), offsetof(Creature, carried)}));
static_assert(kTakes<Creature, AgentId, Creature::Origin, std::string, float, std::string, ThingId>);
static_assert(countsUp({Creature::Origin::Spawned, Creature::Origin::Added, Creature::Origin::Game}));
static_assert(kExists<AnimClips>);

static_assert(kIs<Creatures, decltype(Creatures(a<World&>(), a<const Avatar&>(), a<Workers&>(), a<Log&>()))>);
static_assert(kIs<Creatures, decltype(Creatures(a<World&>(), a<const Avatar&>(), a<Workers&>(), a<Log&>(),
                                                a<const CreaturesSettings&>()))>);
static_assert(kIs<Creatures, decltype(Creatures(a<World&>(), a<Workers&>(), a<Log&>()))>);
static_assert(
    kIs<Creatures, decltype(Creatures(a<World&>(), a<Workers&>(), a<Log&>(), a<const CreaturesSettings&>()))>);
static_assert(kIs<Creatures, decltype(Creatures(a<World&>(), a<const BorrowedMinds&>(), a<Workers&>(), a<Log&>()))>);
static_assert(kIs<World&, decltype(a<Creatures&>().world())>);
static_assert(kIs<const World&, decltype(a<const Creatures&>().world())>);
static_assert(kIs<AiWorld&, decltype(a<Creatures&>().ai())>);
static_assert(kIs<const AiWorld&, decltype(a<const Creatures&>().ai())>);
static_assert(kIs<Navigation&, decltype(a<Creatures&>().navigation())>);
static_assert(kIs<const Navigation&, decltype(a<const Creatures&>().navigation())>);
static_assert(kIs<AgentId, decltype(a<const Creatures&>().player())>);
static_assert(kIs<AgentId, decltype(a<const Creatures&>().player(a<int>()))>);
static_assert(kIs<std::optional<int>, decltype(a<const Creatures&>().seatOf(a<AgentId>()))>);
static_assert(kIs<void, decltype(a<Creatures&>().seat(a<int>(), a<const Avatar*>()))>);
static_assert(kIs<Result<ThingId>, decltype(a<Creatures&>().spawn(a<const CreatureSettings&>()))>);
static_assert(kIs<Result<>, decltype(a<Creatures&>().add(a<ThingId>(), a<std::string_view>()))>);
static_assert(kIs<void, decltype(a<Creatures&>().remove(a<ThingId>()))>);
static_assert(kIs<void, decltype(a<Creatures&>().setClips(a<ThingId>(), a<std::optional<AnimClips>>()))>);
static_assert(kIs<const AnimClips&, decltype(a<const Creatures&>().clips(a<ThingId>()))>);
static_assert(kIs<void, decltype(a<Creatures&>().perform(a<ThingId>(), a<std::string>()))>);
static_assert(kIs<Result<>, decltype(a<Creatures&>().carry(a<ThingId>(), a<ThingId>()))>);
static_assert(kIs<Result<AgentId>, decltype(a<Creatures&>().mark(a<ThingId>()))>);
static_assert(kIs<void, decltype(a<Creatures&>().unmark(a<ThingId>()))>);
static_assert(kIs<AgentId, decltype(a<const Creatures&>().agentOf(a<ThingId>()))>);
static_assert(kIs<ThingId, decltype(a<const Creatures&>().thingOf(a<AgentId>()))>);
static_assert(kIs<const std::map<ThingId, Creature>&, decltype(a<const Creatures&>().all())>);
static_assert(kIs<void, decltype(a<Creatures&>().dropRemoved())>);
static_assert(kIs<void, decltype(a<Creatures&>().followScenes())>);
static_assert(kIs<void, decltype(a<Creatures&>().tick())>);
static_assert(kIs<void, decltype(a<const Creatures&>().hashState(a<StateHash&>()))>);

// Dog.h
static_assert(kExists<decltype(kDogCamera)>);
static_assert(kExists<decltype(kDogCameraPitch)>);

static_assert(kIs<float, decltype(DogSettings::walkSpeed)>);
static_assert(kIs<float, decltype(DogSettings::runSpeed)>);
static_assert(kIs<float, decltype(DogSettings::acceleration)>);
static_assert(kIs<float, decltype(DogSettings::turnRate)>);
static_assert(kIs<float, decltype(DogSettings::barkRange)>);
static_assert(kIs<float, decltype(DogSettings::barkCooldown)>);
static_assert(inOrder({offsetof(DogSettings, walkSpeed), offsetof(DogSettings, runSpeed),
                       offsetof(DogSettings, acceleration), offsetof(DogSettings, turnRate),
                       offsetof(DogSettings, barkRange), offsetof(DogSettings, barkCooldown)}));
static_assert(kTakes<DogSettings, float, float, float, float, float, float>);

static_assert(kIs<Vec3, decltype(DogIntent::direction)>);
static_assert(kIs<bool, decltype(DogIntent::run)>);
static_assert(kIs<bool, decltype(DogIntent::bark)>);
static_assert(inOrder({offsetof(DogIntent, direction), offsetof(DogIntent, run), offsetof(DogIntent, bark)}));
static_assert(kTakes<DogIntent, Vec3, bool, bool>);

static_assert(kIs<Dog, decltype(Dog(a<AgentId>(), a<const NavMesh*>(), a<Vec3>(), a<float>()))>);
static_assert(
    kIs<Dog, decltype(Dog(a<AgentId>(), a<const NavMesh*>(), a<Vec3>(), a<float>(), a<const DogSettings&>()))>);
static_assert(kIs<void, decltype(a<Dog&>().tick(a<const DogIntent&>(), a<AiWorld&>()))>);
static_assert(kIs<void, decltype(a<Dog&>().setNavMesh(a<const NavMesh*>()))>);
static_assert(kIs<void, decltype(a<Dog&>().place(a<Vec3>(), a<float>(), a<AiWorld&>()))>);
static_assert(kIs<void, decltype(a<Dog&>().launch(a<Vec3>()))>);
static_assert(kIs<void, decltype(a<Dog&>().setSpeeds(a<float>(), a<float>()))>);
static_assert(kIs<const DogSettings&, decltype(a<const Dog&>().settings())>);
static_assert(kIs<bool, decltype(a<const Dog&>().isAirborne())>);
static_assert(kIs<float, decltype(a<const Dog&>().rise())>);
static_assert(kIs<AgentId, decltype(a<const Dog&>().id())>);
static_assert(kIs<Vec3, decltype(a<const Dog&>().position())>);
static_assert(kIs<Vec3, decltype(a<const Dog&>().velocity())>);
static_assert(kIs<float, decltype(a<const Dog&>().yaw())>);
static_assert(kIs<bool, decltype(a<const Dog&>().justBarked())>);
static_assert(kIs<std::string_view, decltype(a<const Dog&>().anim())>);
static_assert(kIs<Vec3, decltype(a<const Dog&>().drawnPosition(a<float>()))>);
static_assert(kIs<float, decltype(a<const Dog&>().drawnYaw(a<float>()))>);
static_assert(kIs<void, decltype(a<const Dog&>().hashState(a<StateHash&>()))>);

// GroundWalls.h
static_assert(kIs<Result<>, decltype(addGroundWalls(a<const Ground&>(), a<RigidWorld&>()))>);

// Herds.h
static_assert(kIs<const NavMesh*, decltype(HerdSettings::navMesh)>);
static_assert(kIs<Vec3, decltype(HerdSettings::origin)>);
static_assert(kIs<std::uint64_t, decltype(HerdSettings::seed)>);
static_assert(inOrder({offsetof(HerdSettings, navMesh), offsetof(HerdSettings, origin), offsetof(HerdSettings, seed)}));
static_assert(kTakes<HerdSettings, const NavMesh*, Vec3, std::uint64_t>);
static_assert(kIs<std::vector<AgentSettings>, decltype(herdStarts(a<const SceneFile&>(), a<const AiWorld&>(),
                                                                  a<const HerdSettings&>(), a<Log&>()))>);
static_assert(kIs<std::vector<Place>, decltype(placesOf(a<const SceneFile&>()))>);
static_assert(kIs<std::vector<Place>, decltype(placesOf(a<const SceneFile&>(), a<Vec3>()))>);
static_assert(kIs<void, decltype(checkHerds(a<const SceneFile&>(), a<std::span<const Species>>(), a<Log&>()))>);

// Level.h
static_assert(kIs<LevelMeasurements, decltype(LevelMeasurements())>);

static_assert(kIs<bool, decltype(LevelSettings::collision)>);
static_assert(kIs<bool, decltype(LevelSettings::bakeNavMesh)>);
static_assert(kIs<NavMeshSettings, decltype(LevelSettings::navigation)>);
static_assert(kIs<LoadProgress, decltype(LevelSettings::progress)>);
static_assert(kIs<bool, decltype(LevelSettings::rays)>);
static_assert(kIs<LevelMeasurements*, decltype(LevelSettings::measurements)>);
static_assert(inOrder({offsetof(LevelSettings, collision), offsetof(LevelSettings, bakeNavMesh),
                       offsetof(LevelSettings, navigation), offsetof(LevelSettings, progress),
                       offsetof(LevelSettings, rays), offsetof(LevelSettings, measurements)}));
static_assert(kTakes<LevelSettings, bool, bool, NavMeshSettings, LoadProgress, bool, LevelMeasurements*>);

static_assert(kIs<std::string, decltype(LevelInstance::asset)>);
static_assert(kIs<ModelRef, decltype(LevelInstance::model)>);
static_assert(kIs<AssetOrigin, decltype(LevelInstance::origin)>);
static_assert(kIs<Mat4, decltype(LevelInstance::matrix)>);
static_assert(kIs<Vec3, decltype(LevelInstance::position)>);
static_assert(kIs<float, decltype(LevelInstance::yaw)>);
static_assert(kIs<Bounds, decltype(LevelInstance::bounds)>);
static_assert(kIs<std::size_t, decltype(LevelInstance::object)>);
static_assert(kIs<bool, decltype(LevelInstance::seeThrough)>);
static_assert(inOrder({offsetof(LevelInstance, asset), offsetof(LevelInstance, model), offsetof(LevelInstance, origin),
                       offsetof(LevelInstance, matrix), offsetof(LevelInstance, position), offsetof(LevelInstance, yaw),
                       offsetof(LevelInstance, bounds), offsetof(LevelInstance, object),
                       offsetof(LevelInstance, seeThrough)}));
static_assert(kTakes<LevelInstance, std::string, ModelRef, AssetOrigin, Mat4, Vec3, float, Bounds, std::size_t, bool>);
static_assert(kExists<Footprint>);

static_assert(kIs<Result<Level>, decltype(Level::load(a<SceneFile>(), a<AssetCatalog&>(), a<Workers&>(), a<Log&>()))>);
static_assert(kIs<Result<Level>, decltype(Level::load(a<SceneFile>(), a<AssetCatalog&>(), a<Workers&>(), a<Log&>(),
                                                      a<const LevelSettings&>()))>);
static_assert(kIs<Level, decltype(Level(a<Level&&>()))>);
static_assert(kIs<Level&, decltype(a<Level&>().operator=(a<Level&&>()))>);
static_assert(kIs<const SceneFile&, decltype(a<const Level&>().scene())>);
static_assert(kIs<std::span<const LevelInstance>, decltype(a<const Level&>().instances())>);
static_assert(kIs<Bounds, decltype(a<const Level&>().bounds())>);
static_assert(kIs<std::size_t, decltype(a<const Level&>().standInCount())>);
static_assert(kIs<std::span<const std::string>, decltype(a<const Level&>().missingAssets())>);
static_assert(kIs<RayCaster, decltype(a<const Level&>().rayCaster())>);
static_assert(kIs<Result<std::vector<BodyId>>, decltype(a<const Level&>().addColliders(a<RigidWorld&>()))>);
static_assert(kIs<TriangleMesh, decltype(a<const Level&>().solidTriangles())>);
static_assert(kIs<std::span<const Footprint>, decltype(a<const Level&>().footprints())>);
static_assert(kIs<const NavMesh*, decltype(a<const Level&>().navMesh())>);
static_assert(kIs<float, decltype(a<const Level&>().navMeshBakeSeconds())>);

// Navigation.h
static_assert(kExists<Navigation::Listener>);
static_assert(kIs<Navigation, decltype(Navigation(a<World&>(), a<Workers&>(), a<Log&>(), a<Navigation::Listener>()))>);
static_assert(kIs<Navigation, decltype(Navigation(a<World&>(), a<Workers&>(), a<Log&>(), a<NavMesh*>()))>);
static_assert(kIs<Result<>, decltype(a<Navigation&>().build(a<const NavMeshSettings&>()))>);
static_assert(kIs<Result<>, decltype(a<Navigation&>().build(a<const NavMeshSettings&>(), a<bool>()))>);
static_assert(kIs<void, decltype(a<Navigation&>().reset())>);
static_assert(kIs<Result<NavQuery*>, decltype(a<Navigation&>().query())>);
static_assert(kIs<void, decltype(a<Navigation&>().dropIfStale())>);
static_assert(kIs<Result<NavObstacleId>, decltype(a<Navigation&>().addObstacle(a<const NavObstacle&>()))>);
static_assert(kIs<void, decltype(a<Navigation&>().removeObstacle(a<NavObstacleId>()))>);
static_assert(kIs<void, decltype(a<Navigation&>().show(a<bool>()))>);
static_assert(kIs<bool, decltype(a<const Navigation&>().isShown())>);
static_assert(kIs<void, decltype(a<Navigation&>().tick(a<bool>()))>);
static_assert(kIs<const NavMesh*, decltype(a<const Navigation&>().mesh())>);
static_assert(kIs<std::uint64_t, decltype(a<const Navigation&>().version())>);
static_assert(kIs<void, decltype(a<const Navigation&>().hashState(a<StateHash&>()))>);

// Picking.h
static_assert(kIs<ThingId, decltype(ThingHit::thing)>);
static_assert(kIs<std::uint16_t, decltype(ThingHit::material)>);
static_assert(std::is_base_of_v<RayHit, ThingHit>);
static_assert(kIs<Ray, decltype(rayThrough(a<const Camera&>(), a<Vec2>(), a<Vec2>()))>);
static_assert(kIs<std::optional<float>, decltype(distanceToBox(a<const Ray&>(), a<const Bounds&>()))>);
static_assert(
    kIs<std::optional<RayHit>, decltype(castOnMesh(a<const Ray&>(), a<const TriangleMesh&>(), a<const Mat4&>()))>);
static_assert(kIs<std::optional<ThingHit>, decltype(pick(a<Things&>(), a<const RigidWorld&>(), a<const Ray&>()))>);

// Player.h
static_assert(kIs<RespawnPoint, decltype(PlayerSettings::spawn)>);
static_assert(kIs<float, decltype(PlayerSettings::lostBelow)>);
static_assert(kIs<float, decltype(PlayerSettings::startPitch)>);
static_assert(kIs<CameraMode, decltype(PlayerSettings::view)>);
static_assert(kIs<LocomotionSettings, decltype(PlayerSettings::locomotion)>);
static_assert(kIs<CameraRigSettings, decltype(PlayerSettings::camera)>);
static_assert(inOrder({offsetof(PlayerSettings, spawn), offsetof(PlayerSettings, lostBelow),
                       offsetof(PlayerSettings, startPitch), offsetof(PlayerSettings, view),
                       offsetof(PlayerSettings, locomotion), offsetof(PlayerSettings, camera)}));
static_assert(kTakes<PlayerSettings, RespawnPoint, float, float, CameraMode, LocomotionSettings, CameraRigSettings>);

static_assert(std::is_base_of_v<Avatar, Player>);
static_assert(kIs<Result<Player>, decltype(Player::create(a<RigidWorld&>(), a<const PlayerControls&>()))>);
static_assert(kIs<Result<Player>,
                  decltype(Player::create(a<RigidWorld&>(), a<const PlayerControls&>(), a<const PlayerSettings&>()))>);
static_assert(kIs<void, decltype(a<Player&>().tick(a<const Actions&>()))>);
static_assert(kIs<void, decltype(a<Player&>().tick(a<const Actions&>(), a<Pace>()))>);
static_assert(kIs<void, decltype(a<Player&>().respawn())>);
static_assert(kIs<bool, decltype(a<const Player&>().walkTowards(a<Vec3>(), a<Actions&>()))>);
static_assert(kIs<bool, decltype(a<const Player&>().walkTowards(a<Vec3>(), a<Actions&>(), a<float>()))>);
static_assert(kIs<const Locomotion&, decltype(a<const Player&>().locomotion())>);
static_assert(kIs<const PlayerControls&, decltype(a<const Player&>().controls())>);
static_assert(kIs<int, decltype(a<const Player&>().cuts())>);
static_assert(kIs<const SphereCaster&, decltype(a<const Player&>().walls())>);
static_assert(kIs<const RayCaster&, decltype(a<const Player&>().ground())>);
static_assert(kIs<float, decltype(a<const Player&>().crouch())>);
static_assert(kIs<void, decltype(a<const Player&>().hashState(a<StateHash&>()))>);
static_assert(kIs<Vec3, decltype(a<const Player&>().position())>);
static_assert(kIs<Vec3, decltype(a<const Player&>().velocity())>);
static_assert(kIs<float, decltype(a<const Player&>().yaw())>);
static_assert(kIs<bool, decltype(a<const Player&>().grounded())>);
static_assert(kIs<BodyId, decltype(a<const Player&>().body())>);
static_assert(kIs<Result<>, decltype(a<Player&>().teleport(a<Vec3>(), a<std::optional<float>>()))>);
static_assert(kIs<Result<>, decltype(a<Player&>().launch(a<Vec3>()))>);
static_assert(kIs<Result<>, decltype(a<Player&>().suspendSteering())>);
static_assert(kIs<AvatarSpeeds, decltype(a<const Player&>().speeds())>);
static_assert(kIs<Result<>, decltype(a<Player&>().setSpeeds(a<const AvatarSpeeds&>()))>);
static_assert(kIs<ModelRef, decltype(a<const Player&>().model())>);
static_assert(kIs<Result<>, decltype(a<Player&>().setModel(a<ModelRef>()))>);
static_assert(kIs<RespawnPoint, decltype(a<const Player&>().respawnPoint())>);
static_assert(kIs<Result<>, decltype(a<Player&>().setRespawnPoint(a<const RespawnPoint&>()))>);
static_assert(kIs<bool, decltype(a<const Player&>().frozen())>);
static_assert(kIs<Result<>, decltype(a<Player&>().setFrozen(a<bool>()))>);
static_assert(kIs<void, decltype(a<Player&>().setWater(a<std::optional<float>>()))>);
static_assert(kIs<bool, decltype(a<const Player&>().swimming())>);
static_assert(kIs<CameraRig&, decltype(a<Player&>().rig())>);
static_assert(kIs<const CameraRig&, decltype(a<const Player&>().rig())>);
static_assert(kIs<Camera, decltype(a<const Player&>().camera())>);

// PlayerControls.h
static_assert(kIs<bool, decltype(PlayerControlsSettings::viewToggle)>);
static_assert(kIs<bool, decltype(PlayerControlsSettings::zoom)>);
static_assert(inOrder({offsetof(PlayerControlsSettings, viewToggle), offsetof(PlayerControlsSettings, zoom)}));
static_assert(kTakes<PlayerControlsSettings, bool, bool>);

static_assert(kIs<ActionId, decltype(PlayerControls::move)>);
static_assert(kIs<ActionId, decltype(PlayerControls::look)>);
static_assert(kIs<ActionId, decltype(PlayerControls::lookRate)>);
static_assert(kIs<ActionId, decltype(PlayerControls::jump)>);
static_assert(kIs<ActionId, decltype(PlayerControls::sprint)>);
static_assert(kIs<ActionId, decltype(PlayerControls::walk)>);
static_assert(kIs<ActionId, decltype(PlayerControls::crouch)>);
static_assert(kIs<ActionId, decltype(PlayerControls::viewToggle)>);
static_assert(kIs<ActionId, decltype(PlayerControls::zoomIn)>);
static_assert(kIs<ActionId, decltype(PlayerControls::zoomOut)>);
static_assert(kIs<ActionId, decltype(PlayerControls::wheel)>);
static_assert(kIs<PlayerControls, decltype(PlayerControls(a<InputMap&>()))>);
static_assert(kIs<PlayerControls, decltype(PlayerControls(a<InputMap&>(), a<const PlayerControlsSettings&>()))>);
static_assert(kIs<void, decltype(a<const PlayerControls&>().clearToggles(a<const Actions&>(), a<InputMap&>()))>);
static_assert(
    kIs<void, decltype(a<const PlayerControls&>().clearToggles(a<const Actions&>(), a<InputMap&>(), a<int>()))>);

// Sea.h
static_assert(kIs<OceanSettings, decltype(Ocean::waves)>);
static_assert(kIs<std::optional<Vec3>, decltype(Ocean::deepColor)>);
static_assert(kIs<std::optional<Vec3>, decltype(Ocean::shallowColor)>);
static_assert(inOrder({offsetof(Ocean, waves), offsetof(Ocean, deepColor), offsetof(Ocean, shallowColor)}));
static_assert(kTakes<Ocean, OceanSettings, std::optional<Vec3>, std::optional<Vec3>>);

static_assert(kIs<Vec2, decltype(WakePatch::position)>);
static_assert(kIs<float, decltype(WakePatch::width)>);
static_assert(kIs<float, decltype(WakePatch::strength)>);
static_assert(kIs<double, decltype(WakePatch::seconds)>);
static_assert(inOrder({offsetof(WakePatch, position), offsetof(WakePatch, width), offsetof(WakePatch, strength),
                       offsetof(WakePatch, seconds)}));
static_assert(kTakes<WakePatch, Vec2, float, float, double>);
static_assert(kExists<decltype(WakePatch::kLife)>);

static_assert(kIs<Sea, decltype(Sea(a<World&>()))>);
static_assert(kIs<void, decltype(a<Sea&>().setOcean(a<const std::optional<Ocean>&>()))>);
static_assert(kIs<const std::optional<Ocean>&, decltype(a<const Sea&>().ocean())>);
static_assert(kIs<const OceanWaves&, decltype(a<const Sea&>().waves())>);
static_assert(kIs<double, decltype(a<const Sea&>().seconds())>);
static_assert(kIs<const std::shared_ptr<const Seabed>&, decltype(a<const Sea&>().seabed())>);
static_assert(kIs<Result<ThingId>, decltype(a<Sea&>().add(a<ThingSettings>(), a<FloaterSettings>()))>);
static_assert(kIs<FloaterId, decltype(a<const Sea&>().floaterOf(a<ThingId>()))>);
static_assert(kIs<ThingId, decltype(a<const Sea&>().thingOf(a<FloaterId>()))>);
static_assert(kIs<FloatingBodies&, decltype(a<Sea&>().floaters())>);
static_assert(kIs<const FloatingBodies&, decltype(a<const Sea&>().floaters())>);
static_assert(kIs<std::vector<FloaterState>, decltype(a<const Sea&>().boats())>);
static_assert(kIs<const std::deque<WakePatch>&, decltype(a<const Sea&>().wakes())>);
static_assert(kIs<void, decltype(a<Sea&>().step())>);
static_assert(kIs<void, decltype(a<const Sea&>().hashState(a<StateHash&>()))>);

// ThingLook.h
static_assert(countsUp({LookShape::None, LookShape::Box, LookShape::Sphere, LookShape::Model}));
static_assert(countsUp({LookPattern::Plain, LookPattern::Planks, LookPattern::Crate, LookPattern::Bricks,
                        LookPattern::Stone, LookPattern::Tiles, LookPattern::Metal, LookPattern::Glow}));

static_assert(kIs<int, decltype(PlayingClip::clip)>);
static_assert(kIs<double, decltype(PlayingClip::time)>);
static_assert(kIs<float, decltype(PlayingClip::speed)>);
static_assert(kIs<bool, decltype(PlayingClip::loop)>);
static_assert(kIs<double, decltype(PlayingClip::previousTime)>);
static_assert(inOrder({offsetof(PlayingClip, clip), offsetof(PlayingClip, time), offsetof(PlayingClip, speed),
                       offsetof(PlayingClip, loop), offsetof(PlayingClip, previousTime)}));
static_assert(kTakes<PlayingClip, int, double, float, bool, double>);
static_assert(kIs<float, decltype(a<const PlayingClip&>().timeIn(a<float>(), a<float>()))>);

static_assert(kIs<LookShape, decltype(ThingLook::shape)>);
static_assert(kIs<Vec3, decltype(ThingLook::size)>);
static_assert(kIs<Vec3, decltype(ThingLook::color)>);
static_assert(kIs<LookPattern, decltype(ThingLook::pattern)>);
static_assert(kIs<bool, decltype(ThingLook::glass)>);
static_assert(kIs<float, decltype(ThingLook::cloudy)>);
static_assert(kIs<ModelRef, decltype(ThingLook::model)>);
static_assert(kIs<Vec3, decltype(ThingLook::anchor)>);
static_assert(kIs<PlayingClip, decltype(ThingLook::playing)>);
static_assert(kIs<PlayingClip, decltype(ThingLook::fading)>);
static_assert(kIs<float, decltype(ThingLook::fadeLeft)>);
static_assert(kIs<bool, decltype(ThingLook::visible)>);
static_assert(kIs<bool, decltype(ThingLook::drawnElsewhere)>);
static_assert(inOrder({offsetof(ThingLook, shape), offsetof(ThingLook, size), offsetof(ThingLook, color),
                       offsetof(ThingLook, pattern), offsetof(ThingLook, glass), offsetof(ThingLook, cloudy),
                       offsetof(ThingLook, model), offsetof(ThingLook, anchor), offsetof(ThingLook, playing),
                       offsetof(ThingLook, fading), offsetof(ThingLook, fadeLeft), offsetof(ThingLook, visible),
                       offsetof(ThingLook, drawnElsewhere)}));
static_assert(kTakes<ThingLook, LookShape, Vec3, Vec3, LookPattern, bool, float, ModelRef, Vec3, PlayingClip,
                     PlayingClip, float, bool, bool>);
static_assert(kExists<decltype(ThingLook::kFadeSeconds)>);
static_assert(kIs<void, decltype(a<ThingLook&>().play(a<int>()))>);
static_assert(kIs<void, decltype(a<ThingLook&>().play(a<int>(), a<bool>(), a<float>()))>);
static_assert(kIs<void, decltype(a<ThingLook&>().advance())>);
static_assert(kIs<Bounds, decltype(a<const ThingLook&>().bounds())>);
static_assert(kIs<Mat4, decltype(a<const ThingLook&>().modelMatrix(a<const Transform&>()))>);

// Things.h
static_assert(kExists<ThingId>);
static_assert(kExists<decltype(kThingIdLimit)>);
static_assert(kExists<ThingOwner>);
static_assert(kExists<decltype(kOwnedByGame)>);
static_assert(countsUp({ThingKind::Body, ThingKind::Model, ThingKind::Light, ThingKind::Trigger, ThingKind::Joint,
                        ThingKind::SceneObject}));

static_assert(kIs<Vec3, decltype(ThingLight::color)>);
static_assert(kIs<float, decltype(ThingLight::intensity)>);
static_assert(kIs<float, decltype(ThingLight::range)>);
static_assert(inOrder({offsetof(ThingLight, color), offsetof(ThingLight, intensity), offsetof(ThingLight, range)}));
static_assert(kTakes<ThingLight, Vec3, float, float>);

static_assert(kIs<Vec3, decltype(TriggerVolume::size)>);
static_assert(kIs<bool, decltype(TriggerVolume::sphere)>);
static_assert(inOrder({offsetof(TriggerVolume, size), offsetof(TriggerVolume, sphere)}));
static_assert(kTakes<TriggerVolume, Vec3, bool>);

static_assert(kIs<ThingId, decltype(ThingTether::to)>);
static_assert(kIs<Vec3, decltype(ThingTether::end)>);
static_assert(kIs<float, decltype(ThingTether::length)>);
static_assert(kIs<bool, decltype(ThingTether::coiled)>);
static_assert(inOrder({offsetof(ThingTether, to), offsetof(ThingTether, end), offsetof(ThingTether, length),
                       offsetof(ThingTether, coiled)}));
static_assert(kTakes<ThingTether, ThingId, Vec3, float, bool>);

static_assert(kIs<Transform, decltype(ThingSettings::transform)>);
static_assert(kIs<std::optional<BodySettings>, decltype(ThingSettings::body)>);
static_assert(kIs<ThingLook, decltype(ThingSettings::look)>);
static_assert(kIs<std::optional<ThingLight>, decltype(ThingSettings::light)>);
static_assert(kIs<std::optional<TriggerVolume>, decltype(ThingSettings::trigger)>);
static_assert(kIs<ThingId, decltype(ThingSettings::parent)>);
static_assert(kIs<std::string, decltype(ThingSettings::name)>);
static_assert(kIs<std::vector<std::string>, decltype(ThingSettings::tags)>);
static_assert(kIs<ThingKind, decltype(ThingSettings::kind)>);
static_assert(kIs<ThingOwner, decltype(ThingSettings::owner)>);
static_assert(inOrder({offsetof(ThingSettings, transform), offsetof(ThingSettings, body), offsetof(ThingSettings, look),
                       offsetof(ThingSettings, light), offsetof(ThingSettings, trigger),
                       offsetof(ThingSettings, parent), offsetof(ThingSettings, name), offsetof(ThingSettings, tags),
                       offsetof(ThingSettings, kind), offsetof(ThingSettings, owner)}));
static_assert(
    kTakes<ThingSettings, Transform, std::optional<BodySettings>, ThingLook, std::optional<ThingLight>,
           std::optional<TriggerVolume>, ThingId, std::string, std::vector<std::string>, ThingKind, ThingOwner>);

static_assert(kIs<ThingLook, decltype(Thing::look)>);
static_assert(kIs<std::optional<ThingLight>, decltype(Thing::light)>);
static_assert(kIs<std::optional<TriggerVolume>, decltype(Thing::trigger)>);
static_assert(kIs<std::string, decltype(Thing::name)>);
static_assert(kIs<std::vector<std::string>, decltype(Thing::tags)>);
static_assert(kIs<std::optional<ThingTether>, decltype(Thing::tether)>);
static_assert(inOrder({offsetof(Thing, look), offsetof(Thing, light), offsetof(Thing, trigger), offsetof(Thing, name),
                       offsetof(Thing, tags), offsetof(Thing, tether)}));
static_assert(kTakes<Thing, ThingLook, std::optional<ThingLight>, std::optional<TriggerVolume>, std::string,
                     std::vector<std::string>, std::optional<ThingTether>>);

static_assert(kIs<Things, decltype(Things(a<RigidWorld&>()))>);
static_assert(kIs<Result<ThingId>, decltype(a<Things&>().add(a<ThingSettings>()))>);
static_assert(kIs<Result<ThingId>, decltype(a<Things&>().adopt(a<BodyId>(), a<ThingSettings>()))>);
static_assert(kIs<ThingId, decltype(a<Things&>().ofBody(a<BodyId>()))>);
static_assert(kIs<void, decltype(a<Things&>().remove(a<ThingId>()))>);
static_assert(kIs<void, decltype(a<Things&>().removeOwnedBy(a<ThingOwner>()))>);
static_assert(kIs<bool, decltype(a<const Things&>().exists(a<ThingId>()))>);
static_assert(kIs<Thing*, decltype(a<Things&>().find(a<ThingId>()))>);
static_assert(kIs<const Thing*, decltype(a<const Things&>().find(a<ThingId>()))>);
static_assert(kIs<BodyId, decltype(a<const Things&>().body(a<ThingId>()))>);
static_assert(kIs<ThingId, decltype(a<const Things&>().parent(a<ThingId>()))>);
static_assert(kIs<ThingKind, decltype(a<const Things&>().kind(a<ThingId>()))>);
static_assert(kIs<ThingOwner, decltype(a<const Things&>().owner(a<ThingId>()))>);
static_assert(kIs<std::vector<ThingId>, decltype(a<const Things&>().all())>);
static_assert(kIs<ThingId, decltype(a<const Things&>().named(a<std::string_view>()))>);
static_assert(kIs<std::vector<ThingId>, decltype(a<const Things&>().tagged(a<std::string_view>()))>);
static_assert(kIs<std::size_t, decltype(a<const Things&>().count(a<ThingOwner>(), a<ThingKind>()))>);
static_assert(kIs<std::size_t, decltype(a<const Things&>().count(a<ThingKind>()))>);
static_assert(kIs<Transform, decltype(a<const Things&>().transform(a<ThingId>()))>);
static_assert(kIs<Transform, decltype(a<const Things&>().blended(a<ThingId>(), a<float>()))>);
static_assert(kIs<Vec3, decltype(a<const Things&>().velocity(a<ThingId>()))>);
static_assert(kIs<Transform, decltype(a<const Things&>().placement(a<ThingId>()))>);
static_assert(kIs<bool, decltype(a<const Things&>().wasMoved(a<ThingId>()))>);
static_assert(kIs<Result<>, decltype(a<Things&>().move(a<ThingId>(), a<Vec3>(), a<Quat>()))>);
static_assert(kIs<Result<>, decltype(a<Things&>().teleport(a<ThingId>(), a<Vec3>(), a<Quat>()))>);
static_assert(kIs<Result<>, decltype(a<Things&>().setScale(a<ThingId>(), a<Vec3>()))>);
static_assert(kIs<Result<>, decltype(a<Things&>().setMotion(a<ThingId>(), a<Motion>()))>);
static_assert(kIs<Result<>, decltype(a<Things&>().attach(a<ThingId>(), a<ThingId>(), a<Vec3>(), a<Quat>()))>);
static_assert(kIs<void, decltype(a<Things&>().detach(a<ThingId>()))>);
static_assert(kIs<TriangleMesh, decltype(a<const Things&>().collisionTriangles(a<ThingId>()))>);
static_assert(kIs<void, decltype(a<Things&>().step())>);
static_assert(kIs<void, decltype(a<const Things&>().hashState(a<StateHash&>()))>);

// World.h
static_assert(kExists<SceneId>);

static_assert(kIs<SceneId, decltype(WorldScene::id)>);
static_assert(kIs<std::shared_ptr<const Level>, decltype(WorldScene::level)>);
static_assert(kIs<Vec3, decltype(WorldScene::origin)>);
static_assert(kIs<ThingOwner, decltype(WorldScene::owner)>);
static_assert(kIs<bool, decltype(WorldScene::adopted)>);
static_assert(kIs<bool, decltype(WorldScene::breaks)>);
static_assert(kIs<std::vector<ThingId>, decltype(WorldScene::things)>);
static_assert(kIs<std::vector<BodyId>, decltype(WorldScene::colliders)>);
static_assert(inOrder({offsetof(WorldScene, id), offsetof(WorldScene, level), offsetof(WorldScene, origin),
                       offsetof(WorldScene, owner), offsetof(WorldScene, adopted), offsetof(WorldScene, breaks),
                       offsetof(WorldScene, things), offsetof(WorldScene, colliders)}));
static_assert(kTakes<WorldScene, SceneId, std::shared_ptr<const Level>, Vec3, ThingOwner, bool, bool,
                     std::vector<ThingId>, std::vector<BodyId>>);

static_assert(kIs<ThingId, decltype(TriggerEvent::trigger)>);
static_assert(kIs<ThingId, decltype(TriggerEvent::thing)>);
static_assert(kIs<bool, decltype(TriggerEvent::entered)>);
static_assert(kIs<int, decltype(TriggerEvent::seat)>);
static_assert(inOrder({offsetof(TriggerEvent, trigger), offsetof(TriggerEvent, thing), offsetof(TriggerEvent, entered),
                       offsetof(TriggerEvent, seat)}));
static_assert(kTakes<TriggerEvent, ThingId, ThingId, bool, int>);

static_assert(kIs<std::string, decltype(NamedMood::name)>);
static_assert(kIs<std::shared_ptr<const Mood>, decltype(NamedMood::mood)>);
static_assert(inOrder({offsetof(NamedMood, name), offsetof(NamedMood, mood)}));
static_assert(kTakes<NamedMood, std::string, std::shared_ptr<const Mood>>);

static_assert(kIs<World, decltype(World())>);
static_assert(kIs<World, decltype(World(a<const RigidWorldSettings&>()))>);
static_assert(kIs<World, decltype(World(a<RigidWorld&>()))>);
static_assert(kIs<RigidWorld&, decltype(a<World&>().physics())>);
static_assert(kIs<const RigidWorld&, decltype(a<const World&>().physics())>);
static_assert(kIs<Things&, decltype(a<World&>().things())>);
static_assert(kIs<const Things&, decltype(a<const World&>().things())>);
static_assert(kIs<Sea&, decltype(a<World&>().sea())>);
static_assert(kIs<const Sea&, decltype(a<const World&>().sea())>);
static_assert(kIs<BreakableThings&, decltype(a<World&>().breakables())>);
static_assert(kIs<const BreakableThings&, decltype(a<const World&>().breakables())>);
static_assert(kIs<Result<SceneId>, decltype(a<World&>().addScene(a<Level>()))>);
static_assert(kIs<Result<SceneId>, decltype(a<World&>().addScene(a<Level>(), a<Vec3>(), a<ThingOwner>()))>);
static_assert(kIs<Result<SceneId>, decltype(a<World&>().adoptScene(a<const Level&>()))>);
static_assert(
    kIs<Result<SceneId>, decltype(a<World&>().adoptScene(a<const Level&>(), a<std::span<const BodyId>>(), a<bool>()))>);
static_assert(kIs<void, decltype(a<World&>().removeScene(a<SceneId>()))>);
static_assert(kIs<std::span<const WorldScene>, decltype(a<const World&>().scenes())>);
static_assert(kIs<const WorldScene*, decltype(a<const World&>().scene(a<SceneId>()))>);
static_assert(
    kIs<Result<NavGeometry>, decltype(a<const World&>().navGeometry(a<const NavMeshSettings&>(), a<Workers&>()))>);
static_assert(kIs<void, decltype(a<World&>().watch(a<const Avatar*>()))>);
static_assert(kIs<void, decltype(a<World&>().watch(a<const Avatar*>(), a<int>()))>);
static_assert(kIs<void, decltype(a<World&>().setMood(a<NamedMood>()))>);
static_assert(kIs<const NamedMood&, decltype(a<const World&>().mood())>);
static_assert(kIs<const std::string&, decltype(a<const World&>().startingMood())>);
static_assert(kIs<void, decltype(a<World&>().showHidden(a<bool>()))>);
static_assert(kIs<bool, decltype(a<const World&>().showsHidden())>);
static_assert(kIs<Result<>, decltype(a<World&>().step())>);
static_assert(kIs<std::span<const TriggerEvent>, decltype(a<const World&>().triggerEvents())>);
static_assert(kIs<std::span<const ThingId>, decltype(a<const World&>().inside(a<ThingId>()))>);
static_assert(kIs<void, decltype(a<const World&>().hashState(a<StateHash&>()))>);

} // namespace kke::released
