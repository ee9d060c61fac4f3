#include "nav/MeshState.h"

namespace kke::nav {

Result<> MeshState::start(const NavGeometry& geometry, const NavMeshSettings& settings) {
    auto made = BakePlan::make(geometry, settings);
    KKE_TRY(made);
    plan = std::make_shared<const BakePlan>(std::move(*made));
    tiles.resize(plan->tiles.size());
    for (std::size_t size = 0; size < plan->radii.size(); ++size) {
        surfaces.push_back(std::make_unique<NavSurface>(*plan, size));
    }
    return {};
}

void MeshState::touch(const Obstacle& obstacle) {
    plan->forEachTile(obstacle.bounds, plan->obstacleReach(), [&](std::size_t tile) {
        if (!plan->tiles[tile].triangles.empty()) {
            waiting.insert(tile);
        }
    });
}

Result<> MeshState::bakeWaiting(Workers& workers) {
    const std::vector<std::size_t> order(waiting.begin(), waiting.end());
    std::vector<std::vector<Obstacle>> standing(order.size());
    for (const auto& entry : added) {
        plan->forEachTile(entry.second.bounds, plan->obstacleReach(), [&](std::size_t tile) {
            if (const auto found = std::ranges::lower_bound(order, tile); found != order.end() && *found == tile) {
                standing[found - order.begin()].push_back(entry.second);
            }
        });
    }
    std::vector<Result<std::vector<TileData>>> baked(order.size());
    workers.parallelFor(order.size(), 1, [&](Workers::Slice slice) {
        baked[slice.begin] = bakeTile(*plan, order[slice.begin], standing[slice.begin]);
    });
    for (std::size_t i = 0; i < order.size(); ++i) {
        KKE_TRY(baked[i]);
        for (const TileData& data : *baked[i]) {
            if (const auto fits = surfaces.front()->check(order[i], data); !fits) {
                return fail("navmesh: {}", fits.error().message);
            }
        }
    }

    workers.parallelFor(surfaces.size(), 1, [&](Workers::Slice slice) {
        NavSurface& changing = *surfaces[slice.begin];
        for (std::size_t i = 0; i < order.size(); ++i) {
            changing.put(order[i], std::move((*baked[i])[slice.begin]), changing.bakesOf(order[i]) + 1);
        }
        changing.finish();
    });
    for (std::size_t i = 0; i < order.size(); ++i) {
        tiles[order[i]].added = std::move(standing[i]);
    }
    waiting.clear();
    return {};
}

} // namespace kke::nav
