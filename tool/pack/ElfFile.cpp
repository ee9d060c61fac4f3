#include "pack/ElfFile.h"

#include "Arguments.h"
#include "Folders.h"

#include <algorithm>
#include <cstring>
#include <ranges>
#include <span>

namespace kke::tool {
namespace {

bool isSearchPath(const Elf64_Dyn& entry) {
    return entry.d_tag == DT_RPATH || entry.d_tag == DT_RUNPATH;
}

} // namespace

/// Empty if it does not lie within the file.
template <class T>
std::vector<T> ElfFile::table(std::size_t offset, std::size_t count) const {
    if (count == 0 || offset > m_bytes.size() || count > (m_bytes.size() - offset) / sizeof(T)) {
        return {};
    }
    std::vector<T> items(count);
    std::memcpy(items.data(), &m_bytes[offset], count * sizeof(T));
    return items;
}

Result<ElfFile> ElfFile::load(const Path& path) {
    auto bytes = readFile(path);
    KKE_TRY(bytes);
    ElfFile file(path, std::move(*bytes));
    const auto header = file.table<Elf64_Ehdr>(0, 1);
    if (header.empty() || !file.m_bytes.starts_with(ELFMAG) || header[0].e_machine != EM_X86_64) {
        return fail("{}: this is not a program or library for Linux on x86-64", path.string());
    }
    file.m_header = header[0];
    file.m_segments = file.table<Elf64_Phdr>(header[0].e_phoff, header[0].e_phnum);
    const std::size_t size = file.m_bytes.size();
    const auto overruns = [&](const Elf64_Phdr& part) {
        return part.p_offset > size || part.p_filesz > size - part.p_offset;
    };
    if (file.m_segments.empty() || std::ranges::any_of(file.m_segments, overruns)) {
        return fail("{}: it is damaged or cut short", path.string());
    }

    const auto dynamic = std::ranges::find(file.m_segments, Elf64_Word{PT_DYNAMIC}, &Elf64_Phdr::p_type);
    if (dynamic == file.m_segments.end()) {
        return file;
    }
    for (const Elf64_Dyn& value : file.table<Elf64_Dyn>(dynamic->p_offset, dynamic->p_filesz / sizeof(Elf64_Dyn))) {
        file.m_dynamic.push_back({dynamic->p_offset + file.m_dynamic.size() * sizeof value, value});
        for (const Elf64_Phdr& segment : file.m_segments) {
            const std::size_t within = value.d_un.d_ptr - segment.p_vaddr;
            if (value.d_tag == DT_STRTAB && segment.p_type == PT_LOAD && within < segment.p_filesz) {
                file.m_strings = segment.p_offset + within;
            }
        }
    }
    return file;
}

std::string_view ElfFile::textOf(const Entry& entry) const {
    return m_bytes.c_str() + std::min(m_strings + entry.value.d_un.d_val, m_bytes.size());
}

std::vector<std::string> ElfFile::needed() const {
    std::vector<std::string> names;
    for (const Entry& entry : m_dynamic) {
        if (entry.value.d_tag == DT_NEEDED) {
            names.emplace_back(textOf(entry));
        }
    }
    return names;
}

std::vector<Path> ElfFile::searchFolders() const {
    std::error_code ignored;
    const std::string origin = std::filesystem::canonical(m_path, ignored).parent_path().string();
    std::vector<Path> folders;
    for (const Entry& entry : m_dynamic) {
        for (const auto piece : std::views::split(isSearchPath(entry.value) ? textOf(entry) : "", ':')) {
            folders.emplace_back(replaceAll(std::string(piece.begin(), piece.end()), "$ORIGIN", origin));
        }
    }
    return folders;
}

bool ElfFile::setSearchPath(std::string_view path) {
    bool set = false;
    for (Entry& entry : m_dynamic) {
        if (!isSearchPath(entry.value) || textOf(entry).size() < path.size()) {
            continue;
        }
        const std::string_view old = textOf(entry);
        std::string padded(path);
        padded.resize(old.size());
        m_bytes.replace(old.data() - m_bytes.data(), old.size(), padded);
        entry.value.d_tag = DT_RPATH; // Unlike DT_RUNPATH, it also serves libraries that have no run path.
        std::memcpy(&m_bytes[entry.offset], &entry.value, sizeof entry.value);
        set = true;
    }
    return set;
}

void ElfFile::replaceInStrings(std::string_view from, std::string_view to) {
    KKE_ASSERT(to.size() <= from.size());
    for (auto at = m_bytes.find(from); at != std::string::npos; at = m_bytes.find(from, at + 1)) {
        const std::string old = m_bytes.c_str() + at;
        std::string text = replaceAll(old, from, to);
        text.resize(old.size());
        m_bytes.replace(at, old.size(), text);
    }
}

void ElfFile::strip() {
    auto sections = table<Elf64_Shdr>(m_header.e_shoff, m_header.e_shnum);
    const auto overruns = [&](const Elf64_Shdr& part) {
        return part.sh_type != SHT_NOBITS &&
               (part.sh_offset > m_bytes.size() || part.sh_size > m_bytes.size() - part.sh_offset);
    };
    if (m_header.e_shstrndx >= sections.size() || std::ranges::any_of(sections, overruns)) {
        return;
    }
    Elf64_Shdr namesSection = sections[m_header.e_shstrndx];
    const std::string names = m_bytes.substr(std::min(namesSection.sh_offset, m_bytes.size()), namesSection.sh_size);

    // Symbols name their sections by number, so a dropped one leaves an empty entry. Its bytes may lie before a
    // segment, where they cannot be cut off; as zeros they cost an archive nothing.
    for (Elf64_Shdr& section : sections) {
        if ((section.sh_flags & SHF_ALLOC) == 0 && section.sh_type != SHT_NOBITS) {
            std::fill_n(&m_bytes[section.sh_offset], section.sh_size, '\0');
            section = {};
        }
    }
    std::size_t end = sizeof m_header;
    for (const Elf64_Phdr& segment : m_segments) {
        end = std::max(end, segment.p_offset + segment.p_filesz);
    }
    m_bytes.resize(end);
    namesSection.sh_offset = end;
    sections[m_header.e_shstrndx] = namesSection;
    m_bytes += names;

    m_header.e_shoff = (m_bytes.size() + alignof(Elf64_Shdr) - 1) / alignof(Elf64_Shdr) * alignof(Elf64_Shdr);
    m_bytes.resize(m_header.e_shoff + std::span(sections).size_bytes());
    std::memcpy(&m_bytes[m_header.e_shoff], sections.data(), std::span(sections).size_bytes());
    std::memcpy(m_bytes.data(), &m_header, sizeof m_header);
}

Result<> ElfFile::save(const Path& path) const {
    return writeExecutable(path, m_bytes);
}

} // namespace kke::tool
