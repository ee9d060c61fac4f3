#include "world/creatures/SceneStock.h"

#include <kke/world/Herds.h>

#include <utility>

namespace kke::fauna {

void SceneStock::passOver(const World& world) {
    for (const WorldScene& scene : world.scenes()) {
        m_scenes.try_emplace(scene.id);
    }
}

void SceneStock::follow(Creatures& creatures) {
    const World& world = creatures.world();
    std::erase_if(m_scenes, [&](const auto& entry) {
        const bool gone = world.scene(entry.first) == nullptr;
        if (gone) {
            takeOut(entry.second, creatures);
        }
        return gone;
    });
    for (const WorldScene& scene : world.scenes()) {
        // A tick that has baked too much already leaves the herds to the next.
        if (!m_scenes.contains(scene.id) && (scene.level->scene().herds.empty() || creatures.navigation().query())) {
            m_scenes.emplace(scene.id, bringIn(scene, creatures));
        }
    }
}

void SceneStock::clear(Creatures& creatures) {
    for (const auto& [id, brought] : std::exchange(m_scenes, {})) {
        takeOut(brought, creatures);
    }
}

SceneStock::Brought SceneStock::bringIn(const WorldScene& scene, Creatures& creatures) const {
    const SceneFile& file = scene.level->scene();
    const auto kept = [&](const auto& made, auto& list) {
        if (made) {
            list.push_back(*made);
        } else {
            m_log->warn("{}: {}", file.path.string(), made.error().message);
        }
        return made.has_value();
    };
    Brought brought;
    for (const Place& place : placesOf(file, scene.origin)) {
        if (!kept(creatures.ai().addPlace(place), brought.places)) {
            break;
        }
    }
    const HerdSettings settings{creatures.navigation().mesh(), scene.origin, m_seed};
    for (const AgentSettings& start : herdStarts(file, creatures.ai(), settings, *m_log)) {
        const std::string species(start.species);
        const auto animal = creatures.spawn({.species = species,
                                             .position = start.position,
                                             .yaw = start.yaw,
                                             .tags = {species},
                                             .owner = scene.owner});
        if (!kept(animal, brought.animals)) {
            break;
        }
    }
    return brought;
}

void SceneStock::takeOut(const Brought& brought, Creatures& creatures) {
    for (const ThingId animal : brought.animals) {
        creatures.remove(animal);
    }
    for (const PlaceId place : brought.places) {
        creatures.ai().removePlace(place);
    }
}

} // namespace kke::fauna
