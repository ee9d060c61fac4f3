#pragma once

#include <kke/core/Files.h>

#include <string_view>
#include <utility>

namespace kke::tool {

/// A new, empty folder, which is removed with all that it holds. Making one calls catchInterruptions().
class ScratchFolder {
public:
    /// Its name is `prefix` and six random letters. `parent` is made if need be.
    [[nodiscard]] static Result<ScratchFolder> make(const Path& parent, std::string_view prefix);

    ScratchFolder(ScratchFolder&& other) noexcept : m_path(std::exchange(other.m_path, {})) {}
    ~ScratchFolder();

    [[nodiscard]] const Path& path() const { return m_path; }

private:
    explicit ScratchFolder(Path path) : m_path(std::move(path)) {}

    Path m_path;
};

} // namespace kke::tool
