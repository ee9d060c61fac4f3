
#include <kke/app/CreaturesView.h>
#include <kke/app/LevelView.h>
#include <kke/app/SpeciesLook.h>
#include <kke/render/Particles.h>
#include <kke/world/Creatures.h>
#include <kke/world/World.h>

#include <algorithm>
#include <ranges>
#include <tuple>

namespace kke {
namespace {

constexpr std::size_t kMaxSpareLooks = 16; // Those that nobody wears are kept for the next, up to this.

/// A look's name, or else a model and what its clips are to be called.
using LookKey = std::tuple<std::string, ModelRef, AnimClips>;

/// A look finds its clips by their names, and takes the first of equals.
ModelRef withClipsNamed(const ModelRef& model, const AnimClips& names) {
    if (names.empty()) {
        return model;
    }
    Model renamed = *model;
    for (const auto& [anim, name] : names) {
        if (const auto clip = std::ranges::find(model->clips, name, &Clip::name); clip != model->clips.end()) {
            renamed.clips.insert(renamed.clips.begin(), *clip)->name = anim;
        }
    }
    return std::make_shared<const Model>(std::move(renamed));
}

/// A navmesh fits level ground exactly, so only sculpted scenes are asked.
std::optional<RayHit> castAtHills(const World& world, const Ray& ray) {
    for (const WorldScene& scene : world.scenes()) {
        if (scene.level->scene().ground.surface().flat()) {
            continue;
        }
        if (auto hit = scene.level->rayCaster()({ray.origin - scene.origin, ray.direction, ray.length, ray.stops})) {
            hit->position += scene.origin;
            return hit;
        }
    }
    return std::nullopt;
}

} // namespace

struct CreaturesView::State {
    /// One member of the crowd.
    struct Figure {
        ThingId thing;
        const LookKey* key = nullptr;
        const SpeciesLook* look = nullptr;
        float scale = 1;  ///< That it was asked to have.
        CrowdStyle style; ///< With its own variety.
        bool upset = false;
    };

    const Creatures& creatures;
    AssetCatalog& catalog;
    Audio* audio;
    Log& log;

    std::optional<SpeciesLookPlans> plans;
    std::map<LookKey, SpeciesLook> looks;
    std::map<AgentId, Figure> figures;
    CrowdView crowd{CrowdSettings()};
    Particles dust{ParticleSettings()};
    Random random{0};
    float fraction = 1; ///< Of the last animate().

    std::optional<std::uint64_t> navVersion;
    TriangleMesh navSurface;
    std::vector<Vec3> navOutline;

    /// Null for one that is not this view's to draw.
    [[nodiscard]] const Thing* thingToDraw(ThingId id, const Creature& creature) const {
        const Thing* thing = creatures.world().things().find(id);
        const bool drawn = thing != nullptr && thing->look.visible && thing->look.drawnElsewhere;
        return drawn && creature.origin != Creature::Origin::Game ? thing : nullptr;
    }

    [[nodiscard]] float scaleOf(ThingId id, const Creature& creature) const {
        return std::max(creature.size * std::abs(creatures.world().things().transform(id).scale.y), 1e-4f);
    }

    [[nodiscard]] bool isCurrent(AgentId agent, const Figure& figure) const {
        const auto found = creatures.all().find(figure.thing);
        const Thing* thing = found != creatures.all().end() ? thingToDraw(found->first, found->second) : nullptr;
        return thing != nullptr && found->second.agent == agent &&
               scaleOf(figure.thing, found->second) == figure.scale &&
               *figure.key == std::tie(found->second.look, thing->look.model, creatures.clips(figure.thing));
    }

    [[nodiscard]] SpeciesLook load(const LookKey& key) {
        const auto& [name, model, clips] = key;
        if (model) {
            return {CreatureLook(withClipsNamed(model, clips)), {.variety = 0}};
        }
        if (!plans) {
            plans = builtinLooks(log);
        }
        const auto plan = plans->find(name);
        return loadSpeciesLook(name, plan != plans->end() ? plan->second : SpeciesLookPlan(), catalog, log);
    }

