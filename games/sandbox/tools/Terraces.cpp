#include "tools/Terraces.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace sandbox::tools {
namespace {

using kke::GroundHeights;

constexpr float kMillimetresAMetre = 1000;

/// Calls `visit(point, gap)` for the grid's points up to `reach` m from a plot. The gap is 0 for those that bear it.
template <class Visit>
void forPointsRound(const Plot& plot, float spacing, float reach, const Visit& visit) {
    const float bearing = 1.5f * spacing; // A square's diagonal.
    const float outer = glm::length(plot.half) + bearing + reach;
    const glm::ivec2 least(glm::floor((plot.center - outer) / spacing));
    const glm::ivec2 most(glm::ceil((plot.center + outer) / spacing));
    for (int z = least.y; z <= most.y; ++z) {
        for (int x = least.x; x <= most.x; ++x) {
            if (const float gap = plot.distanceTo(kke::Vec2(x, z) * spacing) - bearing; gap <= reach) {
                visit(glm::ivec2(x, z), std::max(gap, 0.0f));
            }
        }
    }
}

/// m, in whole millimetres, so that a level plot stays level.
float meanRise(const Plot& plot, const GroundHeights& heights, const GroundHeights& before) {
    float sum = 0;
    float count = 0;
    forPointsRound(plot, heights.spacing(), 0, [&](glm::ivec2 point, float /*gap*/) {
        sum += heights.atPoint(point) - before.atPoint(point);
        ++count;
    });
    return std::round(sum / count * kMillimetresAMetre) / kMillimetresAMetre;
}

} // namespace

bool isLevel(const Plot& plot, const GroundHeights& heights) {
    const float middle = heights.at(plot.center);
    bool level = true;
    forPointsRound(plot, heights.spacing(), 0, [&](glm::ivec2 point, float /*gap*/) {
        level = level && std::abs(heights.atPoint(point) - middle) < 0.02f;
    });
    return level;
}

void keepTerraces(GroundHeights& heights, const GroundHeights& before, std::span<const Plot> plots) {
    constexpr int kSide = GroundHeights::kTileSide;
    struct Pull {
        float gap = kke::kInfinity; ///< m to the nearest plot.
        float rise = 0;             ///< That plot's.
    };
    std::map<std::pair<int, int>, Pull> pulls;
    for (const Plot& plot : plots) {
        const float rise = meanRise(plot, heights, before);
        forPointsRound(plot, heights.spacing(), kTerraceBank, [&](glm::ivec2 point, float gap) {
            Pull& pull = pulls[{point.x, point.y}];
            pull = gap < pull.gap ? Pull{gap, rise} : pull;
        });
    }
    std::map<GroundHeights::TilePlace, GroundHeights::Tile> tiles;
    for (const auto& [place, pull] : pulls) {
        const glm::ivec2 point(place.first, place.second);
        const glm::ivec2 within = point & (kSide - 1);
        const glm::ivec2 corner = (point - within) / kSide;
        const auto [tile, isNew] = tiles.try_emplace({corner.x, corner.y});
        if (isNew && heights.tiles().contains(tile->first)) {
            tile->second = *heights.tiles().at(tile->first);
        }
        const float height = glm::mix(before.atPoint(point) + pull.rise, heights.atPoint(point),
                                      glm::smoothstep(0.0f, kTerraceBank, pull.gap));
        tile->second[within.y * kSide + within.x] = static_cast<std::int32_t>(
            std::lround(std::clamp(height, -GroundHeights::kHighest, GroundHeights::kHighest) * kMillimetresAMetre));
    }
    for (const auto& [place, tile] : tiles) {
        if (heights.tiles().contains(place) ||
            (heights.tiles().size() < GroundHeights::kMaxTiles && heights.reaches(place))) {
            heights.setTile(place, tile);
        }
    }
}

} // namespace sandbox::tools
