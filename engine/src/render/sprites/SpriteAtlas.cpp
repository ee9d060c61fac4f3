#include "render/sprites/SpriteAtlas.h"

#include <kke/core/Noise.h>
#include <kke/core/Random.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace kke {
namespace {

constexpr int kCell = 192;       ///< Pixels a side.
constexpr float kMargin = 1.04f; ///< The outlines stay clear of their neighbours in the small mipmaps.

struct Texel {
    Vec2 normal{0};
    float open = 0;
    float inside = 0;
};

/// One ball of a puff, cut into facets as the kit's trees are.
struct Lobe {
    Vec3 center;
    float radius;
    std::vector<Vec3> facets;
    std::vector<Vec2> sides; ///< The normals of its outline.
};

Lobe makeLobe(Vec3 center, float radius, Random& random) {
    constexpr int kFacets = 15;
    constexpr int kSides = 9;
    constexpr float kGoldenAngle = 137.508f;
    Lobe lobe{center, radius};
    const float first = random.range(0, 360);
    for (int i = 0; i < kFacets; ++i) {
        const float z = 1 - (static_cast<float>(i) + 0.5f) / kFacets;
        const float angle = first + kGoldenAngle * static_cast<float>(i) + random.range(-8, 8);
        lobe.facets.emplace_back(onGround(directionFromYaw(angle)) * std::sqrt(1 - z * z), z);
    }
    for (int i = 0; i < kSides; ++i) {
        const float angle = first + 360.0f / kSides * static_cast<float>(i) + random.range(-6, 6);
        lobe.sides.push_back(onGround(directionFromYaw(angle)) * 1.04f);
    }
    return lobe;
}

std::vector<Lobe> makeLobes() {
    Random random(5);
    std::vector<Lobe> lobes{makeLobe({0.02f, -0.03f, 0}, 0.68f, random)};
    // Degrees round the middle, distance from it, height and radius.
    for (const Vec4 place :
         {Vec4{0, 0.48f, 0.04f, 0.49f}, Vec4{68, 0.66f, -0.05f, 0.27f}, Vec4{125, 0.52f, 0.14f, 0.43f},
          Vec4{212, 0.46f, 0, 0.51f}, Vec4{290, 0.58f, 0.18f, 0.35f}}) {
        lobes.push_back(makeLobe({onGround(directionFromYaw(place.x)) * place.y, place.z}, place.w, random));
    }
    return lobes;
}

Texel puff(Vec2 point, std::span<const Lobe> lobes) {
    const Lobe* front = nullptr;
    Vec3 round(0);
    float height = -kInfinity;
    float inside = 0;
    for (const Lobe& lobe : lobes) {
        const Vec2 offset = (point - Vec2(lobe.center)) / lobe.radius;
        float out = 0;
        for (const Vec2 side : lobe.sides) {
            out = std::max(out, glm::dot(side, offset));
        }
        const float depth = 1 - out * out;
        // Beyond the outline the nearest lobe goes on, so that filtering finds no other colour there.
        const float z = depth > 0 ? lobe.center.z + lobe.radius * std::sqrt(depth) : depth - 1;
        if (z > height) {
            height = z;
            front = &lobe;
            round = glm::normalize(Vec3(offset, std::sqrt(std::max(depth, 0.0f))));
        }
        inside += std::pow(std::max(depth, 0.0f) * lobe.radius, 3.0f);
    }
    const Vec3 facet = std::ranges::max(front->facets, {}, [&](Vec3 each) { return glm::dot(each, round); });
    const Vec2 normal = Vec2(glm::mix(round, facet, 0.85f)) * 0.62f + point * 0.45f;
    const float wisps = 0.85f + 0.15f * fractalNoise(point * 2.6f, 2, 3);
    return {normal, 0.5f * facet.z + 0.5f * glm::smoothstep(-0.1f, 0.7f, height), std::cbrt(inside) / 0.68f * wisps};
}

Texel soft(Vec2 point) {
    const float squared = glm::dot(point, point);
    return {.open = std::pow(std::max(1 - std::sqrt(squared), 0.0f), 0.9f),
            .inside = 1 - glm::smoothstep(0.1f, 1.0f, squared)};
}

/// 1 in the belly of a drop that stands on the origin, and 0 on its outline.
float tongue(Vec2 point, float halfWidth, float height, float lean) {
    const float up = point.y / height;
    if (up <= 0 || up >= 1) {
        return 0;
    }
    const float girth = 2.9f * std::sqrt(up) * std::pow(1 - up, 1.2f);
    const float across = (point.x - lean * up * up) / halfWidth;
    return std::max(girth * girth - across * across, 0.0f) / (girth + 0.08f);
}

Texel flame(Vec2 point) {
    const float inside = std::max({tongue(point - Vec2(0, -1), 0.46f, 2, 0.08f),
                                   tongue(point - Vec2(-0.16f, -0.92f), 0.3f, 1.35f, -0.42f) * 0.7f,
                                   tongue(point - Vec2(0.18f, -0.9f), 0.28f, 1.05f, 0.4f) * 0.6f});
    const float core = tongue(point - Vec2(0, -0.9f), 0.3f, 1.25f, 0);
    return {Vec2(point.x * 1.6f, 0.2f + 0.3f * point.y), 0.6f * inside + 0.4f * glm::smoothstep(0.0f, 0.6f, core),
            inside};
}

/// A rounded diamond with a ridge, which serves as a spark and as a chip.
Texel drop(Vec2 point) {
    const Vec2 rounded = glm::pow(glm::abs(point), Vec2(1.35f));
    const float inside = 1 - rounded.x - rounded.y;
    return {Vec2(glm::clamp(point.x * 6, -0.55f, 0.55f), point.y * 0.4f), 0.3f + 0.7f * inside, inside};
}

} // namespace

Image spriteAtlas() {
    const std::vector<Lobe> lobes = makeLobes();
    Image image{.width = 2 * kCell, .height = 2 * kCell};
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const Vec2 point = ((Vec2(x % kCell, y % kCell) + 0.5f) * (2.0f / kCell) - 1.0f) * kMargin;
            const Texel texel =
                y < kCell ? (x < kCell ? soft(point) : puff(point, lobes)) : (x < kCell ? flame(point) : drop(point));
            const Vec2 normal = texel.normal * 0.5f + 0.5f;
            for (const float value : {normal.x, normal.y, texel.open, texel.inside}) {
                image.pixels.push_back(static_cast<std::uint8_t>(std::lround(std::clamp(value, 0.0f, 1.0f) * 255)));
            }
        }
    }
    return image;
}

} // namespace kke
