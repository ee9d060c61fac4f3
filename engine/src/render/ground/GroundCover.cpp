#include "render/ground/GroundCover.h"

#include "render/NoiseImage.h"
#include "render/ground/GroundMap.h"

#include <kke/core/Noise.h>
#include <kke/core/Random.h>

#include <algorithm>
#include <bit>
#include <utility>

namespace kke {
namespace {

constexpr float kPlotSize = 4;         ///< m
constexpr float kPlantsPerPlot = 230;  ///< At full density, before the thin places are weeded.
constexpr float kTallest = 0.6f;       ///< m
constexpr float kSteepestTurf = 0.81f; ///< The Y of a normal, beyond which shaders/ground.frag shows bare earth.
constexpr double kIdleSecondsToForget = 5;

constexpr std::array<Vec3, 5> kPetals{
    {{0.9f, 0.88f, 0.8f}, {0.9f, 0.62f, 0.04f}, {0.9f, 0.88f, 0.8f}, {0.25f, 0.16f, 0.8f}, {0.6f, 0.02f, 0.02f}}};
constexpr Vec3 kFlowerHeart{0.8f, 0.36f, 0.01f};
constexpr Vec3 kStraw{0.5f, 0.38f, 0.11f};
constexpr Vec3 kPebble{0.36f, 0.3f, 0.22f};

/// Shapes one plant at a time.
struct Gardener {
    std::vector<CoverVertex>& out;
    Random& random;
    Vec3 root{0};
    Vec3 normal = kUp; ///< Of the ground there.
    float reach = 1;   ///< How far off the plant shows, as a share of the furthest.

    void corner(Vec3 offset, Vec3 color) const {
        if (normal.y < kSteepestTurf) { // It is still shaped, so that its neighbours keep their dice.
            return;
        }
        const Vec4 bytes = glm::clamp(Vec4(glm::sqrt(color), reach), 0.0f, 1.0f) * 255.0f + 0.5f;
        const Vec4 footing = glm::round(Vec4(normal, offset.y) * 127.0f);
        out.push_back({root + offset - kUp * (glm::dot(onGround(offset), onGround(normal)) / normal.y),
                       std::bit_cast<std::array<std::uint8_t, 4>>(glm::vec<4, std::uint8_t>(bytes)),
                       std::bit_cast<std::array<std::int8_t, 4>>(glm::vec<4, std::int8_t>(footing))});
    }

    void blade(Vec3 foot, Vec3 tip, float width, Vec3 footColor, Vec3 tipColor) const {
        const Vec3 side = directionFromYaw(random.range(0, 360)) * (width / 2);
        corner(foot - side, footColor);
        corner(foot + side, footColor);
        corner(tip, tipColor);
    }

    void tuft(float height, Vec3 ground, Vec3 tipColor) const {
        const int blades = 3 + static_cast<int>(random.below(3));
        const float turn = random.range(0, 360);
        for (int i = 0; i < blades; ++i) {
            const Vec3 outward = directionFromYaw(turn + 137.5f * static_cast<float>(i));
            const float length = height * random.range(0.6f, 1);
            const float lean = random.range(0.15f, 0.6f);
            blade(outward * 0.035f, (outward * lean + kUp) * length + outward * 0.035f, 0.035f + height * 0.13f,
                  ground * Vec3(0.5f, 0.62f, 0.6f), tipColor * random.range(0.7f, 1.25f));
        }
    }

    /// Its head is a shallow cup, tipped a little, so that it shows from the side too.
    void flower(Vec3 ground, Vec3 petals) const {
        const Vec3 lean = directionFromYaw(random.range(0, 360));
        const Vec3 head = (lean * 0.2f + kUp) * random.range(0.1f, 0.24f);
        blade(Vec3(0), head, 0.03f, ground * 0.55f, ground * 0.9f);
        const Vec3 side = glm::cross(kUp, lean);
        const Vec3 across = glm::normalize(lean - kUp * 0.3f);
        const float size = random.range(0.035f, 0.055f);
        const auto rim = [&](float angle, float share) {
            const Vec3 direction = directionFromYaw(angle);
            return head + (side * direction.x + across * direction.z) * size * share + kUp * size * 0.5f;
        };
        for (const float angle : {0.0f, 72.0f, 144.0f, 216.0f, 288.0f}) {
            corner(head, petals * 0.85f);
            corner(rim(angle - 22, 1), petals);
            corner(rim(angle + 22, 1), petals);
        }
        for (const float angle : {0.0f, 120.0f, 240.0f}) {
            corner(rim(angle, 0.5f), kFlowerHeart);
        }
    }

