#include "core/Encoding.h"
#include "core/FileStart.h"
#include "core/data/ValueBuilder.h"

#include <kke/core/DataFile.h>

#include <algorithm>
#include <array>
#include <ranges>

namespace kke {
namespace {

constexpr std::size_t kMaxBytes = 64 << 20;
constexpr std::array<std::string_view, 3> kExtensions{".json", ".yml", ".yaml"};

/// The files that `path` may mean, newest first.
std::vector<Path> candidates(const Path& path) {
    std::error_code ignored;
    const bool hasExtension = std::ranges::contains(kExtensions, path.extension().string());
    const auto isFile = [&](const Path& name) {
        return std::filesystem::exists(name, ignored) && !std::filesystem::is_directory(name, ignored);
    };
    if (!hasExtension && isFile(path)) {
        return {path};
    }
    std::vector<Path> found;
    for (const std::string_view extension : kExtensions) {
        const Path name = (hasExtension ? Path(path).replace_extension() : Path(path)) += extension;
        if (isFile(name)) {
            found.push_back(name);
        }
    }
    std::ranges::stable_sort(found, std::greater(),
                             [&](const Path& name) { return std::filesystem::last_write_time(name, ignored); });
    return found;
}

Result<DataFile> loadExactly(const Path& path) {
    return readFileStart(path, kMaxBytes).and_then([&](const std::string& bytes) {
        return DataFile::parse(bytes, path);
    });
}

/// YAML accepts much broken JSON and reads it as something else, so such a file gets JSON's error.
bool isMeantAsJson(std::string_view text, const Path& path) {
    const std::size_t opening = text.find_first_not_of(" \t\n");
    const std::size_t next = text.find_first_not_of(" \t\n{[", opening);
    if (text[opening] == '/') {
        return true;
    }
    const bool isYamlByName = path.extension() == ".yml" || path.extension() == ".yaml";
    const bool hasBareKey = next != std::string_view::npos && (text[next] | 0x20) >= 'a' && (text[next] | 0x20) <= 'z';
    return (text[opening] == '{' || text[opening] == '[') && !hasBareKey && !isYamlByName;
}

/// Whether anything but comments follows the end of the first YAML document.
bool hasSecondDocument(std::string_view text) {
    bool begun = false;
    bool ended = false;
    for (const auto letters : std::views::split(text, '\n')) {
        std::string_view line(letters);
        if (line.starts_with("---") || line.starts_with("...")) {
            ended = begun;
            line.remove_prefix(3);
        }
        if (const std::size_t first = line.find_first_not_of(" \t");
            first != std::string_view::npos && line[first] != '#' && line[0] != '%') {
            if (ended) {
                return true;
            }
            begun = true;
        }
    }
    return false;
}

} // namespace

std::optional<Path> DataFile::find(const Path& path) {
    const auto found = candidates(path);
    return found.empty() ? std::nullopt : std::optional(found.front());
}

Result<DataFile> DataFile::load(const Path& path, Log& log) {
    const auto found = candidates(path);
    auto file = loadExactly(found.empty() ? path : found.front());
    for (std::size_t i = 1; file && i < found.size(); ++i) {
        if (const auto older = loadExactly(found[i]); !older || older->root != file->root) {
            log.info("{} differs from {}; using the first, which is the newer", found[0].string(), found[i].string());
            break;
        }
    }
    return file;
}

Result<DataFile> DataFile::parse(std::string_view text, const Path& path) {
    if (text.size() > kMaxBytes) {
        return fail("{}: the file is larger than {} MiB", path.string(), kMaxBytes >> 20);
    }
    const std::string clean = normalizeText(text);
    if (clean.find_first_not_of(" \t\n") == std::string::npos) {
        return fail("{}:1: the file is empty", path.string());
    }
    if (const std::size_t zero = clean.find('\0'); zero != std::string::npos) {
        const auto line = std::ranges::count(clean.substr(0, zero), '\n') + 1;
        return fail("{}:{}: the file holds a zero byte, so it is damaged or is not text", path.string(), line);
    }
    Syntax syntax = Syntax::Json;
    auto root = parseJson(clean, path);
    if (!root && !isMeantAsJson(clean, path)) {
        syntax = Syntax::Yaml;
        root = parseYaml(clean, path);
    }
    KKE_TRY(root);
    return DataFile{.path = path, .syntax = syntax, .root = std::move(*root)};
}

std::string DataFile::text() const {
    return syntax == Syntax::Json ? writeJson(root) : writeYaml(root);
}

Result<> DataFile::save() const {
    if (syntax == Syntax::Yaml && hasSecondDocument(readTextFile(path).value_or(""))) {
        return fail("{}: saving would lose what follows its first document; move that to a file of its own",
                    path.string());
    }
    return writeFile(path, text());
}

} // namespace kke
