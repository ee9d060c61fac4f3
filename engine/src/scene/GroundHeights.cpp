#include <kke/core/Result.h>
#include <kke/scene/GroundHeights.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace kke {
namespace {

constexpr int kSide = GroundHeights::kTileSide;
constexpr float kMillimetres = 1000;   ///< In a metre.
constexpr float kFarthestPoint = 1e7f; ///< Keeps a point's number within an int.
constexpr float kWidestDab = 200;
constexpr float kLongestRay = 1e6f;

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

/// Round every square that has a corner in the tile.
Bounds reachOf(GroundHeights::TilePlace place, float spacing, float lowest, float highest) {
    const Vec2 corner = Vec2(place.first, place.second) * float{kSide};
    return {atHeight((corner - 1.0f) * spacing, lowest), atHeight((corner + float{kSide}) * spacing, highest)};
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

/// The distances at which a ray enters and leaves a box, grown a little; both 0 when it misses.
std::pair<double, double> spanWithin(const Bounds& box, const Ray& ray) {
    constexpr double kMargin = 0.05;
    double enters = 0;
    double leaves = box.empty() ? 0 : kLongestRay;
    for (int axis = 0; axis < 3 && enters < leaves; ++axis) {
        const double low = box.min[axis] - kMargin - ray.origin[axis];
        const double high = box.max[axis] + kMargin - ray.origin[axis];
        if (const double pace = ray.direction[axis]; pace != 0) {
            enters = std::max(enters, std::min(low / pace, high / pace));
            leaves = std::min(leaves, std::max(low / pace, high / pace));
        } else if (low > 0 || high < 0) {
            leaves = 0;
        }
    }
    return enters < leaves ? std::pair(enters, leaves) : std::pair(0.0, 0.0);
}

/// The least distance beyond `from` at which a part of `first + speed * distance` is a whole number.
double nextCrossing(glm::dvec3 first, glm::dvec3 speed, double from) {
    double next = std::numeric_limits<double>::infinity();
    for (int family = 0; family < 3; ++family) {
        if (speed[family] != 0) {
            const double here = first[family] + speed[family] * from;
            const double line = speed[family] > 0 ? std::floor(here + 1e-6) + 1 : std::ceil(here - 1e-6) - 1;
            next = std::min(next, (line - first[family]) / speed[family]);
        }
    }
    return next;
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

/// Round the squares that touch a point where two tiles differ. A brush seldom fills a tile.
Bounds changedPart(GroundHeights::TilePlace place, const GroundHeights::Tile& a, const GroundHeights::Tile& b,
                   float spacing) {
    Bounds points;
    for (std::size_t index = 0; index < a.size(); ++index) {
        if (a[index] != b[index]) {
            points.include(
                atHeight(glm::ivec2(place.first, place.second) * kSide + glm::ivec2(index % kSide, index / kSide)));
        }
    }
    return {atHeight((onGround(points.min) - 1.0f) * spacing, -GroundHeights::kHighest),
            atHeight((onGround(points.max) + 1.0f) * spacing, GroundHeights::kHighest)};
}

} // namespace

GroundHeights::GroundHeights(float spacing) : m_spacing(spacing) {
    KKE_ASSERT(spacing >= kMinSpacing && spacing <= kMaxSpacing);
}

void GroundHeights::setTile(TilePlace place, const Tile& tile) {
    if (tile == Tile{}) {
        m_tiles.erase(place);
    } else if (std::shared_ptr<const Tile>& kept = m_tiles[place]; !kept || *kept != tile) {
        kept = std::make_shared<const Tile>(tile);
        const auto [lowest, highest] = std::ranges::minmax(tile);
        m_extent.include(reachOf(place, m_spacing, static_cast<float>(std::min(lowest, 0)) / kMillimetres,
                                 static_cast<float>(std::max(highest, 0)) / kMillimetres));
    }
}

bool GroundHeights::reaches(TilePlace place) const {
    const Vec2 corner = glm::abs(Vec2(place.first, place.second)) * (kSide * m_spacing);
    return std::max(corner.x, corner.y) <= kFarthest;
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

Bounds GroundHeights::boundsOver(Vec2 least, Vec2 most) const {
    const glm::ivec2 first = pointBelow(least / m_spacing);
    const glm::ivec2 last = -pointBelow(-most / m_spacing);
    std::int32_t lowest = std::numeric_limits<std::int32_t>::max();
    std::int32_t highest = std::numeric_limits<std::int32_t>::min();
    std::int64_t unseen = std::int64_t{last.x - first.x + 1} * (last.y - first.y + 1);
    for (auto tile = m_tiles.lower_bound(tileOf(first)); tile != m_tiles.end() && tile->first <= tileOf(last); ++tile) {
        const glm::ivec2 corner = glm::ivec2(tile->first.first, tile->first.second) * kSide;
        for (int z = std::max(first.y, corner.y); z <= std::min(last.y, corner.y + kSide - 1); ++z) {
            for (int x = std::max(first.x, corner.x); x <= std::min(last.x, corner.x + kSide - 1); ++x, --unseen) {
                const std::int32_t height = (*tile->second)[indexInTile({x, z})];
                lowest = std::min(lowest, height);
                highest = std::max(highest, height);
            }
        }
    }
    if (unseen > 0 || lowest > highest) {
        lowest = std::min(lowest, 0);
        highest = std::max(highest, 0);
    }
    return {atHeight(least, static_cast<float>(lowest) / kMillimetres),
            atHeight(most, static_cast<float>(highest) / kMillimetres)};
}

std::optional<RayHit> GroundHeights::cast(const Ray& ray) const {
    if (!std::isfinite(glm::dot(ray.origin, ray.direction))) {
        return std::nullopt;
    }
    // Between two crossings of a grid line or a diagonal, the ray's height over the ground changes linearly.
    const glm::dvec2 start = glm::dvec2(onGround(ray.origin)) / double{m_spacing};
    const glm::dvec2 pace = glm::dvec2(onGround(ray.direction)) / double{m_spacing};
    const glm::dvec3 first(start.x, start.y, start.x - start.y);
    const glm::dvec3 speed(pace.x, pace.y, pace.x - pace.y);
    const auto pointAt = [&](double distance) {
        return Vec3(glm::dvec3(ray.origin) + glm::dvec3(ray.direction) * distance);
    };
    const auto clearanceAt = [&](double distance) { return pointAt(distance).y - at(onGround(pointAt(distance))); };
    const double length = std::min(ray.length, kLongestRay);
    const auto [enters, leaves] = spanWithin(m_extent, ray);
    const double toPlane = ray.direction.y != 0 ? -double{ray.origin.y} / ray.direction.y : -1;
    std::optional<RayHit> onPlane;
    if (toPlane >= 0 && toPlane <= length && (toPlane <= enters || toPlane >= leaves)) {
        onPlane = {atHeight(onGround(pointAt(toPlane))), ray.direction.y < 0 ? kUp : -kUp, static_cast<float>(toPlane)};
    }
    const double end = std::min({leaves, length, onPlane ? toPlane : length});
    double from = enters;
    for (float before = clearanceAt(from); from < end;) {
        const double to = std::min(end, nextCrossing(first, speed, from));
        const float after = clearanceAt(to);
        if (before * after <= 0 && before != after) {
            const double distance = from + (to - from) * before / (double{before} - after);
            const Vec3 normal = normalAt(onGround(pointAt((from + to) / 2)));
            return RayHit{pointAt(distance), before > after ? normal : -normal, static_cast<float>(distance)};
        }
        from = to;
        before = after;
    }
    return onPlane;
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
        if (m_tiles.contains(place) || (m_tiles.size() < kMaxTiles && reaches(place))) {
            setTile(place, tile);
        }
    }
}

std::vector<Bounds> GroundHeights::differencesFrom(const GroundHeights& other) const {
    std::vector<Bounds> boxes;
    for (const auto& [one, another] : {std::pair(this, &other), std::pair(&other, this)}) {
        for (const auto& [place, tile] : one->m_tiles) {
            const auto match = another->m_tiles.find(place);
            const bool shared = match != another->m_tiles.end() && m_spacing == other.m_spacing;
            if (!shared || (one == this && match->second != tile && *match->second != *tile)) {
                boxes.push_back(changedPart(place, *tile, shared ? *match->second : Tile{}, one->m_spacing));
            }
        }
    }
    return boxes;
}

bool GroundHeights::operator==(const GroundHeights& other) const {
    return m_spacing == other.m_spacing && differencesFrom(other).empty();
}

} // namespace kke
