#include "app/FolderWatcher.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <ranges>
#include <utility>

namespace kke {
namespace {

/// The earliest time of all for what is not there.
std::filesystem::file_time_type whenWritten(const Path& path) {
    std::error_code ignored;
    return std::filesystem::last_write_time(path, ignored);
}

} // namespace

FolderWatcher::FolderWatcher(std::vector<Path> folders) : m_roots(std::move(folders)) {
    list();
    m_told = m_files;
}

void FolderWatcher::list() {
    constexpr std::array<std::string_view, 4> kExtensions{".lua", ".json", ".yaml", ".yml"};
    m_folders.clear();
    m_files.clear();
    for (const Path& root : m_roots) {
        m_folders[root] = whenWritten(root);
        std::error_code error;
        for (std::filesystem::recursive_directory_iterator entry(root, error), end; !error && entry != end;
             entry.increment(error)) {
            const Path& path = entry->path();
            if (std::string_view(".#~").contains(path.filename().native().front())) {
                entry.disable_recursion_pending();
            } else if (std::error_code vanished; entry->is_directory(vanished)) {
                m_folders[path] = whenWritten(path);
            } else if (std::ranges::contains(kExtensions, path.extension().native())) {
                m_files[path] = whenWritten(path);
            }
        }
    }
}

std::vector<Path> FolderWatcher::poll(double seconds) {
    constexpr double kSecondsBetweenLooks = 0.25;
    m_sinceLook += seconds;
    if (m_sinceLook < kSecondsBetweenLooks) {
        return {};
    }
    m_sinceLook = 0;

    // A pack has thousands of files, so the folders are listed only when something has changed.
    const auto differs = [](const Stamps::value_type& seen) { return whenWritten(seen.first) != seen.second; };
    if (std::ranges::any_of(m_folders, differs) || std::ranges::any_of(m_files, differs)) {
        list();
        return {};
    }
    Stamps unlike;
    std::ranges::set_symmetric_difference(m_files, m_told, std::inserter(unlike, unlike.end()));
    if (!unlike.empty()) {
        m_told = m_files;
    }
    const auto paths = unlike | std::views::keys;
    return {paths.begin(), paths.end()};
}

} // namespace kke
