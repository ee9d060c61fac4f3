#include "edit/WatchedFile.h"

#include <sys/stat.h>

#include <ctime>
#include <utility>

namespace sandbox {

std::optional<std::string> bytesOf(const kke::Path& file) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(file, error)) {
        return std::nullopt;
    }
    auto bytes = kke::readFile(file);
    return bytes ? std::optional(std::move(*bytes)) : std::nullopt;
}

WatchedFile::WatchedFile(kke::Path path, std::optional<std::string> bytes)
    : m_path(std::move(path)), m_bytes(std::move(bytes)) {}

void WatchedFile::look() {
    // Some disks count time in steps this long, so a newer file can change again and keep its stamp.
    constexpr std::time_t kCoarsestSeconds = 2;
    struct stat status = {};
    const bool isSettled =
        stat(m_path.c_str(), &status) == 0 && status.st_ctim.tv_sec + kCoarsestSeconds < std::time(nullptr);
    const Stamp stamp{status.st_ctim.tv_sec, status.st_ctim.tv_nsec, status.st_size,
                      static_cast<std::int64_t>(status.st_ino)};
    if (m_stamp != stamp) {
        m_differs = bytesOf(m_path) != m_bytes;
        m_stamp = isSettled ? std::optional(stamp) : std::nullopt;
    }
}

} // namespace sandbox
