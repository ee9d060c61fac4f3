#pragma once

// Pictures in memory, and their files.
//
//     const Result<Image> logo = loadImage(app.gameFolder / "logo.png");

#include <kke/core/Files.h>
#include <kke/core/Math.h>

#include <cstdint>
#include <string_view>
#include <vector>

namespace kke {

/// An sRGB picture: four bytes a pixel (red, green, blue, alpha), top row first.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;
};

/// A linear picture of any brightness, top row first.
struct HdrImage {
    int width = 0;
    int height = 0;
    std::vector<Vec3> pixels;
};

/// PNG, JPEG, TGA or BMP. `name` is for messages.
[[nodiscard]] Result<Image> decodeImage(std::string_view bytes, const Path& name);
[[nodiscard]] Result<Image> loadImage(const Path& path);

/// A Radiance `.hdr` file.
[[nodiscard]] Result<HdrImage> loadHdrImage(const Path& path);

[[nodiscard]] Result<> savePng(const Image& image, const Path& path);
[[nodiscard]] Result<> saveJpeg(const Image& image, const Path& path); ///< Without the alpha.

} // namespace kke
