#include <kke/core/DataReader.h>
#include <kke/render/EffectDefinition.h>

#include <algorithm>
#include <array>

namespace kke {
namespace {

constexpr int kVersion = 1;
constexpr std::size_t kMaxLayers = 16;
constexpr std::size_t kMaxKeys = 16;
constexpr double kFar = 1000; ///< m, m/s or m/s²
constexpr auto kShapes = std::to_array<std::string_view>({"soft", "puff", "flame", "drop", "foam", "light"});

/// One number, or the least and the most.
void readSpan(const DataNode& node, Vec2& out, Range range) {
    if (!node.is(Value::Kind::List)) {
        if (float both = 0; node.read(both, range)) {
            out = Vec2(both);
        }
    } else if (node.read(out, range) && out.x > out.y) {
        node.reject("must have the lesser number first");
    }
}

/// A list whose items are values, which are spread evenly over the life, or pairs of a share of the life and a value.
template <class T, class Read>
void readKeys(const DataNode& node, LifeCurve<T>& out, const Read& read) {
    const std::vector<DataNode> items = node.items();
    if (items.empty() || items.size() > kMaxKeys) {
        node.reject(formatText("must have from 1 to {} keys", kMaxKeys));
        return;
    }
    out.keys.clear();
    for (const DataNode& item : items) {
        const float before = out.keys.empty() ? 0 : out.keys.back().at;
        const float even = static_cast<float>(out.keys.size()) / std::max(static_cast<float>(items.size() - 1), 1.0f);
        auto& key = out.keys.emplace_back(even);
        if (item.is(Value::Kind::List) && item.value().items().size() == 2) {
            const std::vector<DataNode> pair = item.items();
            pair[0].read(key.at, {0, 1});
            read(pair[1], key.value);
        } else {
            read(item, key.value);
        }
        if (key.at < before) {
            item.reject("must come no earlier in the life than the key before it");
        }
    }
}

void readCurve(const DataNode& node, LifeCurve<float>& out, Range range) {
    if (node.is(Value::Kind::List)) {
        readKeys(node, out, [&](const DataNode& item, float& value) { item.read(value, range); });
    } else if (float constant = 0; node.read(constant, range)) {
        out = constant;
    }
}

void readColors(const DataNode& node, LifeCurve<Vec3>& out) {
    const std::span<const Value> items = node.value().items();
    if (node.is(Value::Kind::List) && (items.empty() || items[0].kind() != Value::Kind::Number)) {
        readKeys(node, out, [](const DataNode& item, Vec3& value) { item.readColor(value); });
    } else if (Vec3 constant(0); node.readColor(constant)) {
        out = constant;
    }
}

ParticleLook readLook(const DataNode& node) {
    ParticleLook look;
    node["shape"].readWord(look.shape, kShapes);
    readCurve(node["size"], look.size, {0, kFar});
    readColors(node["color"], look.color);
    readCurve(node["alpha"], look.alpha, {0, look.shape == ParticleShape::Light ? 10'000.0 : 1.0});
    readCurve(node["glow"], look.glow, {0, 16});
    readCurve(node["hollow"], look.hollow, {0, 1});
    node["wind"].read(look.wind, {0, 4});
    node["streak"].read(look.streak, {0, 10});
    node["length"].read(look.length, {0, 100});
    node["sway"].read(look.sway, {0, 100});
    return look;
}

EffectLayer readLayer(const DataNode& node) {
    EffectLayer layer{.look = readLook(node)};
    node["count"].read(layer.count, {0, 2000});
    node["rate"].read(layer.rate, {0, 2000});
    node["perMeter"].read(layer.perMeter, {0, 100});
    if (layer.count == 0 && layer.rate == 0 && layer.perMeter == 0) {
        node.reject("must have a count, a rate or a perMeter above 0");
    }
    readSpan(node["delay"], layer.delay, {0, 60});
    readSpan(node["life"], layer.life, Range::above(0, 60));
    node["radius"].read(layer.radius, {0, kFar});
    readSpan(node["height"], layer.height, {-kFar, kFar});
    readSpan(node["ahead"], layer.ahead, {-kFar, kFar});
    readSpan(node["speed"], layer.speed, {0, kFar});
    readSpan(node["cone"], layer.cone, {0, 180});
    if (node["cone"].is(Value::Kind::Number)) {
        layer.cone.x = 0; // One angle means all within it.
    }
    readSpan(node["rise"], layer.rise, {-kFar, kFar});
    node["inherit"].read(layer.inherit, {-1, 2});
    node["drag"].read(layer.drag, {0, 100});
    node["gravity"].read(layer.gravity, {-kFar, kFar});
    node["variety"].read(layer.variety, {0, 0.9});
    node["taper"].read(layer.taper, {0, 100});
    node["stretch"].read(layer.stretch, {0, kFar});
    layer.turn = layer.look.shape == ParticleShape::Flame ? 12 : layer.turn;
    node["turn"].read(layer.turn, {0, 180});
    node["spin"].read(layer.spin, {0, 10'000});
    for (const DataNode& tint : node["tints"].items()) {
        tint.readColor(layer.tints.emplace_back());
    }
    node["tinted"].read(layer.tinted);
    node["joined"].read(layer.joined);
    node["weakens"].read(layer.weakens);
    return layer;
}

EffectLight readLight(const DataNode& node) {
    EffectLight light;
    node["color"].readColor(light.color);
    node["intensity"].read(light.intensity, {0, 10'000});
    node["range"].read(light.range, Range::above(0, kFar));
    node["height"].read(light.height, {-kFar, kFar});
    node["ahead"].read(light.ahead, {-kFar, kFar});
    node["life"].read(light.life, {0, 60});
    node["flicker"].read(light.flicker, {0, 1});
    return light;
}

EffectDefinition readEffect(const DataNode& node) {
    EffectDefinition effect{.name = node.key()};
    node["seconds"].read(effect.seconds, {0, 60});
    for (const DataNode& layer : node["layers"].items()) {
        effect.layers.push_back(readLayer(layer));
    }
    if (node["light"]) {
        effect.light = readLight(node["light"]);
    }
    if (effect.layers.size() > kMaxLayers || (effect.layers.empty() && !effect.light)) {
        node.reject(formatText("must have from 1 to {} layers, or only a light", kMaxLayers));
    }
    return effect;
}

} // namespace

Result<std::vector<EffectDefinition>> readEffects(const DataFile& file, Log& log) {
    DataReader reader(file, log);
    const DataNode root = reader.root();
    root["version"].requireVersion(kVersion);
    std::vector<EffectDefinition> effects;
    for (const DataNode& effect : root.required("effects").members()) {
        effects.push_back(readEffect(effect));
    }
    KKE_TRY(reader.finish());
    return effects;
}

} // namespace kke