    void pebble(Vec3 color) const {
        const float size = random.range(0.03f, 0.08f);
        const float turn = random.range(0, 360);
        for (int face = 0; face < 5; ++face) {
            const Vec3 shade = color * (0.55f + 0.2f * static_cast<float>(face * 2 % 5));
            corner(kUp * size * 0.55f, shade * 1.2f);
            corner(directionFromYaw(turn + 72.0f * static_cast<float>(face)) * size, shade);
            corner(directionFromYaw(turn + 72.0f * static_cast<float>(face + 1)) * size, shade);
        }
    }
};

} // namespace

GroundCover::GroundCover(const GroundLook& look, const Image& map)
    : m_mapSize(groundMapSize(look.ground)), m_map(map), m_noise(noiseImage()) {
    adopt(look);
}

void GroundCover::follow(const GroundLook& look, const GroundChanges& changes) {
    const std::pair before(m_color, m_lushness);
    adopt(look);
    const float texel =
        std::max(m_mapSize.x / static_cast<float>(m_map.width), m_mapSize.y / static_cast<float>(m_map.height));
    std::erase_if(m_plots, [&](const auto& plot) {
        return before != std::pair(m_color, m_lushness) || touchesAny(plot.second.ground, 2 * texel, changes.paint) ||
               touchesAny(plot.second.ground, m_heights.spacing(), changes.heights);
    });
}

void GroundCover::adopt(const GroundLook& look) {
    const Ground& ground = look.ground;
    m_color = turfColor(ground);
    m_lushness = ground.cover * grassiness(ground);
    m_heights = ground.heights;
    m_heightsOrigin = look.heightsOrigin;
    m_beds.clear();
    for (const GroundPaint& stroke : ground.paint) {
        if (stroke.kind == GroundPaintKind::Flowers) {
            m_beds.push_back({strokeLine(stroke), stroke.width / 2});
        }
    }
}

void GroundCover::gather(const ViewGeometry& view, const QualityProfile& profile, std::vector<CoverVertex>& out) {
    const Vec3 eye = view.camera.position;
    const glm::ivec2 low(glm::floor((onGround(eye) - profile.coverDistance) / kPlotSize));
    const glm::ivec2 high(glm::floor((onGround(eye) + profile.coverDistance) / kPlotSize));
    for (int z = low.y; z <= high.y && m_lushness > 0; ++z) {
        for (int x = low.x; x <= high.x; ++x) {
            const auto grown = m_heights.flat() ? m_plots.end() : m_plots.find({x, z});
            const Bounds ground = grown != m_plots.end() ? grown->second.ground : groundUnder({x, z});
            const float distance = glm::distance(eye, glm::clamp(eye, ground.min, ground.max));
            if (distance > profile.coverDistance ||
                !view.sees(ground.center(), glm::length(ground.size()) / 2 + kTallest)) {
                continue;
            }
            Plot& plot = m_plots[{x, z}];
            if (plot.density != profile.coverDensity) {
                plot = {.ground = ground, .density = profile.coverDensity};
                grow(plot, {x, z});
            }
            plot.idleSeconds = 0;
            const float least = distance / profile.coverDistance * 255;
            const auto end = std::ranges::partition_point(
                plot.vertices, [&](const CoverVertex& vertex) { return static_cast<float>(vertex.color[3]) >= least; });
            out.insert(out.end(), plot.vertices.begin(), end);
        }
    }
}

void GroundCover::age(double seconds) {
    constexpr double kShortestFrame = 1.0 / 240; // A camera may move while time stands still.
    const double passed = std::max(seconds - std::exchange(m_lastAged, seconds), kShortestFrame);
    for (auto& [cell, plot] : m_plots) {
        plot.idleSeconds += passed;
    }
    std::erase_if(m_plots, [](const auto& plot) { return plot.second.idleSeconds > kIdleSecondsToForget; });
}

Bounds GroundCover::groundUnder(glm::ivec2 cell) const {
    const Vec2 corner = Vec2(cell) * kPlotSize;
    const Bounds own = m_heights.boundsOver(corner - m_heightsOrigin, corner + kPlotSize - m_heightsOrigin);
    return {atHeight(corner, own.min.y), atHeight(corner + kPlotSize, own.max.y)};
}

/// Smooth, as the ground is shaded.
Vec3 GroundCover::normalAt(Vec2 point) const {
    const float step = m_heights.spacing();
    const auto fall = [&](Vec2 way) {
        return m_heights.at(point - m_heightsOrigin - way) - m_heights.at(point - m_heightsOrigin + way);
    };
    return m_heights.flat() ? kUp : glm::normalize(Vec3(fall({step, 0}), 2 * step, fall({0, step})));
}

void GroundCover::grow(Plot& plot, glm::ivec2 cell) const {
    Random random(mixSeeds(cell.x, cell.y));
    Gardener gardener{plot.vertices, random};
    const int count = static_cast<int>(kPlantsPerPlot * plot.density * m_lushness);
    for (int i = 0; i < count; ++i) {
        const Vec2 point = (Vec2(cell) + Vec2{random.unit(), random.unit()}) * kPlotSize;
        const Vec4 paint = sampleRepeating(m_map, glm::clamp(point / m_mapSize + 0.5f, 0.0f, 0.9999f));
        const float worn = std::max(paint.r, paint.g) + random.range(-0.1f, 0.1f);
        gardener.root = atHeight(point, m_heights.at(point - m_heightsOrigin));
        gardener.normal = normalAt(point);
        gardener.reach = 1 / std::sqrt(1 + 14 * static_cast<float>(i) / static_cast<float>(count));
        if (paint.a < 0.25f) {
            continue;
        }
        if (worn > 0.5f) {
            if (random.chance(0.07f)) {
                gardener.pebble(kPebble * (1 - 0.6f * paint.g));
            }
            continue;
        }

        const Vec3 ground = glm::mix(grassColor(point), kStraw, glm::smoothstep(0.35f, 0.65f, paint.b));
        const bool inBed = std::ranges::any_of(
            m_beds, [&](const FlowerBed& bed) { return distanceToLine(point, bed.line) < bed.radius; });
        const float drift = glm::smoothstep(0.35f, 0.8f, valueNoise(point * 0.13f, 5));
        const float clump = glm::smoothstep(-0.1f, 0.6f, valueNoise(point * 0.9f, 8));
        if (paint.b < 0.4f && random.chance(inBed ? 0.4f * clump : 0.006f + 0.3f * drift * clump)) {
            const float kind =
                valueNoise(point * 0.09f, 6) * 2.5f + 2 + (inBed ? random.range(-2, 3) : random.unit() * 0.6f);
            gardener.flower(ground, kPetals[std::clamp(static_cast<int>(kind), 0, 4)]);
            continue;
        }

        // Grass stands in drifts, and tallest where no mouth or foot reaches: along walls, posts and the edges of
        // paths.
        const float sheltered = std::min((1 - paint.a) * 4, 1.0f) + glm::smoothstep(0.1f, 0.4f, worn) * 0.35f;
        const float rank = std::clamp(0.42f + 0.6f * valueNoise(point * 0.3f, 7) + sheltered, 0.12f, 1.2f);
        if (random.chance(rank)) {
            gardener.tuft((0.11f + 0.18f * rank) * random.range(0.7f, 1.3f), ground, ground * Vec3(1.55f, 1.42f, 1.2f));
        }
    }
}

/// The same sum as grassShade() in shaders/ground.frag, so that a tuft grows out of the ground's own colour.
Vec3 GroundCover::grassColor(Vec2 point) const {
    const Vec4 broad = sampleRepeating(m_noise, point / 97.0f);
    const Vec3 patch =
        glm::mix(Vec3(0.66f, 0.82f, 0.9f), Vec3(1.45f, 1.18f, 0.95f), glm::smoothstep(0.3f, 0.7f, broad.b));
    return m_color * patch * (0.75f + 0.5f * broad.a);
}

} // namespace kke
