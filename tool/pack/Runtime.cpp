#include "pack/Runtime.h"

#include "Folders.h"
#include "pack/ElfFile.h"

#include <kke/core/DataFile.h>
#include <kke/core/System.h>

#include <algorithm>
#include <array>
#include <map>
#include <sstream>

namespace kke::tool {
namespace {

constexpr std::array<std::string_view, 9> kGlibc{
    "ld-linux-x86-64.so.2", "libc.so.6",      "libdl.so.2", "libm.so.6",   "libmvec.so.1",
    "libpthread.so.0",      "libresolv.so.2", "librt.so.1", "libutil.so.1"};

constexpr std::array kSystemFolders{"/usr/local/lib", "/usr/lib/x86_64-linux-gnu", "/usr/lib64", "/usr/lib"};

/// What a library opens while it runs. Those of Wayland, sound and device discovery are not among them: they have to
/// match the machine's own services, and a machine that has the service has the library.
constexpr std::array<std::pair<std::string_view, const char*>, 10> kOpenedLater{{{"libSDL3.", "libvulkan.so.1"},
                                                                                 {"libSDL3.", "libX11-xcb.so.1"},
                                                                                 {"libSDL3.", "libXcursor.so.1"},
                                                                                 {"libSDL3.", "libXext.so.6"},
                                                                                 {"libSDL3.", "libXfixes.so.3"},
                                                                                 {"libSDL3.", "libXi.so.6"},
                                                                                 {"libSDL3.", "libXrandr.so.2"},
                                                                                 {"libSDL3.", "libXss.so.1"},
                                                                                 {"libSDL3.", "libXtst.so.6"},
                                                                                 {"libtbb.", "libtbbmalloc.so.2"}}};

/// The packages that leave no library behind: headers, and the font.
constexpr std::array kCompiledIn{"cli11", "fonts-inter", "glm", "nlohmann_json"};

bool isThere(const Path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

} // namespace

Result<> Runtime::addProgram(const Path& program, const std::string& name) {
    auto file = ElfFile::load(program);
    KKE_TRY(file);
    KKE_TRY(addNeeds(*file, {kSystemFolders.begin(), kSystemFolders.end()}, m_folder / "lib"));
    if (!file->setSearchPath("$ORIGIN/../lib")) {
        return fail("{}: it has no run path to point at its libraries; link it with -Wl,-rpath,'$ORIGIN/../lib'",
                    program.string());
    }
    file->strip();
    return file->save(m_folder / "bin" / name);
}

Result<> Runtime::addNeeds(const ElfFile& user, std::vector<Path> folders, const Path& into) {
    const std::vector<Path> own = user.searchFolders();
    folders.insert(folders.begin(), own.begin(), own.end());
    for (const std::string& name : user.needed()) {
        if (std::ranges::contains(kGlibc, name) || m_libraries.contains(name)) {
            continue;
        }
        const auto folder = std::ranges::find_if(folders, [&](const Path& place) { return isThere(place / name); });
        if (folder == folders.end() || name.contains('/')) {
            return fail("{}: this library is needed, but is not on the run path or in the system's folders", name);
        }
        KKE_TRY(addLibrary(*folder / name, folders, into));
    }
    return {};
}

Result<> Runtime::addLibrary(const Path& library, const std::vector<Path>& folders, const Path& into) {
    const std::string name = library.filename().string();
    if (!m_libraries.insert(name).second) {
        return {};
    }
    auto file = ElfFile::load(library);
    KKE_TRY(file);
    KKE_TRY(addNeeds(*file, folders, into));
    for (const auto& [opener, opened] : kOpenedLater) {
        if (const Path beside = library.parent_path() / opened; name.starts_with(opener) && isThere(beside)) {
            KKE_TRY(addLibrary(beside, folders, into));
        }
    }

    file->strip();
    file->setSearchPath("$ORIGIN");
    // Conda writes its prefix into libraries, as the place of X11's locales, Vulkan's drivers and the like.
    std::error_code ignored;
    const Path prefix = std::filesystem::canonical(library.parent_path(), ignored).parent_path();
    if (constexpr std::string_view kUsual = "/usr";
        isThere(prefix / "conda-meta") && prefix.string().size() > kUsual.size()) {
        file->replaceInStrings(prefix.string(), kUsual);
    }
    return file->save(into / name);
}

Result<> Runtime::addSoftwareDriver() {
    auto manifest = DataFile::load(dataDirectory() / "vulkan/lavapipe.json", m_log);
    if (!manifest) {
        return fail("this engine has no software driver to bundle: {}", manifest.error().message);
    }
    Value driver = manifest->root["ICD"];
    const Path library = manifest->path.parent_path() / driver["library_path"].text();
    // In a folder of its own, or the machine's driver would be given these versions of LLVM and libdrm.
    KKE_TRY(addLibrary(library, {}, m_folder / "lib/software"));
    driver.set("library_path", "../../../lib/software/" + library.filename().string());
    manifest->root.set("ICD", driver);
    manifest->path = m_folder / "share/kke/vulkan/lavapipe.json";
    return manifest->save();
}

Result<> Runtime::addLicences() const {
    const Path from = dataDirectory() / "licences";
    const Path to = m_folder / "share/kke/licences";
    KKE_TRY(copyFile(dataDirectory() / "LICENSE", m_folder / "share/kke/LICENSE"));
    std::map<std::string, std::string> packages;
    std::istringstream lines(readTextFile(from / "libraries.txt").value_or(""));
    for (std::string library, package; lines >> library >> package;) {
        packages[library] = package;
    }

    const auto hasLicence = [&](const Path& package) {
        const auto files = filesUnder(from / package);
        return files && !files->empty();
    };
    std::string listed;
    for (const std::string& library : m_libraries) {
        const auto found = packages.find(library);
        if (found == packages.end() || !hasLicence(found->second)) {
            m_log.warn("{} is bundled, but its licence is not known: add it yourself", library);
            continue;
        }
        listed += formatText("{} {}\n", library, found->second);
        KKE_TRY(copyFolder(from / found->second, to / found->second));
    }
    for (const char* package : kCompiledIn) {
        if (!hasLicence(package)) {
            m_log.warn("{} is part of the engine, but its licence is not here: add it yourself", package);
        }
        KKE_TRY(copyFolder(from / package, to / package));
    }
    return writeFile(to / "libraries.txt", listed);
}

} // namespace kke::tool
