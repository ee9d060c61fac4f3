#pragma once

#include <kke/core/Files.h>
#include <kke/core/Log.h>

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace kke::catalog {

/// The files of one pack. Making it opens none of them.
struct PackIndex {
    std::string name;
    std::string collection; ///< The name of the folder of packs that it lies in.
    Path folder;
    std::map<std::string, std::vector<Path>, std::less<>> files; ///< For each model's name, the richest format first.
    std::vector<Path> pictures;
    std::optional<Path> settings; ///< The file that overrides guesses.
};

/// One pack for each sub-folder that holds a model, sorted by name, then one for the files in `folder` itself.
[[nodiscard]] std::vector<PackIndex> scanPacks(const Path& folder, Log& log);

/// Every model under `folder`, as one pack with the folder's name.
[[nodiscard]] PackIndex scanPack(const Path& folder, Log& log);

/// The pack that a model seems to lie in, to judge by the settings files and folders of pictures just above it.
[[nodiscard]] PackIndex scanAround(const Path& model, Log& log);

/// "Textures", "Materials", "Skins" and the like.
[[nodiscard]] bool isPictureFolder(const Path& folder);

[[nodiscard]] bool isPictureFile(const Path& file);

enum class PackMatch {
    Exact,
    SameWords,  ///< But for case, punctuation and words such as "Source_Files".
    Collection, ///< It names the folder above: the user gave one pack as a folder of packs.
    SomeWords,  ///< The words of one are all in the other.
    None,
};

[[nodiscard]] PackMatch matchPack(std::string_view wanted, const PackIndex& pack);

} // namespace kke::catalog
