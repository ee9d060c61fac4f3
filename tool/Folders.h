#pragma once

#include <kke/core/Files.h>

#include <functional>
#include <optional>
#include <string_view>
#include <vector>

namespace kke::tool {

using PlaceTest = std::function<bool(const Path&)>;

/// Sorted, and relative to `folder`, which need not exist. Links are followed. Hidden files and folders are left out,
/// and so are those that `skips` says. A folder that cannot be read, or a link that leads nowhere, is an error.
[[nodiscard]] Result<std::vector<Path>> filesUnder(const Path& folder, const PlaceTest& skips = {});

/// Where `file` lies within `folder`, through whichever links either is named.
[[nodiscard]] std::optional<Path> placeWithin(const Path& file, const Path& folder);

/// These make the folders above what they write.
[[nodiscard]] Result<> copyFile(const Path& from, const Path& to);
[[nodiscard]] Result<> copyFolder(const Path& from, const Path& to);
[[nodiscard]] Result<> writeExecutable(const Path& path, std::string_view bytes);

} // namespace kke::tool
