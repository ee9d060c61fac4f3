#include "assets/catalog/PackArt.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kke::catalog {
namespace {

using import::Format;
using import::ImportedFile;
using import::Picture;

constexpr float kCentimetre = 0.01f;
constexpr float kSmallestBelievableModel = 0.1f; ///< m

bool holdsMetresAsCentimetres(const ImportedFile& file) {
    const Model& model = file.model;
    return file.format == Format::Fbx && std::abs(file.metresPerUnit - kCentimetre) < 1e-6f && !model.indices.empty() &&
           std::ranges::none_of(model.parts, &MeshPart::skinned) &&
           glm::all(glm::lessThan(model.bounds.size(), Vec3(kSmallestBelievableModel)));
}

void scaleModel(Model& model, float scale) {
    for (Vertex& vertex : model.vertices) {
        vertex.position *= scale;
    }
    for (SkinJoint& joint : model.joints) {
        joint.inverseBind *= Mat4(Mat3(1 / scale));
    }
    if (!model.skeleton.bones.empty()) { // An imported skeleton has one root.
        model.skeleton.bones[0].rest.position *= scale;
        model.skeleton.bones[0].rest.scale *= scale;
    }
    for (Clip& clip : model.clips) {
        if (const auto root = std::ranges::find(clip.tracks, 0, &BoneTrack::bone); root != clip.tracks.end()) {
            for (std::vector<Vec3>* values : {&root->position.values, &root->scale.values}) {
                std::ranges::for_each(*values, [&](Vec3& value) { value *= scale; });
            }
        }
    }
    model.bounds = measureBounds(model);
}

/// Modelling programs start a material off as some light grey.
bool hasDeliberateColor(const Material& material) {
    const float highest = std::max({material.color.r, material.color.g, material.color.b});
    const float lowest = std::min({material.color.r, material.color.g, material.color.b});
    return highest - lowest > 0.05f || highest < 0.3f || material.glow > 0 || material.alphaMode == AlphaMode::Blend;
}

bool hasUvs(const Model& model, std::size_t material) {
    return std::ranges::any_of(model.parts, [&](const MeshPart& part) {
        return part.material == material &&
               std::ranges::any_of(std::span(model.indices).subspan(part.firstIndex, part.indexCount),
                                   [&](std::uint32_t index) { return model.vertices[index].uv != Vec2(0); });
    });
}

/// A working file, or a place on the artist's disk: it was never meant to be in the pack.
bool isArtistsOwn(const Path& written) {
    const std::string text = written.string();
    return !isPictureFile(written) || text.starts_with('/') || text.starts_with("../../") || text.contains(":/");
}

class Dresser {
public:
    Dresser(ImportedFile file, const PackArt& art, import::PictureCache& pictures, Log& log)
        : m_file(std::move(file)), m_model(m_file.model), m_art(art), m_pictures(pictures), m_log(log) {}

    DressedModel dress() && {
        fixUnits();
        for (std::size_t material = 0; material < m_model.materials.size(); ++material) {
            const Overrides overrides = m_art.settings.overridesFor(m_model.name, m_model.materials[material].name);
            const std::optional<Picture> picture = choosePicture(material, overrides);
            if (picture) {
                import::wearPicture(m_file, material, *picture);
            }
            settleCutout(material, picture, overrides);
        }
        if (m_dressed.atlasMaterials.empty()) {
            m_dressed.atlasMaterials = wearersOfTheOnlyPicture();
        }
        m_dressed.model = std::make_shared<const Model>(std::move(m_model));
        return std::move(m_dressed);
    }

private:
    struct Guess {
        Path picture;
        std::string_view reason;
        bool isAtlas = false;
    };

