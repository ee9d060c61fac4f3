#include "FarmPlan.h"

#include <kke/core/DataReader.h>
#include <kke/core/System.h>

#include <algorithm>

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

/// Whether most of what stands in one stands at the same spot in the other.
bool isVersionOf(const kke::SceneFile& scene, const kke::Path& original) {
    kke::Log quiet({.print = false});
    const auto own = kke::SceneFile::load(original, quiet);
    const auto isKept = [&](const kke::SceneObject& object) {
        return std::ranges::contains(scene.objects, object.position, &kke::SceneObject::position);
    };
    return own && 2 * std::ranges::count_if(own->objects, isKept) > std::ssize(own->objects);
}

} // namespace

void FarmPlan::suit(const kke::SceneFile& played, bool chosen) {
    if (!played.herds.empty()) {
        herds.clear();
    }
    if (std::error_code ignored;
        std::filesystem::equivalent(played.path, kke::DataFile::find(scene).value_or(scene), ignored)) {
        return;
    }
    gate.reset();
    if (!chosen && !isVersionOf(played, scene)) {
        herds.clear();
        tour.clear();
        for (const kke::SceneHerd& herd : played.herds) {
            tour.push_back({.to = kke::onGround(herd.position), .run = true, .bark = true});
        }
    }
}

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
    plan.looks = kke::readLooks(root["looks"]);
    plan.looks.merge(kke::builtinLooks(log));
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
