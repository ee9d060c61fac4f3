#pragma once

#include <kke/core/Files.h>

#include <string>
#include <string_view>

namespace kke::tool {

/// The Markdown of a page that moves between two absolute folders, with all that lies below it. A link that leaves the
/// folder is led to the same file, or becomes plain text when that is not there.
[[nodiscard]] std::string mendLinks(std::string_view page, const Path& from, const Path& to);

} // namespace kke::tool
