#pragma once

#include <kke/core/Files.h>
#include <kke/core/Log.h>

#include <set>
#include <string>
#include <vector>

namespace kke::tool {

class ElfFile;

/// Fills a folder with programs that run wherever it is moved to: `bin`, `lib` and `share/kke/licences`.
class Runtime {
public:
    Runtime(Path folder, Log& log) : m_folder(std::move(folder)), m_log(log) {}

    /// As `bin/NAME`, with every library that it needs but glibc's.
    [[nodiscard]] Result<> addProgram(const Path& program, const std::string& name);

    /// Mesa's lavapipe, which draws on a machine with no graphics driver. Add the programs first.
    [[nodiscard]] Result<> addSoftwareDriver();

    /// Those of the engine, of what is compiled into it, and of every library so far.
    [[nodiscard]] Result<> addLicences() const;

private:
    [[nodiscard]] Result<> addNeeds(const ElfFile& user, std::vector<Path> folders, const Path& into);
    [[nodiscard]] Result<> addLibrary(const Path& library, const std::vector<Path>& folders, const Path& into);

    Path m_folder;
    Log& m_log;
    std::set<std::string> m_libraries;
};

} // namespace kke::tool
