#pragma once

#include "assets/import/ImportedFile.h"

#include <optional>
#include <string>
#include <string_view>

namespace kke::import {

/// The bytes of a cache file: a version, a checksum, `stamp`, and the fields as this machine lays them out.
/// The model's name and source are left out.
[[nodiscard]] std::string encodeImport(const ImportedFile& file, const std::string& stamp);

/// Nothing when the bytes are damaged or have another version or stamp.
[[nodiscard]] std::optional<ImportedFile> decodeImport(std::string_view bytes, const std::string& stamp);

} // namespace kke::import
