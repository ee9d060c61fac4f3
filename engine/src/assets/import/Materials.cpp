#include "assets/import/Materials.h"

#include <assimp/GltfMaterial.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>

namespace kke::import {
namespace {

namespace fs = std::filesystem;
using Texture = Result<std::shared_ptr<const Image>>;

std::string percentDecoded(std::string_view text) {
    std::string decoded;
    for (std::size_t i = 0; i < text.size(); ++i) {
        unsigned char byte = 0;
        if (text[i] == '%' && i + 2 < text.size() &&
            std::from_chars(&text[i + 1], &text[i + 2] + 1, byte, 16).ptr == &text[i + 2] + 1) {
            decoded += static_cast<char>(byte);
            i += 2;
        } else {
            decoded += text[i];
        }
    }
    return decoded;
}

/// Follows `relative` in any letter case, as the file systems that most packs were made on do.
std::optional<Path> findFile(Path place, const Path& relative) {
    std::error_code error;
    for (const Path& step : relative) {
        Path next = place / step;
        if (!fs::exists(next, error)) {
            std::vector<Path> matches;
            for (fs::directory_iterator entry(place, error); !error && entry != fs::directory_iterator();
                 entry.increment(error)) {
                if (equalIgnoringCase(entry->path().filename().string(), step.string())) {
                    matches.push_back(entry->path());
                }
            }
            if (matches.empty()) {
                return std::nullopt;
            }
            next = std::ranges::min(matches);
        }
        place = std::move(next);
    }
    return fs::is_regular_file(place, error) ? std::optional(fs::weakly_canonical(place, error)) : std::nullopt;
}

/// Where the file says, or else by its bare name in the places where packs keep pictures.
std::optional<Path> findTexture(const Path& model, std::string written) {
    std::ranges::replace(written, '\\', '/');
    const Path folder = model.has_parent_path() ? model.parent_path() : ".";
    for (const Path spelling : {written, percentDecoded(written)}) {
        const Path name = spelling.filename();
        for (const Path& relative : {spelling, name, "Textures" / name, "../Textures" / name}) {
            if (auto found = findFile(folder, relative)) {
                return found;
            }
        }
    }
    return std::nullopt;
}

Texture share(Result<Image> image) {
    KKE_TRY(image);
    return std::make_shared<const Image>(std::move(*image));
}

Texture readTexture(const Source& source, const std::string& name, TextureCache& textures) {
    // A height of 0 marks the bytes of a picture file, which is how all three formats embed one.
    const auto [embedded, index] = source.scene.GetEmbeddedTextureAndIndex(name.c_str());
    if (embedded != nullptr && embedded->mHeight == 0) {
        return textures.get(source.path / std::to_string(index), [&] {
            return share(decodeImage({reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth}, name));
        });
    }
    const auto file = findTexture(source.path, name);
    if (!file) {
        return fail("{}: no such file", name);
    }
    return textures.get(*file, [&] { return share(loadImage(*file)); });
}

aiTextureType colorSlot(const aiMaterial& material) {
    return material.GetTextureCount(aiTextureType_BASE_COLOR) > 0 ? aiTextureType_BASE_COLOR : aiTextureType_DIFFUSE;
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

bool hasHoles(const Image& image) {
    for (std::size_t alpha = 3; alpha < image.pixels.size(); alpha += 4) {
        if (image.pixels[alpha] < 128) {
            return true;
        }
    }
    return false;
}

/// In FBX and OBJ a picture takes the place of the colour, and nothing names an alpha mode.
void readClassicSurface(const aiMaterial& source, Material& material) {
    material.color = material.texture ? Vec4(1) : Vec4(Vec3(colorOf(source, AI_MATKEY_COLOR_DIFFUSE, Vec4(1))), 1);
    float opacity = 1;
    source.Get(AI_MATKEY_OPACITY, opacity);
    // Exporters disagree on which way the number runs, and nobody means a wholly invisible surface.
    if (opacity > 0.01f && opacity < 0.99f) {
        material.color.a = opacity;
        material.alphaMode = AlphaMode::Blend;
    } else if (material.texture && hasHoles(*material.texture)) {
        material.alphaMode = AlphaMode::Cutout;
    }
}

} // namespace

void readMaterials(const Source& source, TextureCache& textures, Log& log, Model& model) {
    for (const aiMaterial* original : std::span(source.scene.mMaterials, source.scene.mNumMaterials)) {
        Material& material = model.materials.emplace_back();
        material.name = convert(original->GetName());
        int twoSided = 0;
        original->Get(AI_MATKEY_TWOSIDED, twoSided);
        material.doubleSided = twoSided != 0;

        if (aiString path; original->GetTexture(colorSlot(*original), 0, &path) == AI_SUCCESS && path.length > 0) {
            const std::string name(convert(path));
            if (const Texture texture = readTexture(source, name, textures)) {
                material.texture = *texture;
            } else if (!std::ranges::contains(model.missingTextures, name)) {
                log.warn("{}: missing texture: {}", source.path.string(), texture.error().message);
                model.missingTextures.push_back(name);
            }
        }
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
