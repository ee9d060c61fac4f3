#pragma once

// Installing asset packs, and checking the file that overrides the guesses about one. See docs/packs.md.
//
//     const auto pack = installPack("POLYGON_Town.zip", {.packFolder = userPackFolder()}, log);

#include <kke/core/DataFile.h>

#include <cstdint>
#include <functional>
#include <string>

namespace kke {

struct InstallSettings {
    Path packFolder;                      ///< The folder of packs to put it in; made if need be.
    std::string name;                     ///< Empty for the archive's name without its extension.
    bool replace = false;                 ///< Otherwise a pack of that name is an error.
    std::uint64_t maxBytes = 16ULL << 30; ///< Once unpacked.
    std::size_t maxEntries = 250'000;     ///< Of the archive. A Unity package has up to five for each file.
    std::function<bool()> cancelled;      ///< Asked often; may be empty.
};

struct InstalledPack {
    Path folder;
    std::size_t files = 0;
    std::size_t models = 0; ///< Different names.
    std::uint64_t bytes = 0;
};

/// Unpacks a `.zip` or `.unitypackage`, all or nothing. A path that leads out of the pack is an error; links and
/// devices are left out with a warning.
[[nodiscard]] Result<InstalledPack> installPack(const Path& archive, const InstallSettings& settings, Log& log);

/// Reads a `kke.pack` file, and looks in its pack for the pictures and models that it names.
[[nodiscard]] Result<> checkPackSettings(const DataFile& file, Log& log);

} // namespace kke
