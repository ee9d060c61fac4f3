#include <kke/core/Noise.h>

namespace kke {
namespace {

float latticeValue(int x, int y, int z, std::uint32_t seed) {
    std::uint32_t h = static_cast<std::uint32_t>(x) * 0x8da6b343u + static_cast<std::uint32_t>(y) * 0xd8163841u +
                      static_cast<std::uint32_t>(z) * 0xcb1ab31fu + seed * 0x9e3779b9u;
    h = (h ^ (h >> 16)) * 0x7feb352du;
    h = (h ^ (h >> 15)) * 0x846ca68bu;
    return static_cast<float>((h ^ (h >> 16)) >> 8) * 0x1p-23f - 1;
}

float layer(Vec2 point, int z, std::uint32_t seed) {
    const Vec2 cell = glm::floor(point);
    const Vec2 blend = glm::smoothstep(Vec2(0), Vec2(1), point - cell);
    const int x = static_cast<int>(cell.x);
    const int y = static_cast<int>(cell.y);
    return glm::mix(glm::mix(latticeValue(x, y, z, seed), latticeValue(x + 1, y, z, seed), blend.x),
                    glm::mix(latticeValue(x, y + 1, z, seed), latticeValue(x + 1, y + 1, z, seed), blend.x), blend.y);
}

} // namespace

float valueNoise(Vec2 point, std::uint32_t seed) {
    return layer(point, 0, seed);
}

float valueNoise(Vec3 point, std::uint32_t seed) {
    const float cell = glm::floor(point.z);
    const int z = static_cast<int>(cell);
    return glm::mix(layer(point, z, seed), layer(point, z + 1, seed), glm::smoothstep(0.0f, 1.0f, point.z - cell));
}

float fractalNoise(Vec2 point, int octaves, std::uint32_t seed) {
    float sum = 0;
    float total = 0;
    float strength = 1;
    for (int octave = 0; octave < octaves; ++octave) {
        sum += layer(point, octave, seed) * strength;
        total += strength;
        strength *= 0.5f;
        point = Vec2(1.6f * point.x - 1.2f * point.y, 1.2f * point.x + 1.6f * point.y); // Turning hides the lattice.
    }
    return total > 0 ? sum / total : 0;
}

} // namespace kke
