#include "ai/TestFarm.h"

#include <algorithm>

namespace kke::test {
namespace {

struct Herd {
    std::string_view species;
    int count;
    Vec2 middle;
    float side;
    float homeRadius;
};

constexpr std::array<Herd, 8> kHerds{{{"sheep", 14, {-25, 15}, 10, 11},
                                      {"cow", 5, {27, 18}, 12, 13},
                                      {"pig", 4, {0, -27}, 5, 3.5f},
                                      {"horse", 3, {0, 45}, 10, 14},
                                      {"fox", 1, {-50, 48}, 2, 18},
                                      {"chicken", 5, {12, -10}, 4, 6},
                                      {"goose", 3, {-12, -12}, 3, 7},
                                      {"cat", 1, {22, -14}, 1, 12}}};

Bounds boxBetween(Vec2 a, Vec2 b, float height, float margin = 0) {
    return {atHeight(glm::min(a, b) - margin), atHeight(glm::max(a, b) + margin, height)};
}

/// How far along a ray it enters a box.
std::optional<float> entry(const Bounds& box, Vec3 origin, Vec3 direction, float length) {
    const Vec3 toMin = (box.min - origin) / direction;
    const Vec3 toMax = (box.max - origin) / direction;
    const Vec3 near = glm::min(toMin, toMax);
    const Vec3 far = glm::max(toMin, toMax);
    const float enters = std::max({0.0f, near.x, near.y, near.z});
    return enters <= std::min({length, far.x, far.y, far.z}) ? std::optional(enters) : std::nullopt;
}

std::optional<RayHit> castRay(const Ray& ray) {
    const FarmLevel& level = FarmLevel::get();
    std::optional<RayHit> hit;
    for (const auto* boxes : {&level.walls, &level.fences}) {
        const bool opaque = boxes == &level.walls;
        for (const Bounds& box : opaque || ray.stops == RayStops::AtAnything ? *boxes : std::span<const Bounds>()) {
            if (const auto distance = entry(box, ray.origin, ray.direction, hit ? hit->distance : ray.length)) {
                hit = {ray.origin + ray.direction * *distance, -ray.direction, *distance, opaque};
            }
        }
    }
    return hit;
}

FarmLevel makeLevel() {
    FarmLevel level;
    const std::vector<std::vector<Vec2>> runs{{{-27.5f, 0}, {-40, 0}, {-40, 30}, {-10, 30}, {-10, 17.5f}},
                                              {{-22.5f, 0}, {-10, 0}, {-10, 12.5f}},
                                              {{25, 0}, {10, 0}, {10, 35}, {45, 35}, {45, 0}, {30, 0}},
                                              {{0, -22}, {-5, -22}, {-5, -32}, {5, -32}, {5, -22}},
                                              {{1.25f, -22}, {6.25f, -22}}};
    for (const std::vector<Vec2>& run : runs) {
        for (std::size_t i = 1; i < run.size(); ++i) {
            level.fences.push_back(boxBetween(run[i - 1], run[i], 1.2f, 0.06f));
        }
    }
    level.walls = {boxBetween({14, -32}, {26, -18}, 7), boxBetween({-28, -28}, {-18, -18}, 6)};
    for (const Vec2 tree : {Vec2(-48, 44), {-55, 50}, {-45, 54}, {-58, 41}, {-20, 22}, {8, 50}}) {
        level.walls.push_back(boxBetween(tree, tree, 5, 0.3f));
    }
    for (const Vec2 trough : {Vec2(-33, 24), {36, 10}, {-3, -30}}) {
        level.fences.push_back(boxBetween(trough - Vec2(1, 0.35f), trough + Vec2(1, 0.35f), 0.6f));
        level.places.push_back({"water", atHeight(trough), 2.2f});
    }
    level.fences.push_back(boxBetween({2.5f, -29.5f}, {2.5f, -29.5f}, 1, 0.9f));
    level.places.push_back({"grain", {2.5f, 0, -29.5f}, 2});

    NavGeometry geometry;
    geometry.triangles.addQuad({-85, 0, -85}, {-85, 0, 85}, {85, 0, 85}, {85, 0, -85});
    for (const auto* boxes : {&level.fences, &level.walls}) {
        for (const Bounds& box : *boxes) {
            geometry.obstacles.push_back(NavObstacle::fromBox(box));
        }
    }
    Workers workers;
    level.mesh = NavMesh::build(geometry, {}, workers).value();
    return level;
}

} // namespace

const FarmLevel& FarmLevel::get() {
    static const FarmLevel kLevel = makeLevel();
    return kLevel;
}

bool FarmLevel::blocks(Vec3 from, Vec3 to) const {
    const auto crossed = [&](const Bounds& box) { return entry(box, from + kUp * 0.3f, to - from, 1).has_value(); };
    return std::ranges::any_of(fences, crossed) || std::ranges::any_of(walls, crossed);
}

TestFarm::TestFarm(const FarmSettings& settings)
    : workers(settings.threads),
      ai(workers, {.seed = settings.seed, .navMesh = &*FarmLevel::get().mesh, .rayCaster = castRay}),
      query(*FarmLevel::get().mesh),
      dog(ai.addActor({.species = "dog"}).value()),
      m_random(settings.seed) {
    placeDog(settings.dog);
    for (const Place& place : FarmLevel::get().places) {
        KKE_ASSERT(ai.addPlace(place).has_value());
    }
    for (const Herd& herd : kHerds) {
        Species species = *ai.species(herd.species);
        species.homeRadius = herd.homeRadius;
        KKE_ASSERT(ai.defineSpecies(species).has_value());
        for (int i = 0; i < herd.count && settings.herds; ++i) {
            const Vec2 offset{m_random.range(-0.5f, 0.5f), m_random.range(-0.5f, 0.5f)};
            spawn(herd.species, herd.middle + offset * herd.side, m_random.range(0, 360));
        }
    }
}

AgentId TestFarm::spawn(std::string_view species, Vec2 position, float yaw) {
    return ai.spawn({.species = species, .position = atHeight(position), .yaw = yaw}).value();
}

void TestFarm::step(Vec2 target, float speed) {
    const Vec3 offset = atHeight(target) - m_dog.position;
    const Vec3 wanted = glm::length(offset) > 0.3f ? glm::normalize(offset) * speed : Vec3(0);
    m_dogVelocity += (wanted - m_dogVelocity) * easeFraction(8, kTickSeconds);
    const Vec3 before = m_dog.position;
    m_dog = query.moveAlongSurface(m_dog, ai.keepClear(dog, before + m_dogVelocity * kTickSeconds));
    ai.setTransform(dog, m_dog.position, (m_dog.position - before) / kTickSeconds, yawFromDirection(m_dogVelocity));
    ai.tick();
    ++ticks;
}

bool TestFarm::runUntil(float seconds, const std::function<bool()>& done, Vec2 target, float speed) {
    for (int left = static_cast<int>(seconds * kTicksPerSecond); left > 0; --left) {
        step(target, speed);
        if (done()) {
            return true;
        }
    }
    return false;
}

void TestFarm::run(float seconds, Vec2 target, float speed) {
    runUntil(seconds, [] { return false; }, target, speed);
}

void TestFarm::hound() {
    if (ticks % (20 * kTicksPerSecond) == 0 || !m_quarry) {
        m_quarry = ai.agents()[1 + m_random.below(static_cast<std::uint32_t>(ai.agents().size() - 1))];
        m_houndSpeed = m_random.chance(0.7f) ? kSprint : kWalk;
    }
    if (ticks % 6 == 0) {
        std::array<Vec3, 1> corner{m_dog.position};
        if (query.findPath(m_dog, query.nearestPoint(view(m_quarry).position), corner, 0.5f).cornerCount > 0) {
            m_waypoint = onGround(corner[0]);
        }
    }
    if (m_random.chance(0.001f)) {
        bark();
    }
    step(m_waypoint, distanceToDog(m_quarry) > 1.3f ? m_houndSpeed : 0);
}

void TestFarm::bark() {
    ai.makeNoise({.position = m_dog.position, .loudness = 25, .source = dog});
}

void TestFarm::placeDog(Vec2 position) {
    m_dog = query.nearestPoint(atHeight(position));
    m_dogVelocity = Vec3(0);
    ai.setTransform(dog, m_dog.position, m_dogVelocity, 0);
}

std::vector<AgentId> TestFarm::all(std::string_view species) const {
    std::vector<AgentId> ids(ai.agents().begin(), ai.agents().end());
    std::erase_if(ids, [&](AgentId id) { return view(id).species != species; });
    return ids;
}

Vec2 TestFarm::middleOf(const std::vector<AgentId>& herd) const {
    Vec2 sum(0);
    for (const AgentId id : herd) {
        sum += at(id);
    }
    return sum / static_cast<float>(herd.size());
}

bool TestFarm::happened(AiEvent::Kind kind, AgentId agent) const {
    return std::ranges::any_of(ai.events(), [&](const AiEvent& one) { return one.kind == kind && one.agent == agent; });
}

} // namespace kke::test
