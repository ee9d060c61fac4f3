#include "assets/import/Materials.h"

#include <assimp/GltfMaterial.h>

#include <algorithm>
#include <cmath>

namespace kke::import {
namespace {

aiTextureType colorSlot(const aiMaterial& material) {
    return material.GetTextureCount(aiTextureType_BASE_COLOR) > 0 ? aiTextureType_BASE_COLOR : aiTextureType_DIFFUSE;
}

NamedPicture pictureOf(const aiMaterial& material, const aiScene& scene) {
    aiString path;
    if (material.GetTexture(colorSlot(material), 0, &path) != AI_SUCCESS || path.length == 0) {
        return {};
    }
    NamedPicture picture{.name = std::string(convert(path))};
    // A height of 0 marks the bytes of a picture file, which is how all three formats embed one.
    if (const aiTexture* embedded = scene.GetEmbeddedTexture(path.C_Str());
        embedded != nullptr && embedded->mHeight == 0) {
        picture.bytes.assign(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth);
    }
    return picture;
}

float unitInterval(float value) {
    return value > 0 ? std::min(value, 1.0f) : 0;
}

Vec4 colorOf(const aiMaterial& material, const char* key, unsigned type, unsigned index, Vec4 fallback) {
    aiColor4D color;
    if (material.Get(key, type, index, color) != AI_SUCCESS) {
        return fallback;
    }
    return {unitInterval(color.r), unitInterval(color.g), unitInterval(color.b), unitInterval(color.a)};
}

void readGltfSurface(const aiMaterial& source, Material& material) {
    material.color = colorOf(source, AI_MATKEY_COLOR_DIFFUSE, Vec4(1));
    aiString mode;
    source.Get(AI_MATKEY_GLTF_ALPHAMODE, mode);
    source.Get(AI_MATKEY_GLTF_ALPHACUTOFF, material.alphaCutoff);
    if (convert(mode) == "MASK") {
        material.alphaMode = AlphaMode::Cutout;
    } else if (convert(mode) == "BLEND") {
        material.alphaMode = AlphaMode::Blend;
    }

    // A factor that only scales a map says nothing about the surface as a whole.
    float roughness = 1;
    if (source.GetTextureCount(aiTextureType_DIFFUSE_ROUGHNESS) == 0) {
        source.Get(AI_MATKEY_ROUGHNESS_FACTOR, roughness);
    }
    material.shine = std::pow(1 - unitInterval(roughness), 2.0f);
    if (source.GetTextureCount(aiTextureType_EMISSIVE) == 0) {
        const Vec3 emitted = colorOf(source, AI_MATKEY_COLOR_EMISSIVE, Vec4(0));
        material.glow = std::min(glm::length(emitted) / std::max(glm::length(Vec3(material.color)), 0.01f), 8.0f);
    }
}

/// Nothing in FBX or OBJ names an alpha mode.
void readClassicSurface(const aiMaterial& source, Material& material) {
    material.color = Vec4(Vec3(colorOf(source, AI_MATKEY_COLOR_DIFFUSE, Vec4(1))), 1);
    float opacity = 1;
    source.Get(AI_MATKEY_OPACITY, opacity);
    // Exporters disagree on which way the number runs, and nobody means a wholly invisible surface.
    if (opacity > 0.01f && opacity < 0.99f) {
        material.color.a = opacity;
        material.alphaMode = AlphaMode::Blend;
    }
}

} // namespace

void readMaterials(const Source& source, ImportedFile& file) {
    for (const aiMaterial* original : std::span(source.scene.mMaterials, source.scene.mNumMaterials)) {
        Material& material = file.model.materials.emplace_back();
        material.name = convert(original->GetName());
        int twoSided = 0;
        original->Get(AI_MATKEY_TWOSIDED, twoSided);
        material.doubleSided = twoSided != 0;
        file.pictures.push_back(pictureOf(*original, source.scene));
        if (source.format == Format::Gltf) {
            readGltfSurface(*original, material);
        } else {
            readClassicSurface(*original, material);
        }
    }
}

UvMapping uvMappingOf(const aiMaterial& material, Format format) {
    int set = 0;
    aiUVTransform transform;
    material.Get(AI_MATKEY_UVWSRC(colorSlot(material), 0), set);
    material.Get(AI_MATKEY_UVTRANSFORM(colorSlot(material), 0), transform);
    const Vec2 scale(transform.mScaling.x, transform.mScaling.y);
    const Vec2 shift(transform.mTranslation.x, transform.mTranslation.y);
    const Mat3 flip(1, 0, 0, 0, -1, 0, 0, 1, 1);
    if (format != Format::Gltf) {
        return {static_cast<unsigned>(set), flip * Mat3(scale.x, 0, 0, 0, scale.y, 0, shift.x, shift.y, 1)};
    }

    // Assimp restates KHR_texture_transform in terms that its own TransformUVCoords step then applies wrongly. This
    // takes the file's offset back out and follows the extension.
    const float cosine = std::cos(-transform.mRotation);
    const float sine = std::sin(-transform.mRotation);
    const Vec2 offset(shift.x - scale.x * (sine - cosine + 1) / 2,
                      scale.y * (sine + cosine - 1) / 2 + 1 - scale.y - shift.y);
    const Mat3 placed(scale.x * cosine, -scale.x * sine, 0, scale.y * sine, scale.y * cosine, 0, offset.x, offset.y, 1);
    return {static_cast<unsigned>(set), placed * flip};
}

} // namespace kke::import
