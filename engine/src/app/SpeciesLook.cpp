#include <kke/app/SpeciesLook.h>
#include <kke/assets/Character.h>
#include <kke/audio/Audio.h>
#include <kke/audio/Sounds.h>
#include <kke/render/Particles.h>

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

constexpr int kLooksVersion = 1;
constexpr float kVoiceRange = 70;  ///< m
constexpr float kStepRange = 14;   ///< m, for a dog
constexpr float kDustAbove = 3.6f; ///< m/s
constexpr float kDustRange = 45;   ///< m from the camera
constexpr float kDogHeight = 0.9f; ///< m: what dust and footsteps are sized against.

void readSound(const DataNode& node, std::string& name) {
    if (node.read(name)) {
        if (const auto known = checkSoundName(name); !known) {
            node.reject("is wrong: " + known.error().message);
        }
    }
}

CreatureModelPlan readModel(const DataNode& node) {
    CreatureModelPlan model;
    node.required("model").read(model.model);
    node["pack"].read(model.pack);
    node["parts"].read(model.parts);
    node["height"].read(model.height, {0, 100});
    node["yaw"].read(model.yaw);
    for (const DataNode& clip : node["clips"].members()) {
        clip.read(model.clips[clip.key()]);
    }
    return model;
}

SpeciesLookPlan readLook(const DataNode& node) {
    SpeciesLookPlan look;
    for (const DataNode& model : node.required("models").items()) {
        look.models.push_back(readModel(model));
    }
    readSound(node["voice"], look.voice);
    readSound(node["steps"], look.steps);
    node["callSeconds"].read(look.callSeconds, Range::above(0));
    node["variety"].read(look.variety, {0, 0.5});
    return look;
}

/// People name a pack's folder as they like, so any pack may supply the model; the named one comes first.
AssetRequest requestFor(const std::string& name, const std::string& pack) {
    return {.name = name, .packs = {pack}, .otherPacks = pack != kKitPack};
}

/// Cuts the breed out of a file that holds several, and gives it the clips that the pack keeps in files of their own.
Result<ModelRef> assemble(const CreatureModelPlan& plan, const ModelRef& whole, AssetCatalog& catalog, Log& log) {
    if (plan.parts.empty() && plan.clips.empty()) {
        return whole;
    }
    auto model = plan.parts.empty() ? *whole : keepParts(*whole, plan.parts);
    KKE_TRY(model);
    for (const auto& [anim, file] : plan.clips) {
        const Asset source = catalog.load(requestFor(file, plan.pack));
        if (source.origin != AssetOrigin::Missing) {
            if (const auto added = appendClip(*model, *source.model, anim); !added) {
                log.warn("{}", added.error().message);
            }
        }
    }
    return std::make_shared<const Model>(std::move(*model));
}

CreatureLook loadBody(const std::string& species, const SpeciesLookPlan& look, AssetCatalog& catalog, Log& log) {
    for (const CreatureModelPlan& plan : look.models) {
        const auto isReal = [](AssetOrigin origin) {
            return origin == AssetOrigin::Pack || origin == AssetOrigin::Kit;
        };
        const AssetRequest request = requestFor(plan.model, plan.pack);
        if (!isReal(catalog.originOf(request))) {
            continue;
        }
        const Asset asset = catalog.load(request);
        if (!isReal(asset.origin)) {
            continue;
        }
        const auto model = assemble(plan, asset.model, catalog, log);
        if (model) {
            return CreatureLook(*model, {.height = plan.height, .yawOffset = plan.yaw});
        }
        log.warn("{}", model.error().message);
    }
    return CreatureLook(catalog.load({.name = look.models.empty() ? species : look.models.back().model}).model);
}

Result<SpeciesLookPlans> loadLooks(const Path& path, Log& log) {
    const auto file = DataFile::load(path, log);
    KKE_TRY(file);
    DataReader reader(*file, log);
    reader.root().required("version").requireVersion(kLooksVersion);
    SpeciesLookPlans plans = readLooks(reader.root().required("looks"));
    KKE_TRY(reader.finish());
    return plans;
}

} // namespace

SpeciesLookPlans readLooks(const DataNode& node) {
    SpeciesLookPlans plans;
    for (const DataNode& look : node.members()) {
        plans[look.key()] = readLook(look);
    }
    return plans;
}

SpeciesLookPlans builtinLooks(Log& log) {
    auto plans = loadLooks(dataDirectory() / "assets/looks.yaml", log);
    if (!plans) {
        log.error("{}", plans.error().message);
    }
    return std::move(plans).value_or(SpeciesLookPlans());
}

SpeciesLook loadSpeciesLook(const std::string& name, const SpeciesLookPlan& plan, AssetCatalog& catalog, Log& log) {
    return {loadBody(name, plan, catalog, log), plan};
}

CrowdStyle SpeciesLook::vary(Random& random) const {
    const float size = 1 + random.range(-plan.variety, plan.variety);
    const float shade = 1 + random.range(-2.2f, 0.6f) * plan.variety;
    const float warmth = random.range(0, plan.variety);
    return {size, Vec4(Vec3(1, 1 - warmth * 0.7f, 1 - warmth * 2) * shade, 1)};
}

void SpeciesLook::call(Audio& audio, Vec3 feet, float size, bool alarmed, float delay) const {
    if (!plan.voice.empty()) {
        audio.play(plan.voice, {.position = feet + kUp * body.headHeight(),
                                .pitch = std::clamp(1 / size, 0.5f, 2.0f),
                                .range = kVoiceRange,
                                .delay = delay,
                                .alarmed = alarmed});
    }
}

void SpeciesLook::step(Audio* audio, Particles& dust, const AgentPose& pose, Vec3 eye) const {
    const float weight = body.height() / kDogHeight;
    if (audio != nullptr && !plan.steps.empty()) {
        audio->play(plan.steps, {.position = pose.position,
                                 .volume = std::min(0.15f + pose.speed * 0.07f, 0.7f),
                                 .pitch = 1 / std::sqrt(weight),
                                 .range = kStepRange * weight});
    }
    if (pose.speed > kDustAbove && glm::distance(pose.position, eye) < kDustRange) {
        const Vec3 ahead = atHeight(pose.heading);
        dust.emit(dustPuff(pose.position - ahead * (0.3f * weight), ahead * pose.speed, weight));
    }
}

} // namespace kke
