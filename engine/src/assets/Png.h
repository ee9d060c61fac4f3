#pragma once

#include <kke/assets/Image.h>

#include <string>

namespace kke {

/// The bytes of a PNG file. `name` is for messages.
[[nodiscard]] Result<std::string> encodePng(const Image& image, const Path& name);

} // namespace kke
