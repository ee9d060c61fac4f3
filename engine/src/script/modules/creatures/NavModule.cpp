#include "script/modules/creatures/Cast.h"

#include <kke/core/Random.h>
#include <kke/script/detail/CreaturesModule.h>

#include <algorithm>

namespace kke::script {
namespace {

constexpr float kWidestObstacle = 200; // m
constexpr float kOnTheMesh = 0.75f;    // m across, from a point that counts as on it: by a wall, say.
constexpr float kOnTheFloor = 2;       // m up or down.
constexpr int kCylinderSides = 16;

NavObstacle obstacleFrom(const ScriptValue& options) {
    const Vec3 position = pointFrom(options["pos"]);
    if (options["radius"].given()) {
        if (options["size"].given()) {
            throw ScriptError("give a size for a box or a radius for a cylinder, and not both");
        }
        const float half = options["height"].number(2) / 2;
        NavObstacle cylinder{.minY = position.y - half, .maxY = position.y + half};
        for (int side = 0; side < kCylinderSides; ++side) {
            const Vec3 outward = directionFromYaw(static_cast<float>(side) * 360 / kCylinderSides);
            cylinder.footprint.push_back(onGround(position + outward * options["radius"].number()));
        }
        return cylinder;
    }
    const Vec3 size = options["size"].vec({1, options["height"].number(1), 1});
    if (glm::any(glm::lessThan(size, Vec3(0))) || glm::any(glm::greaterThan(size, Vec3(kWidestObstacle)))) {
        throw ScriptError("each side of size must be 0 to {} m", kWidestObstacle);
    }
    return NavObstacle::fromBox({size / -2.0f, size / 2.0f},
                                Transform{position, rotationFromYaw(wrapDegrees(options["yaw"].number(0)))}.matrix());
}

ScriptValue pointOrNil(NavPoint point) {
    return point ? ScriptValue(point.position) : ScriptValue();
}

ScriptValue findPath(NavQuery& query, ScriptArguments in) {
    const Vec3 goal = pointFrom(in[1]);
    const NavPath path = query.findPath(query.nearestPoint(pointFrom(in[0])), query.nearestPoint(goal));
    if (path.corners.empty()) {
        return {};
    }
    const bool partial = path.partial || glm::distance(onGround(path.corners.back()), onGround(goal)) > kOnTheMesh;
    return ScriptValue::several({ScriptValue::table({path.corners.begin(), path.corners.end()}), partial});
}

ScriptValue isWalkable(NavQuery& query, ScriptArguments in) {
    const Vec3 reach{kOnTheMesh, kOnTheFloor, kOnTheMesh};
    const NavPoint from = query.nearestPoint(pointFrom(in[0]), reach);
    const NavPoint to = query.nearestPoint(pointFrom(in[1]), reach);
    return from && to && glm::distance(query.walkStraight(from, to.position).end.position, to.position) < 0.25f;
}

/// One step sees only a few metres, so a longer move is made of several.
ScriptValue slide(NavQuery& query, ScriptArguments in) {
    constexpr float kStep = 2; // m
    constexpr int kMaxSteps = 100;
    NavPoint point = query.nearestPoint(pointFrom(in[0]));
    const Vec3 way = atHeight(onGround(pointFrom(in[1]) - point.position));
    const int steps = std::clamp(static_cast<int>(std::ceil(glm::length(way) / kStep)), 1, kMaxSteps);
    for (int step = 0; point && step < steps; ++step) {
        point = query.moveAlongSurface(point, point.position + way / static_cast<float>(steps));
    }
    return pointOrNil(point);
}

class NavModule final : public ScriptModule {
public:
    NavModule(ScriptHost& host, Navigation& navigation, std::uint64_t seed)
        : m_host(host), m_navigation(navigation), m_random(mixSeeds(seed, 'n')) {}

    std::vector<ScriptFunction> functions() override;

    void forget(ScriptId script) override {
        for (const auto& [id, owner] : std::map(m_obstacles)) {
            if (owner == script) {
                removeObstacle(id);
            }
        }
        m_quota.forget(script);
        if (m_builder == script) {
            m_builder = {};
            m_navigation.reset();
        }
        if (m_shower == script) {
            m_navigation.show(false);
        }
    }

    void hashState(StateHash& hash) const override { hash.add(m_random.state()); }

private:
    using Question = std::function<ScriptValue(NavQuery&, ScriptArguments)>;

    /// With nothing to walk on, the answer is nil.
    [[nodiscard]] ScriptValue::Function asking(Question question) {
        return [this, question = std::move(question)](ScriptArguments in) {
            NavQuery* query = orThrow(m_navigation.query());
            return query != nullptr ? question(*query, in) : ScriptValue();
        };
    }

    ScriptValue build(const ScriptValue& options) {
        NavMeshSettings settings;
        settings.agentRadius = options["radius"].number(settings.agentRadius);
        settings.agentHeight = options["height"].number(settings.agentHeight);
        settings.agentMaxClimb = options["climb"].number(settings.agentMaxClimb);
        settings.agentMaxSlope = options["slope"].number(settings.agentMaxSlope);
        settings.cellSize = options["cell"].number(settings.cellSize);
        settings.tileCells = options["tile"].integer(settings.tileCells);
        orThrow(m_navigation.build(settings, options["dynamic"].flag(true)));
        m_builder = m_host.current();
        return m_navigation.mesh()->polygonCount();
    }

    ScriptValue addObstacle(const ScriptValue& options) {
        const NavObstacle obstacle = obstacleFrom(options);
        m_quota.take(m_host.current());
        const auto added = m_navigation.addObstacle(obstacle);
        if (!added) {
            m_quota.giveBack(m_host.current());
        }
        m_obstacles.emplace(orThrow(added), m_host.current());
        m_host.ifRunaway([this, id = *added] {
            if (m_obstacles.contains(id)) {
                removeObstacle(id);
            }
        });
        return added->value;
    }

