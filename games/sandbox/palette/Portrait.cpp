#include "palette/Portrait.h"

#include <kke/core/Geometry.h>

#include <algorithm>

namespace sandbox {
namespace {

using kke::Vec2;
using kke::Vec3;
using kke::Vec4;

constexpr int kSamples = 2; ///< Along each side of a pixel.

struct Film {
    int side;
    std::vector<Vec4> colors = std::vector<Vec4>(static_cast<std::size_t>(side) * side, Vec4(0));
    std::vector<float> nearness = std::vector<float>(colors.size(), -kke::kInfinity);
};

/// X and Y on the film, with the model just filling it; Z rises towards the eye.
std::vector<Vec3> onFilm(const kke::Model& model, int side) {
    const kke::Quat view = glm::angleAxis(glm::radians(24.0f), Vec3(1, 0, 0)) * kke::rotationFromYaw(-38);
    std::vector<Vec3> points = kke::posedPositions(model);
    kke::Bounds bounds;
    for (Vec3& point : points) {
        point = view * point * Vec3(1, -1, 1);
        bounds.include(point);
    }
    const float scale = 0.94f * static_cast<float>(side) / std::max({bounds.size().x, bounds.size().y, 1e-6f});
    for (Vec3& point : points) {
        point = (point - bounds.center()) * scale + static_cast<float>(side) / 2;
    }
    return points;
}

Vec4 texelAt(const kke::Image& image, Vec2 uv) {
    const glm::ivec2 size(image.width, image.height);
    const glm::ivec2 texel = glm::clamp(glm::ivec2(glm::fract(uv) * Vec2(size)), glm::ivec2(0), size - 1);
    const std::uint8_t* bytes = &image.pixels[4 * (static_cast<std::size_t>(texel.y) * size.x + texel.x)];
    return {kke::linearFromSrgb(Vec3(bytes[0], bytes[1], bytes[2]) / 255.0f), static_cast<float>(bytes[3]) / 255};
}

void drawTriangle(Film& film, const kke::Model& model, std::span<const Vec3> points,
                  std::span<const std::uint32_t> corners, const kke::Material& material) {
    const kke::Mat3 at(points[corners[0]], points[corners[1]], points[corners[2]]);
    const float area = kke::cross(Vec2(at[1] - at[0]), Vec2(at[2] - at[0]));
    if (!(std::abs(area) > 1e-6f)) {
        return;
    }
    const Vec3 facing = glm::normalize(glm::cross(at[1] - at[0], at[2] - at[0])) * glm::sign(area);
    const float sun = std::max(glm::dot(facing, glm::normalize(Vec3(-0.5f, -0.75f, 0.55f))), 0.0f);
    const glm::ivec2 least = glm::max(glm::ivec2(glm::min(at[0], glm::min(at[1], at[2]))), 0);
    const glm::ivec2 most = glm::min(glm::ivec2(glm::max(at[0], glm::max(at[1], at[2]))), film.side - 1);
    for (int y = least.y; y <= most.y; ++y) {
        for (int x = least.x; x <= most.x; ++x) {
            const auto from = [&](int corner) { return Vec2(at[corner]) - Vec2(x, y) - 0.5f; };
            const Vec3 shares =
                Vec3(kke::cross(from(1), from(2)), kke::cross(from(2), from(0)), kke::cross(from(0), from(1))) / area;
            const std::size_t pixel = static_cast<std::size_t>(y) * film.side + x;
            if (std::min({shares.x, shares.y, shares.z}) < 0 || (at * shares).z <= film.nearness[pixel]) {
                continue;
            }
            const auto mixed = [&](auto member) {
                return model.vertices[corners[0]].*member * shares.x + model.vertices[corners[1]].*member * shares.y +
                       model.vertices[corners[2]].*member * shares.z;
            };
            const Vec4 color = material.color * mixed(&kke::Vertex::color) *
                               (material.texture ? texelAt(*material.texture, mixed(&kke::Vertex::uv)) : Vec4(1));
            if (material.alphaMode != kke::AlphaMode::Cutout || color.a >= material.alphaCutoff) {
                const Vec3 light = Vec3(0.5f, 0.54f, 0.62f) * mixed(&kke::Vertex::occlusion) +
                                   Vec3(1, 0.93f, 0.8f) * sun + material.glow;
                film.colors[pixel] = {Vec3(color) * light, 1};
                film.nearness[pixel] = (at * shares).z;
            }
        }
    }
}

} // namespace

kke::Image portraitOf(const kke::Model& model, int side) {
    Film film{side * kSamples};
    const std::vector<Vec3> points = onFilm(model, film.side);
    for (const kke::MeshPart& part : model.parts) {
        for (std::uint32_t first = 0; first < part.indexCount; first += 3) {
            drawTriangle(film, model, points, std::span(model.indices).subspan(part.firstIndex + first, 3),
                         model.materials[part.material]);
        }
    }
    kke::Image image{side, side};
    for (int pixel = 0; pixel < side * side; ++pixel) {
        Vec4 sum(0);
        for (int sample = 0; sample < kSamples * kSamples; ++sample) {
            const glm::ivec2 place = glm::ivec2(pixel % side, pixel / side) * kSamples;
            sum += film.colors[(place.y + sample / kSamples) * film.side + place.x + sample % kSamples];
        }
        const Vec3 color = kke::srgbFromLinear(glm::min(Vec3(sum) / std::max(sum.a, 1.0f), 1.0f));
        const glm::u8vec4 bytes(Vec4(color, sum.a / (kSamples * kSamples)) * 255.0f + 0.5f);
        image.pixels.insert(image.pixels.end(), {bytes.r, bytes.g, bytes.b, bytes.a});
    }
    return image;
}

} // namespace sandbox
