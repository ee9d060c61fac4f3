#include "pack/Folders.h"

#include <algorithm>

namespace kke::tool {

namespace fs = std::filesystem;

std::vector<Path> filesUnder(const Path& folder, const std::function<bool(const Path&)>& skips) {
    std::vector<Path> files;
    std::error_code ignored;
    const auto walk = [&](this const auto& self, const Path& within) -> void {
        for (const auto& entry : fs::directory_iterator(folder / within, ignored)) {
            const Path place = within / entry.path().filename();
            if (place.filename().string().starts_with('.') || (skips && skips(place))) {
                continue;
            }
            if (entry.is_regular_file(ignored)) {
                files.push_back(place);
            } else if (!entry.is_symlink(ignored) || !placeWithin(folder / within, entry.path())) { // No circles.
                self(place);
            }
        }
    };
    walk(Path());
    std::ranges::sort(files);
    return files;
}

std::optional<Path> placeWithin(const Path& file, const Path& folder) {
    std::error_code ignored;
    const Path whole = fs::absolute(file, ignored).lexically_normal();
    for (Path above = whole; above.has_relative_path(); above = above.parent_path()) {
        if (fs::equivalent(above, folder, ignored)) {
            return whole.lexically_relative(above);
        }
    }
    return std::nullopt;
}

Result<> copyFile(const Path& from, const Path& to) {
    std::error_code error;
    fs::create_directories(to.parent_path(), error);
    fs::copy_file(from, to, fs::copy_options::skip_existing, error);
    return error ? fail("{}: cannot copy it to {}: {}", from.string(), to.string(), error.message()) : Result<>();
}

Result<> copyFolder(const Path& from, const Path& to) {
    for (const Path& file : filesUnder(from)) {
        KKE_TRY(copyFile(from / file, to / file));
    }
    return {};
}

Result<> writeExecutable(const Path& path, std::string_view bytes) {
    KKE_TRY(writeFile(path, bytes));
    std::error_code error;
    fs::permissions(path, fs::perms(0755), error);
    return error ? fail("{}: cannot make it executable: {}", path.string(), error.message()) : Result<>();
}

} // namespace kke::tool
