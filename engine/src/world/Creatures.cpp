#include "world/creatures/Bodies.h"
#include "world/creatures/Harness.h"
#include "world/creatures/PlayerActors.h"
#include "world/creatures/SceneStock.h"

#include <kke/world/Creatures.h>

namespace kke {
namespace {

using fauna::Harness;
using Origin = Creature::Origin;

constexpr std::size_t kMaxGameBodies = 2000; // A larger herd of the game's gets things without bodies.

} // namespace

struct Creatures::State {
    World& world;
    Things& things = world.things();
    std::set<BodyId> bodies; ///< Of those that were added, which would block their own sight.
    Navigation navigation;
    std::optional<AiWorld> own;
    AiWorld& ai;
    fauna::PlayerActors players{ai};
    bool alwaysNavigates = true; ///< With no avatar, the game may add actors of its own.

    std::map<ThingId, Creature> creatures;
    std::map<ThingId, Harness> harnesses;
    std::map<ThingId, AgentId> marks;
    std::map<AgentId, ThingId> thingOfAgent;
    std::map<ThingId, std::optional<AnimClips>> clips;
    fauna::SceneStock stock;

    State(World& in, const Avatar* body, Workers& workers, Log& log, const CreaturesSettings& settings)
        : world(in),
          navigation(in, workers, log, [this](const NavMesh* mesh) { ai.setNavMesh(mesh); }),
          own(std::in_place, workers,
              AiWorldSettings{.seed = settings.seed, .rayCaster = fauna::sightThrough(in.physics(), bodies)}),
          ai(*own),
          alwaysNavigates(body == nullptr),
          stock(settings.seed, log) {
        if (body != nullptr) {
            players.add(0, *body, settings.playerSpecies);
        }
    }

    State(World& in, const BorrowedMinds& minds, Workers& workers, Log& log)
        : world(in), navigation(in, workers, log, minds.navMesh), ai(*minds.ai), stock(CreaturesSettings().seed, log) {
        players.borrow(minds.player);
        stock.passOver(world);
    }

    void enrol(ThingId thing, Creature creature, Harness harness) {
        harness.placed = things.transform(thing).position;
        thingOfAgent[creature.agent] = thing;
        creatures[thing] = std::move(creature);
        harnesses[thing] = harness;
    }

    /// Makes the thing for an agent.
    Result<ThingId> embody(Creature creature, ThingSettings settings, bool solid) {
        const AgentView view = *ai.view(creature.agent);
        settings.transform = {view.position, rotationFromYaw(view.yaw)};
        settings.look.drawnElsewhere = true;
        if (solid) {
            const auto body = fauna::bodyFor(*ai.species(view.species), creature.size);
            KKE_TRY(body);
            settings.body = *body;
        }
        const auto thing = things.add(std::move(settings));
        KKE_TRY(thing);
        enrol(*thing, std::move(creature), {});
        return thing;
    }

    void release(Creature& creature) {
        if (Thing* load = things.find(std::exchange(creature.carried, {}))) {
            load->look.drawnElsewhere = false;
        }
    }

    void unharness(ThingId thing) {
        release(creatures.at(thing));
        const Creature creature = std::move(creatures.extract(thing).mapped());
        const Harness harness = harnesses.extract(thing).mapped();
        thingOfAgent.erase(creature.agent);
        bodies.erase(harness.body);
        if (creature.origin != Origin::Game) {
            ai.remove(creature.agent);
        }
        if (creature.origin != Origin::Added) {
            things.remove(thing);
            return;
        }
        chooseDrawer(thing);
        if (harness.before) {
            std::ignore = things.setMotion(thing, *harness.before);
        }
    }

    void chooseDrawer(ThingId id) {
        const auto creature = creatures.find(id);
        const bool hasMind = creature != creatures.end();
        if (Thing* thing = things.find(id);
            thing != nullptr && (!hasMind || creature->second.origin == Origin::Added)) {
            const auto chosen = clips.find(id);
            thing->look.drawnElsewhere = hasMind && thing->look.model && !thing->look.model->clips.empty() &&
                                         (chosen == clips.end() || chosen->second);
        }
    }

