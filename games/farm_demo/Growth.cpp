#include "Growth.h"

#include <kke/core/Random.h>

#include <algorithm>

namespace farm {
namespace {

using kke::SceneFile;
using kke::Vec2;

constexpr int kPanelsASide = 6;
constexpr float kPanel = 5;                    ///< m
constexpr float kSide = kPanelsASide * kPanel; ///< m
constexpr float kPitch = kSide + 6;            ///< m from one paddock to the next, with the lane between.
constexpr float kBorderShare = 0.96f;          ///< Of the way to the ground's edge: what lies beyond is scenery.
constexpr float kHorizonShare = 1.5f;          ///< And beyond this, hills.

/// Takes from the largest herd each time, so that every species is there for as long as can be.
template <class Herd>
void thinHerds(std::vector<Herd>& herds, int surplus) {
    for (; surplus > 0; --surplus) {
        --std::ranges::max_element(herds, {}, &Herd::count)->count;
    }
}

/// The middles of `count` paddocks, in square rings round the farm.
std::vector<Vec2> paddockPlaces(const SceneFile& scene, std::size_t count) {
    std::vector<Vec2> places;
    const int firstRing =
        static_cast<int>(std::round(std::max(scene.ground.size.x, scene.ground.size.y) / 2 / kPitch)) + 1;
    for (int ring = firstRing; places.size() < count; ++ring) {
        for (int z = -ring; z < ring; ++z) {
            for (int x = -ring; x < ring && places.size() < count; ++x) {
                if (x == -ring || z == -ring || x == ring - 1 || z == ring - 1) {
                    places.push_back((Vec2(x, z) + 0.5f) * -kPitch);
                }
            }
        }
    }
    return places;
}

void pushEdgeOut(SceneFile& scene, float side) {
    const Vec2 factor = glm::max(side / scene.ground.size, 1.0f);
    const float largest = std::max(factor.x, factor.y);
    for (kke::SceneObject& object : scene.objects) {
        const Vec2 share = glm::abs(kke::onGround(object.position)) / (scene.ground.size / 2.0f);
        const float outward = std::max(share.x, share.y);
        if (outward > kBorderShare) {
            object.position *= kke::atHeight(factor, 1);
            object.scale *= outward > kHorizonShare ? largest : 1;
            if (object.grid.countX > 1) { // A hedge gets longer, and keeps its spacing.
                const float cells = std::round(static_cast<float>(object.grid.countX - 1) * largest);
                object.grid.step.x *= static_cast<float>(object.grid.countX - 1) * largest / cells;
                object.grid.countX = static_cast<int>(cells) + 1;
            }
        }
    }
    scene.ground.size *= factor;
}

void buildPaddock(SceneFile& scene, const PaddockPlan& plan, const PaddockPlan::Use& use, Vec2 center,
                  kke::Random& random) {
    const auto at = [&](Vec2 offset) { return kke::atHeight(center + offset); };
    const float start = (kPanel - kSide) / 2;
    for (const float side : {-kSide / 2, kSide / 2}) {
        for (const float yaw : {0.0f, 90.0f}) {
            scene.objects.push_back({.asset = plan.fence,
                                     .position = at(yaw == 0 ? Vec2(start, side) : Vec2(side, -start)),
                                     .yaw = yaw,
                                     .scale = {kPanel / plan.fenceLength, 1, 1},
                                     .grid = {.countX = kPanelsASide, .step = {kPanel, 0}}});
        }
    }
    // Props stand apart, round a ring that the herd starts inside.
    float bearing = random.range(0, 360);
    for (const std::string& asset : use.props) {
        bearing += 360 / static_cast<float>(use.props.size());
        const Vec2 offset = kke::onGround(kke::directionFromYaw(bearing)) * kSide * 0.34f;
        scene.objects.push_back(
            {.asset = asset, .position = at(offset), .yaw = bearing + 180, .collision = kke::Collision::Box});
    }
}

} // namespace

kke::Result<> growFarm(FarmPlan& plan, SceneFile& scene, int animals) {
    int missing = animals;
    for (const HerdPlan& herd : plan.herds) {
        missing -= herd.count;
    }
    for (const kke::SceneHerd& herd : scene.herds) {
        missing -= herd.count;
    }
    if (missing <= 0 && !scene.herds.empty()) {
        thinHerds(scene.herds, -missing);
        std::erase_if(scene.herds, [](const kke::SceneHerd& herd) { return herd.count == 0; });
        return {};
    }
    if (missing <= 0) {
        thinHerds(plan.herds, -missing);
        return {};
    }
    if (plan.paddocks.uses.empty() || !scene.ground.exists()) {
        return kke::fail("{}: the farm cannot grow without `paddocks`, and a scene with a ground", plan.path.string());
    }

    kke::Random random(1);
    std::vector<std::pair<const PaddockPlan::Use*, int>> herds;
    for (; missing > 0; missing -= herds.back().second) {
        const PaddockPlan::Use& use =
            plan.paddocks.uses[random.below(static_cast<std::uint32_t>(plan.paddocks.uses.size()))];
        herds.emplace_back(&use, std::min(use.count, missing));
    }
    const std::vector<Vec2> places = paddockPlaces(scene, herds.size());
    pushEdgeOut(scene, 2 * std::max(std::abs(places.back().x), std::abs(places.back().y)) + kPitch + 6);
    for (std::size_t i = 0; i < herds.size(); ++i) {
        buildPaddock(scene, plan.paddocks, *herds[i].first, places[i], random);
        plan.herds.push_back({herds[i].first->species, herds[i].second, places[i], kSide - 4});
    }
    return {};
}

} // namespace farm
