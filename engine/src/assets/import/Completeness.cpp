#include "assets/import/Completeness.h"

#include <algorithm>
#include <cstring>

namespace kke::import {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kBinaryFbxStart = "Kaydara FBX Binary  \0\x1a\0"sv;
constexpr std::string_view kBinaryFbxEnd = "\xf8\x5a\x8c\x6a\xde\xf5\xd9\x7e\xec\xe9\x0c\xe3\x75\x8f\x29\x0b";
constexpr std::size_t kLongestFbxFooter = 176;
constexpr std::uint64_t kOldestFbx = 7100;
constexpr std::uint64_t kFirstFbxWithLongOffsets = 7500;

/// Little-endian. The caller has checked that the bytes are there.
std::uint64_t numberAt(std::string_view bytes, std::size_t at, std::size_t width) {
    std::uint64_t number = 0;
    std::memcpy(&number, bytes.data() + at, width);
    return number;
}

std::unexpected<Error> cutShort(const Path& path, std::string_view bytes) {
    return fail("{}: the file is cut short after {} bytes; download or export it again", path.string(), bytes.size());
}

std::unexpected<Error> tooOld(const Path& path, std::uint64_t version) {
    return fail("{}: this FBX version is too old ({}); export it again as FBX 2011 or later", path.string(), version);
}

/// Each record starts with where it ends. A record of zeros and a footer follow the last.
Result<> checkBinaryFbx(std::string_view bytes, const Path& path) {
    std::size_t at = kBinaryFbxStart.size() + 4;
    if (bytes.size() < at) {
        return cutShort(path, bytes);
    }
    const std::uint64_t version = numberAt(bytes, kBinaryFbxStart.size(), 4);
    if (version < kOldestFbx) {
        return tooOld(path, version);
    }
    const std::size_t width = version < kFirstFbxWithLongOffsets ? 4 : 8;
    const std::size_t recordHeader = 3 * width + 1;
    while (at <= bytes.size() && bytes.size() - at >= recordHeader) {
        const std::uint64_t end = numberAt(bytes, at, width);
        if (end == 0) {
            const std::string_view footer = bytes.substr(at + recordHeader);
            return footer.contains(kBinaryFbxEnd) || footer.size() >= kLongestFbxFooter ? Result<>()
                                                                                        : cutShort(path, bytes);
        }
        if (end <= at) {
            return fail("{}: the file is damaged at byte {}", path.string(), at);
        }
        at = end;
    }
    return cutShort(path, bytes);
}

/// Whether the last thing outside comments is the brace that closes a section.
bool endsWithASection(std::string_view text) {
    std::ptrdiff_t depth = 0;
    char last = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (c == ';' || c == '"') {
            at = std::min(text.find(c == ';' ? '\n' : '"', at + 1), text.size());
        }
        depth += c == '{' ? 1 : c == '}' ? -1 : 0;
        last = c == ';' || static_cast<unsigned char>(c) <= ' ' ? last : c;
    }
    return depth <= 0 && last == '}';
}

Result<> checkTextFbx(std::string_view text, const Path& path) {
    if (!text.contains("FBXHeaderExtension:")) {
        return fail("{}: not an FBX file, or one that is cut short", path.string());
    }
    // Autodesk's exporters put the takes last; others leave them out.
    const bool needsTakes = text.contains("Creator: \"FBX SDK") && text.contains("AnimationStack: ");
    if (!endsWithASection(text) || !text.contains("Connections:") || (needsTakes && !text.contains("Takes:"))) {
        return cutShort(path, text);
    }
    return text.contains("FBXVersion: 6100") ? tooOld(path, 6100) : Result<>();
}

} // namespace

Result<> checkComplete(std::string_view bytes, Format format, const Path& path) {
    constexpr std::size_t kGlbHeader = 12;
    if (bytes.empty()) {
        return fail("{}: the file is empty", path.string());
    }
    if (format == Format::Fbx) {
        return kBinaryFbxStart.starts_with(bytes.substr(0, 18)) ? checkBinaryFbx(bytes, path)
                                                                : checkTextFbx(bytes, path);
    }
    if (format == Format::Gltf && bytes.starts_with("glTF") &&
        (bytes.size() < kGlbHeader || bytes.size() < numberAt(bytes, 8, 4))) {
        return cutShort(path, bytes);
    }
    return {};
}

} // namespace kke::import
