#include "CoursePlan.h"

#include <kke/core/DataReader.h>

#include <algorithm>
#include <array>

namespace parkour {
namespace {

using kke::DataNode;

constexpr int kVersion = 1;
constexpr kke::Range kPlace{-10'000, 10'000}; ///< m
constexpr std::array<std::string_view, 2> kShapes{"box", "ball"};

Area readArea(const DataNode& node) {
    std::array<kke::Vec2, 2> corners{};
    if (const std::vector<DataNode> items = node.items(); items.size() == corners.size()) {
        items[0].read(corners[0], kPlace);
        items[1].read(corners[1], kPlace);
    } else {
        node.reject("must be two corners, each [x, z]");
    }
    return {glm::min(corners[0], corners[1]), glm::max(corners[0], corners[1])};
}

Liquid readLiquid(const DataNode& node) {
    Liquid liquid{.area = readArea(node.required("area"))};
    node.required("level").read(liquid.level, kPlace);
    return liquid;
}

Station readStation(const DataNode& node) {
    Station station{.area = readArea(node.required("area"))};
    node.required("name").read(station.name);
    node["hint"].read(station.hint);
    node.required("start").read(station.start, kPlace);
    if (kke::Vec2 facing; node["facing"].read(facing)) {
        station.yaw = kke::yawFromDirection(kke::atHeight(facing));
    }
    if (const DataNode lava = node["lava"]) {
        station.lava = readLiquid(lava);
        if (station.lava->area.contains(station.start)) {
            lava.reject("covers the start that it sends the player back to");
        }
    }
    return station;
}

PropPlan readProp(const DataNode& node) {
    PropPlan prop;
    node.required("asset").read(prop.asset);
    node["shape"].readWord(prop.shape, kShapes);
    node["density"].read(prop.density, {10, 20'000});
    node["bounce"].read(prop.bounce, {0, 1});
    for (const DataNode& place : node.required("at").items()) {
        place.read(prop.places.emplace_back(), kPlace);
    }
    return prop;
}

} // namespace

kke::Result<CoursePlan> CoursePlan::load(const kke::Path& path, kke::Log& log) {
    const auto file = kke::DataFile::load(path, log);
    KKE_TRY(file);
    kke::DataReader reader(*file, log);
    const DataNode root = reader.root();
    root.required("version").requireVersion(kVersion);

    const auto beside = [&](const DataNode& node) {
        std::string name;
        return node.read(name) ? path.parent_path() / name : kke::Path();
    };
    CoursePlan plan{.scene = beside(root.required("scene")), .art = beside(root["art"])};
    std::ranges::transform(root["stations"].items(), std::back_inserter(plan.stations), readStation);
    std::ranges::transform(root["water"].items(), std::back_inserter(plan.water), readLiquid);
    std::ranges::transform(root["props"].items(), std::back_inserter(plan.props), readProp);
    KKE_TRY(reader.finish());
    return plan;
}

float CoursePlan::waterDepthOf(kke::Vec3 point) const {
    float depth = 0;
    for (const Liquid& pool : water) {
        depth = std::max(depth, pool.depthOf(point));
    }
    return depth;
}

} // namespace parkour
