#pragma once

#include <kke/core/Files.h>

#include <map>
#include <vector>

namespace kke {

/// Notices when a Lua, JSON or YAML file under some folders is saved, made or deleted. A change counts once it has
/// stood for a quarter of a second: editors write in pieces, and save by renaming.
class FolderWatcher {
public:
    /// They need not exist yet.
    explicit FolderWatcher(std::vector<Path> folders);

    /// `seconds` have passed since the last call. Gives each change once.
    [[nodiscard]] std::vector<Path> poll(double seconds);

private:
    using Stamps = std::map<Path, std::filesystem::file_time_type>;

    void list();

    std::vector<Path> m_roots;
    Stamps m_folders; ///< As last listed; so are the files.
    Stamps m_files;
    Stamps m_told;          ///< The files, when poll() last gave changes.
    double m_sinceLook = 0; ///< s
};

} // namespace kke
