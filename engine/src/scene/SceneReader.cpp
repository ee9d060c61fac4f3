#include "scene/HeightsFormat.h"
#include "scene/SceneFormat.h"

#include <kke/core/DataReader.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace kke {
namespace {

constexpr Range kPlace{-100'000, 100'000}; // Beyond it a float cannot tell centimetres apart.
constexpr Range kScale{-10'000, 10'000};
constexpr Range kBrightness{0, 1'000'000};
constexpr float kWidestArea = 1000;

/// Null when there are none, as in a scene made in code.
Value unknownKeysOf(const DataNode& node) {
    Value keys = node.unknownKeys();
    return keys.keys().empty() ? Value() : keys;
}

void readName(const DataNode& node, std::string_view key, std::string& name) {
    if (node.required(key).read(name) && name.empty()) {
        node[key].reject("must not be empty");
    }
}

void readHeader(const DataNode& root) {
    if (std::string format; root.required("format").read(format) && !equalIgnoringCase(format, kSceneFormat)) {
        root["format"].reject(formatText(R"(must be "{}", not "{}")", kSceneFormat, format));
    }
    root.required("version").requireVersion(kSceneVersion);
}

SceneSpawn readSpawn(const DataNode& node) {
    SceneSpawn spawn;
    node["position"].read(spawn.position, kPlace);
    node["yaw"].read(spawn.yaw);
    if (Vec2 facing; node["facing"].read(facing, kPlace)) {
        spawn.facing = facing;
        if (glm::length(facing) < 1e-4f) {
            node["facing"].reject("must not be zero");
        }
    }
    spawn.unknownKeys = unknownKeysOf(node);
    return spawn;
}

GroundPaint readPaint(const DataNode& node) {
    GroundPaint paint;
    node["kind"].readWord(paint.kind, kPaintWords);
    node["width"].read(paint.width, Range::above(0, kPlace.high));
    for (const DataNode& point : node.required("points").items()) {
        point.read(paint.points.emplace_back(), kPlace);
    }
    if (paint.points.empty()) {
        node["points"].reject("needs at least one point");
    }
    paint.unknownKeys = unknownKeysOf(node);
    return paint;
}

void readGround(const DataNode& node, SceneFile& scene) {
    node["size"].read(scene.ground.size, {0, kPlace.high});
    node["color"].readColor(scene.ground.color);
    node["cover"].read(scene.ground.cover, {0, 2});
    for (const DataNode& stroke : node["paint"].items()) {
        scene.ground.paint.push_back(readPaint(stroke));
    }
    const DataNode heights = node["heights"];
    scene.ground.heights = readHeights(heights);
    if (!scene.ground.exists() && !scene.ground.heights.flat()) {
        heights.warn("count for nothing, because the ground has no size");
    }
    scene.unknownHeightKeys = unknownKeysOf(heights);
    scene.unknownGroundKeys = unknownKeysOf(node);
}

SceneSun readSun(const DataNode& node) {
    SceneSun sun;
    if (node["direction"].read(sun.direction, kPlace) && glm::length(sun.direction) < 1e-4f) {
        node["direction"].reject("must not be zero");
    }
    node["color"].readColor(sun.color);
    node["intensity"].read(sun.intensity, kBrightness);
    sun.unknownKeys = unknownKeysOf(node);
    return sun;
}

SceneLight readLight(const DataNode& node) {
    SceneLight light;
    node["position"].read(light.position, kPlace);
    node["color"].readColor(light.color);
    node["intensity"].read(light.intensity, kBrightness);
    light.unknownKeys = unknownKeysOf(node);
    return light;
}

SceneHerd readHerd(const DataNode& node) {
    SceneHerd herd;
    readName(node, "species", herd.species);
    node["count"].read(herd.count, Range{1, kMaxInHerd});
    node["position"].read(herd.position, kPlace);
    node["radius"].read(herd.radius, {0, kWidestArea});
    herd.unknownKeys = unknownKeysOf(node);
    return herd;
}

ScenePlace readPlace(const DataNode& node) {
    ScenePlace place;
    readName(node, "kind", place.kind);
    node["position"].read(place.position, kPlace);
    node["radius"].read(place.radius, Range::above(0, kWidestArea));
    place.unknownKeys = unknownKeysOf(node);
    return place;
}

SceneGrid readGrid(const DataNode& node) {
    SceneGrid grid;
    if (Vec2 count; node["count"].read(count, {1, kMaxGridCells})) {
        if (count != glm::floor(count)) {
            node["count"].reject("must be two whole numbers");
        } else if (count.x * count.y > kMaxGridCells) {
            node["count"].reject(
                formatText("makes {} cells, and the limit is {}", double{count.x} * count.y, kMaxGridCells));
        } else {
            grid.countX = static_cast<int>(count.x);
            grid.countZ = static_cast<int>(count.y);
        }
    }
    node["step"].read(grid.step, kPlace);
    grid.unknownKeys = unknownKeysOf(node);
    return grid;
}

/// m along X or Z to the farthest cell.
float gridReach(const SceneObject& object) {
    const Vec2 span = Vec2(object.grid.countX - 1, object.grid.countZ - 1) * object.grid.step;
    const Quat turn = rotationFromYaw(wrapDegrees(object.yaw));
    float reach = 0;
    for (const Vec2 corner : {Vec2(span.x, 0), Vec2(0, span.y), span}) {
        const Vec3 cell = glm::abs(object.position + turn * atHeight(corner));
        reach = std::max({reach, cell.x, cell.z});
    }
    return reach;
}

Vec3 readScale(const DataNode& node) {
    Vec3 scale(1);
    if (node.is(Value::Kind::List)) {
        node.read(scale, kScale);
    } else if (float uniform = 1; node.read(uniform, kScale)) {
        scale = Vec3(uniform);
    }
    if (glm::any(glm::lessThan(glm::abs(scale), Vec3(1e-5f)))) {
        node.reject("must not be zero, or nearer to it than 0.00001");
    }
    return scale;
}

std::vector<std::string> readTags(const DataNode& node) {
    std::vector<std::string> tags;
    std::set<std::string> seen;
    for (const DataNode& item : node.items()) {
        if (std::string tag; item.read(tag)) {
            if (tag.empty()) {
                item.reject("must not be empty");
            } else if (!seen.insert(tag).second) {
                item.reject(formatText(R"(repeats "{}")", tag));
            }
            tags.push_back(std::move(tag));
        }
    }
    return tags;
}

SceneObject readObject(const DataNode& node) {
    SceneObject object;
    readName(node, "asset", object.asset);
    node["name"].read(object.name);
    object.tags = readTags(node["tags"]);
    node["position"].read(object.position, kPlace);
    node["yaw"].read(object.yaw);
    object.scale = readScale(node["scale"]);
    node["collision"].readWord(object.collision, kCollisionWords);
    node["pivot"].read(object.pivot);
    object.grid = readGrid(node["grid"]);
    if (const float reach = gridReach(object); reach > kPlace.high) {
        node["grid"].reject(
            formatText("reaches {:.0f} m from the origin, and the limit is {:.0f}", reach, kPlace.high));
    }
    node["pack"].read(object.pack);
    node["texture"].read(object.texture);
    const DataNode breakable = node["breakable"];
    if (SceneBreakable material{}; breakable.value() != Value("") && breakable.readWord(material, kBreakableWords)) {
        object.breakable = material;
    }
    node["fractureSeed"].read(object.fractureSeed);
    object.graph = node["graph"].value();
    object.unknownKeys = unknownKeysOf(node);
    return object;
}

} // namespace

