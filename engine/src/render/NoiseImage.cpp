#include "render/NoiseImage.h"

#include <kke/core/Random.h>

#include <algorithm>

namespace kke {
namespace {

constexpr int kSize = 256;

using Field = std::vector<float>;

/// Adds one layer of gradient noise, or of round billows, with `cells` bumps to a side.
void addLayer(Field& field, int cells, float strength, bool billows, Random& random) {
    std::vector<Vec2> lattice(static_cast<std::size_t>(cells) * cells);
    for (Vec2& point : lattice) {
        point = billows ? Vec2{random.unit(), random.unit()} : onGround(directionFromYaw(random.range(0, 360)));
    }
    const auto at = [&](glm::ivec2 cell) { return lattice[(cell.y & (cells - 1)) * cells + (cell.x & (cells - 1))]; };
    for (int i = 0; i < kSize * kSize; ++i) {
        const Vec2 point = Vec2(glm::ivec2(i % kSize, i / kSize) * cells) / float{kSize};
        const glm::ivec2 cell(point);
        const Vec2 inside = point - Vec2(cell);
        if (billows) {
            float nearest = 1;
            for (int other = 0; other < 9; ++other) {
                const glm::ivec2 step(other % 3 - 1, other / 3 - 1);
                const Vec2 offset = Vec2(step) + at(cell + step) - inside;
                nearest = std::min(nearest, glm::dot(offset, offset));
            }
            field[i] += (0.25f - nearest) * strength;
            continue;
        }
        const auto corner = [&](int x, int y) { return glm::dot(at(cell + glm::ivec2(x, y)), inside - Vec2(x, y)); };
        const Vec2 blend = glm::smoothstep(Vec2(0), Vec2(1), inside);
        field[i] += strength * glm::mix(glm::mix(corner(0, 0), corner(1, 0), blend.x),
                                        glm::mix(corner(0, 1), corner(1, 1), blend.x), blend.y);
    }
}

Field blotches(Random& random) {
    Field field(std::size_t{kSize} * kSize);
    float strength = 0.55f;
    for (int cells = 4; cells <= 32; cells *= 2) {
        addLayer(field, cells, strength, false, random);
        strength *= 0.55f;
    }
    return field;
}

Image makeNoiseImage() {
    Random random(11);
    Field clouds(std::size_t{kSize} * kSize);
    addLayer(clouds, 4, 0.42f, false, random);
    addLayer(clouds, 8, 0.36f, false, random);
    addLayer(clouds, 16, 0.22f, true, random);
    addLayer(clouds, 32, 0.12f, true, random);
    Field puffs(std::size_t{kSize} * kSize);
    addLayer(puffs, 32, 0.7f, true, random);
    addLayer(puffs, 64, 0.3f, true, random);
    const Field first = blotches(random);
    const Field second = blotches(random);

    Image image{.width = kSize, .height = kSize};
    for (std::size_t i = 0; i < clouds.size(); ++i) {
        for (const float value : {clouds[i], puffs[i], first[i], second[i]}) {
            image.pixels.push_back(static_cast<std::uint8_t>(std::clamp(value + 0.5f, 0.0f, 1.0f) * 255));
        }
    }
    return image;
}

} // namespace

const Image& noiseImage() {
    static const Image kImage = makeNoiseImage();
    return kImage;
}

Vec4 sampleRepeating(const Image& image, Vec2 uv) {
    const Vec2 point = glm::fract(uv) * Vec2(image.width, image.height) - 0.5f;
    const glm::ivec2 cell(glm::floor(point));
    const Vec2 blend = point - Vec2(cell);
    const auto texel = [&](int x, int y) {
        const std::size_t row = (cell.y + y + image.height) % image.height;
        const std::uint8_t* bytes = &image.pixels[(row * image.width + (cell.x + x + image.width) % image.width) * 4];
        return Vec4(bytes[0], bytes[1], bytes[2], bytes[3]);
    };
    return glm::mix(glm::mix(texel(0, 0), texel(1, 0), blend.x), glm::mix(texel(0, 1), texel(1, 1), blend.x), blend.y) /
           255.0f;
}

} // namespace kke
