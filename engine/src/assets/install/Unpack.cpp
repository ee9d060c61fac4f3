#include "assets/install/Unpack.h"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <map>
#include <ranges>

namespace kke {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kLongestPath = 1024;
constexpr std::ptrdiff_t kDeepestPath = 64;

/// A name from the archive as a path that stays inside the pack; empty for the pack's own folder.
Result<Path> insidePath(std::string name, const Path& archive) {
    std::ranges::replace(name, '\\', '/');
    if (name.size() > kLongestPath || std::ranges::count(name, '/') > kDeepestPath) {
        return fail("{}: a path in it is longer than the limit of {} bytes or {} folders", archive.string(),
                    kLongestPath, kDeepestPath);
    }
    const Path spelled = name;
    if (spelled.is_absolute() || (name.size() > 1 && name[1] == ':') || name.contains('\0') ||
        std::ranges::contains(spelled, Path(".."))) {
        return fail("{}: the path \"{}\" leads out of the pack's folder", archive.string(), name);
    }
    Path path;
    for (const Path& step : spelled) {
        if (!step.empty() && step != ".") {
            path /= step;
        }
    }
    return path;
}

class Unpacker {
public:
    Unpacker(ArchiveReader& archive, const Path& folder, Path scratch, Log& log)
        : m_archive(archive), m_scratch(std::move(scratch)), m_log(log), m_pack{.folder = folder} {}

    Result<InstalledPack> run() {
        auto entry = m_archive.next();
        for (; entry && *entry; entry = m_archive.next()) {
            const auto path = insidePath((*entry)->name, m_archive.path());
            KKE_TRY(path);
            if ((*entry)->kind == ArchiveReader::Kind::Other) {
                m_log.warn("{}: \"{}\" is a link or a device, and is left out", m_archive.path().string(),
                           path->string());
            } else if ((*entry)->kind == ArchiveReader::Kind::File && !path->empty() && *path->begin() != "__MACOSX") {
                KKE_TRY(m_archive.isUnityPackage() ? takeUnityEntry(*path) : takeZipEntry(*path));
            }
        }
        KKE_TRY(entry);
        KKE_TRY(placeUnityAssets());
        return m_pack;
    }

private:
    /// A Unity package has a folder for each file, with its bytes in "asset" and its real path in "pathname".
    struct UnityAsset {
        Path bytes; ///< Empty for a folder.
        std::string pathname;
    };

    Result<> takeZipEntry(const Path& path) {
        const auto bytes = saveEntry();
        KKE_TRY(bytes);
        return place(*bytes, path);
    }

    Result<> takeUnityEntry(const Path& path) {
        if (path.filename() == "asset") {
            return saveEntry().transform([&](const Path& file) { m_unityAssets[path.parent_path()].bytes = file; });
        }
        if (path.filename() != "pathname") {
            return {};
        }
        std::string& pathname = m_unityAssets[path.parent_path()].pathname;
        return m_archive.read([&](std::string_view block) {
            pathname += block.substr(0, 2 * kLongestPath - pathname.size());
            return Result<>();
        });
    }

    Result<> placeUnityAssets() {
        if (m_archive.isUnityPackage() && m_unityAssets.empty()) {
            return fail("{}: not a .zip or .unitypackage file", m_archive.path().string());
        }
        for (const auto& [id, asset] : m_unityAssets) {
            const auto path =
                insidePath(asset.pathname.substr(0, asset.pathname.find_first_of("\r\n")), m_archive.path());
            KKE_TRY(path);
            if (path->empty()) {
                return fail("{}: the package is damaged: \"{}\" has no pathname", m_archive.path().string(),
                            id.string());
            }
            KKE_TRY(asset.bytes.empty() ? Result<>() : place(asset.bytes, *path));
        }
        return {};
    }

    /// Under a name of our own.
    Result<Path> saveEntry() {
        Path path = m_scratch / std::to_string(m_saved++);
        std::ofstream file(path, std::ios::binary);
        const auto written = [&]() -> Result<> {
            return file ? Result<>() : cannotWrite(path, {errno, std::generic_category()});
        };
        KKE_TRY(m_archive.read([&](std::string_view block) {
            file.write(block.data(), static_cast<std::streamsize>(block.size()));
            return written();
        }));
        file.close();
        KKE_TRY(written());
        return path;
    }

    Result<> place(const Path& bytes, const Path& path) {
        const Path target = m_pack.folder / path;
        std::error_code error;
        if (fs::exists(target, error)) {
            m_log.warn("{}: \"{}\" is there twice, and only one is kept", m_archive.path().string(), path.string());
            return {};
        }
        fs::create_directories(target.parent_path(), error);
        if (!error) {
            fs::rename(bytes, target, error);
        }
        if (!error) {
            ++m_pack.files;
            m_pack.bytes += fs::file_size(target, error);
        }
        return error ? cannotWrite(path, error) : Result<>();
    }

    [[nodiscard]] std::unexpected<Error> cannotWrite(const Path& path, const std::error_code& error) const {
        return fail("{}: cannot write \"{}\": {}", m_archive.path().string(), path.string(),
                    lowerCase(error.message()));
    }

    ArchiveReader& m_archive;
    Path m_scratch;
    Log& m_log;
    InstalledPack m_pack;
    std::size_t m_saved = 0;
    std::map<Path, UnityAsset> m_unityAssets;
};

} // namespace

Result<InstalledPack> unpack(ArchiveReader& archive, const Path& folder, const Path& scratch, Log& log) {
    return Unpacker(archive, folder, scratch, log).run();
}

} // namespace kke
