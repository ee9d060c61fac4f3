#pragma once

#include <kke/core/Files.h>

#include <cstdint>
#include <optional>
#include <string>

namespace kke {

/// Notices when a data file is saved. A change counts once it has stood for 0.1 s, and an emptied or deleted file after
/// 0.5 s: editors write in pieces, and save by renaming.
class SceneWatcher {
public:
    explicit SceneWatcher(Path file);

    /// `seconds` have passed since the last call. True once for each change of what the file holds.
    [[nodiscard]] bool poll(double seconds);

    /// As of the last change; nothing for a file that could not be read.
    [[nodiscard]] const std::optional<std::string>& text() const { return m_text; }

private:
    struct Stamp {
        std::uint64_t inode = 0;
        std::int64_t size = 0;
        std::int64_t written = 0; ///< ns

        bool operator==(const Stamp&) const = default;
    };

    [[nodiscard]] Path found() const;
    [[nodiscard]] Stamp stamp() const;
    [[nodiscard]] std::optional<std::string> read() const;

    Path m_file;
    Stamp m_seen;
    Stamp m_read; ///< When m_text was.
    std::optional<std::string> m_text;
    double m_sinceLook = 0; ///< s
    int m_looksUnchanged = 0;
};

} // namespace kke