Result<SceneFile> sceneFromDocument(const DataFile& file, Log& log) {
    DataReader reader(file, log);
    const DataNode root = reader.root();
    readHeader(root);

    SceneFile scene;
    root["name"].read(scene.name);
    root["description"].read(scene.description);
    root["packs"].read(scene.packs);
    scene.spawn = readSpawn(root["spawn"]);
    readGround(root["ground"], scene);
    root["worldSeed"].read(scene.worldSeed);
    root["mood"].read(scene.mood);
    if (const DataNode sun = root["sun"]) {
        scene.sun = readSun(sun);
    }
    if (Vec3 ambient; root["ambient"].readColor(ambient)) {
        scene.ambient = ambient;
    }
    for (const DataNode& light : root["lights"].items()) {
        scene.lights.push_back(readLight(light));
    }
    for (const DataNode& herd : root["herds"].items()) {
        scene.herds.push_back(readHerd(herd));
    }
    for (const DataNode& place : root["places"].items()) {
        scene.places.push_back(readPlace(place));
    }
    scene.graph = root["graph"].value();
    scene.recipes = root["recipes"].value();
    std::set<std::string> names;
    for (const DataNode& object : root.required("objects").items()) {
        scene.objects.push_back(readObject(object));
        if (const std::string& name = scene.objects.back().name; !name.empty() && !names.insert(name).second) {
            object["name"].warn(formatText(R"("{}" is an earlier object's too; scripts find that one)", name));
        }
    }
    if (const std::size_t count = scene.instanceCount(); count > kMaxSceneInstances) {
        root["objects"].reject(formatText("make {} instances, and the limit is {}", count, kMaxSceneInstances));
    }
    scene.unknownKeys = unknownKeysOf(root);
    KKE_TRY(reader.finish());
    return scene;
}

} // namespace kke
