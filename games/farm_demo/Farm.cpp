#include "Farm.h"

#include <kke/world/Herds.h>

#include <algorithm>
#include <utility>

namespace farm {
namespace {

using kke::Result;
using kke::Vec2;
using kke::Vec3;

constexpr float kTrialPitch = -18; ///< From higher up, to see over the flock.
constexpr Vec2 kBreeze{1.6f, 1};   ///< m/s, the way that the grass bends.

constexpr float kLineupAhead = 5.4f; ///< m in front of the dog.
constexpr float kLineupYaw = 90;

} // namespace

Farm::Farm(const kke::Level& level, const Controls& controls, kke::AiWorld ai, kke::Dog dog,
           const FarmSettings& settings)
    : m_level(&level),
      m_controls(controls),
      m_settings(settings),
      m_ai(std::move(ai)),
      m_dog(std::move(dog)),
      m_rig(kke::kDogCamera,
            {.yaw = settings.lineup ? 180 : level.scene().spawn.heading(), .pitch = kke::kDogCameraPitch}) {}

Result<Farm> Farm::create(const FarmPlan& plan, const kke::Level& level, const Controls& controls,
                          kke::Workers& workers, kke::Log& log, const FarmSettings& settings) {
    auto navMesh = level.navMesh() != nullptr ? std::make_unique<kke::NavMesh>(level.navMesh()->copy()) : nullptr;
    kke::AiWorld ai(workers, {.seed = settings.seed, .navMesh = navMesh.get(), .rayCaster = level.rayCaster()});
    ai.setWind(kBreeze);
    KKE_TRY(plan.species.empty() ? Result<>() : ai.loadSpecies(plan.species, log));
    for (const HerdPlan& herd : plan.herds) {
        if (ai.species(herd.species) == nullptr) {
            return kke::fail("{}: there is a herd of \"{}\", and no such species", plan.path.string(), herd.species);
        }
    }

    const kke::SceneSpawn& spawn = level.scene().spawn;
    const float yaw = settings.lineup ? kLineupYaw : spawn.heading();
    const Vec3 start = level.scene().ground.surface().above(spawn.position);
    const auto actor = ai.addActor({.species = "dog", .position = start, .yaw = yaw});
    KKE_TRY(actor);
    Farm farm(level, controls, std::move(ai), kke::Dog(*actor, navMesh.get(), start, yaw), settings);
    farm.m_navMesh = std::move(navMesh);
    KKE_TRY(farm.addPlaces(plan));
    KKE_TRY(settings.lineup ? farm.spawnLineup(plan) : farm.spawnHerds(plan, log));
    KKE_TRY(farm.addGateAndTrial(plan, workers, log));
    return farm;
}

Result<> Farm::addPlaces(const FarmPlan& plan) {
    for (const kke::Place& place : kke::placesOf(m_level->scene())) {
        KKE_TRY(m_ai.addPlace(place));
    }
    for (const PlacePlan& place : plan.places) {
        for (const kke::LevelInstance& instance : m_level->instances()) {
            if (instance.asset == place.asset) {
                KKE_TRY(m_ai.addPlace({place.kind, instance.position, place.radius}));
            }
        }
    }
    return {};
}

Result<> Farm::spawnHerds(const FarmPlan& plan, kke::Log& log) {
    for (const kke::AgentSettings& start :
         kke::herdStarts(m_level->scene(), m_ai, {.navMesh = m_navMesh.get(), .seed = m_settings.seed}, log)) {
        const auto animal = m_ai.spawn(start);
        KKE_TRY(animal);
        m_animals.push_back(*animal);
    }
    kke::Random random(kke::mixSeeds(m_settings.seed, 7));
    std::optional<kke::NavQuery> query;
    if (m_level->navMesh() != nullptr) {
        query.emplace(*m_level->navMesh());
    }
    for (const HerdPlan& herd : plan.herds) {
        const Vec3 center = at(herd.center);
        const kke::NavPoint home = query ? query->nearestPoint(center, Vec3(herd.spread / 2 + 4)) : kke::NavPoint();
        if (query && !home) {
            log.warn("{}: this level has no ground at ({}, {}) for the {} herd", plan.path.string(), center.x, center.z,
                     herd.species);
            continue;
        }
        for (int i = 0; i < herd.count; ++i) {
            const Vec3 wanted = center + kke::atHeight(Vec2{random.unit(), random.unit()} - 0.5f) * herd.spread;
            // Walking out from the middle keeps a herd on one side of its fences.
            const Vec3 position = query ? query->walkStraight(home, wanted).end.position : wanted;
            const auto animal =
                m_ai.spawn({.species = herd.species, .position = position, .yaw = random.range(-180, 180)});
            KKE_TRY(animal);
            m_animals.push_back(*animal);
        }
    }
    return {};
}

Result<> Farm::spawnLineup(const FarmPlan& plan) {
    const auto room = [&](const std::string& species) { return m_ai.species(species)->radius * 2.6f + 0.45f; };
    std::vector<std::string> row;
    float width = 0;
    const auto join = [&](const auto& herd) {
        if (m_ai.species(herd.species) != nullptr && !std::ranges::contains(row, herd.species)) {
            width += room(row.emplace_back(herd.species));
        }
    };
    std::ranges::for_each(m_level->scene().herds, join);
    std::ranges::for_each(plan.herds, join);
    Vec3 position = m_dog.position() + Vec3(-width / 2, 0, -kLineupAhead);
    for (const std::string& species : row) {
        const auto animal =
            m_ai.spawn({.species = species, .position = position + Vec3(room(species) / 2, 0, 0), .yaw = kLineupYaw});
        KKE_TRY(animal);
        m_animals.push_back(*animal);
        position.x += room(species);
    }
    return {};
}

Result<> Farm::addGateAndTrial(const FarmPlan& plan, kke::Workers& workers, kke::Log& log) {
    m_log = &log;
    if (plan.gate && m_navMesh) {
        auto gate = Gate::create(*plan.gate, ground(), *m_navMesh, workers);
        KKE_TRY(gate);
        m_gate = *gate;
        m_trial = plan.trial && !m_settings.lineup ? Trial::create(*plan.trial, m_ai, m_animals) : std::nullopt;
    }
    return {};
}

void Farm::setLessons(std::vector<kke::Lessons> lessons) {
    if (const Result<> set = m_ai.setLessons(std::move(lessons)); !set) {
        m_log->error("{}", set.error().message);
    }
}

void Farm::startTrial() {
    if (!m_lessonsAside) {
        m_lessonsAside.emplace(m_ai.lessons().begin(), m_ai.lessons().end());
        setLessons({});
    }
    m_trial->start(m_ai, m_dog, *m_gate, ground());
    m_rig.cutTo({.yaw = m_dog.yaw(), .pitch = kTrialPitch});
}

void Farm::tickGateAndTrial(const kke::Actions& actions) {
    if (!m_gate) {
        return;
    }
    if (actions.pressed(m_controls.gate) && m_gate->isInReachOf(m_dog.position())) {
        m_gate->setOpen(!m_gate->isOpen());
    }
    if (m_trial) {
        m_trial->tick(m_ai, *m_gate);
        if (m_lessonsAside && m_trial->phase() != TrialPhase::Running) {
            setLessons(*std::exchange(m_lessonsAside, std::nullopt));
        }
    }
    if (const Result<> swung = m_gate->tick(); !swung) {
        m_log->warn("the gate did not change the navmesh: {}", swung.error().message);
    }
}

void Farm::tick(const kke::Actions& actions) {
    if (isPaused()) {
        return;
    }
    m_rig.tick({.mouse = actions.axis(m_controls.look), .stick = actions.axis(m_controls.lookRate)});
    m_dog.tick({.direction = m_rig.movement(actions.axis(m_controls.move)),
                .run = actions.held(m_controls.sprint),
                .bark = actions.pressed(m_controls.bark)},
               m_ai);
    if (!m_settings.lineup) {
        m_ai.tick();
    }
    tickGateAndTrial(actions);
    ++m_ticks;
}

void Farm::hashState(kke::StateHash& hash) const {
    hash.add(m_ticks);
    m_rig.hashState(hash);
    m_dog.hashState(hash);
    m_ai.hashState(hash);
    if (m_gate) {
        m_gate->hashState(hash);
    }
    if (m_trial) {
        m_trial->hashState(hash);
    }
}

} // namespace farm