    void show(ThingId id, const Creature& creature, const Thing& thing) {
        const LookKey key{creature.look, thing.look.model, creatures.clips(id)};
        auto look = looks.find(key);
        if (look == looks.end()) {
            look = looks.emplace(key, load(key)).first;
        }
        Random own(id.value);
        Figure figure{id, &look->first, &look->second, scaleOf(id, creature), look->second.vary(own)};
        figure.style.size *= figure.scale;
        crowd.add(creature.agent, figure.look->body, figure.style);
        figures.emplace(creature.agent, figure);
    }

    void matchTheWorld() {
        std::erase_if(figures, [&](const auto& entry) {
            const bool outdated = !isCurrent(entry.first, entry.second);
            if (outdated) {
                crowd.remove(entry.first);
            }
            return outdated;
        });
        if (looks.size() > figures.size() + kMaxSpareLooks) {
            std::erase_if(looks, [&](const auto& look) {
                return !std::ranges::contains(std::views::values(figures), &look.first, &Figure::key);
            });
        }
        for (const auto& [id, creature] : creatures.all()) {
            if (const Thing* thing = thingToDraw(id, creature)) {
                if (!figures.contains(creature.agent)) {
                    show(id, creature, *thing);
                }
                crowd.setTint(creature.agent, figures.at(creature.agent).style.tint * Vec4(thing->look.color, 1));
                crowd.setAct(creature.agent, creature.act);
            }
        }
    }

    /// A load hangs just under the nose of one that is animated in full, and otherwise where the tick has it.
    void drawLoads(DrawList& draws) {
        const Things& things = creatures.world().things();
        for (const auto& [id, creature] : creatures.all()) {
            const Thing* load = creature.carried ? things.find(creature.carried) : nullptr;
            if (load == nullptr || !load->look.visible) {
                continue;
            }
            Transform at = things.blended(creature.carried, fraction);
            if (const auto nose = crowd.muzzle(creature.agent)) {
                const Bounds bounds = load->look.bounds();
                at.position =
                    *nose - at.rotation * (Vec3(bounds.center().x, bounds.max.y, bounds.center().z) * at.scale);
            }
            draws.add(load->look.model, load->look.modelMatrix(at), {.tint = Vec4(load->look.color, 1)});
        }
    }

    void makeSounds(float seconds, Vec3 eye) {
        for (const auto& [agent, animator] : crowd.close()) {
            Figure& figure = figures.at(agent);
            const AgentPose pose = crowd.pose(agent);
            if (animator.footfalls() > 0) {
                figure.look->step(audio, dust, pose, eye);
            }
            const auto mind = creatures.ai().view(agent);
            const bool upset = mind && (mind->behavior == Behavior::Flee || mind->anim == "attack");
            const bool startled = !std::exchange(figure.upset, upset) && upset;
            const float chance = startled ? SpeciesLook::kAlarmChance : seconds / figure.look->plan.callSeconds;
            if (audio != nullptr && kAgentAnims[pose.anim] != "rest" && random.chance(chance)) {
                figure.look->call(*audio, pose.position, figure.style.size, upset, random.range(0, 0.5f));
            }
        }
    }
};

CreaturesView::CreaturesView(const Creatures& creatures, AssetCatalog& catalog, Audio* audio, Log& log)
    : m_state(std::make_unique<State>(creatures, catalog, audio, log)) {
    m_state->crowd.setGround([&world = creatures.world()](const Ray& ray) { return castAtHills(world, ray); });
}

CreaturesView::~CreaturesView() = default;

void CreaturesView::animate(float fraction, float seconds, Vec3 eye) {
    State& state = *m_state;
    state.fraction = fraction;
    state.matchTheWorld();
    if (!state.figures.empty()) {
        state.crowd.animate(state.creatures.ai(), fraction, seconds, eye);
        state.makeSounds(seconds, eye);
    }
    state.dust.update(seconds);
}

void CreaturesView::draw(DrawList& draws) {
    State& state = *m_state;
    state.crowd.draw(draws);
    state.drawLoads(draws);
    state.dust.draw(draws);
    const Navigation& navigation = state.creatures.navigation();
    if (const NavMesh* mesh = navigation.mesh(); mesh != nullptr && navigation.isShown()) {
        if (std::exchange(state.navVersion, navigation.version()) != navigation.version()) {
            state.navSurface = mesh->triangles();
            state.navOutline = mesh->outline();
        }
        drawNavSurface(draws, state.navSurface, state.navOutline);
    }
}

std::size_t CreaturesView::count() const {
    return m_state->figures.size();
}

} // namespace kke
