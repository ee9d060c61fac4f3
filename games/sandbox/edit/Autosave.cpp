#include "edit/Autosave.h"

#include <kke/core/StateHash.h>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <fstream>

namespace sandbox {
namespace {

// The first line is a YAML comment, "# kke.autosave 1 PATH", and the scene's text follows.
constexpr std::string_view kAutosaveStart = "# kke.autosave 1 ";
constexpr std::string_view kAutosaveExtension = ".autosave";

kke::Path lockOf(kke::Path file) {
    return file.replace_extension(".lock");
}

/// Null when another editor holds it.
kke::Result<std::unique_ptr<Autosave>> tryToLock(const kke::Path& file) {
    const kke::Path path = lockOf(file);
    const int lock = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (lock < 0) {
        return kke::fail("{}: cannot write it: {}", path.string(),
                         kke::lowerCase(std::generic_category().message(errno)));
    }
    // Its last owner may have removed it between the opening and the locking.
    struct stat status = {};
    const bool isHeld = flock(lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    if (isHeld || fstat(lock, &status) != 0 || status.st_nlink == 0) {
        close(lock);
        return nullptr;
    }
    return std::make_unique<Autosave>(file, lock);
}

} // namespace

std::string keptNameOf(const kke::Path& scene) {
    constexpr std::size_t kLongestName = 80;
    std::error_code error;
    const kke::Path real = std::filesystem::weakly_canonical(scene, error);
    const kke::Path& path = error ? scene : real;
    kke::StateHash hash;
    hash.addText(path.string());
    const std::string name = path.filename().string();
    return kke::formatText("{}-{}", name.substr(0, std::min(name.find('.'), kLongestName)), hash.text());
}

kke::Result<std::unique_ptr<Autosave>> Autosave::claim(const kke::Path& folder, const kke::Path& scene) {
    constexpr int kMaxAutosaves = 1000;
    std::error_code error;
    std::filesystem::create_directories(folder, error);
    const std::string name = keptNameOf(scene);
    for (int number = 1; number <= kMaxAutosaves; ++number) {
        const kke::Path file = folder / kke::formatText("{}-{}{}", name, number, kAutosaveExtension);
        if (std::filesystem::exists(file, error)) {
            continue;
        }
        auto autosave = tryToLock(file);
        if (!autosave || (*autosave && !std::filesystem::exists(file, error))) {
            return autosave;
        }
    }
    return kke::fail("{}: it has no room for another autosave of {}", folder.string(), scene.string());
}

std::vector<std::unique_ptr<Autosave>> Autosave::leftBehind(const kke::Path& folder, const kke::Path& scene) {
    const std::string name = scene.empty() ? "" : keptNameOf(scene);
    std::vector<std::pair<std::filesystem::file_time_type, kke::Path>> files;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (entry->path().extension() == kAutosaveExtension && entry->path().filename().string().starts_with(name)) {
            std::error_code gone;
            files.emplace_back(entry->last_write_time(gone), entry->path());
        }
    }
    std::ranges::sort(files, std::greater());
    std::vector<std::unique_ptr<Autosave>> found;
    for (const auto& [time, file] : files) {
        if (auto autosave = tryToLock(file); autosave && *autosave && std::filesystem::exists(file, error)) {
            found.push_back(std::move(*autosave));
        }
    }
    return found;
}

Autosave::Autosave(kke::Path file, int lock) : m_file(std::move(file)), m_lock(lock) {}

Autosave::~Autosave() {
    unlink(lockOf(m_file).c_str());
    close(m_lock);
}

kke::Result<> Autosave::write(const kke::SceneFile& scene) const {
    std::string path = scene.path.string();
    std::ranges::replace(path, '\n', ' ');
    const std::string text = scene.text();
    // One that is too large to be read back must not replace one that can be.
    KKE_TRY(kke::DataFile::parse(text, m_file));
    return kke::writeFile(m_file, kke::formatText("{}{}\n{}", kAutosaveStart, path, text));
}

kke::Result<kke::SceneFile> Autosave::read() const {
    const auto text = kke::readFile(m_file);
    KKE_TRY(text);
    const std::size_t lineEnd = text->find('\n');
    if (!text->starts_with(kAutosaveStart) || lineEnd == std::string::npos) {
        return kke::fail("{}: it is damaged, or an autosave of another version", m_file.string());
    }
    const auto data = kke::DataFile::parse(std::string_view(*text).substr(lineEnd + 1), m_file);
    KKE_TRY(data);
    kke::Log unheard({.print = false});
    return kke::SceneFile::read(*data, unheard);
}

kke::Path Autosave::scenePath() const {
    std::ifstream file(m_file);
    std::string line;
    std::getline(file, line);
    return line.starts_with(kAutosaveStart) ? line.substr(kAutosaveStart.size()) : "";
}

void Autosave::remove() const {
    unlink(m_file.c_str());
}

} // namespace sandbox
