#pragma once

#include <kke/core/Files.h>
#include <kke/core/Log.h>

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace kke {

/// The model files of one pack, by name.
struct PackIndex {
    std::string name;
    std::string collection;                                      ///< The name of the folder of packs that it lies in.
    std::map<std::string, std::vector<Path>, std::less<>> files; ///< For each name, the richest format first.
};

/// One pack for each sub-folder that holds a model, sorted by name, then one for the files in `folder` itself.
[[nodiscard]] std::vector<PackIndex> scanPacks(const Path& folder, Log& log);

/// Every model under `folder`, as one pack.
[[nodiscard]] PackIndex scanPack(const Path& folder, std::string name, Log& log);

enum class PackMatch {
    Exact,
    SameWords,  ///< But for case, punctuation and words such as "Source_Files".
    Collection, ///< It names the folder above: the user gave one pack as a folder of packs.
    SomeWords,  ///< The words of one are all in the other.
    None,
};

[[nodiscard]] PackMatch matchPack(std::string_view wanted, const PackIndex& pack);

} // namespace kke
