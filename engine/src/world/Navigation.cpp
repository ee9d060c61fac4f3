#include "world/creatures/BakeBudget.h"

#include <kke/core/Geometry.h>
#include <kke/world/Navigation.h>
#include <kke/world/World.h>

#include <algorithm>
#include <map>

namespace kke {
namespace {

constexpr int kTicksBetweenBakes = kTicksPerSecond / 2;
constexpr int kBakeEffort = 8;            // Mending the tiles under changed obstacles counts as 1.
constexpr int kMaxEffortInATick = 64;     // For queries.
constexpr float kFarthestObstacle = 1e5f; // m
constexpr Vec3 kGroundReach{50};          // m

struct Obstacle {
    NavObstacle shape;
    NavObstacleId inMesh;
};

} // namespace

struct Navigation::State {
    World& world;
    Workers& workers;
    Log& log;
    Listener listener;
    bool borrows = false;
    NavMesh* mesh = nullptr;

    std::unique_ptr<NavMesh> own;
    std::optional<NavQuery> query;
    std::optional<NavMeshSettings> chosen;
    bool follows = true;
    std::optional<std::uint64_t> bakedFrom; ///< The version of the static bodies.
    std::uint32_t generation = 0;
    int sinceBake = kTicksBetweenBakes; ///< Ticks.
    int effort = 0;                     ///< In this tick.
    bool needsMending = false;
    bool shown = false;

    std::map<NavObstacleId, Obstacle> obstacles;
    NavObstacleId lastObstacle;
    std::map<ThingId, NavObstacleId> cuts; ///< Of a borrowed mesh.

    [[nodiscard]] bool isStale() const { return follows && bakedFrom != world.physics().staticVersion(); }

    void noteBake() {
        bakedFrom = world.physics().staticVersion();
        sinceBake = 0;
        effort += kBakeEffort;
    }

    void install(std::unique_ptr<NavMesh> fresh) {
        if (!fresh && !own) {
            return;
        }
        listener(fresh.get());
        query = fresh ? std::optional<NavQuery>(std::in_place, *fresh) : std::nullopt;
        own = std::move(fresh);
        mesh = own.get();
        ++generation;
    }

    /// With no settings it chooses its own. False when the world has nothing that stands still.
    Result<bool> bake(const std::optional<NavMeshSettings>& wanted) {
        const auto geometry = world.navGeometry(wanted.value_or(NavMeshSettings()), workers);
        KKE_TRY(geometry);
        if (geometry->triangles.indices.empty()) {
            return false;
        }
        const NavMeshSettings settings = wanted.value_or(fauna::settingsThatSuit(*geometry));
        KKE_TRY(fauna::checkBakeSize(*geometry, settings));
        auto baked = NavMesh::build(*geometry, settings, workers);
        KKE_TRY(baked);
        std::map<NavObstacleId, Obstacle> placed = obstacles;
        for (auto& [id, obstacle] : placed) {
            obstacle.inMesh = baked->addObstacle(obstacle.shape).value_or(NavObstacleId());
        }
        KKE_TRY(baked->update(workers));
        obstacles = std::move(placed);
        install(std::make_unique<NavMesh>(std::move(*baked)));
        return true;
    }

    /// Nothing for a thing that moves, or that is low enough to be floor.
    [[nodiscard]] std::optional<NavObstacle> cutFor(ThingId id) const {
        const Things& things = world.things();
        const auto body = things.owner(id) != kOwnedByGame ? world.physics().body(things.body(id)) : std::nullopt;
        if (!body || body->motion != Motion::Static) {
            return std::nullopt;
        }
        const TriangleMesh solid = things.collisionTriangles(id);
        const Bounds bounds = solid.bounds();
        const NavPoint ground = query->nearestPoint({bounds.center().x, bounds.min.y, bounds.center().z}, kGroundReach);
        if (bounds.empty() || !ground || bounds.max.y <= ground.position.y + mesh->settings().agentMaxClimb) {
            return std::nullopt;
        }
        std::vector<Vec2> points(solid.positions.size());
        std::ranges::transform(solid.positions, points.begin(), onGround);
        return NavObstacle{convexHull(std::move(points)), bounds.min.y, bounds.max.y};
    }

    void cutOutStatics() {
        std::map<ThingId, NavObstacleId> standing;
        for (const ThingId id : world.things().all()) {
            if (const auto cut = cutFor(id)) {
                const auto known = cuts.find(id);
                if (known != cuts.end() && mesh->moveObstacle(known->second, *cut)) {
                    standing.insert(cuts.extract(known));
                } else if (const auto added = mesh->addObstacle(*cut)) {
                    standing.emplace(id, *added);
                }
            }
        }
        for (const auto& [id, cut] : std::exchange(cuts, std::move(standing))) {
            mesh->removeObstacle(cut);
        }
        needsMending = true;
    }

