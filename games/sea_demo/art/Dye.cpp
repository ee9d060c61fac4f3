#include "art/Dye.h"

#include <algorithm>

namespace sea::art {
namespace {

struct Dyes {
    unsigned light;   ///< Multiplies light cloth.
    unsigned dark;    ///< Takes the place of dark cloth.
    unsigned pennant; ///< ShipPose::flagTint multiplies it.
};

/// In the order of Colours.
constexpr std::array<Dyes, 3> kDyes{{
    {0xa53a37, 0x2b2527, 0xffffff},
    {0xfffcfa, 0x2a4178, 0xd8342c},
    {0xffe9c4, 0xa52e2a, 0xf5c02a},
}};

const kke::Material kCloth{.name = "cloth", .doubleSided = true, .glow = 0.25f};

bool hasTexture(const Corner& corner) {
    return corner.material != nullptr && corner.material->texture && !corner.material->texture->pixels.empty();
}

/// As it is seen, in sRGB.
Vec3 colorOf(const Corner& corner) {
    Vec3 color = corner.vertex.color * (corner.material != nullptr ? corner.material->color : Vec4(1));
    if (hasTexture(corner)) {
        const kke::Image& image = *corner.material->texture;
        const glm::ivec2 size(image.width, image.height);
        const glm::ivec2 texel = glm::clamp(glm::ivec2(glm::fract(corner.vertex.uv) * Vec2(size)), {0, 0}, size - 1);
        const std::uint8_t* pixel = &image.pixels[(static_cast<std::size_t>(texel.y) * image.width + texel.x) * 4];
        color *= kke::linearFromSrgb(Vec3(pixel[0], pixel[1], pixel[2]) / 255.0f);
    }
    return kke::srgbFromLinear(color);
}

/// Cloth is white, cream, grey or black. What has a colour of its own, such as a wooden yard, is not dyed.
void dyeTriangle(std::span<Corner> triangle, const Dyes& dyes) {
    const std::array colors{colorOf(triangle[0]), colorOf(triangle[1]), colorOf(triangle[2])};
    const Vec3 mean = (colors[0] + colors[1] + colors[2]) / 3.0f;
    const float lightness = std::max({mean.r, mean.g, mean.b});
    if (lightness - std::min({mean.r, mean.g, mean.b}) > 0.3f) {
        return;
    }
    const bool isDark = lightness < 0.55f && std::ranges::all_of(colors, [](Vec3 color) { return color.g < 0.65f; });
    for (Corner& corner : triangle) {
        if (isDark) {
            corner.vertex.color = Vec4(kke::colorFromHex(dyes.dark), 1);
            corner.material = hasTexture(corner) ? &kCloth : corner.material;
        } else {
            corner.vertex.color *= Vec4(kke::colorFromHex(dyes.light), 1);
        }
    }
}

} // namespace

Piece dyed(Piece piece, Colours colours) {
    const Dyes& dyes = kDyes[static_cast<std::size_t>(colours)];
    if (piece.kind == Kind::Pennant) {
        for (Corner& corner : piece.corners) {
            corner.vertex.color = Vec4(kke::colorFromHex(dyes.pennant), 1);
            corner.material = &kCloth;
        }
    } else if (piece.kind == Kind::Sail || piece.kind == Kind::Furl) {
        for (std::size_t first = 0; first < piece.corners.size(); first += 3) {
            dyeTriangle(std::span(piece.corners).subspan(first, 3), dyes);
        }
    }
    return piece;
}

} // namespace sea::art