    void followThings() {
        for (auto& [thing, harness] : harnesses) {
            harness.followThing(things.transform(thing), ai, creatures[thing].agent);
        }
        for (const auto& [thing, actor] : marks) {
            ai.setTransform(actor, fauna::footOf(things, thing), things.velocity(thing), 0);
        }
    }
};

Creatures::Creatures(World& world, const Avatar& avatar, Workers& workers, Log& log, const CreaturesSettings& settings)
    : m_state(std::make_unique<State>(world, &avatar, workers, log, settings)) {}

Creatures::Creatures(World& world, Workers& workers, Log& log, const CreaturesSettings& settings)
    : m_state(std::make_unique<State>(world, nullptr, workers, log, settings)) {}

Creatures::Creatures(World& world, const BorrowedMinds& minds, Workers& workers, Log& log)
    : m_state(std::make_unique<State>(world, minds, workers, log)) {
    const std::span<const AgentId> agents = minds.ai->agents();
    for (const AgentId agent : agents) {
        if (const AgentView view = *minds.ai->view(agent); !view.actor) {
            const auto thing = m_state->embody({agent, Origin::Game},
                                               {.tags = {std::string(view.species)}, .kind = ThingKind::SceneObject},
                                               agents.size() <= kMaxGameBodies);
            if (!thing) {
                log.warn("Scripts will not see a {}: {}", view.species, thing.error().message);
            }
        }
    }
}

Creatures::~Creatures() {
    m_state->stock.clear(*this);
    while (!m_state->creatures.empty()) {
        m_state->unharness(m_state->creatures.begin()->first);
    }
    while (!m_state->marks.empty()) {
        unmark(m_state->marks.begin()->first);
    }
}

World& Creatures::world() {
    return m_state->world;
}

const World& Creatures::world() const {
    return m_state->world;
}

AiWorld& Creatures::ai() {
    return m_state->ai;
}

const AiWorld& Creatures::ai() const {
    return m_state->ai;
}

Navigation& Creatures::navigation() {
    return m_state->navigation;
}

const Navigation& Creatures::navigation() const {
    return m_state->navigation;
}

AgentId Creatures::player(int seat) const {
    return m_state->players.at(seat);
}

std::optional<int> Creatures::seatOf(AgentId agent) const {
    return m_state->players.seatOf(agent);
}

void Creatures::seat(int seat, const Avatar* avatar) {
    KKE_ASSERT(seat > 0);
    m_state->players.remove(seat);
    if (avatar != nullptr) {
        const auto first = ai().view(player());
        m_state->players.add(seat, *avatar, first ? std::string(first->species) : CreaturesSettings().playerSpecies);
    }
}

const std::map<ThingId, Creature>& Creatures::all() const {
    return m_state->creatures;
}

Result<ThingId> Creatures::spawn(const CreatureSettings& settings) {
    KKE_ASSERT(settings.size > 0);
    navigation().dropIfStale();
    const auto agent = ai().spawn({.species = settings.species, .position = settings.position, .yaw = settings.yaw});
    KKE_TRY(agent);
    ai().setSize(*agent, settings.size);
    auto thing = m_state->embody(
        {*agent, Origin::Spawned, settings.look.empty() ? settings.species : settings.look, settings.size},
        {.look = {.color = settings.tint}, .name = settings.name, .tags = settings.tags, .owner = settings.owner},
        true);
    if (!thing) {
        ai().remove(*agent);
    }
    return thing;
}

Result<> Creatures::add(ThingId thing, std::string_view species) {
    State& state = *m_state;
    Things& things = state.things;
    const auto known = state.creatures.find(thing);
    const bool hasMind = known != state.creatures.end();
    if (!things.exists(thing) || things.parent(thing) || (hasMind && known->second.origin == Origin::Game)) {
        return fail("thing {} is gone, is attached to another, or has one of the game's own minds", thing.value);
    }
    navigation().dropIfStale();
    const Transform transform = things.transform(thing);
    const Bounds bounds = things.find(thing)->look.bounds();
    Harness harness{.lift = bounds.empty() ? 0 : -bounds.min.y * transform.scale.y};
    const auto agent = ai().spawn(
        {.species = species, .position = transform.position - kUp * harness.lift, .yaw = fauna::yawOf(transform)});
    KKE_TRY(agent);
    if (hasMind) {
        ai().setSize(*agent, known->second.size);
        state.thingOfAgent.erase(known->second.agent);
        ai().remove(std::exchange(known->second.agent, *agent));
        state.thingOfAgent[*agent] = thing;
        return {};
    }
    if (const Result<> held = harness.holdBody(state.world, thing, state.bodies); !held) {
        ai().remove(*agent);
        return held;
    }
    unmark(thing);
    state.enrol(thing, {*agent, Origin::Added}, harness);
    state.chooseDrawer(thing);
    return {};
}

void Creatures::remove(ThingId thing) {
    if (const auto found = all().find(thing); found != all().end() && found->second.origin != Origin::Game) {
        m_state->unharness(thing);
    }
}

void Creatures::setClips(ThingId thing, std::optional<AnimClips> clips) {
    m_state->clips[thing] = std::move(clips);
    m_state->chooseDrawer(thing);
}

const AnimClips& Creatures::clips(ThingId thing) const {
    static const AnimClips kNone;
    const auto found = m_state->clips.find(thing);
    return found != m_state->clips.end() && found->second ? *found->second : kNone;
}

void Creatures::perform(ThingId creature, std::string clip) {
    if (const auto found = m_state->creatures.find(creature); found != all().end()) {
        found->second.act = std::move(clip);
    }
}

Result<> Creatures::carry(ThingId creature, ThingId load) {
    Things& things = m_state->things;
    const auto carrier = m_state->creatures.find(creature);
    if (carrier == all().end() || carrier->second.origin == Origin::Game) {
        return fail("thing {} has no mind, or one of the game's own", creature.value);
    }
    if (!things.exists(load) || !things.find(load)->look.model || things.body(load) || all().contains(load)) {
        return fail("only a model with no body and no mind can be carried, and thing {} is not one", load.value);
    }
    const Species& species = *ai().species(ai().view(carrier->second.agent)->species);
    const Vec3 mouth = fauna::mouthOf(species) * carrier->second.size;
    KKE_TRY(things.attach(load, creature, mouth, rotationFromYaw(0)));
    for (auto& [id, other] : m_state->creatures) {
        if (other.carried == load) {
            m_state->release(other);
        }
    }
    if (things.parent(carrier->second.carried) == creature) {
        things.detach(carrier->second.carried);
    }
    m_state->release(carrier->second);
    carrier->second.carried = load;
    things.find(load)->look.drawnElsewhere = true;
    return {};
}

Result<AgentId> Creatures::mark(ThingId thing) {
    if (const AgentId agent = agentOf(thing)) {
        return agent;
    }
    if (!m_state->things.exists(thing)) {
        return fail("thing {} is gone", thing.value);
    }
    auto actor = fauna::addMark(ai(), m_state->things, thing);
    KKE_TRY(actor);
    m_state->marks[thing] = *actor;
    m_state->thingOfAgent[*actor] = thing;
    return actor;
}

void Creatures::unmark(ThingId thing) {
    if (const auto mark = m_state->marks.extract(thing)) {
        m_state->thingOfAgent.erase(mark.mapped());
        ai().remove(mark.mapped());
    }
}

AgentId Creatures::agentOf(ThingId thing) const {
    if (!m_state->things.exists(thing)) {
        return {};
    }
    if (const auto creature = all().find(thing); creature != all().end()) {
        return creature->second.agent;
    }
    const auto mark = m_state->marks.find(thing);
    return mark != m_state->marks.end() ? mark->second : AgentId();
}

ThingId Creatures::thingOf(AgentId agent) const {
    const auto found = m_state->thingOfAgent.find(agent);
    return found != m_state->thingOfAgent.end() && m_state->things.exists(found->second) ? found->second : ThingId();
}

void Creatures::dropRemoved() {
    State& state = *m_state;
    std::vector<ThingId> gone;
    for (const auto& [agent, thing] : state.thingOfAgent) {
        if (!state.things.exists(thing) || !ai().view(agent)) {
            gone.push_back(thing);
        }
    }
    for (const ThingId thing : gone) {
        unmark(thing);
        if (state.creatures.contains(thing)) {
            state.unharness(thing);
        }
    }
    for (auto& [thing, creature] : state.creatures) {
        if (creature.carried && state.things.parent(creature.carried) != thing) {
            state.release(creature);
        }
    }
    std::erase_if(state.clips, [&](const auto& entry) { return !state.things.exists(entry.first); });
}

void Creatures::followScenes() {
    m_state->stock.follow(*this);
}

void Creatures::tick() {
    State& state = *m_state;
    dropRemoved();
    followScenes();
    state.navigation.tick(state.alwaysNavigates || !state.creatures.empty());
    state.followThings();
    state.players.follow();
    if (state.own) {
        ai().tick();
    }
    for (auto& [thing, harness] : state.harnesses) {
        harness.moveThing(state.things, thing, *ai().view(state.creatures[thing].agent));
        harness.renewBody(state.things.body(thing), state.bodies);
    }
}

void Creatures::hashState(StateHash& hash) const {
    if (m_state->own) {
        ai().hashState(hash);
    }
    navigation().hashState(hash);
    for (const auto& [agent, thing] : m_state->thingOfAgent) {
        hash.add(std::array{agent.value, thing.value});
    }
    for (const auto& [thing, creature] : all()) {
        hash.addText(creature.look);
        hash.add(creature.size);
        hash.addText(creature.act);
        hash.add(creature.carried);
    }
    for (const auto& entry : m_state->clips) {
        for (const auto& [anim, clip] : clips(entry.first)) {
            hash.addText(anim);
            hash.addText(clip);
        }
    }
}

} // namespace kke
