#include "render/ocean/OceanImages.h"

#include "render/NoiseImage.h"

#include <kke/core/Random.h>

#include <glm/gtc/packing.hpp>

#include <algorithm>
#include <numbers>
#include <numeric>

namespace kke {
namespace {

constexpr int kSize = 256;
constexpr int kTexels = kSize * kSize;

/// Many small waves, each a whole number of times across the tile. The slope's deviation is 1.
std::vector<Vec2> rippleSlopes(Random& random) {
    constexpr int kRipples = 160;
    std::array<float, kSize> profile{}; // The slope of a wave with a sharp crest and a round trough.
    for (int i = 0; i < kSize; ++i) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(i) / kSize;
        profile[i] = std::cos(angle) * std::exp(0.7f * std::sin(angle));
    }
    std::vector<Vec2> slopes(kTexels, Vec2(0));
    for (int ripple = 0; ripple < kRipples; ++ripple) {
        const float count = 5 * std::pow(8.0f, static_cast<float>(ripple) / kRipples);
        const float bearing = random.range(-62, 62);
        const glm::ivec2 across(glm::round(onGround(directionFromYaw(bearing + random.range(-55, 55))) * count));
        const Vec2 way =
            glm::normalize(Vec2(across)) * (std::pow(count / 5, -0.3f) * 1.8f / std::sqrt(float{kRipples}));
        const auto phase = static_cast<int>(random.below(kSize));
        for (int i = 0; i < kTexels; ++i) {
            slopes[i] += way * profile[(across.x * (i % kSize) + across.y * (i / kSize) + phase) & (kSize - 1)];
        }
    }
    return slopes;
}

/// Bubbles of unequal size, `cells` to a side, and how far a point of the tile lies outside them.
class Bubbles {
public:
    Bubbles(int cells, Random& random) : m_cells(cells), m_bubbles(static_cast<std::size_t>(cells) * cells) {
        for (Vec3& bubble : m_bubbles) {
            bubble = Vec3{random.unit(), random.unit(), random.range(0, 0.25f)};
        }
    }

    /// 0 in a hole, and about 1 on the walls between holes.
    [[nodiscard]] float wallAt(Vec2 uv) const {
        const Vec2 point = glm::fract(uv) * static_cast<float>(m_cells);
        float nearest = 9;
        float second = 9;
        for (int other = 0; other < 9; ++other) {
            const glm::ivec2 cell = glm::ivec2(point) + glm::ivec2(other % 3 - 1, other / 3 - 1);
            const glm::ivec2 wrapped = (cell + m_cells) % m_cells;
            const Vec3 bubble = m_bubbles[wrapped.y * m_cells + wrapped.x];
            const float distance = glm::distance(Vec2(cell) + Vec2(bubble), point) + bubble.z;
            second = std::min(second, std::max(nearest, distance));
            nearest = std::min(nearest, distance);
        }
        return 0.8f * std::pow(nearest / second, 2.0f) + 0.25f * nearest;
    }

private:
    int m_cells;
    std::vector<Vec3> m_bubbles;
};

std::vector<float> lace(const Image& noise, Random& random) {
    const Bubbles large(9, random);
    const Bubbles small(26, random);
    std::vector<float> walls(kTexels);
    for (int i = 0; i < kTexels; ++i) {
        const Vec2 uv = Vec2(glm::ivec2(i % kSize, i / kSize)) / float{kSize};
        const Vec4 blotches = sampleRepeating(noise, uv) - 0.5f;
        const Vec2 bent = uv + Vec2(blotches.b, blotches.a) * 0.085f;
        walls[i] = large.wallAt(bent) + 0.62f * small.wallAt(bent) + 0.6f * blotches.r;
    }
    std::vector<int> order(kTexels);
    std::ranges::iota(order, 0);
    std::ranges::stable_sort(order, {}, [&](int i) { return walls[i]; });
    for (int rank = 0; rank < kTexels; ++rank) {
        walls[order[rank]] = static_cast<float>(rank) / kTexels;
    }
    return walls;
}

/// Lowers each distance to that by way of a neighbour, in one sweep forwards or backwards.
void spread(std::vector<Vec2>& field, glm::ivec2 size, float cell, int way) {
    const int last = size.x * size.y - 1;
    for (int step = size.x + 1; step <= last; ++step) {
        const int i = way > 0 ? step : last - step;
        const float straight = std::min(field[i - way].y, field[i - way * size.x].y);
        const float slanted = std::min(field[i - way * (size.x + 1)].y, field[i - way * (size.x - 1)].y);
        field[i].y = std::min({field[i].y, straight + cell * 0.96f, slanted + cell * 1.36f});
    }
}

} // namespace

Image rippleImage() {
    Random random(5);
    const Image& noise = noiseImage();
    const std::vector<Vec2> slopes = rippleSlopes(random);
    const std::vector<float> foam = lace(noise, random);
    Image image{.width = kSize, .height = kSize};
    for (int i = 0; i < kTexels; ++i) {
        for (const float value : {0.5f + slopes[i].x / 6, 0.5f + slopes[i].y / 6, foam[i]}) {
            image.pixels.push_back(static_cast<std::uint8_t>(std::lround(std::clamp(value, 0.0f, 1.0f) * 255)));
        }
        image.pixels.push_back(noise.pixels[static_cast<std::size_t>(i) * 4 + 2]);
    }
    return image;
}

ShoreMap shoreMap(const Seabed& seabed, float level) {
    constexpr float kMaxMargin = 256;
    constexpr float kDeepest = 1000;
    const int margin = static_cast<int>(std::min(ShoreMap::kFarFromShore / seabed.cell(), kMaxMargin)) + 1;
    ShoreMap map{.size = glm::ivec2(seabed.columns(), seabed.rows()) + 2 * margin,
                 .origin = seabed.origin() - static_cast<float>(margin) * seabed.cell(),
                 .cell = seabed.cell()};
    std::vector<Vec2> field(static_cast<std::size_t>(map.size.x) * map.size.y,
                            {level - seabed.floor(), ShoreMap::kFarFromShore});
    for (int i = 0; i < std::ssize(seabed.samples()); ++i) {
        field[(i / seabed.columns() + margin) * map.size.x + i % seabed.columns() + margin].x =
            level - seabed.samples()[i];
    }
    for (int i = map.size.x; i < std::ssize(field) - map.size.x; ++i) {
        const float depth = field[i].x;
        const float least =
            std::min({field[i - 1].x, field[i + 1].x, field[i - map.size.x].x, field[i + map.size.x].x});
        if (depth <= 0 || least <= 0) { // The shore lies between this sample and the next.
            field[i].y = depth <= 0 ? 0 : map.cell * depth / (depth - least);
        }
    }
    spread(field, map.size, map.cell, 1);
    spread(field, map.size, map.cell, -1);
    map.texels.reserve(field.size());
    for (const Vec2 texel : field) {
        map.texels.push_back(glm::packHalf2x16(glm::clamp(texel, -kDeepest, kDeepest)));
    }
    return map;
}

} // namespace kke
