#pragma once

#include "assets/catalog/PackIndex.h"
#include "assets/catalog/Words.h"

#include <optional>
#include <set>
#include <string_view>
#include <vector>

namespace kke::catalog {

/// Tells from their names alone what a pack's pictures are for. Of equal answers, the one nearest the model wins.
class PackPictures {
public:
    PackPictures() = default;
    explicit PackPictures(const PackIndex& pack);

    /// By its file name or the end of its path, in any letter case, and failing that with any extension.
    [[nodiscard]] std::optional<Path> named(const Path& name, const Path& model) const;

    /// The same, or an error that gives the nearest name.
    [[nodiscard]] Result<Path> require(const std::string& name, const Path& model) const;

    /// The picture that most of the pack's models are painted from.
    [[nodiscard]] std::optional<Path> atlas(const Path& model) const;

    /// The file names of all that look like atlases.
    [[nodiscard]] std::set<std::string> atlasNames() const;

    /// Whether a picture, which need not exist, has the name of an atlas.
    [[nodiscard]] bool isAtlas(const Path& picture) const;

    /// The one whose name has words of `material`, and no word that is not in that or the model's name:
    /// "Birch_Trunk_Texture" for the "Trunk" of "SM_Tree_Birch_01".
    [[nodiscard]] std::optional<Path> forMaterial(std::string_view material, const Path& model) const;

    /// The one whose name ends as the model's does: "PolygonTown_Road_01" for "SM_Env_Road_02".
    [[nodiscard]] std::optional<Path> forModel(const Path& model) const;

private:
    /// The surest first.
    enum class AtlasSign { NamedAfterPack, NamedAtlas, Numbered, Skin, None };

    struct Entry {
        Path file;
        Path folder;   ///< Absolute.
        Path reach;    ///< Absolute: the nearest folder above it that has models under it.
        Words subject; ///< What it shows: its words without the pack's name, numbers, "texture" and the like.
        Words numbers;
        AtlasSign atlasSign = AtlasSign::None;
        bool isColor = true; ///< Not a normal map, a preview or the like.
        bool inPictureFolder = false;
    };

    [[nodiscard]] Entry describe(const Path& file) const;
    [[nodiscard]] bool mayPaint(const Entry& entry, const Path& modelFolder) const;

    /// The entry with the highest `score`, which is 0 for one that will not do. It is given the model's folder too.
    template <class Score>
    [[nodiscard]] std::optional<Path> best(const Path& model, const Score& score) const;

    std::string m_name;
    Path m_folder;
    Words m_packWords;
    std::vector<Entry> m_entries;
};

/// Whether a material's or picture's name speaks of leaves, grass or the like.
[[nodiscard]] bool namesFoliage(std::string_view name);

} // namespace kke::catalog
