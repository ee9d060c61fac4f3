#include "world/things/Scenes.h"
#include "world/things/Triggers.h"

#include <kke/world/BreakableThings.h>
#include <kke/world/Sea.h>
#include <kke/world/World.h>

#include <algorithm>

namespace kke {

struct World::State {
    State(World& world, const RigidWorldSettings& settings) : own(settings), physics(*own), sea(world) {}
    State(World& world, RigidWorld& borrowed) : physics(borrowed), sea(world) {}

    Result<SceneId> bringIn(WorldScene scene, std::span<const BodyId> colliders) {
        if (const Result<> brought = things::bringIn(scene, colliders, contents, breakables, physics); !brought) {
            things::takeOut(scene, contents, breakables, physics);
            return std::unexpected(brought.error());
        }
        scene.id = {++lastScene.value};
        scenes.push_back(std::move(scene));
        return lastScene;
    }

    std::optional<RigidWorld> own;
    RigidWorld& physics;
    Things contents{physics};
    Sea sea;
    BreakableThings breakables{physics, contents};
    things::Triggers triggers;
    std::vector<WorldScene> scenes;
    SceneId lastScene;
    things::Avatars avatars{};
    NamedMood mood;
    std::optional<std::string> startingMood;
    bool showsHidden = false;
};

World::World(const RigidWorldSettings& settings) : m_state(std::make_unique<State>(*this, settings)) {}
World::World(RigidWorld& borrowed) : m_state(std::make_unique<State>(*this, borrowed)) {}

World::~World() {
    while (!m_state->own && !m_state->scenes.empty()) {
        removeScene(m_state->scenes.back().id);
    }
}

RigidWorld& World::physics() {
    return m_state->physics;
}

const RigidWorld& World::physics() const {
    return m_state->physics;
}

Things& World::things() {
    return m_state->contents;
}

const Things& World::things() const {
    return m_state->contents;
}

Sea& World::sea() {
    return m_state->sea;
}

const Sea& World::sea() const {
    return m_state->sea;
}

BreakableThings& World::breakables() {
    return m_state->breakables;
}

const BreakableThings& World::breakables() const {
    return m_state->breakables;
}

Result<SceneId> World::addScene(Level level, Vec3 origin, ThingOwner owner) {
    return m_state->bringIn(
        {.level = std::make_shared<const Level>(std::move(level)), .origin = origin, .owner = owner}, {});
}

Result<SceneId> World::adoptScene(const Level& level, std::span<const BodyId> colliders, bool breaks) {
    const std::shared_ptr<const Level> unowned(std::shared_ptr<const Level>(), &level);
    return m_state->bringIn({.level = unowned, .adopted = true, .breaks = breaks}, colliders);
}

void World::removeScene(SceneId id) {
    if (const auto found = std::ranges::find(m_state->scenes, id, &WorldScene::id); found != m_state->scenes.end()) {
        things::takeOut(*found, things(), breakables(), physics());
        m_state->scenes.erase(found);
    }
}

std::span<const WorldScene> World::scenes() const {
    return m_state->scenes;
}

const WorldScene* World::scene(SceneId id) const {
    const auto found = std::ranges::find(m_state->scenes, id, &WorldScene::id);
    return found == m_state->scenes.end() ? nullptr : &*found;
}

Result<NavGeometry> World::navGeometry(const NavMeshSettings& walker, Workers& workers) const {
    return things::navGeometry(*this, walker, workers);
}

void World::watch(const Avatar* avatar, int seat) {
    KKE_ASSERT(seat >= 0 && seat < std::ssize(m_state->avatars));
    m_state->avatars[seat] = avatar;
}

void World::setMood(NamedMood mood) {
    KKE_ASSERT(mood.name.empty() == (mood.mood == nullptr));
    m_state->mood = std::move(mood);
}

const NamedMood& World::mood() const {
    return m_state->mood;
}

const std::string& World::startingMood() const {
    return m_state->startingMood ? *m_state->startingMood : m_state->mood.name;
}

void World::showHidden(bool shown) {
    m_state->showsHidden = shown;
}

bool World::showsHidden() const {
    return m_state->showsHidden;
}

Result<> World::step() {
    State& state = *m_state;
    if (!state.startingMood) {
        state.startingMood = state.mood.name;
    }
    state.sea.step();
    Result<> stepped = state.own ? state.own->step() : Result<>();
    state.breakables.step(state.avatars);
    state.contents.step();
    state.triggers.step(state.contents, state.physics, state.avatars);
    return stepped;
}

std::span<const TriggerEvent> World::triggerEvents() const {
    return m_state->triggers.events();
}

std::span<const ThingId> World::inside(ThingId trigger) const {
    return m_state->triggers.inside(trigger);
}

void World::hashState(StateHash& hash) const {
    const State& state = *m_state;
    if (state.own) {
        state.own->hashState(hash);
    }
    state.contents.hashState(hash);
    state.sea.hashState(hash);
    state.breakables.all().hashState(hash);
    state.triggers.hashState(hash);
    for (const WorldScene& scene : state.scenes) {
        hash.add(scene.id);
        hash.add(scene.origin);
    }
    hash.addText(state.mood.name);
    hash.add(state.showsHidden);
}

} // namespace kke
