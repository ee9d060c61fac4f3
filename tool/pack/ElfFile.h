#pragma once

#include <kke/core/Files.h>

#include <elf.h>

#include <string>
#include <string_view>
#include <vector>

namespace kke::tool {

/// An x86-64 program or shared library, changed in memory. Nothing in it moves, so no other tool is needed.
class ElfFile {
public:
    [[nodiscard]] static Result<ElfFile> load(const Path& path);

    /// The names of the libraries that it is linked to.
    [[nodiscard]] std::vector<std::string> needed() const;

    /// Its run path, with `$ORIGIN` filled in.
    [[nodiscard]] std::vector<Path> searchFolders() const;

    /// Writes over its run path, and puts that ahead of `LD_LIBRARY_PATH`. False if it has none that is long enough.
    bool setSearchPath(std::string_view path);

    /// In every string that it holds. `to` must not be longer than `from`.
    void replaceInStrings(std::string_view from, std::string_view to);

    /// Drops the symbols and debugging data that neither the loader nor the linker reads.
    void strip();

    [[nodiscard]] Result<> save(const Path& path) const;

private:
    struct Entry {
        std::size_t offset = 0; ///< In the file.
        Elf64_Dyn value{};
    };

    ElfFile(Path path, std::string bytes) : m_path(std::move(path)), m_bytes(std::move(bytes)) {}

    template <class T>
    [[nodiscard]] std::vector<T> table(std::size_t offset, std::size_t count) const;
    [[nodiscard]] std::string_view textOf(const Entry& entry) const;

    Path m_path;
    std::string m_bytes;
    Elf64_Ehdr m_header{};
    std::vector<Elf64_Phdr> m_segments;
    std::vector<Entry> m_dynamic;
    std::size_t m_strings = 0; ///< Where the strings of `m_dynamic` start in the file.
};

} // namespace kke::tool
