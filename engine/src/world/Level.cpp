#include "world/solids/LevelRays.h"
#include "world/solids/LevelSolids.h"

#include <kke/scene/Placement.h>
#include <kke/scene/detail/GroundMesh.h>
#include <kke/world/Level.h>

#include <algorithm>
#include <chrono>
#include <map>
#include <optional>
#include <set>
#include <tuple>

namespace kke {
namespace {

/// A scene that was made in code has not been through the reader's checks.
Result<> checkCounts(const SceneFile& scene, const std::string& label) {
    for (const SceneObject& object : scene.objects) {
        const SceneGrid& grid = object.grid;
        if (grid.countX < 1 || grid.countZ < 1 || grid.countX > kMaxGridCells / grid.countZ) {
            return fail("{}: a grid of {} is {} by {}, and it must have from 1 to {} cells", label, object.asset,
                        grid.countX, grid.countZ, kMaxGridCells);
        }
    }
    if (const std::size_t count = scene.instanceCount(); count > kMaxSceneInstances) {
        return fail("{}: its objects make {} instances, and the limit is {}", label, count, kMaxSceneInstances);
    }
    return {};
}

/// The asset of each object. Objects that ask for the same thing share one request.
std::vector<Asset> loadAssets(const SceneFile& scene, AssetCatalog& catalog, Workers& workers,
                              const LoadProgress& progress) {
    std::vector<AssetRequest> requests;
    std::map<std::tuple<std::string_view, std::string_view, std::string_view>, std::size_t> requestOf;
    for (const SceneObject& object : scene.objects) {
        if (requestOf.try_emplace({object.asset, object.pack, object.texture}, requests.size()).second) {
            AssetRequest& request = requests.emplace_back(object.asset, scene.packs);
            request.texture = object.texture;
            if (!object.pack.empty()) {
                request.packs.insert(request.packs.begin(), object.pack);
            }
        }
    }
    const std::vector<Asset> loaded = catalog.loadAll(requests, workers, progress);
    std::vector<Asset> assets;
    assets.reserve(scene.objects.size());
    for (const SceneObject& object : scene.objects) {
        assets.push_back(loaded[requestOf.at({object.asset, object.pack, object.texture})]);
    }
    return assets;
}

std::vector<LevelInstance> place(const SceneFile& scene, const std::vector<Asset>& assets) {
    std::vector<LevelInstance> instances;
    instances.reserve(scene.instanceCount());
    for (std::size_t index = 0; index < scene.objects.size(); ++index) {
        const SceneObject& object = scene.objects[index];
        const Asset& asset = assets[index];
        for (const auto& [cell, matrix] : placeCells(object, *asset.model, scene.ground.surface())) {
            instances.push_back({.asset = object.asset,
                                 .model = asset.model,
                                 .origin = asset.origin,
                                 .matrix = matrix,
                                 .position = cell,
                                 .yaw = object.yaw,
                                 .bounds = asset.model->bounds.transformed(matrix),
                                 .object = index});
        }
    }
    return instances;
}

std::vector<std::string> namesFrom(std::span<const LevelInstance> instances, AssetOrigin origin) {
    std::set<std::string> names;
    for (const LevelInstance& instance : instances) {
        if (instance.origin == origin) {
            names.insert(instance.asset);
        }
    }
    return {names.begin(), names.end()};
}

Bounds boundsOf(const Ground& ground, std::span<const LevelInstance> instances) {
    Bounds bounds = groundBounds(ground);
    for (const LevelInstance& instance : instances) {
        bounds.include(instance.bounds);
    }
    return bounds;
}

} // namespace

LevelMeasurements::LevelMeasurements() : m_known(std::make_shared<solids::Known>()) {}

struct Level::State {
    SceneFile scene;
    std::vector<LevelInstance> instances;
    Bounds bounds;
    std::vector<std::string> missing;
    std::vector<Footprint> footprints;
    RayCaster rays = [](const Ray& /*ray*/) { return std::optional<RayHit>(); };
    std::optional<NavMesh> navMesh;
    float bakeSeconds = 0;
};

Result<Level> Level::load(SceneFile scene, AssetCatalog& catalog, Workers& workers, Log& log,
                          const LevelSettings& settings) {
    const std::string label = scene.path.empty() ? "The scene" : scene.path.string();
    KKE_TRY(checkCounts(scene, label));
    auto state = std::make_unique<State>(std::move(scene));
    state->instances = place(state->scene, loadAssets(state->scene, catalog, workers, settings.progress));
    state->bounds = boundsOf(state->scene.ground, state->instances);
    state->missing = namesFrom(state->instances, AssetOrigin::Missing);
    if (const std::size_t standIns = namesFrom(state->instances, AssetOrigin::StandIn).size(); standIns > 0) {
        log.info("{}: the kit stands in for {} of its assets", label, standIns);
    }
    if (!settings.collision) {
        return Level(std::move(state));
    }

    const solids::LevelSolids measured =
        solids::measureLevel(state->scene, state->instances, settings.navigation, workers,
                             settings.measurements != nullptr ? settings.measurements->m_known.get() : nullptr);
    for (const solids::PlacedSolid& placed : measured.placed) {
        if (placed.instance) {
            state->instances[*placed.instance].seeThrough = measured.of(placed).isSeeThrough();
        }
    }
    state->footprints = measured.footprints();
    auto rays = settings.rays ? solids::makeRayCaster(measured, workers) : state->rays;
    if (!rays) {
        return fail("{}: {}", label, rays.error().message);
    }
    state->rays = std::move(*rays);

    if (settings.bakeNavMesh && measured.walkedTriangleCount() > 0) {
        const auto start = std::chrono::steady_clock::now();
        auto navMesh = measured.navigation().and_then(
            [&](const NavGeometry& geometry) { return NavMesh::build(geometry, settings.navigation, workers); });
        state->bakeSeconds = std::chrono::duration<float>(std::chrono::steady_clock::now() - start).count();
        if (navMesh) {
            log.info("Navmesh: {} polygons in {:.0f} ms", navMesh->polygonCount(), state->bakeSeconds * 1000);
            state->navMesh = std::move(*navMesh);
        } else {
            log.warn("{}: {}", label, navMesh.error().message);
        }
    }
    return Level(std::move(state));
}

Level::Level(std::unique_ptr<State> state) : m_state(std::move(state)) {}
Level::Level(Level&&) noexcept = default;
Level& Level::operator=(Level&&) noexcept = default;
Level::~Level() = default;

const SceneFile& Level::scene() const {
    return m_state->scene;
}

std::span<const LevelInstance> Level::instances() const {
    return m_state->instances;
}

Bounds Level::bounds() const {
    return m_state->bounds;
}

std::size_t Level::standInCount() const {
    return std::ranges::count(m_state->instances, AssetOrigin::StandIn, &LevelInstance::origin);
}

std::span<const std::string> Level::missingAssets() const {
    return m_state->missing;
}

RayCaster Level::rayCaster() const {
    return m_state->rays;
}

TriangleMesh Level::solidTriangles() const {
    TriangleMesh triangles;
    for (const LevelInstance& instance : instances()) {
        triangles.append(collisionMesh(scene().objects[instance.object], *instance.model), instance.matrix);
    }
    return triangles;
}

std::span<const Footprint> Level::footprints() const {
    return m_state->footprints;
}

const NavMesh* Level::navMesh() const {
    return m_state->navMesh ? &*m_state->navMesh : nullptr;
}

float Level::navMeshBakeSeconds() const {
    return m_state->bakeSeconds;
}

} // namespace kke