    void fixUnits() {
        if (const auto scale = m_art.settings.overridesFor(m_model.name).scale) {
            m_dressed.unitFix = *scale;
        } else if (holdsMetresAsCentimetres(m_file)) {
            m_dressed.unitFix = 100;
            m_dressed.guesses.emplace_back("it is under 10 cm in a file that says centimetres, so it is scaled by 100");
        }
        if (m_dressed.unitFix != 1) {
            scaleModel(m_model, m_dressed.unitFix);
        }
    }

    std::optional<Picture> choosePicture(std::size_t material, const Overrides& overrides) {
        if (overrides.texture) {
            const auto file = chosenByUser(*overrides.texture);
            return file ? load(material, *file, m_art.pictures.isAtlas(*file)) : std::nullopt;
        }
        const import::NamedPicture& named = m_file.pictures[material];
        const Path written = import::tidyPicturePath(named.name);
        if (!named.bytes.empty()) {
            return accept(material, m_pictures.loadNamed(m_file, material), m_art.pictures.isAtlas(written));
        }
        if (const auto file =
                isPictureFile(written) ? import::findPictureAsWritten(m_model.source, named.name) : std::nullopt) {
            return load(material, *file, isAtlas(*file, overrides));
        }
        if (const auto guess = guessPicture(material, written, overrides)) {
            if (!guess->isAtlas || !overrides.atlas) {
                note(material, formatText("names {}, so it gets {}, {}", named.name.empty() ? "no picture" : named.name,
                                          guess->picture.filename().string(), guess->reason));
            }
            return load(material, guess->picture, guess->isAtlas || isAtlas(guess->picture, overrides));
        }
        if (!named.name.empty()) {
            return accept(material, m_pictures.loadNamed(m_file, material), false);
        }
        if (hasUvs(m_model, material) && !hasDeliberateColor(m_model.materials[material])) {
            m_dressed.atlasMaterials.push_back(material); // A request may know an atlas that we do not.
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Guess> guessPicture(std::size_t material, const Path& written,
                                                    const Overrides& overrides) const {
        const PackPictures& pack = m_art.pictures;
        const Material& surface = m_model.materials[material];
        const Path& source = m_model.source;
        const bool namesOne = !written.empty();
        if (namesOne) {
            const auto nearby =
                isPictureFile(written) ? import::findPicture(source, m_file.pictures[material].name) : std::nullopt;
            if (const auto file = nearby ? nearby : pack.named(written.filename(), source)) {
                return Guess{*file, "which has the same name"};
            }
        }
        // A picture that should have come with the model is better reported than replaced.
        const bool lost = namesOne && !isArtistsOwn(written) && !pack.isAtlas(written);
        if (lost || !hasUvs(m_model, material) || (!namesOne && surface.alphaMode == AlphaMode::Blend)) {
            return std::nullopt;
        }
        if (const auto file = pack.forMaterial(surface.name, source)) {
            return Guess{*file, "by the material's name"};
        }
        if (!namesOne && hasDeliberateColor(surface)) {
            return std::nullopt;
        }
        const bool anyNamesOne =
            std::ranges::any_of(m_file.pictures, [](const auto& picture) { return !picture.name.empty(); });
        if (const auto file = namesOne || !anyNamesOne ? pack.forModel(source) : std::nullopt) {
            return Guess{*file, "by the model's name"};
        }
        const auto atlas = overrides.atlas ? chosenByUser(*overrides.atlas) : pack.atlas(source);
        return atlas ? std::optional(Guess{*atlas, "the pack's atlas", true}) : std::nullopt;
    }

    [[nodiscard]] std::optional<Path> chosenByUser(const std::string& name) const {
        if (name == kNoPicture) {
            return std::nullopt;
        }
        const auto file = m_art.pictures.require(name, m_model.source);
        if (!file) {
            m_log.warn("{}: for {}, {}", m_art.settings.path.string(), m_model.name, file.error().message);
        }
        return file ? std::optional(*file) : std::nullopt;
    }

    [[nodiscard]] bool isAtlas(const Path& file, const Overrides& overrides) const {
        return m_art.pictures.isAtlas(file) ||
               (overrides.atlas && equalIgnoringCase(Path(*overrides.atlas).stem().string(), file.stem().string()));
    }

    std::optional<Picture> load(std::size_t material, const Path& file, bool atlas) {
        return accept(material, m_pictures.load(file), atlas);
    }

    std::optional<Picture> accept(std::size_t material, const Result<Picture>& picture, bool atlas) {
        if (!picture) {
            const std::string& name = m_file.pictures[material].name;
            import::reportMissingPicture(m_model, name.empty() ? m_model.materials[material].name : name,
                                         picture.error(), m_log);
            return std::nullopt;
        }
        if (atlas) {
            m_dressed.atlasMaterials.push_back(material);
        }
        return *picture;
    }

    /// Leaves are single cards, which are seen from behind too. An atlas with unused corners makes no cards.
    void settleCutout(std::size_t material, const std::optional<Picture>& picture, const Overrides& overrides) {
        Material& surface = m_model.materials[material];
        const bool fileSaysSo = m_file.format == Format::Gltf && !m_file.pictures[material].name.empty();
        if (overrides.cutout) {
            const bool blends = surface.alphaMode == AlphaMode::Blend;
            surface.alphaMode = *overrides.cutout ? AlphaMode::Cutout : blends ? AlphaMode::Blend : AlphaMode::Opaque;
            surface.doubleSided = surface.doubleSided || *overrides.cutout;
        } else if (picture && surface.alphaMode == AlphaMode::Cutout && !fileSaysSo) {
            const bool cards = !std::ranges::contains(m_dressed.atlasMaterials, material) ||
                               namesFoliage(surface.name) || namesFoliage(m_model.name);
            surface.doubleSided = surface.doubleSided || cards;
            note(material, cards ? "has a picture with holes, so it is cut out and drawn from both sides"
                                 : "has a picture with holes, so it is cut out");
        }
    }

    /// None when a guess has given the model a picture of its own, as a road has.
    [[nodiscard]] std::vector<std::size_t> wearersOfTheOnlyPicture() const {
        std::vector<std::size_t> wearers;
        for (std::size_t material = 0; material < m_model.materials.size(); ++material) {
            if (const auto& texture = m_model.materials[material].texture) {
                if (!isPictureFile(m_file.pictures[material].name) ||
                    (!wearers.empty() && texture != m_model.materials[wearers[0]].texture)) {
                    return {};
                }
                wearers.push_back(material);
            }
        }
        return wearers;
    }

    void note(std::size_t material, std::string_view text) {
        std::string guess = formatText("the material \"{}\" {}", m_model.materials[material].name, text);
        if (!std::ranges::contains(m_dressed.guesses, guess)) {
            m_dressed.guesses.push_back(std::move(guess));
        }
    }

    ImportedFile m_file;
    Model& m_model;
    const PackArt& m_art;
    import::PictureCache& m_pictures;
    Log& m_log;
    DressedModel m_dressed;
};

} // namespace

PackArt PackArt::read(const PackIndex& pack, Log& log) {
    PackArt art{.pictures = PackPictures(pack)};
    if (pack.settings) {
        auto settings = DataFile::load(*pack.settings, log).and_then([&](const DataFile& file) {
            return PackSettings::read(file, log);
        });
        if (settings) {
            art.settings = std::move(*settings);
        } else {
            log.warn("{}; the file is ignored", settings.error().message);
        }
    }
    return art;
}

DressedModel dress(ImportedFile file, const PackArt& art, import::PictureCache& pictures, Log& log) {
    return Dresser(std::move(file), art, pictures, log).dress();
}

Model repaint(const DressedModel& dressed, const Picture& atlas) {
    Model model = *dressed.model;
    for (const std::size_t index : dressed.atlasMaterials) {
        Material& material = model.materials[index];
        material.color = material.texture ? material.color : Vec4(1);
        material.texture = atlas.image;
    }
    return model;
}

} // namespace kke::catalog
