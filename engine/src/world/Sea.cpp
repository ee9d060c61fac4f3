#include <kke/scene/Placement.h>
#include <kke/scene/detail/GroundMesh.h>
#include <kke/world/Buoyancy.h>
#include <kke/world/Sea.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <tuple>

namespace kke {
namespace {

constexpr float kDepth = 30;      ///< m, where there is no land.
constexpr float kMaxCells = 1024; ///< Along a side of the seabed.
constexpr int kTicksPerWake = 8;
constexpr std::size_t kMaxWakes = 400;

bool hasMotion(const World& world, ThingId thing, Motion motion) {
    const auto body = world.physics().body(world.things().body(thing));
    return body && body->motion == motion;
}

TriangleMesh landOf(const World& world) {
    const Things& things = world.things();
    TriangleMesh land;
    std::set<ThingId> counted;
    for (const WorldScene& scene : world.scenes()) {
        const SceneFile& file = scene.level->scene();
        const Mat4 shift = Transform{.position = scene.origin}.matrix();
        land.append(groundSlab(file.ground, 1), shift);
        for (std::size_t index = 0; const LevelInstance& instance : scene.level->instances()) {
            const ThingId id = scene.things[index++];
            if (!id || (hasMotion(world, id, Motion::Static) && !things.wasMoved(id))) {
                land.append(collisionMesh(file.objects[instance.object], *instance.model), shift * instance.matrix);
                counted.insert(id);
            }
        }
    }
    for (const ThingId id : things.all()) {
        if (hasMotion(world, id, Motion::Static) && !counted.contains(id)) {
            land.append(things.collisionTriangles(id));
        }
    }
    return land;
}

/// A kinematic body arrives where it is sent only to within rounding.
bool isSamePlace(const Transform& a, const Transform& b) {
    return glm::distance(a.position, b.position) < 0.005f + 1e-6f * glm::length(a.position) &&
           std::abs(glm::dot(a.rotation, b.rotation)) > 0.999995f;
}

} // namespace

void Sea::setOcean(const std::optional<Ocean>& ocean) {
    m_ocean = ocean;
    m_waves = OceanWaves(ocean ? ocean->waves : kDry);
    if (m_ocean) {
        m_ocean->waves = m_waves.settings();
    }
}

Result<ThingId> Sea::add(ThingSettings thing, FloaterSettings floater) {
    if (thing.parent) {
        return fail("a thing that floats cannot have a parent");
    }
    floater.position = thing.transform.position;
    floater.rotation = thing.transform.rotation;
    const auto id = m_floaters.add(floater);
    KKE_TRY(id);
    if (thing.body) {
        thing.body->motion = Motion::Kinematic;
    }
    auto made = m_world->things().add(std::move(thing));
    if (made) {
        m_riders[*made] = {*id, floater.keel > 0};
    } else {
        m_floaters.remove(*id);
    }
    return made;
}

bool Sea::rides(ThingId thing) const {
    const Things& things = m_world->things();
    return things.exists(thing) && !things.parent(thing) &&
           (!things.body(thing) || hasMotion(*m_world, thing, Motion::Kinematic));
}

FloaterId Sea::floaterOf(ThingId thing) const {
    const auto found = m_riders.find(thing);
    return found != m_riders.end() && rides(thing) ? found->second.floater : FloaterId();
}

ThingId Sea::thingOf(FloaterId floater) const {
    const auto found = std::ranges::find(m_riders, floater, [](const auto& entry) { return entry.second.floater; });
    return found != m_riders.end() && rides(found->first) ? found->first : ThingId();
}

std::vector<FloaterState> Sea::boats() const {
    std::vector<FloaterState> all;
    for (const auto& [thing, rider] : m_riders) {
        if (const auto state = rider.boat && rides(thing) ? m_floaters.body(rider.floater) : std::nullopt) {
            all.push_back(*state);
        }
    }
    return all;
}

void Sea::followThings() {
    for (auto entry = m_riders.begin(); entry != m_riders.end();) {
        const FloaterId id = entry->second.floater;
        const auto state = m_floaters.body(id);
        if (!state || !rides(entry->first)) {
            m_floaters.remove(id);
            entry = m_riders.erase(entry);
            continue;
        }
        if (const Transform put = m_world->things().placement(entry->first); !isSamePlace(put, state->transform)) {
            m_floaters.place(id, put.position, put.rotation, state->velocity);
        }
        ++entry;
    }
}

/// A survey reads every triangle, so land that changes in every tick gets one a second.
void Sea::surveyLand() {
    const std::uint64_t version = m_world->physics().staticVersion();
    const float floor = m_waves.settings().level - kDepth;
    if (m_ticks < m_nextSurvey || (m_seabed && version == m_surveyed && floor == m_seabed->floor())) {
        return;
    }
    const TriangleMesh land = landOf(*m_world);
    const Vec3 extent = land.bounds().size();
    const float cell = std::max({1.0f, extent.x / kMaxCells, extent.z / kMaxCells});
    m_seabed =
        std::make_shared<const Seabed>(Seabed::fromTriangles(land, {.cell = cell, .floor = floor}).value_or(Seabed()));
    m_floaters.setSeabed(m_seabed);
    m_surveyed = version;
    m_nextSurvey = m_ticks + kTicksPerSecond;
}

void Sea::leaveWakes() {
    for (const FloaterState& boat : boats()) {
        const float strength = glm::smoothstep(0.8f, 5.0f, glm::length(onGround(boat.velocity)));
        if (strength > 0 && boat.submerged > 0 && boat.submerged < 1) {
            const Vec3 stern = boat.transform.position + boat.transform.rotation * Vec3(0, 0, -0.45f * boat.size.z);
            m_wakes.push_back({onGround(stern), boat.size.x, strength, seconds()});
        }
    }
    while (!m_wakes.empty() && (m_wakes.size() > kMaxWakes || m_wakes.front().seconds + WakePatch::kLife < seconds())) {
        m_wakes.pop_front();
    }
}

void Sea::step() {
    if (m_ocean) {
        surveyLand();
        float crest = m_ocean->waves.level;
        std::ranges::for_each(m_waves.waves(), [&](const GerstnerWave& wave) { crest += wave.amplitude; });
        floatBodies(m_world->physics(), m_world->physics().dynamicBodiesBelow(crest), m_waves, seconds());
    }
    ++m_ticks;
    followThings();
    m_floaters.step(m_waves, seconds());
    for (const auto& [thing, rider] : m_riders) {
        const Transform to = m_floaters.body(rider.floater)->transform;
        std::ignore = m_world->things().move(thing, to.position, to.rotation); // Past the world's edge, it stays.
    }
    if (m_ticks % kTicksPerWake == 0) {
        leaveWakes();
    }
}

void Sea::hashState(StateHash& hash) const {
    hash.add(m_waves.settings());
    hash.add(m_ticks);
    hash.add(m_nextSurvey);
    m_floaters.hashState(hash);
}

} // namespace kke