    ScriptValue removeObstacle(NavObstacleId id) {
        const auto obstacle = m_obstacles.extract(id);
        if (!obstacle) {
            throw ScriptError("no obstacle has the id {}; it may have been removed", id.value);
        }
        m_quota.giveBack(obstacle.mapped());
        m_navigation.removeObstacle(id);
        return {};
    }

    ScriptValue show(bool shown) {
        m_shower = m_host.current();
        m_navigation.show(shown);
        return {};
    }

    ScriptHost& m_host;
    Navigation& m_navigation;
    Random m_random;
    std::map<NavObstacleId, ScriptId> m_obstacles;
    ScriptQuota m_quota{500, "obstacles"};
    ScriptId m_builder;
    ScriptId m_shower;
};

std::vector<ScriptFunction> NavModule::functions() {
    const std::vector<ScriptParameter> ends{{"a", "Vec", "From here"}, {"b", "Vec", "to here."}};
    return {
        {.name = "nav.build",
         .about = "Works out where creatures can walk, from the scenes and the static bodies, and gives the number of "
                  "polygons. It happens by itself, so call this only to choose the settings. A game with a navmesh of "
                  "its own, such as the farm, keeps its settings.",
         .parameters = {{"options",
                         "table?",
                         "",
                         {{"radius", "number?", "m kept from walls and drops; 0.35.", {}, 0, 8},
                          {"height", "number?", "m of headroom; 1.", {}, 0.1, 20},
                          {"climb", "number?", "m, the highest step; 0.3.", {}, 0, 20},
                          {"slope", "number?", "Degrees; 45.", {}, 0, 85},
                          {"cell", "number?", "m; 0.25. Half the size takes four times as long.", {}, 0.02, 10},
                          {"tile", "integer?", "Cells along the side of a tile; 64.", {}, 16, 512},
                          {"dynamic", "boolean?", "False stops it following static bodies as they come and go."}}}},
         .returns = "integer",
         .run = [this](ScriptArguments in) { return build(in[0]); },
         .cost = 5'000'000},
        {.name = "nav.ready",
         .about = "Whether there is anything to walk on. Until there is, the questions below give nil.",
         .returns = "boolean",
         .run = [this](ScriptArguments /*in*/) { return orThrow(m_navigation.query()) != nullptr; }},
        {.name = "nav.path",
         .about = "The corners of the shortest walk, both ends included, and whether it falls short of the goal. It is "
                  "nil when an end is over 4 m from any ground.",
         .parameters = ends,
         .returns = "Vec[]?, boolean?",
         .run = asking(findPath),
         .cost = 5000},
        {.name = "nav.walkable",
         .about = "Whether the straight line between two points can be walked.",
         .parameters = ends,
         .returns = "boolean?",
         .run = asking(isWalkable),
         .cost = 500},
        {.name = "nav.nearest",
         .about = "The nearest point to stand on; nil when there is none in reach.",
         .parameters = {{"pos", "Vec", ""}, {"reach", "number?", "m along each axis; 4.", {}, 0, 1000}},
         .returns = "Vec?",
         .run = asking([](NavQuery& query, ScriptArguments in) {
             return pointOrNil(query.nearestPoint(pointFrom(in[0]), Vec3(in[1].number(4))));
         }),
         .cost = 1000},
        {.name = "nav.move",
         .about = "Where a walker ends up who heads straight from one point for another, and slides along walls.",
         .parameters = ends,
         .returns = "Vec?",
         .run = asking(slide),
         .cost = 1000},
        {.name = "nav.random",
         .about = "A point near the centre that can be walked to from it.",
         .parameters = {{"centre", "Vec", ""}, {"radius", "number", "m", {}, 0, 10'000}},
         .returns = "Vec?",
         .run = asking([this](NavQuery& query, ScriptArguments in) {
             const NavPoint centre = query.nearestPoint(pointFrom(in[0]));
             return pointOrNil(centre ? query.randomPointNear(centre, in[1].number(), m_random) : centre);
         }),
         .cost = 2000},
        {.name = "nav.obstacle",
         .about = "Shuts off a box or an upright cylinder of ground, and gives its id. It is neither seen nor solid, "
                  "and a static body needs none. A script may have 500.",
         .parameters = {{"options",
                         "table",
                         "",
                         {{"pos", "Vec", "Its middle."},
                          {"size", "Vec?", "m, of a box; 1 each way."},
                          {"yaw", "number?", "Degrees that turn the box."},
                          {"radius", "number?", "m; it makes a cylinder.", {}, 0, kWidestObstacle / 2},
                          {"height", "number?", "m, of the cylinder; 2.", {}, 0, kWidestObstacle}}}},
         .returns = "integer",
         .run = [this](ScriptArguments in) { return addObstacle(in[0]); },
         .cost = 2000},
        {.name = "nav.remove",
         .about = "Opens the ground under an obstacle again.",
         .parameters = {{"id", "integer", "From `nav.obstacle`.", {}, 0}},
         .run = [this](ScriptArguments in) { return removeObstacle({static_cast<std::uint32_t>(in[0].integer())}); }},
        {.name = "nav.show",
         .about = "Tints the ground where creatures can walk.",
         .parameters = {{"on", "boolean?", "True unless given."}},
         .run = [this](ScriptArguments in) { return show(in[0].flag(true)); }},
    };
}

} // namespace

std::unique_ptr<ScriptModule> navModule(ScriptHost& host, Navigation& navigation, std::uint64_t seed) {
    return std::make_unique<NavModule>(host, navigation, seed);
}

} // namespace kke::script
