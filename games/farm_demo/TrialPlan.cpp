#include "TrialPlan.h"

#include <kke/core/Text.h>

namespace farm {
namespace {

constexpr kke::Range kOnTheMap{-1e5, 1e5};
constexpr float kNarrowestGate = 1; ///< m
constexpr float kWidestGate = 20;   ///< m

} // namespace

GatePlan readGatePlan(const kke::DataNode& node) {
    GatePlan gate;
    node.required("from").read(gate.posts[0], kOnTheMap);
    node.required("to").read(gate.posts[1], kOnTheMap);
    if (const float width = glm::distance(gate.posts[0], gate.posts[1]);
        width < kNarrowestGate || width > kWidestGate) {
        node["to"].reject(kke::formatText("must be {} to {} m from the other post", kNarrowestGate, kWidestGate));
    }
    node["swing"].read(gate.swing, {-180, 180});
    node["open"].read(gate.open);
    return gate;
}

TrialPlan readTrialPlan(const kke::DataNode& node) {
    TrialPlan trial;
    node["species"].read(trial.species);
    node["count"].read(trial.count, {1, 200});
    trial.enough = trial.count;
    node["enough"].read(trial.enough, {1, static_cast<double>(trial.count)});
    node["seconds"].read(trial.seconds, {1, 3600});
    node["penalty"].read(trial.penalty, {0, 600});
    node.required("flock").read(trial.flockStart, kOnTheMap);
    node.required("dog").read(trial.dogStart, kOnTheMap);

    const kke::DataNode pen = node.required("pen");
    kke::Vec2 from(0);
    kke::Vec2 to(0);
    pen.required("from").read(from, kOnTheMap);
    pen.required("to").read(to, kOnTheMap);
    if (from.x == to.x || from.y == to.y) {
        pen["to"].reject("must be the opposite corner, and so differ in both X and Z");
    }
    trial.penMin = glm::min(from, to);
    trial.penMax = glm::max(from, to);
    return trial;
}

} // namespace farm
