// Written by scripts/release/pin_headers.py. Never edit it.

#include "released/Pins.h"

#include <kke/scene/GameManifest.h>
#include <kke/scene/Ground.h>
#include <kke/scene/GroundHeights.h>
#include <kke/scene/Mood.h>
#include <kke/scene/Placement.h>
#include <kke/scene/SceneFile.h>

namespace kke::released {

// GameManifest.h
static_assert(kIs<int, decltype(HardwareRequirements::videoMemoryMegabytes)>);
static_assert(kIs<std::string, decltype(HardwareRequirements::vulkanVersion)>);
static_assert(kIs<std::vector<std::string>, decltype(HardwareRequirements::deviceFeatures)>);
static_assert(inOrder({offsetof(HardwareRequirements, videoMemoryMegabytes),
                       offsetof(HardwareRequirements, vulkanVersion), offsetof(HardwareRequirements, deviceFeatures)}));
static_assert(kTakes<HardwareRequirements, int, std::string, std::vector<std::string>>);

static_assert(kIs<std::string, decltype(GameManifest::id)>);
static_assert(kIs<std::string, decltype(GameManifest::title)>);
static_assert(kIs<std::string, decltype(GameManifest::description)>);
static_assert(kIs<std::string, decltype(GameManifest::icon)>);
static_assert(kIs<std::string, decltype(GameManifest::banner)>);
static_assert(kIs<std::string, decltype(GameManifest::version)>);
static_assert(kIs<std::string, decltype(GameManifest::engineVersion)>);
static_assert(kIs<std::vector<std::string>, decltype(GameManifest::tags)>);
static_assert(kIs<std::vector<std::string>, decltype(GameManifest::modules)>);
static_assert(kIs<std::vector<std::string>, decltype(GameManifest::assets)>);
static_assert(kIs<std::optional<HardwareRequirements>, decltype(GameManifest::minimum)>);
static_assert(kIs<std::optional<HardwareRequirements>, decltype(GameManifest::recommended)>);
static_assert(kIs<std::string, decltype(GameManifest::requirementNotes)>);
static_assert(kIs<int, decltype(GameManifest::seats)>);
static_assert(kIs<bool, decltype(GameManifest::online)>);
static_assert(inOrder({offsetof(GameManifest, id), offsetof(GameManifest, title), offsetof(GameManifest, description),
                       offsetof(GameManifest, icon), offsetof(GameManifest, banner), offsetof(GameManifest, version),
                       offsetof(GameManifest, engineVersion), offsetof(GameManifest, tags),
                       offsetof(GameManifest, modules), offsetof(GameManifest, assets), offsetof(GameManifest, minimum),
                       offsetof(GameManifest, recommended), offsetof(GameManifest, requirementNotes),
                       offsetof(GameManifest, seats), offsetof(GameManifest, online)}));
static_assert(kTakes<GameManifest, std::string, std::string, std::string, std::string, std::string, std::string,
                     std::string, std::vector<std::string>, std::vector<std::string>, std::vector<std::string>,
                     std::optional<HardwareRequirements>, std::optional<HardwareRequirements>, std::string, int, bool>);
static_assert(kIs<std::string, decltype(a<const GameManifest&>().name())>);
static_assert(kIs<Result<GameManifest>, decltype(GameManifest::load(a<const Path&>(), a<Log&>()))>);
static_assert(kIs<Result<GameManifest>, decltype(GameManifest::read(a<const DataFile&>(), a<Log&>()))>);

// Ground.h
static_assert(countsUp({GroundPaintKind::Trail, GroundPaintKind::Mud, GroundPaintKind::Straw,
                        GroundPaintKind::Flowers}));

static_assert(kIs<GroundPaintKind, decltype(GroundPaint::kind)>);
static_assert(kIs<std::vector<Vec2>, decltype(GroundPaint::points)>);
static_assert(kIs<float, decltype(GroundPaint::width)>);
static_assert(kIs<Value, decltype(GroundPaint::unknownKeys)>);
static_assert(inOrder({offsetof(GroundPaint, kind), offsetof(GroundPaint, points), offsetof(GroundPaint, width),
                       offsetof(GroundPaint, unknownKeys)}));
static_assert(kTakes<GroundPaint, GroundPaintKind, std::vector<Vec2>, float, Value>);

static_assert(kIs<Vec2, decltype(Ground::size)>);
static_assert(kIs<Vec3, decltype(Ground::color)>);
static_assert(kIs<float, decltype(Ground::cover)>);
static_assert(kIs<std::vector<GroundPaint>, decltype(Ground::paint)>);
static_assert(kIs<GroundHeights, decltype(Ground::heights)>);
static_assert(inOrder({offsetof(Ground, size), offsetof(Ground, color), offsetof(Ground, cover),
                       offsetof(Ground, paint), offsetof(Ground, heights)}));
static_assert(kTakes<Ground, Vec2, Vec3, float, std::vector<GroundPaint>, GroundHeights>);
static_assert(kIs<bool, decltype(a<const Ground&>().exists())>);
static_assert(kIs<const GroundHeights&, decltype(a<const Ground&>().surface())>);

// GroundHeights.h
static_assert(countsUp({SculptMode::Raise, SculptMode::Smooth, SculptMode::Flatten}));

static_assert(kIs<SculptMode, decltype(SculptDab::mode)>);
static_assert(kIs<Vec2, decltype(SculptDab::center)>);
static_assert(kIs<float, decltype(SculptDab::radius)>);
static_assert(kIs<float, decltype(SculptDab::amount)>);
static_assert(kIs<float, decltype(SculptDab::level)>);
static_assert(inOrder({offsetof(SculptDab, mode), offsetof(SculptDab, center), offsetof(SculptDab, radius),
                       offsetof(SculptDab, amount), offsetof(SculptDab, level)}));
static_assert(kTakes<SculptDab, SculptMode, Vec2, float, float, float>);

static_assert(kExists<decltype(GroundHeights::kTileSide)>);
static_assert(kExists<decltype(GroundHeights::kHighest)>);
static_assert(kExists<decltype(GroundHeights::kFarthest)>);
static_assert(kExists<decltype(GroundHeights::kMinSpacing)>);
static_assert(kExists<decltype(GroundHeights::kMaxSpacing)>);
static_assert(kExists<decltype(GroundHeights::kMaxTiles)>);
static_assert(kExists<GroundHeights::Tile>);
static_assert(kExists<GroundHeights::TilePlace>);
static_assert(kExists<GroundHeights::Tiles>);
static_assert(kIs<GroundHeights, decltype(GroundHeights())>);
static_assert(kIs<GroundHeights, decltype(GroundHeights(a<float>()))>);
static_assert(kIs<float, decltype(a<const GroundHeights&>().spacing())>);
static_assert(kIs<bool, decltype(a<const GroundHeights&>().flat())>);
static_assert(kIs<const GroundHeights::Tiles&, decltype(a<const GroundHeights&>().tiles())>);
static_assert(
    kIs<void, decltype(a<GroundHeights&>().setTile(a<GroundHeights::TilePlace>(), a<const GroundHeights::Tile&>()))>);
static_assert(kIs<bool, decltype(a<const GroundHeights&>().reaches(a<GroundHeights::TilePlace>()))>);
static_assert(kIs<float, decltype(a<const GroundHeights&>().atPoint(a<glm::ivec2>()))>);
static_assert(kIs<float, decltype(a<const GroundHeights&>().at(a<Vec2>()))>);
static_assert(kIs<Vec3, decltype(a<const GroundHeights&>().normalAt(a<Vec2>()))>);
static_assert(kIs<Vec3, decltype(a<const GroundHeights&>().above(a<Vec3>()))>);
static_assert(kIs<Bounds, decltype(a<const GroundHeights&>().boundsOver(a<Vec2>(), a<Vec2>()))>);
static_assert(kIs<std::optional<RayHit>, decltype(a<const GroundHeights&>().cast(a<const Ray&>()))>);
static_assert(kIs<void, decltype(a<GroundHeights&>().sculpt(a<const SculptDab&>()))>);
static_assert(kIs<std::vector<Bounds>, decltype(a<const GroundHeights&>().differencesFrom(a<const GroundHeights&>()))>);
static_assert(kIs<bool, decltype(a<const GroundHeights&>().operator==(a<const GroundHeights&>()))>);

// Mood.h
static_assert(kIs<std::shared_ptr<const HdrImage>, decltype(MoodSky::image)>);
static_assert(kIs<float, decltype(MoodSky::yaw)>);
static_assert(kIs<float, decltype(MoodSky::intensity)>);
static_assert(kIs<Vec3, decltype(MoodSky::zenith)>);
static_assert(kIs<Vec3, decltype(MoodSky::horizon)>);
static_assert(kIs<Vec3, decltype(MoodSky::ground)>);
static_assert(kIs<float, decltype(MoodSky::horizonFalloff)>);
static_assert(kIs<Vec3, decltype(MoodSky::sunColor)>);
static_assert(kIs<float, decltype(MoodSky::sunSize)>);
static_assert(kIs<float, decltype(MoodSky::sunDisc)>);
static_assert(kIs<float, decltype(MoodSky::sunGlow)>);
static_assert(kIs<float, decltype(MoodSky::clouds)>);
static_assert(kIs<float, decltype(MoodSky::stars)>);
static_assert(kIs<float, decltype(MoodSky::ambientStrength)>);
static_assert(kIs<float, decltype(MoodSky::ambientSaturation)>);
static_assert(kIs<bool, decltype(MoodSky::lightsScene)>);
static_assert(inOrder({offsetof(MoodSky, image), offsetof(MoodSky, yaw), offsetof(MoodSky, intensity),
                       offsetof(MoodSky, zenith), offsetof(MoodSky, horizon), offsetof(MoodSky, ground),
                       offsetof(MoodSky, horizonFalloff), offsetof(MoodSky, sunColor), offsetof(MoodSky, sunSize),
                       offsetof(MoodSky, sunDisc), offsetof(MoodSky, sunGlow), offsetof(MoodSky, clouds),
                       offsetof(MoodSky, stars), offsetof(MoodSky, ambientStrength),
                       offsetof(MoodSky, ambientSaturation), offsetof(MoodSky, lightsScene)}));
static_assert(kTakes<MoodSky, std::shared_ptr<const HdrImage>, float, float, Vec3, Vec3, Vec3, float, Vec3, float,
                     float, float, float, float, float, float, bool>);

static_assert(kIs<float, decltype(MoodSun::azimuth)>);
static_assert(kIs<float, decltype(MoodSun::elevation)>);
static_assert(kIs<Vec3, decltype(MoodSun::color)>);
static_assert(kIs<float, decltype(MoodSun::intensity)>);
static_assert(inOrder({offsetof(MoodSun, azimuth), offsetof(MoodSun, elevation), offsetof(MoodSun, color),
                       offsetof(MoodSun, intensity)}));
static_assert(kTakes<MoodSun, float, float, Vec3, float>);
static_assert(kIs<Vec3, decltype(a<const MoodSun&>().toward())>);

static_assert(kIs<Vec3, decltype(MoodFill::color)>);
static_assert(kIs<float, decltype(MoodFill::intensity)>);
static_assert(inOrder({offsetof(MoodFill, color), offsetof(MoodFill, intensity)}));
static_assert(kTakes<MoodFill, Vec3, float>);

static_assert(kIs<float, decltype(MoodFog::density)>);
static_assert(kIs<float, decltype(MoodFog::heightFalloff)>);
static_assert(kIs<float, decltype(MoodFog::height)>);
static_assert(kIs<float, decltype(MoodFog::maxOpacity)>);
static_assert(kIs<float, decltype(MoodFog::sunScatter)>);
static_assert(kIs<std::optional<Vec3>, decltype(MoodFog::color)>);
static_assert(inOrder({offsetof(MoodFog, density), offsetof(MoodFog, heightFalloff), offsetof(MoodFog, height),
                       offsetof(MoodFog, maxOpacity), offsetof(MoodFog, sunScatter), offsetof(MoodFog, color)}));
static_assert(kTakes<MoodFog, float, float, float, float, float, std::optional<Vec3>>);

static_assert(kIs<Vec3, decltype(MoodLook::slope)>);
static_assert(kIs<Vec3, decltype(MoodLook::offset)>);
static_assert(kIs<Vec3, decltype(MoodLook::power)>);
static_assert(kIs<float, decltype(MoodLook::saturation)>);
static_assert(inOrder({offsetof(MoodLook, slope), offsetof(MoodLook, offset), offsetof(MoodLook, power),
                       offsetof(MoodLook, saturation)}));
static_assert(kTakes<MoodLook, Vec3, Vec3, Vec3, float>);

static_assert(kIs<std::string, decltype(Mood::title)>);
static_assert(kIs<std::string, decltype(Mood::description)>);
static_assert(kIs<Path, decltype(Mood::path)>);
static_assert(kIs<std::optional<MoodSky>, decltype(Mood::sky)>);
static_assert(kIs<MoodSun, decltype(Mood::sun)>);
static_assert(kIs<MoodFill, decltype(Mood::fill)>);
static_assert(kIs<std::optional<MoodFog>, decltype(Mood::fog)>);
static_assert(kIs<MoodLook, decltype(Mood::look)>);
static_assert(kIs<float, decltype(Mood::exposure)>);
static_assert(kIs<float, decltype(Mood::wind)>);
static_assert(kIs<Vec3, decltype(Mood::ambient)>);
static_assert(kIs<std::string, decltype(Mood::ambience)>);
static_assert(inOrder({offsetof(Mood, title), offsetof(Mood, description), offsetof(Mood, path), offsetof(Mood, sky),
                       offsetof(Mood, sun), offsetof(Mood, fill), offsetof(Mood, fog), offsetof(Mood, look),
                       offsetof(Mood, exposure), offsetof(Mood, wind), offsetof(Mood, ambient),
                       offsetof(Mood, ambience)}));
static_assert(kTakes<Mood, std::string, std::string, Path, std::optional<MoodSky>, MoodSun, MoodFill,
                     std::optional<MoodFog>, MoodLook, float, float, Vec3, std::string>);
static_assert(kIs<Result<Mood>, decltype(Mood::load(a<const Path&>(), a<Log&>()))>);
static_assert(kIs<Result<Mood>, decltype(Mood::read(a<const DataFile&>(), a<Log&>()))>);
static_assert(kIs<std::vector<std::string>, decltype(Mood::builtInNames())>);
static_assert(kIs<void, decltype(a<Mood&>().applySceneLighting(a<const SceneFile&>()))>);

// Placement.h
static_assert(kIs<std::vector<Vec3>, decltype(cellPositions(a<const SceneObject&>()))>);
static_assert(kIs<Vec3, decltype(anchorOf(a<const SceneObject&>(), a<const Bounds&>()))>);
static_assert(kIs<bool, decltype(isNamed(a<const SceneObject&>()))>);
static_assert(kIs<Mat4, decltype(placementMatrix(a<const SceneObject&>(), a<Vec3>(), a<const Bounds&>()))>);

static_assert(kIs<Vec3, decltype(PlacedCell::position)>);
static_assert(kIs<Mat4, decltype(PlacedCell::matrix)>);
static_assert(inOrder({offsetof(PlacedCell, position), offsetof(PlacedCell, matrix)}));
static_assert(kTakes<PlacedCell, Vec3, Mat4>);
static_assert(kIs<std::vector<PlacedCell>,
                  decltype(placeCells(a<const SceneObject&>(), a<const Model&>(), a<const GroundHeights&>()))>);
static_assert(kIs<Transform, decltype(rigidPlacement(a<const SceneObject&>(), a<const PlacedCell&>()))>);
static_assert(kIs<Bounds, decltype(collisionBox(a<const SceneObject&>(), a<const Model&>()))>);
static_assert(kIs<TriangleMesh, decltype(collisionMesh(a<const SceneObject&>(), a<const Model&>()))>);
static_assert(kIs<TriangleMesh, decltype(rigidTriangles(a<const Model&>()))>);

// SceneFile.h
static_assert(kExists<decltype(kMaxGridCells)>);
static_assert(kExists<decltype(kMaxSceneInstances)>);
static_assert(kExists<decltype(kMaxInHerd)>);
static_assert(countsUp({Collision::Mesh, Collision::Box, Collision::None}));
static_assert(countsUp({SceneBreakable::Wood, SceneBreakable::Stone, SceneBreakable::Glass, SceneBreakable::Ceramic,
                        SceneBreakable::Metal}));

static_assert(kIs<int, decltype(SceneGrid::countX)>);
static_assert(kIs<int, decltype(SceneGrid::countZ)>);
static_assert(kIs<Vec2, decltype(SceneGrid::step)>);
static_assert(kIs<Value, decltype(SceneGrid::unknownKeys)>);
static_assert(inOrder({offsetof(SceneGrid, countX), offsetof(SceneGrid, countZ), offsetof(SceneGrid, step),
                       offsetof(SceneGrid, unknownKeys)}));
static_assert(kTakes<SceneGrid, int, int, Vec2, Value>);

static_assert(kIs<std::string, decltype(SceneObject::asset)>);
static_assert(kIs<Vec3, decltype(SceneObject::position)>);
static_assert(kIs<float, decltype(SceneObject::yaw)>);
static_assert(kIs<Vec3, decltype(SceneObject::scale)>);
static_assert(kIs<Collision, decltype(SceneObject::collision)>);
static_assert(kIs<bool, decltype(SceneObject::pivot)>);
static_assert(kIs<SceneGrid, decltype(SceneObject::grid)>);
static_assert(kIs<std::string, decltype(SceneObject::pack)>);
static_assert(kIs<std::string, decltype(SceneObject::texture)>);
static_assert(kIs<std::optional<SceneBreakable>, decltype(SceneObject::breakable)>);
static_assert(kIs<std::uint32_t, decltype(SceneObject::fractureSeed)>);
static_assert(kIs<std::string, decltype(SceneObject::name)>);
static_assert(kIs<std::vector<std::string>, decltype(SceneObject::tags)>);
static_assert(kIs<Value, decltype(SceneObject::graph)>);
static_assert(kIs<Value, decltype(SceneObject::unknownKeys)>);
static_assert(inOrder({offsetof(SceneObject, asset), offsetof(SceneObject, position), offsetof(SceneObject, yaw),
                       offsetof(SceneObject, scale), offsetof(SceneObject, collision), offsetof(SceneObject, pivot),
                       offsetof(SceneObject, grid), offsetof(SceneObject, pack), offsetof(SceneObject, texture),
                       offsetof(SceneObject, breakable), offsetof(SceneObject, fractureSeed),
                       offsetof(SceneObject, name), offsetof(SceneObject, tags), offsetof(SceneObject, graph),
                       offsetof(SceneObject, unknownKeys)}));
static_assert(
    kTakes<SceneObject, std::string, Vec3, float, Vec3, Collision, bool, SceneGrid, std::string, std::string,
           std::optional<SceneBreakable>, std::uint32_t, std::string, std::vector<std::string>, Value, Value>);
static_assert(countsUp({SpawnYaw::ZeroFacesPlusZ, SpawnYaw::ZeroFacesMinusZ}));

static_assert(kIs<Vec3, decltype(SceneSpawn::position)>);
static_assert(kIs<float, decltype(SceneSpawn::yaw)>);
static_assert(kIs<std::optional<Vec2>, decltype(SceneSpawn::facing)>);
static_assert(kIs<Value, decltype(SceneSpawn::unknownKeys)>);
static_assert(inOrder({offsetof(SceneSpawn, position), offsetof(SceneSpawn, yaw), offsetof(SceneSpawn, facing),
                       offsetof(SceneSpawn, unknownKeys)}));
static_assert(kTakes<SceneSpawn, Vec3, float, std::optional<Vec2>, Value>);
static_assert(kIs<float, decltype(a<const SceneSpawn&>().heading())>);
static_assert(kIs<float, decltype(a<const SceneSpawn&>().heading(a<SpawnYaw>()))>);

static_assert(kIs<Vec3, decltype(SceneSun::direction)>);
static_assert(kIs<Vec3, decltype(SceneSun::color)>);
static_assert(kIs<float, decltype(SceneSun::intensity)>);
static_assert(kIs<Value, decltype(SceneSun::unknownKeys)>);
static_assert(inOrder({offsetof(SceneSun, direction), offsetof(SceneSun, color), offsetof(SceneSun, intensity),
                       offsetof(SceneSun, unknownKeys)}));
static_assert(kTakes<SceneSun, Vec3, Vec3, float, Value>);

static_assert(kIs<Vec3, decltype(SceneLight::position)>);
static_assert(kIs<Vec3, decltype(SceneLight::color)>);
static_assert(kIs<float, decltype(SceneLight::intensity)>);
static_assert(kIs<Value, decltype(SceneLight::unknownKeys)>);
static_assert(inOrder({offsetof(SceneLight, position), offsetof(SceneLight, color), offsetof(SceneLight, intensity),
                       offsetof(SceneLight, unknownKeys)}));
static_assert(kTakes<SceneLight, Vec3, Vec3, float, Value>);

static_assert(kIs<std::string, decltype(SceneHerd::species)>);
static_assert(kIs<int, decltype(SceneHerd::count)>);
static_assert(kIs<Vec3, decltype(SceneHerd::position)>);
static_assert(kIs<float, decltype(SceneHerd::radius)>);
static_assert(kIs<Value, decltype(SceneHerd::unknownKeys)>);
static_assert(inOrder({offsetof(SceneHerd, species), offsetof(SceneHerd, count), offsetof(SceneHerd, position),
                       offsetof(SceneHerd, radius), offsetof(SceneHerd, unknownKeys)}));
static_assert(kTakes<SceneHerd, std::string, int, Vec3, float, Value>);

static_assert(kIs<std::string, decltype(ScenePlace::kind)>);
static_assert(kIs<Vec3, decltype(ScenePlace::position)>);
static_assert(kIs<float, decltype(ScenePlace::radius)>);
static_assert(kIs<Value, decltype(ScenePlace::unknownKeys)>);
static_assert(inOrder({offsetof(ScenePlace, kind), offsetof(ScenePlace, position), offsetof(ScenePlace, radius),
                       offsetof(ScenePlace, unknownKeys)}));
static_assert(kTakes<ScenePlace, std::string, Vec3, float, Value>);

static_assert(kIs<Path, decltype(SceneFile::path)>);
static_assert(kIs<Syntax, decltype(SceneFile::syntax)>);
static_assert(kIs<std::string, decltype(SceneFile::name)>);
static_assert(kIs<std::string, decltype(SceneFile::description)>);
static_assert(kIs<std::vector<std::string>, decltype(SceneFile::packs)>);
static_assert(kIs<SceneSpawn, decltype(SceneFile::spawn)>);
static_assert(kIs<Ground, decltype(SceneFile::ground)>);
static_assert(kIs<std::uint32_t, decltype(SceneFile::worldSeed)>);
static_assert(kIs<std::string, decltype(SceneFile::mood)>);
static_assert(kIs<std::optional<SceneSun>, decltype(SceneFile::sun)>);
static_assert(kIs<std::optional<Vec3>, decltype(SceneFile::ambient)>);
static_assert(kIs<std::vector<SceneLight>, decltype(SceneFile::lights)>);
static_assert(kIs<std::vector<SceneHerd>, decltype(SceneFile::herds)>);
static_assert(kIs<std::vector<ScenePlace>, decltype(SceneFile::places)>);
static_assert(kIs<Value, decltype(SceneFile::graph)>);
static_assert(kIs<Value, decltype(SceneFile::recipes)>);
static_assert(kIs<std::vector<SceneObject>, decltype(SceneFile::objects)>);
static_assert(kIs<Value, decltype(SceneFile::unknownKeys)>);
static_assert(kIs<Value, decltype(SceneFile::unknownGroundKeys)>);
static_assert(kIs<Value, decltype(SceneFile::unknownHeightKeys)>);
static_assert(inOrder({offsetof(SceneFile, path),
                       offsetof(SceneFile, syntax),
                       offsetof(SceneFile, name),
                       offsetof(SceneFile, description),
                       offsetof(SceneFile, packs),
                       offsetof(SceneFile, spawn),
                       offsetof(SceneFile, ground),
                       offsetof(SceneFile, worldSeed),
                       offsetof(SceneFile, mood),
                       offsetof(SceneFile, sun),
                       offsetof(SceneFile, ambient),
                       offsetof(SceneFile, lights),
                       offsetof(SceneFile, herds),
                       offsetof(SceneFile, places),
                       offsetof(SceneFile, graph),
                       offsetof(SceneFile, recipes),
                       offsetof(SceneFile, objects),
                       offsetof(SceneFile, unknownKeys),
                       offsetof(SceneFile, unknownGroundKeys),
                       offsetof(SceneFile, unknownHeightKeys)}));
static_assert(kTakes<SceneFile, Path, Syntax, std::string, std::string, std::vector<std::string>, SceneSpawn, Ground,
                     std::uint32_t, std::string, std::optional<SceneSun>, std::optional<Vec3>, std::vector<SceneLight>,
                     std::vector<SceneHerd>, std::vector<ScenePlace>, Value, Value, std::vector<SceneObject>, Value,
                     Value, Value>);
static_assert(kIs<Result<SceneFile>, decltype(SceneFile::load(a<const Path&>(), a<Log&>()))>);
static_assert(kIs<Result<SceneFile>, decltype(SceneFile::read(a<const DataFile&>(), a<Log&>()))>);
static_assert(kIs<std::string, decltype(a<const SceneFile&>().text())>);
static_assert(kIs<Result<>, decltype(a<const SceneFile&>().check())>);
static_assert(kIs<Result<>, decltype(a<const SceneFile&>().save(a<const Path&>()))>);
static_assert(kIs<std::size_t, decltype(a<const SceneFile&>().instanceCount())>);

} // namespace kke::released
