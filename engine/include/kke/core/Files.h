#pragma once

// Whole files, read and written with errors that name them.
//
//     KKE_TRY(writeFile(app.userFolder / "notes.txt", text));

#include <kke/core/Result.h>

#include <filesystem>
#include <string>
#include <string_view>

namespace kke {

using Path = std::filesystem::path;

/// The file's bytes as they are.
[[nodiscard]] Result<std::string> readFile(const Path& path);

/// The file as UTF-8 with "\n" line ends, however its editor saved it: with a byte-order mark, CRLF or UTF-16.
[[nodiscard]] Result<std::string> readTextFile(const Path& path);

/// Writes a temporary file, flushes it to the disk and renames it, so the path holds either the old bytes or the new.
/// Makes the folders above it, and writes through a symbolic link.
[[nodiscard]] Result<> writeFile(const Path& path, std::string_view bytes);

} // namespace kke
