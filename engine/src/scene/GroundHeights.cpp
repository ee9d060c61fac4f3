#include <kke/core/Result.h>
#include <kke/scene/GroundHeights.h>

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

constexpr int kSide = GroundHeights::kTileSide;
constexpr float kMillimetres = 1000;  ///< In a metre.
constexpr float kFarthestPoint = 1e7f; ///< Keeps a point's number within an int.
constexpr float kWidestDab = 200;

GroundHeights::TilePlace tileOf(glm::ivec2 point) {
    static_assert(kSide == 16);
    return {point.x >> 4, point.y >> 4};
}

std::size_t indexInTile(glm::ivec2 point) {
    return static_cast<std::size_t>(point.y & (kSide - 1)) * kSide + (point.x & (kSide - 1));
}

glm::ivec2 pointBelow(Vec2 inPoints) {
    return glm::floor(glm::clamp(inPoints, -kFarthestPoint, kFarthestPoint));
}

/// The height at a square's first corner, and the rise of one of its triangles across the square, along X and Z.
struct Slope {
    float base;
    Vec2 rise;
};

Slope slopeOf(const GroundHeights& heights, glm::ivec2 square, bool nearerX) {
    const float first = heights.atPoint(square);
    const float last = heights.atPoint(square + 1);
    const float side = heights.atPoint(square + (nearerX ? glm::ivec2(1, 0) : glm::ivec2(0, 1)));
    return {first, nearerX ? Vec2(side - first, last - side) : Vec2(last - side, side - first)};
}

float sculpted(const GroundHeights& heights, glm::ivec2 point, const SculptDab& dab) {
    const float away = glm::distance(Vec2(point) * heights.spacing(), dab.center) / dab.radius;
    const float weight = 1 - glm::smoothstep(0.0f, 1.0f, away);
    const float height = heights.atPoint(point);
    if (dab.mode == SculptMode::Raise) {
        return height + dab.amount * weight;
    }
    float goal = dab.level;
    if (dab.mode == SculptMode::Smooth) {
        goal = 0;
        for (const glm::ivec2 step : {glm::ivec2(1, 0), glm::ivec2(-1, 0), glm::ivec2(0, 1), glm::ivec2(0, -1)}) {
            goal += (heights.atPoint(point + step) + height) / 8;
        }
    }
    return glm::mix(height, goal, glm::clamp(dab.amount, 0.0f, 1.0f) * std::min(2 * weight, 1.0f));
}

} // namespace

GroundHeights::GroundHeights(float spacing) : m_spacing(spacing) {
    KKE_ASSERT(spacing >= 0.25f && spacing <= 16);
}

void GroundHeights::setTile(TilePlace place, const Tile& tile) {
    if (tile == Tile{}) {
        m_tiles.erase(place);
    } else if (std::shared_ptr<const Tile>& kept = m_tiles[place]; !kept || *kept != tile) {
        kept = std::make_shared<const Tile>(tile);
    }
}

float GroundHeights::atPoint(glm::ivec2 point) const {
    const auto tile = m_tiles.find(tileOf(point));
    return tile == m_tiles.end() ? 0 : static_cast<float>((*tile->second)[indexInTile(point)]) / kMillimetres;
}

float GroundHeights::at(Vec2 position) const {
    if (flat() || !std::isfinite(position.x + position.y)) {
        return 0;
    }
    const glm::ivec2 square = pointBelow(position / m_spacing);
    const Vec2 within = position / m_spacing - Vec2(square);
    const Slope slope = slopeOf(*this, square, within.x >= within.y);
    return slope.base + glm::dot(slope.rise, within);
}

Vec3 GroundHeights::normalAt(Vec2 position) const {
    if (flat() || !std::isfinite(position.x + position.y)) {
        return kUp;
    }
    const glm::ivec2 square = pointBelow(position / m_spacing);
    const Vec2 within = position / m_spacing - Vec2(square);
    return glm::normalize(atHeight(-slopeOf(*this, square, within.x >= within.y).rise, m_spacing));
}

std::optional<RayHit> GroundHeights::cast(const Ray& ray) const {
    // Between two crossings of a grid line or a diagonal, the ray's height over the ground changes linearly.
    const Vec2 start = onGround(ray.origin) / m_spacing;
    const Vec2 pace = onGround(ray.direction) / m_spacing;
    const glm::dvec3 first(start.x, start.y, start.x - start.y);
    const glm::dvec3 speed(pace.x, pace.y, pace.x - pace.y);
    const auto pointAt = [&](double distance) { return ray.origin + ray.direction * static_cast<float>(distance); };
    const auto clearanceAt = [&](double distance) { return pointAt(distance).y - at(onGround(pointAt(distance))); };
    const double length = std::min(ray.length, 1e5f);
    double from = 0;
    for (float before = clearanceAt(0); from < length;) {
        double to = length;
        for (int family = 0; family < 3 && !flat(); ++family) {
            if (speed[family] != 0) {
                const double here = first[family] + speed[family] * from;
                const double line = speed[family] > 0 ? std::floor(here + 1e-6) + 1 : std::ceil(here - 1e-6) - 1;
                to = std::min(to, (line - first[family]) / speed[family]);
            }
        }
        const float after = clearanceAt(to);
        if (before * after <= 0 && before != after) {
            const double distance = from + (to - from) * before / (before - after);
            const Vec3 normal = normalAt(onGround(pointAt((from + to) / 2)));
            return RayHit{pointAt(distance), before > after ? normal : -normal, static_cast<float>(distance)};
        }
        from = to;
        before = after;
    }
    return std::nullopt;
}

void GroundHeights::sculpt(const SculptDab& dab) {
    if (!std::isfinite(dab.center.x + dab.center.y + dab.amount + dab.level) ||
        !(dab.radius > 0 && dab.radius <= kWidestDab)) {
        return;
    }
    const glm::ivec2 least = pointBelow((dab.center - dab.radius) / m_spacing);
    const glm::ivec2 most = pointBelow((dab.center + dab.radius) / m_spacing);
    std::map<TilePlace, Tile> changed;
    for (int z = least.y; z <= most.y; ++z) {
        for (int x = least.x; x <= most.x; ++x) {
            const auto [tile, isNew] = changed.try_emplace(tileOf({x, z}));
            if (isNew && m_tiles.contains(tile->first)) {
                tile->second = *m_tiles.at(tile->first);
            }
            const float height = glm::clamp(sculpted(*this, {x, z}, dab), -kHighest, kHighest);
            tile->second[indexInTile({x, z})] = static_cast<std::int32_t>(std::lround(height * kMillimetres));
        }
    }
    for (const auto& [place, tile] : changed) {
        setTile(place, tile);
    }
}

std::vector<Bounds> GroundHeights::differencesFrom(const GroundHeights& other) const {
    std::vector<Bounds> boxes;
    for (const auto& [one, another] : {std::pair(this, &other), std::pair(&other, this)}) {
        for (const auto& [place, tile] : one->m_tiles) {
            const auto match = another->m_tiles.find(place);
            const bool shared = match != another->m_tiles.end() && m_spacing == other.m_spacing;
            if (!shared || (one == this && match->second != tile && *match->second != *tile)) {
                const Vec2 corner = Vec2(place.first, place.second) * float{kSide};
                boxes.push_back({atHeight((corner - 1.0f) * one->m_spacing, -kHighest),
                                 atHeight((corner + float{kSide}) * one->m_spacing, kHighest)});
            }
        }
    }
    return boxes;
}

bool GroundHeights::operator==(const GroundHeights& other) const {
    return m_spacing == other.m_spacing && differencesFrom(other).empty();
}

} // namespace kke
