#include "assets/catalog/PackIndex.h"
#include "assets/install/Unpack.h"

#include <kke/assets/AssetCatalog.h>
#include <kke/assets/Packs.h>

#include <unistd.h>

#include <vector>

namespace kke {
namespace {

using namespace catalog;

namespace fs = std::filesystem;

/// A hidden folder in the folder of packs, where no catalog looks. It goes at the end, and so do the folders above it
/// that were made for it and are still empty.
class Staging {
public:
    explicit Staging(const Path& packFolder) : m_path(packFolder / formatText(".installing-{}", gettid())) {
        std::error_code ignored;
        for (Path above = packFolder; !above.empty() && !fs::exists(fs::symlink_status(above, ignored));
             above = above.parent_path()) {
            m_made.push_back(above);
        }
        fs::remove_all(m_path, ignored);
    }

    ~Staging() {
        std::error_code ignored;
        fs::remove_all(m_path, ignored);
        for (const Path& folder : m_made) {
            rmdir(folder.c_str());
        }
    }

    Staging(const Staging&) = delete;
    Staging& operator=(const Staging&) = delete;

    [[nodiscard]] Result<Path> makeFolder(const char* name) const {
        std::error_code error;
        fs::create_directories(m_path / name, error);
        return error ? fail("{}: cannot write there: {}", m_path.parent_path().string(), lowerCase(error.message()))
                     : Result<Path>(m_path / name);
    }

private:
    Path m_path;
    std::vector<Path> m_made;
};

bool isTaken(const Path& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

/// Most zip files wrap everything in one folder.
Path unwrapped(const Path& folder) {
    std::error_code ignored;
    const std::vector<fs::directory_entry> entries(fs::directory_iterator(folder, ignored), {});
    return entries.size() == 1 && entries[0].is_directory(ignored) ? entries[0].path() : folder;
}

/// Replacing deletes the target, so that must be a pack and nothing more precious.
Result<> checkReplaceable(const Path& target, const Path& archive, Log& log) {
    std::error_code ignored;
    if (fs::is_symlink(target, ignored)) { // Only the link goes.
        return {};
    }
    if (!fs::is_directory(target, ignored) || scanPack(target, log).files.empty()) {
        return fail("{}: it holds no model, so it is not a pack to replace; use --name", target.string());
    }
    if (!fs::relative(archive, target, ignored).string().starts_with("..")) {
        return fail("{}: replacing {} would delete this archive too; move it first", archive.string(), target.string());
    }
    return {};
}

/// What was there is moved to `aside`, and comes back if the new pack cannot take its place.
Result<> moveIntoPlace(const Path& pack, const Path& target, const std::optional<Path>& aside) {
    std::error_code error;
    if (aside) {
        fs::rename(target, *aside, error);
    }
    if (!error) {
        fs::rename(pack, target, error);
    }
    if (std::error_code ignored; error && aside) {
        fs::rename(*aside, target, ignored);
    }
    return error ? fail("{}: cannot write it: {}", target.string(), lowerCase(error.message())) : Result<>();
}

} // namespace

Result<InstalledPack> installPack(const Path& archive, const InstallSettings& settings, Log& log) {
    auto reader = ArchiveReader::open(archive, settings);
    KKE_TRY(reader);
    const std::string name = settings.name.empty() ? archive.stem().string() : settings.name;
    if (name.starts_with('.') || name.contains('/') || name == kKitPack) {
        return fail("{}: a pack cannot be called \"{}\"; give it another name", archive.string(), name);
    }
    const Path target = settings.packFolder / name;
    if (isTaken(target) && !settings.replace) {
        return fail("{}: a pack is there already; use --replace, or --name to keep both", target.string());
    }
    KKE_TRY(isTaken(target) ? checkReplaceable(target, archive, log) : Result<>());

    const Staging staging(settings.packFolder);
    const auto folder = staging.makeFolder("pack");
    KKE_TRY(folder);
    const auto scratch = staging.makeFolder("scratch");
    KKE_TRY(scratch);
    auto pack = unpack(*reader, *folder, *scratch, log);
    KKE_TRY(pack);

    const Path root = reader->isUnityPackage() ? *folder : unwrapped(*folder);
    pack->models = scanPack(root, log).files.size();
    if (pack->models == 0) {
        return fail(
            "{}: it holds no FBX, glTF, GLB, OBJ or Lua model. If there is another archive inside, add that one",
            archive.string());
    }
    const bool replaces = settings.replace && isTaken(target);
    // The old pack waits outside the staging folder, so it survives even if it cannot be moved back.
    const Path aside = settings.packFolder / formatText(".replaced-{}-{}", name, gettid());
    KKE_TRY(moveIntoPlace(root, target, replaces ? std::optional(aside) : std::nullopt));
    if (std::error_code ignored; replaces) {
        fs::remove_all(aside, ignored);
    }
    pack->folder = target;
    return pack;
}

} // namespace kke
