#pragma once

// Turns a file as it was imported into the model that its artist meant: see "Guesses" in docs/packs.md.

#include "assets/catalog/PackPictures.h"
#include "assets/catalog/PackSettings.h"
#include "assets/import/Pictures.h"

#include <string>
#include <vector>

namespace kke::catalog {

/// What a pack knows that its models do not.
struct PackArt {
    PackPictures pictures;
    PackSettings settings;

    /// A settings file that does not load is a warning, and none of it is used.
    [[nodiscard]] static PackArt read(const PackIndex& pack, Log& log);
};

struct DressedModel {
    ModelRef model;
    float unitFix = 1;
    std::vector<std::size_t> atlasMaterials; ///< Those that another atlas would repaint.
    std::vector<std::string> guesses;        ///< For the log.
};

[[nodiscard]] DressedModel dress(import::ImportedFile file, const PackArt& art, import::PictureCache& pictures,
                                 Log& log);

/// A copy in another atlas.
[[nodiscard]] Model repaint(const DressedModel& dressed, const import::Picture& atlas);

} // namespace kke::catalog
