#pragma once

#include "assets/OnceCache.h"
#include "assets/import/ImportedFile.h"

#include <kke/core/Log.h>

#include <memory>
#include <optional>
#include <string>

namespace kke::import {

struct Picture {
    std::shared_ptr<const Image> image;
    Path file; ///< Empty for an embedded one.
    bool hasHoles = false;
};

/// Decodes each picture once, so that all the models of a pack share one copy of its atlas. Any thread may call it.
class PictureCache {
public:
    [[nodiscard]] Result<Picture> load(const Path& file);

    /// The picture that a material names: embedded, or where findPicture() finds it.
    [[nodiscard]] Result<Picture> loadNamed(const ImportedFile& file, std::size_t material);

private:
    OnceCache<Result<Picture>> m_pictures;
};

/// A path as a model file spells it, with backslashes and `%20` put right.
[[nodiscard]] Path tidyPicturePath(std::string written);

/// Where the model says, in any letter case.
[[nodiscard]] std::optional<Path> findPictureAsWritten(const Path& model, const std::string& written);

/// There, or else by its bare name in the places near a model where packs keep pictures.
[[nodiscard]] std::optional<Path> findPicture(const Path& model, const std::string& written);

/// In FBX and OBJ the picture takes the place of the colour, and its holes are cut out.
void wearPicture(ImportedFile& file, std::size_t material, const Picture& picture);

void reportMissingPicture(Model& model, const std::string& name, const Error& cause, Log& log);

} // namespace kke::import
