#include "world/things/Scenes.h"

#include "world/Colliders.h"
#include "world/solids/LevelSolids.h"

#include <kke/core/Random.h>
#include <kke/scene/Placement.h>
#include <kke/world/BreakableThings.h>

#include <algorithm>
#include <array>
#include <utility>

namespace kke::things {
namespace {

ThingSettings thingOf(const LevelInstance& instance, const SceneObject& object, const WorldScene& scene) {
    const Model& model = *instance.model;
    ThingLook look{.shape = LookShape::Model,
                   .model = instance.model,
                   .anchor = anchorOf(object, model.bounds),
                   .drawnElsewhere = scene.adopted && !(scene.breaks && object.breakable)};
    const auto idle =
        std::ranges::find_if(model.clips, [](const Clip& clip) { return equalIgnoringCase(clip.name, "idle"); });
    look.playing.clip = idle == model.clips.end() ? -1 : static_cast<int>(idle - model.clips.begin());
    return {.transform = rigidPlacement(object, {scene.origin + instance.position, instance.matrix}),
            .look = std::move(look),
            .name = object.name,
            .tags = object.tags,
            .kind = ThingKind::SceneObject,
            .owner = scene.owner};
}

/// One without a body cannot be hit. Without a seed, the object's place in the file chooses its cracks.
Result<> makeBreakable(const WorldScene& scene, std::size_t index, const Things& things, BreakableThings& breakables) {
    constexpr std::array kMaterials{BreakMaterial::Wood, BreakMaterial::Stone, BreakMaterial::Glass,
                                    BreakMaterial::Ceramic, BreakMaterial::Iron};
    const SceneFile& file = scene.level->scene();
    const SceneObject& object = file.objects[scene.level->instances()[index].object];
    if (!scene.breaks || !object.breakable || !things.body(scene.things[index])) {
        return {};
    }
    const std::uint64_t seed = mixSeeds(file.worldSeed, object.fractureSeed != 0 ? object.fractureSeed : ~index);
    return breakables.makeBreakable(scene.things[index], kMaterials.at(static_cast<std::size_t>(*object.breakable)),
                                    static_cast<std::uint32_t>(seed));
}

/// The scene's objects that are still where the file has them.
Result<NavGeometry> unmovedGeometry(const WorldScene& scene, const Things& things, const NavMeshSettings& walker,
                                    Workers& workers) {
    std::vector<LevelInstance> instances;
    for (std::size_t index = 0; const LevelInstance& instance : scene.level->instances()) {
        if (const ThingId id = scene.things[index++]; !id || (things.exists(id) && !things.wasMoved(id))) {
            instances.push_back(instance);
        }
    }
    return solids::measureLevel(scene.level->scene(), instances, walker, workers).navigation();
}

void addStaticThing(NavGeometry& geometry, const Things& things, ThingId id, float headroom) {
    geometry.triangles.append(things.collisionTriangles(id));

    // Triangles have no inside, so the floor within a tall box would be walked on.
    const ThingLook& look = things.find(id)->look;
    const Transform at = things.transform(id);
    if (look.shape == LookShape::Box && (at.rotation * kUp).y > 0.999f && look.size.y > headroom) {
        geometry.obstacles.push_back(NavObstacle::fromBox(look.bounds(), at.matrix()));
        geometry.obstacles.back().maxY -= headroom;
    }
}

} // namespace

Result<> bringIn(WorldScene& scene, std::span<const BodyId> given, Things& things, BreakableThings& breakables,
                 RigidWorld& physics) {
    const Level& level = *scene.level;
    KKE_ASSERT(given.empty() || given.size() == level.instances().size() + 1);
    auto bodies = given.empty() ? collidersOf(level) : std::vector<BodySettings>();
    KKE_TRY(bodies);
    for (BodySettings& body : *bodies) {
        body.transform.position += scene.origin;
    }

    scene.things.resize(level.instances().size());
    for (std::size_t index = 0; index < scene.things.size(); ++index) {
        const LevelInstance& instance = level.instances()[index];
        const SceneObject& object = level.scene().objects[instance.object];
        if (!isNamed(object) && !(scene.breaks && object.breakable)) {
            continue;
        }
        ThingSettings settings = thingOf(instance, object, scene);
        if (given.empty() && !(*bodies)[index].shape.empty()) {
            settings.body = std::exchange((*bodies)[index], {});
            Vec3& position = settings.body->transform.position;
            position = glm::conjugate(settings.transform.rotation) * (position - settings.transform.position);
        }
        const auto id = !given.empty() && given[index] ? things.adopt(given[index], std::move(settings))
                                                       : things.add(std::move(settings));
        scene.things[index] = id.value_or(ThingId());
        if (const Result<> made = id.and_then([&](ThingId) { return makeBreakable(scene, index, things, breakables); });
            !made) {
            return fail("{}: objects[{}] ({}): {}", labelOf(level), instance.object, instance.asset,
                        made.error().message);
        }
    }

    auto colliders = addColliders(level, *bodies, physics);
    KKE_TRY(colliders);
    scene.colliders = std::move(*colliders);
    std::erase(scene.colliders, BodyId());
    return {};
}

void takeOut(const WorldScene& scene, Things& things, BreakableThings& breakables, RigidWorld& physics) {
    for (const ThingId id : scene.things) {
        breakables.remove(id);
        if (things.kind(id) == ThingKind::SceneObject) {
            things.remove(id);
        }
    }
    physics.removeAll(scene.colliders);
}

Result<NavGeometry> navGeometry(const World& world, const NavMeshSettings& walker, Workers& workers) {
    const Things& things = world.things();
    NavGeometry all;
    for (const WorldScene& scene : world.scenes()) {
        auto geometry = unmovedGeometry(scene, things, walker, workers);
        KKE_TRY(geometry);
        all.triangles.append(geometry->triangles, Transform{.position = scene.origin}.matrix());
        for (NavObstacle& obstacle : geometry->obstacles) {
            std::ranges::for_each(obstacle.footprint, [&](Vec2& point) { point += onGround(scene.origin); });
            all.obstacles.push_back(
                {std::move(obstacle.footprint), obstacle.minY + scene.origin.y, obstacle.maxY + scene.origin.y});
        }
    }
    for (const ThingId id : things.all()) {
        const auto body = world.physics().body(things.body(id));
        const bool measured = things.kind(id) == ThingKind::SceneObject && !things.wasMoved(id);
        if (body && body->motion == Motion::Static && !measured) {
            addStaticThing(all, things, id, walker.agentHeight);
        }
    }
    return all;
}

} // namespace kke::things
