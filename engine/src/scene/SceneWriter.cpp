#include "scene/HeightsFormat.h"
#include "scene/SceneFormat.h"

namespace kke {
namespace {

/// Builds an object that leaves out whatever a reader would assume.
class Writer {
public:
    void always(std::string_view key, Value value) { m_object.set(key, std::move(value)); }

    template <class T>
    void unless(std::string_view key, const T& value, const T& assumed = {}) {
        if (value != assumed) {
            always(key, Value(value));
        }
    }

    void unlessEmpty(std::string_view key, Value listOrObject) {
        if (!listOrObject.items().empty()) {
            always(key, std::move(listOrObject));
        }
    }

    [[nodiscard]] Value finish(const Value& unknownKeys) {
        for (std::size_t i = 0; i < unknownKeys.keys().size(); ++i) {
            always(unknownKeys.keys()[i], unknownKeys.items()[i]);
        }
        return std::move(m_object);
    }

private:
    Value m_object = Value::object();
};

template <class Items, class Write>
Value listOf(const Items& items, const Write& write) {
    Value list = Value::list();
    for (const auto& item : items) {
        list.push(write(item));
    }
    return list;
}

Value writeSpawn(const SceneSpawn& spawn) {
    Writer out;
    out.always("position", spawn.position);
    out.always("yaw", spawn.yaw);
    if (spawn.facing) {
        out.always("facing", *spawn.facing);
    }
    return out.finish(spawn.unknownKeys);
}

Value writePaint(const GroundPaint& paint) {
    Writer out;
    out.always("kind", kPaintWords.at(static_cast<std::size_t>(paint.kind)));
    out.always("points", listOf(paint.points, [](Vec2 point) { return Value(point); }));
    out.unless("width", paint.width, GroundPaint().width);
    return out.finish(paint.unknownKeys);
}

Value writeHeights(const SceneFile& scene) {
    Writer out;
    out.unless("spacing", scene.ground.heights.spacing(), GroundHeights().spacing());
    out.unlessEmpty("tiles", writeHeightTiles(scene.ground.heights));
    return out.finish(scene.unknownHeightKeys);
}

Value writeGround(const SceneFile& scene) {
    const Ground assumed;
    Writer out;
    out.unless("size", scene.ground.size, assumed.size);
    out.unless("color", scene.ground.color, assumed.color);
    out.unless("cover", scene.ground.cover, assumed.cover);
    out.unlessEmpty("paint", listOf(scene.ground.paint, writePaint));
    out.unlessEmpty("heights", writeHeights(scene));
    return out.finish(scene.unknownGroundKeys);
}

Value writeSun(const SceneSun& sun) {
    const SceneSun assumed;
    Writer out;
    out.unless("direction", sun.direction, assumed.direction);
    out.unless("color", sun.color, assumed.color);
    out.unless("intensity", sun.intensity, assumed.intensity);
    return out.finish(sun.unknownKeys);
}

Value writeLight(const SceneLight& light) {
    const SceneLight assumed;
    Writer out;
    out.unless("position", light.position, assumed.position);
    out.unless("color", light.color, assumed.color);
    out.unless("intensity", light.intensity, assumed.intensity);
    return out.finish(light.unknownKeys);
}

Value writeHerd(const SceneHerd& herd) {
    Writer out;
    out.always("species", herd.species);
    out.unless("count", herd.count, SceneHerd().count);
    out.unless("position", herd.position, Vec3(0));
    out.unless("radius", herd.radius, SceneHerd().radius);
    return out.finish(herd.unknownKeys);
}

Value writePlace(const ScenePlace& place) {
    Writer out;
    out.always("kind", place.kind);
    out.unless("position", place.position, Vec3(0));
    out.unless("radius", place.radius, ScenePlace().radius);
    return out.finish(place.unknownKeys);
}

Value writeGrid(const SceneGrid& grid) {
    Writer out;
    out.unless("count", Vec2(grid.countX, grid.countZ), Vec2(1));
    out.unless("step", grid.step, Vec2(0));
    return out.finish(grid.unknownKeys);
}

Value writeObject(const SceneObject& object) {
    Writer out;
    out.always("asset", object.asset);
    out.unless("name", object.name);
    out.unlessEmpty("tags", Value(std::span(object.tags)));
    out.unless("position", object.position, Vec3(0));
    out.unless("yaw", object.yaw);
    if (object.scale == Vec3(object.scale.x)) {
        out.unless("scale", object.scale.x, 1.0f);
    } else {
        out.always("scale", object.scale);
    }
    out.unless("collision", kCollisionWords.at(static_cast<std::size_t>(object.collision)), kCollisionWords[0]);
    out.unless("pivot", object.pivot);
    out.unlessEmpty("grid", writeGrid(object.grid));
    out.unless("pack", object.pack);
    out.unless("texture", object.texture);
    if (object.breakable) {
        out.always("breakable", kBreakableWords.at(static_cast<std::size_t>(*object.breakable)));
    }
    out.unless("fractureSeed", object.fractureSeed);
    out.unless("graph", object.graph);
    return out.finish(object.unknownKeys);
}

} // namespace

Value documentFromScene(const SceneFile& scene) {
    Writer out;
    out.always("format", kSceneFormat);
    out.always("version", kSceneVersion);
    out.unless("name", scene.name);
    out.unless("description", scene.description);
    out.unlessEmpty("packs", Value(std::span(scene.packs)));
    out.always("spawn", writeSpawn(scene.spawn));
    out.unlessEmpty("ground", writeGround(scene));
    out.unless("worldSeed", scene.worldSeed);
    out.unless("mood", scene.mood);
    if (scene.sun) {
        out.always("sun", writeSun(*scene.sun));
    }
    if (scene.ambient) {
        out.always("ambient", *scene.ambient);
    }
    out.unlessEmpty("lights", listOf(scene.lights, writeLight));
    out.unlessEmpty("herds", listOf(scene.herds, writeHerd));
    out.unlessEmpty("places", listOf(scene.places, writePlace));
    out.unless("graph", scene.graph);
    out.unless("recipes", scene.recipes);
    out.always("objects", listOf(scene.objects, writeObject));
    return out.finish(scene.unknownKeys);
}

} // namespace kke
