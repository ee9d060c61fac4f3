#include "assets/Png.h"

#include <kke/assets/Image.h>

#include <stb/stb_image.h>
#include <stb/stb_image_write.h>

#include <memory>
#include <utility>

namespace kke {
namespace {

constexpr int kLongestSide = 16384; // What every GPU that we run on can sample.

template <class T>
using StbPixels = std::unique_ptr<T, decltype(&stbi_image_free)>;

const stbi_uc* stbBytes(std::string_view bytes) {
    return reinterpret_cast<const stbi_uc*>(bytes.data());
}

/// Reads the header alone, so that a few bytes cannot ask for gigabytes.
Result<> checkHeader(std::string_view bytes, const Path& name, std::string_view formats) {
    int width = 0;
    int height = 0;
    if (!std::in_range<int>(bytes.size()) ||
        stbi_info_from_memory(stbBytes(bytes), static_cast<int>(bytes.size()), &width, &height, nullptr) == 0) {
        return fail("{}: not a {} picture", name.string(), formats);
    }
    if (width > kLongestSide || height > kLongestSide) {
        return fail("{}: the picture is {}x{}, and the limit is {} a side", name.string(), width, height, kLongestSide);
    }
    return {};
}

/// `option` is the writer's last argument.
Result<std::string> encode(const Image& image, const Path& name, decltype(stbi_write_png_to_func)& write, int option) {
    KKE_ASSERT(image.pixels.size() == static_cast<std::size_t>(image.width) * image.height * 4);
    std::string bytes;
    const auto append = [](void* out, void* data, int size) {
        static_cast<std::string*>(out)->append(static_cast<const char*>(data), size);
    };
    if (image.pixels.empty() || write(append, &bytes, image.width, image.height, 4, image.pixels.data(), option) == 0) {
        return fail("{}: cannot encode a picture of {}x{}", name.string(), image.width, image.height);
    }
    return bytes;
}

} // namespace

Result<Image> decodeImage(std::string_view bytes, const Path& name) {
    KKE_TRY(checkHeader(bytes, name, "PNG, JPEG, TGA or BMP"));
    Image image;
    const StbPixels<stbi_uc> pixels(
        stbi_load_from_memory(stbBytes(bytes), static_cast<int>(bytes.size()), &image.width, &image.height, nullptr, 4),
        &stbi_image_free);
    if (!pixels) {
        return fail("{}: the picture is damaged or cut short", name.string());
    }
    image.pixels.assign(pixels.get(), pixels.get() + static_cast<std::size_t>(image.width) * image.height * 4);
    return image;
}

Result<Image> loadImage(const Path& path) {
    const auto bytes = readFile(path);
    KKE_TRY(bytes);
    return decodeImage(*bytes, path);
}

Result<HdrImage> loadHdrImage(const Path& path) {
    const auto bytes = readFile(path);
    KKE_TRY(bytes);
    KKE_TRY(checkHeader(*bytes, path, "Radiance .hdr"));
    if (stbi_is_hdr_from_memory(stbBytes(*bytes), static_cast<int>(bytes->size())) == 0) {
        return fail("{}: not a Radiance .hdr picture", path.string());
    }

    // Past the end of the data stb reads zeros, which it takes for empty runs without end. These bytes make it fail.
    const std::string guarded = *bytes + std::string(512, '\xff');
    HdrImage image;
    const StbPixels<float> pixels(stbi_loadf_from_memory(stbBytes(guarded), static_cast<int>(guarded.size()),
                                                         &image.width, &image.height, nullptr, 3),
                                  &stbi_image_free);
    if (!pixels) {
        return fail("{}: the picture is damaged or cut short", path.string());
    }
    image.pixels.resize(static_cast<std::size_t>(image.width) * image.height);
    const float* next = pixels.get();
    for (Vec3& pixel : image.pixels) {
        pixel = {next[0], next[1], next[2]};
        next += 3;
    }
    return image;
}

Result<std::string> encodePng(const Image& image, const Path& name) {
    return encode(image, name, stbi_write_png_to_func, 0);
}

Result<> saveJpeg(const Image& image, const Path& path) {
    constexpr int kQuality = 85;
    return encode(image, path, stbi_write_jpg_to_func, kQuality).and_then([&](const std::string& bytes) {
        return writeFile(path, bytes);
    });
}

Result<> savePng(const Image& image, const Path& path) {
    return encodePng(image, path).and_then([&](const std::string& bytes) { return writeFile(path, bytes); });
}

} // namespace kke