    void catchUp() {
        noteBake();
        if (borrows) {
            if (mesh != nullptr) {
                cutOutStatics();
            }
        } else if (const Result<bool> baked = bake(chosen); !baked.value_or(false)) {
            install(nullptr);
            if (!baked) {
                log.warn("Creatures will walk through walls: {}", baked.error().message);
            }
        }
    }

    void mend() {
        if (std::exchange(needsMending, false) && mesh != nullptr) {
            ++effort;
            if (const Result<> mended = mesh->update(workers); !mended) {
                log.warn("{}", mended.error().message);
            }
        }
    }
};

Navigation::Navigation(World& world, Workers& workers, Log& log, Listener listener)
    : m_state(std::make_unique<State>(world, workers, log, std::move(listener))) {}

Navigation::Navigation(World& world, Workers& workers, Log& log, NavMesh* borrowed)
    : m_state(std::make_unique<State>(world, workers, log, Listener(), true, borrowed)) {
    if (borrowed != nullptr) {
        m_state->query.emplace(*borrowed);
    }
}

Navigation::~Navigation() = default;

Result<> Navigation::build(const NavMeshSettings& settings, bool follows) {
    State& state = *m_state;
    if (!state.borrows) {
        const Result<bool> baked = state.bake(settings);
        KKE_TRY(baked);
        if (!*baked) {
            return fail("there is nothing to walk on: load a scene, or make a static box for a floor");
        }
        state.noteBake();
    } else if (state.mesh != nullptr) {
        state.catchUp();
        state.mend();
    } else {
        return fail("this game's level has nothing to walk on");
    }
    state.chosen = settings;
    state.follows = follows;
    return {};
}

void Navigation::reset() {
    m_state->chosen.reset();
    m_state->bakedFrom.reset();
    m_state->follows = true;
}

Result<NavQuery*> Navigation::query() {
    State& state = *m_state;
    if ((state.isStale() || state.needsMending) && state.effort >= kMaxEffortInATick) {
        return fail("the navmesh has been baked too often in one tick; make all the changes first, and then ask");
    }
    if (state.isStale()) {
        state.catchUp();
    }
    state.mend();
    return state.query ? &*state.query : nullptr;
}

void Navigation::dropIfStale() {
    if (!m_state->borrows && m_state->isStale()) {
        m_state->install(nullptr);
    }
}

Result<NavObstacleId> Navigation::addObstacle(const NavObstacle& obstacle) {
    const auto inReach = [](Vec2 pair) {
        return glm::all(glm::lessThanEqual(glm::abs(pair), Vec2(kFarthestObstacle)));
    };
    if (obstacle.footprint.empty() || !std::ranges::all_of(obstacle.footprint, inReach) ||
        !inReach({obstacle.minY, obstacle.maxY}) || obstacle.maxY < obstacle.minY) {
        return fail("an obstacle needs a footprint, a top above its foot, and a place within 100 km of the origin");
    }
    State& state = *m_state;
    const auto inMesh = state.mesh != nullptr ? state.mesh->addObstacle(obstacle) : NavObstacleId();
    KKE_TRY(inMesh);
    ++state.lastObstacle.value;
    state.obstacles.emplace(state.lastObstacle, Obstacle{obstacle, *inMesh});
    state.needsMending = true;
    return state.lastObstacle;
}

void Navigation::removeObstacle(NavObstacleId id) {
    if (const auto removed = m_state->obstacles.extract(id); removed && m_state->mesh != nullptr) {
        m_state->mesh->removeObstacle(removed.mapped().inMesh);
        m_state->needsMending = true;
    }
}

void Navigation::show(bool shown) {
    m_state->shown = shown;
}

bool Navigation::isShown() const {
    return m_state->shown;
}

void Navigation::tick(bool walks) {
    State& state = *m_state;
    state.sinceBake = std::min(state.sinceBake + 1, kTicksBetweenBakes);
    if (walks || state.shown) {
        if (state.isStale() && (state.mesh == nullptr || state.sinceBake == kTicksBetweenBakes)) {
            state.catchUp();
        }
        state.mend();
    }
    state.effort = 0;
}

const NavMesh* Navigation::mesh() const {
    return m_state->mesh;
}

std::uint64_t Navigation::version() const {
    return std::uint64_t{m_state->generation} << 32 | (m_state->mesh != nullptr ? m_state->mesh->version() : 0);
}

void Navigation::hashState(StateHash& hash) const {
    const State& state = *m_state;
    hash.add(version());
    hash.add(state.mesh != nullptr ? state.mesh->polygonCount() : 0);
    hash.add(std::array{state.follows, state.shown, state.needsMending, state.isStale()});
    hash.add(state.sinceBake);
    for (const auto& [id, obstacle] : state.obstacles) {
        hash.add(id);
        hash.addBytes(std::as_bytes(std::span(obstacle.shape.footprint)));
    }
}

} // namespace kke
