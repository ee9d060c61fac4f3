#pragma once

// Tells whether a file still holds what we know it to hold.

#include <kke/core/Files.h>

#include <array>
#include <cstdint>
#include <optional>

namespace sandbox {

class WatchedFile {
public:
    WatchedFile() = default;

    /// No `bytes` means that there is no file.
    WatchedFile(kke::Path path, std::optional<std::string> bytes);

    [[nodiscard]] const kke::Path& path() const { return m_path; }

    /// Reads the file, unless its times and size rule a change out.
    void look();

    /// As of the last look().
    [[nodiscard]] bool differs() const { return m_differs; }

private:
    using Stamp = std::array<std::int64_t, 4>;

    kke::Path m_path;
    std::optional<std::string> m_bytes;
    std::optional<Stamp> m_stamp;
    bool m_differs = false;
};

/// Nothing when it is not a file that can be read.
[[nodiscard]] std::optional<std::string> bytesOf(const kke::Path& file);

} // namespace sandbox
