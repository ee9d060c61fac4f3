#include "world/things/ModelColor.h"

#include <algorithm>

namespace kke::things {
namespace {

Vec3 texelOf(const Image& image, Vec2 uv) {
    const glm::ivec2 size(image.width, image.height);
    const glm::ivec2 at = glm::clamp(glm::ivec2(glm::fract(uv) * Vec2(size)), glm::ivec2(0), size - 1);
    const std::uint8_t* texel = &image.pixels[4 * (static_cast<std::size_t>(at.y) * image.width + at.x)];
    return linearFromSrgb(Vec3(texel[0], texel[1], texel[2]) / 255.0f);
}

} // namespace

Vec3 colorNear(const Model& model, Vec3 point) {
    Vec3 color(0.5f);
    float best = 0;
    for (const MeshPart& part : model.parts) {
        const Material& material = model.materials[part.material];
        for (std::uint32_t i = part.firstIndex; i + 2 < part.firstIndex + part.indexCount; i += 3) {
            const Vertex& a = model.vertices[model.indices[i]];
            const Vertex& b = model.vertices[model.indices[i + 1]];
            const Vertex& c = model.vertices[model.indices[i + 2]];
            const float area = glm::length(glm::cross(b.position - a.position, c.position - a.position)) / 2;
            const Vec3 offset = (a.position + b.position + c.position) / 3.0f - point;

            // How large it looks from the point, so that a nail or a hidden face does not colour a whole piece.
            const float seen = a.occlusion * area / (glm::dot(offset, offset) + area + 1e-12f);
            if (seen > best) {
                best = seen;
                color = Vec3(material.color * (a.color + b.color + c.color) / 3.0f);
                color *= material.texture ? texelOf(*material.texture, (a.uv + b.uv + c.uv) / 3.0f) : Vec3(1);
            }
        }
    }
    return color;
}

} // namespace kke::things
