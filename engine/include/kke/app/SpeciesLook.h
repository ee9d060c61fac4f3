#pragma once

// How a species looks and sounds: the first of its models that is installed, its voice and its footsteps.
//
//     const SpeciesLook sheep = loadSpeciesLook("sheep", builtinLooks(log)["sheep"], catalog, log);
//     crowd.add(id, sheep.body, sheep.vary(random));
//     sheep.call(audio, position);

#include <kke/app/CrowdView.h>
#include <kke/assets/AssetCatalog.h>
#include <kke/core/DataReader.h>
#include <kke/core/Random.h>

#include <map>
#include <string>

namespace kke {

class Audio;
class Particles;

struct CreatureModelPlan {
    std::string pack;
    std::string model;
    std::string parts;                        ///< Keeps only the parts whose material starts with this.
    std::map<std::string, std::string> clips; ///< For each anim, the clip-only file that holds it.
    float height = 0;                         ///< m; 0 keeps the model's own.
    float yaw = 0;                            ///< Degrees that turn it to face +Z.
};

struct SpeciesLookPlan {
    std::vector<CreatureModelPlan> models; ///< In order of preference.
    std::string voice;                     ///< A sound's name; may be empty, as may the next.
    std::string steps;
    float callSeconds = 35; ///< How often, on average, each animal calls when it is calm.
    float variety = 0.05f;  ///< The share by which sizes and shades differ.
};

/// By species.
using SpeciesLookPlans = std::map<std::string, SpeciesLookPlan, std::less<>>;

/// `node` is what the `looks` key of `assets/looks.yaml` holds.
[[nodiscard]] SpeciesLookPlans readLooks(const DataNode& node);

/// Those of the built-in species. A fault in the engine's file is logged, and gives none.
[[nodiscard]] SpeciesLookPlans builtinLooks(Log& log);

struct SpeciesLook {
    /// That a frightened animal cries out: a whole flock at once is only noise.
    static constexpr float kAlarmChance = 0.4f;

    CreatureLook body;
    SpeciesLookPlan plan;

    /// A size and a shade for one animal.
    [[nodiscard]] CrowdStyle vary(Random& random) const;

    /// `size` is a factor on the species' height, and `delay` is in seconds.
    void call(Audio& audio, Vec3 feet, float size = 1, bool alarmed = false, float delay = 0) const;

    /// A foot has come down: a sound, if there is `audio`, and dust behind a runner that is near the `eye`.
    void step(Audio* audio, Particles& dust, const AgentPose& pose, Vec3 eye) const;
};

/// With no models in the plan it takes the one called `name`. With none that loads it warns, and is a marked box.
[[nodiscard]] SpeciesLook loadSpeciesLook(const std::string& name, const SpeciesLookPlan& plan, AssetCatalog& catalog,
                                          Log& log);

} // namespace kke
