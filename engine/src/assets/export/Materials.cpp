#include "assets/Png.h"
#include "assets/export/Sections.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace kke::gltf {
namespace {

Value describe(GlbBuilder& file, const Material& material, std::optional<std::size_t> texture) {
    const Vec4 color = glm::clamp(material.color, 0.0f, 1.0f);
    Value surface = objectOf({{"baseColorFactor", numbersOf(color)},
                              {"metallicFactor", 0},
                              {"roughnessFactor", 1 - std::sqrt(std::clamp(material.shine, 0.0f, 1.0f))}});
    if (texture) {
        surface.set("baseColorTexture", objectOf({{"index", *texture}}));
    }
    Value entry =
        objectOf({{"name", material.name}, {"pbrMetallicRoughness", surface}, {"doubleSided", material.doubleSided}});
    if (material.alphaMode == AlphaMode::Cutout) {
        entry.set("alphaMode", "MASK");
        entry.set("alphaCutoff", material.alphaCutoff);
    } else if (material.alphaMode == AlphaMode::Blend) {
        entry.set("alphaMode", "BLEND");
    }
    if (material.glow > 0) {
        entry.set("emissiveFactor", Vec3(color) * std::min(material.glow, 1.0f));
    }
    if (material.glow > 1) {
        constexpr std::string_view kStrength = "KHR_materials_emissive_strength";
        file.useExtension(kStrength);
        entry.set("extensions", objectOf({{kStrength, objectOf({{"emissiveStrength", material.glow}})}}));
    }
    return entry;
}

} // namespace

Result<> addMaterials(GlbBuilder& file, const Model& model) {
    std::map<const Image*, std::size_t> textures;
    for (const Material& material : model.materials) {
        const Image* image = material.texture.get();
        if (image != nullptr && !textures.contains(image)) {
            const auto png = encodePng(*image, formatText("the texture of \"{}\"", material.name));
            KKE_TRY(png);
            const std::size_t view = file.addView(std::as_bytes(std::span(*png)));
            const std::size_t source = file.add("images", objectOf({{"bufferView", view}, {"mimeType", "image/png"}}));
            textures[image] = file.add("textures", objectOf({{"source", source}}));
        }
        file.add("materials",
                 describe(file, material, image != nullptr ? std::optional(textures[image]) : std::nullopt));
    }
    return {};
}

} // namespace kke::gltf
