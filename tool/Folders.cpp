#include "Folders.h"

#include <algorithm>

namespace kke::tool {

namespace fs = std::filesystem;

namespace {

std::unexpected<Error> unreadable(const Path& place, std::error_code error) {
    return fail("{}: cannot read it: {}", place.string(), lowerCase(error.message()));
}

Result<> addFilesUnder(const Path& folder, const Path& within, const PlaceTest& skips, std::vector<Path>& files) {
    std::error_code error;
    for (fs::directory_iterator entry(folder / within, error), end; !error && entry != end; entry.increment(error)) {
        const Path place = within / entry->path().filename();
        if (place.filename().string().starts_with('.') || (skips && skips(place))) {
            continue;
        }
        const fs::file_status status = entry->status(error);
        if (error) {
            return unreadable(entry->path(), error);
        }
        if (fs::is_regular_file(status)) {
            files.push_back(place);
        } else if (fs::is_directory(status) && !placeWithin(folder / within, entry->path())) { // No circles.
            KKE_TRY(addFilesUnder(folder, place, skips, files));
        }
    }
    return error ? unreadable(folder / within, error) : Result<>();
}

} // namespace

Result<std::vector<Path>> filesUnder(const Path& folder, const PlaceTest& skips) {
    std::vector<Path> files;
    if (std::error_code ignored; fs::status(folder, ignored).type() != fs::file_type::not_found) {
        KKE_TRY(addFilesUnder(folder, Path(), skips, files));
    }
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
    const auto files = filesUnder(from);
    KKE_TRY(files);
    for (const Path& file : *files) {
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
