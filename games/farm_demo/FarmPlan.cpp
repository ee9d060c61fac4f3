#include "FarmPlan.h"

#include <kke/audio/Sounds.h>
#include <kke/core/DataReader.h>
#include <kke/core/System.h>

namespace farm {
namespace {

using kke::DataNode;
using kke::Range;

constexpr int kVersion = 1;

/// A file beside the plan, or else one of the engine's.
kke::Path readPath(const DataNode& node, const kke::Path& plan) {
    std::string name;
    if (!node.read(name)) {
        return {};
    }
    const kke::Path engines = kke::dataDirectory() / name;
    const kke::Path own = plan.parent_path() / name;
    return !kke::DataFile::find(own) && kke::DataFile::find(engines) ? engines : own;
}

void readSound(const DataNode& node, std::string& name) {
    if (node.read(name)) {
        if (const auto known = kke::checkSoundName(name); !known) {
            node.reject("is wrong: " + known.error().message);
        }
    }
}

kke::NavMeshSettings readNavigation(const DataNode& widerRadii) {
    kke::NavMeshSettings settings;
    float radius = settings.agentRadius;
    for (const DataNode& item : widerRadii.items()) {
        item.read(radius, Range::above(radius, 32 * settings.cellSize));
        settings.widerRadii.push_back(radius);
    }
    if (settings.widerRadii.size() > 3) {
        widerRadii.reject("may have three entries at most");
    }
    return settings;
}

PaddockPlan readPaddocks(const DataNode& node) {
    PaddockPlan paddocks;
    node.required("fence").read(paddocks.fence);
    node["fenceLength"].read(paddocks.fenceLength, {0.1, 100});
    for (const DataNode& item : node.required("uses").items()) {
        PaddockPlan::Use& use = paddocks.uses.emplace_back();
        item.required("species").read(use.species);
        item.required("count").read(use.count, {10, 1000});
        item["props"].read(use.props);
    }
    return paddocks;
}

ModelPlan readModel(const DataNode& node) {
    ModelPlan model;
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

LookPlan readLook(const DataNode& node) {
    LookPlan look;
    for (const DataNode& model : node.required("models").items()) {
        look.models.push_back(readModel(model));
    }
    readSound(node["voice"], look.voice);
    readSound(node["steps"], look.steps);
    node["callSeconds"].read(look.callSeconds, Range::above(0));
    node["variety"].read(look.variety, {0, 0.5});
    return look;
}

} // namespace

kke::Result<FarmPlan> FarmPlan::load(const kke::Path& file, kke::Log& log) {
    const auto data = kke::DataFile::load(file, log);
    KKE_TRY(data);
    kke::DataReader reader(*data, log);
    const DataNode root = reader.root();
    root.required("version").requireVersion(kVersion);

    FarmPlan plan{.path = data->path};
    plan.scene = readPath(root.required("scene"), plan.path);
    plan.species = readPath(root["species"], plan.path);
    plan.navigation = readNavigation(root["widerRadii"]);
    for (const DataNode& node : root["places"].items()) {
        PlacePlan& place = plan.places.emplace_back();
        node.required("asset").read(place.asset);
        node.required("kind").read(place.kind);
        node["radius"].read(place.radius, Range::above(0, 1000));
    }
    for (const DataNode& node : root["herds"].items()) {
        HerdPlan& herd = plan.herds.emplace_back();
        node.required("species").read(herd.species);
        node["count"].read(herd.count, {0, 100'000});
        node.required("center").read(herd.center, {-1e5, 1e5});
        node["spread"].read(herd.spread, {0, 1e4});
    }
    plan.paddocks = readPaddocks(root["paddocks"]);
    for (const DataNode& node : root["looks"].members()) {
        plan.looks[node.key()] = readLook(node);
    }
    for (const DataNode& node : root["tour"].items()) {
        TourLeg& leg = plan.tour.emplace_back();
        node.required("to").read(leg.to, {-1e5, 1e5});
        if (node["face"]) {
            node["face"].read(leg.face.emplace(), {-1e5, 1e5});
        }
        node["run"].read(leg.run);
        node["bark"].read(leg.bark);
    }
    if (root["gate"] || root["trial"]) {
        plan.gate = readGatePlan(root.required("gate"));
    }
    if (root["trial"]) {
        plan.trial = readTrialPlan(root["trial"]);
    }
    KKE_TRY(reader.finish());
    return plan;
}

} // namespace farm
