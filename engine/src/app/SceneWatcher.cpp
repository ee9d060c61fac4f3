#include "app/SceneWatcher.h"

#include <kke/core/DataFile.h>

#include <sys/stat.h>

#include <utility>

namespace kke {

SceneWatcher::SceneWatcher(Path file) : m_file(std::move(file)), m_seen(stamp()), m_read(m_seen), m_text(read()) {}

Path SceneWatcher::found() const {
    return DataFile::find(m_file).value_or(m_file);
}

SceneWatcher::Stamp SceneWatcher::stamp() const {
    struct stat file = {};
    if (stat(found().c_str(), &file) != 0 || !S_ISREG(file.st_mode)) {
        return {};
    }
    return {file.st_ino, file.st_size, file.st_mtim.tv_sec * 1'000'000'000 + file.st_mtim.tv_nsec};
}

/// A pipe can be read only once, and that is the game's to do.
std::optional<std::string> SceneWatcher::read() const {
    auto text = m_seen == Stamp() ? fail("not a file") : readFile(found());
    return text ? std::optional(std::move(*text)) : std::nullopt;
}

bool SceneWatcher::poll(double seconds) {
    constexpr double kSecondsBetweenLooks = 0.099;
    constexpr int kLooksAtNothing = 5;
    m_sinceLook += seconds;
    if (m_sinceLook < kSecondsBetweenLooks) {
        return false;
    }
    m_sinceLook = 0;
    const Stamp now = stamp();
    m_looksUnchanged = std::exchange(m_seen, now) == now ? m_looksUnchanged + 1 : 0;
    if (now == m_read || m_looksUnchanged < (now.size > 0 ? 1 : kLooksAtNothing)) {
        return false;
    }
    m_read = now;
    const std::optional<std::string> before = std::exchange(m_text, read());
    return before != m_text;
}

} // namespace kke
