#pragma once

#include "assets/import/ImportedFile.h"

#include <cstdint>
#include <optional>
#include <string>

namespace kke::import {

/// Differs between any two builds whose importer or Assimp differs.
[[nodiscard]] std::string importerStamp();

/// Imported files on disk, one entry for each path. Any thread, and any number of programs, may use a folder at once.
class ImportCache {
public:
    /// With an empty `folder` it keeps nothing.
    explicit ImportCache(Path folder, std::string stamp = importerStamp());

    /// Nothing unless the entry is whole, and the importer and every input are as they were.
    [[nodiscard]] std::optional<ImportedFile> find(const Path& model) const;

    [[nodiscard]] Result<> store(const ImportedFile& file) const;

    /// Removes the entries that nothing has used for 30 days, and then the least lately used of those beyond `bytes`.
    void prune(std::uintmax_t bytes = std::uintmax_t{2} << 30) const;

    [[nodiscard]] Path entryOf(const Path& model) const;

private:
    Path m_folder;
    std::string m_stamp;
};

} // namespace kke::import
