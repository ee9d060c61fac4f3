#include "assets/import/Pictures.h"

#include <algorithm>
#include <charconv>

namespace kke::import {
namespace {

namespace fs = std::filesystem;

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

Path withSlashes(std::string written) {
    std::ranges::replace(written, '\\', '/');
    return written;
}

/// Follows `relative` from the model's folder in any letter case, as the file systems that most packs were made on do.
std::optional<Path> findFile(const Path& model, const Path& relative) {
    Path place = model.has_parent_path() ? model.parent_path() : ".";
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
    return fs::is_regular_file(place, error) ? std::optional(place) : std::nullopt;
}

bool hasHoles(const Image& image) {
    for (std::size_t alpha = 3; alpha < image.pixels.size(); alpha += 4) {
        if (image.pixels[alpha] < 128) {
            return true;
        }
    }
    return false;
}

Result<Picture> share(Result<Image> image) {
    KKE_TRY(image);
    const bool holes = hasHoles(*image);
    return Picture{.image = std::make_shared<const Image>(std::move(*image)), .hasHoles = holes};
}

void whitenVertices(Model& model, std::size_t material) {
    for (const MeshPart& part : model.parts) {
        if (part.material == material) {
            for (const std::uint32_t index : std::span(model.indices).subspan(part.firstIndex, part.indexCount)) {
                model.vertices[index].color = Vec4(1);
            }
        }
    }
}

} // namespace

Result<Picture> PictureCache::load(const Path& file) {
    std::error_code error;
    const Path real = fs::weakly_canonical(file, error);
    Result<Picture> picture = m_pictures.get(error ? file : real, [&] { return share(loadImage(file)); });
    if (picture) {
        picture->file = file;
    }
    return picture;
}

Result<Picture> PictureCache::loadNamed(const ImportedFile& file, std::size_t material) {
    const NamedPicture& named = file.pictures[material];
    if (!named.bytes.empty()) {
        return m_pictures.get(formatText("{}/{}", file.model.source.string(), named.name),
                              [&] { return share(decodeImage(named.bytes, named.name)); });
    }
    const auto found = findPicture(file.model.source, named.name);
    return found ? load(*found) : fail("{}: no such file", named.name);
}

Path tidyPicturePath(std::string written) {
    return percentDecoded(withSlashes(std::move(written)).string());
}

std::optional<Path> findPictureAsWritten(const Path& model, const std::string& written) {
    return findFile(model, withSlashes(written)).or_else([&] { return findFile(model, tidyPicturePath(written)); });
}

std::optional<Path> findPicture(const Path& model, const std::string& written) {
    std::optional<Path> found = findPictureAsWritten(model, written);
    for (const Path& name : {withSlashes(written).filename(), tidyPicturePath(written).filename()}) {
        for (const Path& relative : {name, "Textures" / name, "../Textures" / name}) {
            found = found ? found : findFile(model, relative);
        }
    }
    return found;
}

void wearPicture(ImportedFile& file, std::size_t material, const Picture& picture) {
    Material& surface = file.model.materials[material];
    surface.texture = picture.image;
    if (file.format == Format::Gltf && !file.pictures[material].name.empty()) {
        return; // The file has said how colour and alpha go with a picture.
    }
    surface.color = Vec4(1, 1, 1, surface.color.a);
    if (picture.hasHoles && surface.alphaMode == AlphaMode::Opaque) {
        surface.alphaMode = AlphaMode::Cutout;
    }
    // On a textured FBX mesh, vertex colours are data for some other engine's wind or blending.
    if (file.format == Format::Fbx) {
        whitenVertices(file.model, material);
    }
}

void reportMissingPicture(Model& model, const std::string& name, const Error& cause, Log& log) {
    if (!std::ranges::contains(model.missingTextures, name)) {
        log.warn("{}: missing texture: {}", model.source.string(), cause.message);
        model.missingTextures.push_back(name);
    }
}

} // namespace kke::import
