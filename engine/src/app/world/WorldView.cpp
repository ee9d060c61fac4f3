#include "app/world/IslandModel.h"
#include "app/world/SeaPainter.h"
#include "app/world/ThingPainter.h"

#include <kke/app/BreakablesView.h>
#include <kke/app/LevelView.h>
#include <kke/app/WorldView.h>
#include <kke/core/Geometry.h>
#include <kke/scene/detail/GroundMesh.h>
#include <kke/world/BreakableThings.h>
#include <kke/world/detail/Solid.h>

#include <algorithm>
#include <map>

namespace kke {
namespace {

/// The outlines of the low, wide, static boxes at ground level, which grass would otherwise grow through.
std::vector<Footprint> floorsOf(const World& world, const WorldScene& scene) {
    constexpr float kGrassHeight = 0.6f; // m
    constexpr float kMinArea = 0.25f;    // m2
    const Things& things = world.things();
    std::vector<Footprint> floors;
    for (const ThingId id : things.all()) {
        const ThingLook& look = things.find(id)->look;
        if (look.shape != LookShape::Box || !look.visible || look.size.x * look.size.z < kMinArea) {
            continue;
        }
        if (const auto body = world.physics().body(things.body(id)); body && body->motion == Motion::Static) {
            NavObstacle box = NavObstacle::fromBox(look.bounds(), things.transform(id).matrix());
            const float ground =
                scene.level->scene().ground.surface().at(onGround(things.transform(id).position - scene.origin));
            if (box.maxY >= ground && box.maxY < ground + kGrassHeight && box.minY < ground + solids::kLowestBox) {
                floors.push_back(convexHull(std::move(box.footprint)));
            }
        }
    }
    return floors;
}

Mood moodOrPlainDay(const SceneFile& scene, Log& log) {
    Result<Mood> mood = moodFor(scene, std::nullopt, log);
    if (!mood) {
        log.warn("{}", mood.error().message);
    }
    return mood.value_or(Mood());
}

} // namespace

struct WorldView::State {
    struct Shown {
        std::shared_ptr<const Level> level;
        LevelView view;
        ModelRef island; ///< Its sculpted ground, unless that is the one that reaches the horizon.
    };

    Shown& shownOf(const WorldScene& scene) {
        if (!levels.contains(scene.id)) {
            levels.emplace(scene.id, Shown{scene.level, {*scene.level, {}, {scene.origin, false, false}}});
        }
        return levels.at(scene.id);
    }

    /// A ground that reached the horizon would hide a sea below it, so it is then an island.
    [[nodiscard]] bool reachesHorizon(const WorldScene& scene) const {
        const auto& ocean = world.sea().ocean();
        return scene.origin.y == 0 && (!ocean || ocean->waves.level > 0);
    }

    /// The first scene that has a ground at y = 0 gives the one that reaches the horizon.
    void drawGround(DrawList& draws) {
        const auto first = std::ranges::find_if(world.scenes(), [this](const WorldScene& scene) {
            return reachesHorizon(scene) && scene.level->scene().ground.exists();
        });
        if (first == world.scenes().end()) {
            ground = nullptr;
        } else if (const std::pair now(first->id, world.physics().staticVersion()); !ground || now != groundOf) {
            std::vector<Footprint> floorsNow = floorsOf(world, *first);
            if (!ground || groundOf.first != first->id || floorsNow != floors) {
                floors = std::move(floorsNow);
                GroundLook look = *shownOf(*first).view.ground();
                look.footprints.insert(look.footprints.end(), floors.begin(), floors.end());
                ground = std::make_shared<const GroundLook>(std::move(look));
            }
            groundOf = now;
        }
        draws.setGround(ground);
    }

    void drawScene(DrawList& draws, const WorldScene& scene, double seconds) {
        Shown& shown = shownOf(scene);
        shown.view.drawObjects(draws, seconds);
        const Ground& own = scene.level->scene().ground;
        if (!own.surface().flat() && (!ground || groundOf.first != scene.id)) {
            if (!shown.island) {
                shown.island = looks::islandModel(groundSlab(own, solids::kGroundThickness), own.color);
            }
            draws.add(shown.island, Transform{.position = scene.origin}.matrix());
        } else if (own.exists() && !reachesHorizon(scene)) {
            painter.drawBox(draws, {.size = atHeight(own.size, solids::kGroundThickness), .color = own.color},
                            {scene.origin - kUp * solids::kGroundThickness / 2.0f});
        }
    }

    const World& world;
    std::optional<Mood> chosen;
    Log& log;
    looks::ThingPainter painter;
    BreakablesView breakables{world.breakables().all()};
    std::map<SceneId, Shown> levels;
    std::optional<std::pair<SceneId, Mood>> sceneMood;
    std::shared_ptr<const GroundLook> ground;
    std::pair<SceneId, std::uint64_t> groundOf; ///< With the version of the static bodies that `floors` is from.
    std::vector<Footprint> floors;
};

WorldView::WorldView(const World& world, std::optional<Mood> chosen, Log& log)
    : m_state(std::make_unique<State>(world, std::move(chosen), log)) {}

WorldView::~WorldView() = default;

const Mood& WorldView::mood() {
    State& state = *m_state;
    const NamedMood& set = state.world.mood();
    if (state.chosen && (!set.mood || set.name == state.world.startingMood())) {
        return *state.chosen;
    }
    if (set.mood) {
        return *set.mood;
    }
    const auto scenes = state.world.scenes();
    const SceneId first = scenes.empty() ? SceneId() : scenes[0].id;
    if (!state.sceneMood || state.sceneMood->first != first) {
        state.sceneMood.emplace(first, first ? moodOrPlainDay(scenes[0].level->scene(), state.log)
                                             : moodOrPlainDay({}, state.log));
    }
    return state.sceneMood->second;
}

void WorldView::draw(DrawList& draws, float fraction, double seconds) {
    State& state = *m_state;
    const World& world = state.world;
    std::erase_if(state.levels, [&](const auto& entry) { return world.scene(entry.first) == nullptr; });
    const bool gameDrawsLevel = std::ranges::any_of(world.scenes(), &WorldScene::adopted);
    if (!gameDrawsLevel) {
        state.drawGround(draws);
    }
    for (const WorldScene& scene : world.scenes()) {
        if (!scene.adopted) {
            state.drawScene(draws, scene, seconds);
        }
    }
    if (!gameDrawsLevel || world.mood().mood) {
        draws.setMood(mood());
    }
    looks::drawSea(draws, world.sea(), fraction);
    state.painter.draw(draws, world.things(), fraction, world.showsHidden());
    state.breakables.draw(draws, fraction);
}

} // namespace kke
