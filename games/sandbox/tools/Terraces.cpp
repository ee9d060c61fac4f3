#include "tools/Terraces.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

namespace sandbox::tools {
namespace {

using kke::GroundHeights;

constexpr float kMillimetresAMetre = 1000;
constexpr float kTerraceBank = 5; // m round a plot in which the ground goes over to the brush's shape.
constexpr float kBearing = 1.5f;  // Spacings round a plot, a square's diagonal, within which a point bears it.

/// Plots that share points of the grid.
using Terrace = std::vector<Plot>;

/// Calls `visit(point, gap)` for the grid's points up to `reach` m from a plot. The gap is 0 for those that bear it.
template <class Visit>
void forPointsRound(const Plot& plot, float spacing, float reach, const Visit& visit) {
    const float bearing = kBearing * spacing;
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
float meanRise(const Terrace& terrace, const GroundHeights& heights, const GroundHeights& before) {
    float sum = 0;
    float count = 0;
    for (const Plot& plot : terrace) {
        forPointsRound(plot, heights.spacing(), 0, [&](glm::ivec2 point, float /*gap*/) {
            sum += heights.atPoint(point) - before.atPoint(point);
            ++count;
        });
    }
    return std::round(sum / count * kMillimetresAMetre) / kMillimetresAMetre;
}

bool isLevel(const Plot& plot, const GroundHeights& heights) {
    const float middle = heights.at(plot.center);
    bool level = true;
    forPointsRound(plot, heights.spacing(), 0, [&](glm::ivec2 point, float /*gap*/) {
        level = level && std::abs(heights.atPoint(point) - middle) < 0.02f;
    });
    return level;
}

bool shareGround(const Plot& plot, const Plot& other, float spacing) {
    bool shared = false;
    forPointsRound(plot, spacing, 0, [&](glm::ivec2 point, float /*gap*/) {
        shared = shared || other.distanceTo(kke::Vec2(point) * spacing) <= kBearing * spacing;
    });
    return shared;
}

/// Those that a change within `area` moves, and then each plot that their banks reach, which must hold its ground.
std::vector<Terrace> terracesRound(const Stage& stage, const kke::Bounds& area, const GroundHeights& before,
                                   bool onlyLevel) {
    const float spacing = before.spacing();
    const auto plotsNear = [&](const kke::Bounds& bounds, float reach) {
        std::vector<Plot> plots = stage.plotsIn({bounds.min - reach, bounds.max + reach});
        std::erase_if(plots, [&](const Plot& plot) { return onlyLevel && !isLevel(plot, before); });
        return plots;
    };
    std::vector<Terrace> terraces;
    const auto isTaken = [&](const Plot& plot) { return std::ranges::contains(std::views::join(terraces), plot); };
    std::vector<Plot> bystanders;
    for (const Plot& first : plotsNear(area, kTerraceBank + kBearing * spacing)) {
        if (isTaken(first)) {
            continue;
        }
        Terrace& terrace = terraces.emplace_back(1, first);
        for (std::size_t next = 0; next < terrace.size(); ++next) {
            const Plot plot = terrace[next];
            const kke::Vec3 middle = kke::atHeight(plot.center);
            const float reach = glm::length(plot.half) + kTerraceBank + 2 * kBearing * spacing;
            for (const Plot& other : plotsNear({middle, middle}, reach)) {
                if (!isTaken(other)) {
                    (shareGround(plot, other, spacing) ? terrace : bystanders).push_back(other);
                }
            }
        }
    }
    for (const Plot& plot : bystanders) {
        if (!isTaken(plot)) {
            terraces.emplace_back(1, plot);
        }
    }
    return terraces;
}

} // namespace

void keepTerraces(GroundHeights& heights, const GroundHeights& before, const Stage& stage, const kke::Bounds& area,
                  bool onlyLevel) {
    constexpr int kSide = GroundHeights::kTileSide;
    struct Pull {
        float gap = kke::kInfinity; ///< m to the nearest plot.
        float rise = 0;             ///< That plot's.
    };
    std::map<std::pair<int, int>, Pull> pulls;
    for (const Terrace& terrace : terracesRound(stage, area, before, onlyLevel)) {
        const float rise = meanRise(terrace, heights, before);
        for (const Plot& plot : terrace) {
            forPointsRound(plot, heights.spacing(), kTerraceBank, [&](glm::ivec2 point, float gap) {
                Pull& pull = pulls[{point.x, point.y}];
                pull = gap < pull.gap ? Pull{gap, rise} : pull;
            });
        }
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
