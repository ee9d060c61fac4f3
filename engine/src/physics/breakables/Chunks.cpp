// The patterns without a grain: Voronoi chunks, shards, and cracks that spread from a point.

#include "physics/breakables/Patterns.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kke::breaking {
namespace {

int wantedCount(const Cutting& cutting) {
    const auto most = static_cast<float>(cutting.most);
    const Vec3 each = glm::max(cutting.whole.bounds.size() / std::max(cutting.chunk, 1e-4f), 1.0f);
    return static_cast<int>(std::lround(std::min(each.x * each.y * each.z, most)));
}

/// 1 on each axis that has room for more than one of `count` pieces, and near 0 on the others, so that cracks go
/// straight through a wall or a pane.
Vec3 freedomOf(const Fracture& axes, Vec3 size, int count) {
    Vec3 freedom(1);
    if (size[axes.through] < 1.3f * std::sqrt(size[axes.along] * size[axes.across] / static_cast<float>(count))) {
        freedom[axes.through] = 0.04f;
    }
    return freedom;
}

/// Of a few tries, the one farthest from the others, which keeps the chunks of a size.
Vec3 nextSite(std::span<const Vec3> sites, const FracturePiece& whole, Vec3 reach, Random& random) {
    constexpr int kTries = 5;
    Vec3 best(0);
    float bestRoom = -1;
    for (int tried = 0; tried < kTries;) {
        const Vec3 site = scatter(random) * reach;
        if (distanceTo(whole, site) > 0) {
            continue;
        }
        ++tried;
        float room = kInfinity;
        std::ranges::for_each(sites, [&](Vec3 other) { room = std::min(room, glm::distance(site, other)); });
        if (room > bestRoom) {
            best = site;
            bestRoom = room;
        }
    }
    return best;
}

void splitInPlace(std::vector<FracturePiece>& pieces, std::size_t index, const Plane& plane, float leastShare) {
    if (auto parts = split(pieces[index], plane, leastShare)) {
        pieces[index] = std::move(parts->first);
        pieces.push_back(std::move(parts->second));
    }
}

} // namespace

void cutVoronoi(Fracture& result, Cutting& cutting) {
    const int count = wantedCount(cutting);
    const Vec3 size = cutting.whole.bounds.size();
    const Vec3 reach = 0.47f * size * freedomOf(result, size, count);
    std::vector<Vec3> sites;
    sites.reserve(count);
    for (int i = 0; i < count; ++i) {
        sites.push_back(nextSite(sites, cutting.whole, reach, cutting.random));
    }
    std::vector<Vec3> others = sites;
    for (const Vec3 site : sites) {
        std::ranges::stable_sort(others, {}, [&](Vec3 other) { return glm::dot(other - site, other - site); });
        FracturePiece& cell = result.pieces.emplace_back(cutting.whole);
        for (const Vec3 other : std::span(others).subspan(1)) {
            const float farthest = glm::length(glm::max(cell.bounds.max - site, site - cell.bounds.min));
            if (glm::distance(other, site) > 2 * farthest) {
                break;
            }
            cut(cell, {(site + other) / 2.0f, normalizeOr(other - site, kUp)}, FaceKind::Broken);
        }
    }
}

void cutShards(Fracture& result, Cutting& cutting) {
    const int count = wantedCount(cutting);
    const Vec3 freedom = freedomOf(result, cutting.whole.bounds.size(), count);
    std::vector<FracturePiece>& pieces = result.pieces;
    pieces = {cutting.whole};
    for (int tries = 0; std::ssize(pieces) < count && tries < 10 * count; ++tries) {
        const auto largest = std::ranges::max_element(pieces, {}, &FracturePiece::volume);
        const Vec3 size = largest->bounds.size();
        const Vec3 point = largest->center + scatter(cutting.random) * size * 0.2f;

        // Cuts across the long sides are the likelier, or shards would end as needles.
        const Vec3 normal = normalizeOr(scatter(cutting.random) * freedom * size / glm::length(size), kUp);
        splitInPlace(pieces, largest - pieces.begin(), {point, normal}, 0.25f);
    }
}

void cutRadial(Fracture& result, Cutting& cutting, Vec3 focus) {
    const int count = wantedCount(cutting);
    if (count < 4) {
        cutShards(result, cutting);
        return;
    }
    const int rays = std::clamp(static_cast<int>(2 * std::sqrt(static_cast<float>(count))), 4, count);
    const Vec3 half = cutting.whole.bounds.size() / 2.0f;
    focus = glm::clamp(focus, -0.85f * half, 0.85f * half);
    focus[result.through] = 0;
    while (distanceTo(cutting.whole, focus * 1.1f) > 0) {
        focus *= 0.9f;
    }
    const auto heading = [&](float angle) {
        return Mat3(1)[result.across] * std::cos(angle) + Mat3(1)[result.along] * std::sin(angle);
    };
    constexpr float kQuarterTurn = std::numbers::pi_v<float> / 2;
    const float step = 4 * kQuarterTurn / static_cast<float>(rays);
    const float first = cutting.random.range(0, step);
    std::vector<float> sides;
    sides.reserve(rays);
    for (int ray = 0; ray < rays; ++ray) {
        sides.push_back(first + step * (static_cast<float>(ray) + cutting.random.range(-0.35f, 0.35f)) + kQuarterTurn);
    }
    std::vector<FracturePiece>& pieces = result.pieces;
    for (int ray = 0; ray < rays; ++ray) {
        FracturePiece& wedge = pieces.emplace_back(cutting.whole);
        cut(wedge, {focus, -heading(sides[ray])}, FaceKind::Broken);
        cut(wedge, {focus, heading(sides[(ray + 1) % rays])}, FaceKind::Broken);
    }

    // Rings cross the rays aslant, and lie closest near the blow.
    const auto need = [&](const FracturePiece& piece) {
        return piece.volume / (glm::distance(piece.center, focus) + 0.15f * glm::length(half));
    };
    for (int tries = 0; std::ssize(pieces) < count && tries < 10 * count; ++tries) {
        const auto next = std::ranges::max_element(pieces, {}, need);
        const Vec3 out = next->center - focus;
        const float angle = std::atan2(out[result.along], out[result.across]) + cutting.random.range(-1.15f, 1.15f);
        splitInPlace(pieces, next - pieces.begin(), {next->center, heading(angle)}, 0.2f);
    }
}

} // namespace kke::breaking
