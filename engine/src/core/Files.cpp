#include "core/Encoding.h"
#include "core/FileStart.h"

#include <kke/core/Files.h>
#include <kke/core/System.h>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <optional>
#include <system_error>

namespace kke {
namespace {

/// An open file that closes itself.
class Descriptor {
public:
    Descriptor(const Path& path, int flags) : m_number(open(path.c_str(), flags | O_CLOEXEC, 0666)) {}
    ~Descriptor() {
        if (m_number >= 0) {
            close(m_number);
        }
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    [[nodiscard]] bool isOpen() const { return m_number >= 0; }
    [[nodiscard]] int number() const { return m_number; }

private:
    int m_number;
};

std::unexpected<Error> systemFailure(const Path& path, std::string_view verb) {
    return fail("{}: cannot {} it: {}", path.string(), verb, lowerCase(std::generic_category().message(errno)));
}

bool writeAll(const Descriptor& file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(file.number(), bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) {
            return false;
        }
        bytes.remove_prefix(count < 0 ? 0 : count);
    }
    return true;
}

/// `KKE_LIST_FILES` names a file that gets the path of each file read, ended by a zero. `kke pack` goes by it.
void listAsRead(const Path& path) {
    if (const auto list = environmentValue("KKE_LIST_FILES")) {
        std::error_code ignored;
        writeAll(Descriptor(*list, O_WRONLY | O_CREAT | O_APPEND), absolute(path, ignored).string() + '\0');
    }
}

/// For what cannot be renamed over: a pipe, a terminal.
Result<> writeInPlace(const Path& path, std::string_view bytes) {
    const Descriptor file(path, O_WRONLY);
    return file.isOpen() && writeAll(file, bytes) ? Result<>() : systemFailure(path, "write");
}

/// Where a chain of symbolic links ends, even when nothing is there yet.
Path followLinks(const Path& path, std::error_code& error) {
    constexpr int kMaxLinks = 40;
    Path target = std::filesystem::absolute(path, error);
    std::error_code absent;
    for (int links = 0; !error && std::filesystem::is_symlink(target, absent); ++links) {
        target = target.parent_path() / std::filesystem::read_symlink(target, error);
        if (links == kMaxLinks) {
            error = std::make_error_code(std::errc::too_many_symbolic_link_levels);
        }
    }
    return target;
}

enum class Locking { Won, Lost, NotOffered };

/// It is lost too when the file's last holder has renamed or removed it since it was opened.
Locking lockAt(const Descriptor& file, const Path& path) {
    if (flock(file.number(), LOCK_EX | LOCK_NB) != 0) {
        return errno == EWOULDBLOCK ? Locking::Lost : Locking::NotOffered;
    }
    struct stat held = {};
    struct stat named = {};
    const bool isThere = fstat(file.number(), &held) == 0 && lstat(path.c_str(), &named) == 0;
    return isThere && held.st_ino == named.st_ino ? Locking::Won : Locking::Lost;
}

/// Makes and locks a temporary file beside `target`. One whose lock nobody holds was left by a program that was
/// killed, and gives way, so they never pile up. `file` is not open after a failure.
Path makeTemporary(const Path& target, std::optional<Descriptor>& file) {
    for (int number = 0;; ++number) {
        Path path = target.parent_path() / formatText(".{}.{}.tmp", target.filename().string(), number);
        if (const Descriptor left(path, O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
            left.isOpen() && lockAt(left, path) == Locking::Won) {
            unlink(path.c_str());
        }
        if (!file.emplace(path, O_WRONLY | O_CREAT | O_EXCL).isOpen()) {
            if (errno != EEXIST) {
                return path;
            }
        } else if (lockAt(*file, path) != Locking::Lost) {
            return path;
        }
    }
}

} // namespace

Result<std::string> readFileStart(const Path& path, std::size_t enough) {
    const Descriptor file(path, O_RDONLY);
    if (!file.isOpen()) {
        return systemFailure(path, "read");
    }
    listAsRead(path);
    std::string bytes;
    std::array<char, 1 << 16> block;
    while (const ssize_t count = read(file.number(), block.data(), block.size())) {
        if (count < 0 && errno != EINTR) {
            return systemFailure(path, "read");
        }
        if (bytes.append(block.data(), count < 0 ? 0 : count).size() > enough) {
            break;
        }
    }
    return bytes;
}

Result<std::string> readFile(const Path& path) {
    return readFileStart(path, std::string::npos);
}

Result<std::string> readTextFile(const Path& path) {
    return readFile(path).transform(normalizeText);
}

Result<> writeFile(const Path& path, std::string_view bytes) {
    struct stat old = {};
    const bool replacing = stat(path.c_str(), &old) == 0;
    if (replacing && !S_ISREG(old.st_mode)) {
        return writeInPlace(path, bytes);
    }
    if (replacing && access(path.c_str(), W_OK) != 0) {
        return systemFailure(path, "write");
    }

    std::error_code error;
    const Path target = followLinks(path, error);
    if (!error) {
        std::filesystem::create_directories(target.parent_path(), error);
    }
    if (error) {
        return fail("{}: cannot write it: {}", path.string(), lowerCase(error.message()));
    }

    std::optional<Descriptor> file;
    const Path temporary = makeTemporary(target, file);
    if (!file->isOpen()) {
        return systemFailure(path, "write");
    }
    if (replacing) {
        fchmod(file->number(), old.st_mode); // Some file systems have no modes, which is no reason to fail.
    }
    if (!writeAll(*file, bytes) || fsync(file->number()) != 0 || rename(temporary.c_str(), target.c_str()) != 0) {
        const auto failure = systemFailure(path, "write");
        unlink(temporary.c_str());
        return failure;
    }
    return {};
}

} // namespace kke
