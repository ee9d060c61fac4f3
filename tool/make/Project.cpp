#include "make/Project.h"

#include "Arguments.h"
#include "make/GameName.h"
#include "make/OwnGames.h"
#include "make/Programs.h"
#include "make/Readme.h"

#include <kke/core/DataFile.h>
#include <kke/core/System.h>

#include <algorithm>
#include <ranges>
#include <set>

namespace kke::tool {
namespace {

/// Files that are there already stay. Links become copies.
Result<> addFolder(ProjectFiles& files, const Path& folder) {
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (std::error_code ignored; entry->is_regular_file(ignored)) {
            auto bytes = readFile(entry->path());
            KKE_TRY(bytes);
            files.emplace(entry->path().lexically_relative(folder), std::move(*bytes));
        }
    }
    if (error) {
        return fail("{}: cannot read it: {}", folder.string(), lowerCase(error.message()));
    }
    return {};
}

void replaceIn(ProjectFiles& files, const Path& file, std::string_view old, std::string_view fresh) {
    if (const auto found = files.find(file); found != files.end()) {
        found->second = replaceAll(found->second, old, fresh);
    }
}

/// "*.cpp view/*.cpp". A recursive pattern would take in the build folder.
std::string sourcePatterns(const ProjectFiles& files) {
    std::set<Path> patterns;
    for (const Path& file : files | std::views::keys) {
        if (file.extension() == ".cpp") {
            patterns.insert(file.parent_path() / "*.cpp");
        }
    }
    std::string words;
    for (const Path& pattern : patterns) {
        words += (words.empty() ? "" : " ") + pattern.string();
    }
    return words;
}

/// Its only C++ does what kke_player does.
bool needsNoCompiler(const ProjectFiles& files) {
    return std::ranges::all_of(files, [](const auto& file) {
        return file.first.extension() != ".cpp" || file.second.contains(".create = kke::LuaGame::load");
    });
}

Result<> copyOwnGame(ProjectFiles& files, const ProjectSettings& settings, const std::string& name) {
    const std::map<std::string, Path> games = ownGames();
    if (!games.contains(settings.from)) {
        const auto keys = games | std::views::keys;
        const std::vector<std::string_view> names(keys.begin(), keys.end());
        return fail("there is no game called \"{}\". There is: {}", settings.from, joinWords(names));
    }
    const Path& source = games.at(settings.from);
    KKE_TRY(addFolder(files, source));
    if (files.erase("CMakeLists.txt") > 0 && !files.contains("main.cpp")) {
        return fail("{}: the game's sources are not there", source.string());
    }
    files.erase(".luarc.json");
    if (needsNoCompiler(files)) {
        files.erase("main.cpp");
    }
    replaceIn(files, "main.cpp", formatText(".name = \"{}\"", settings.from), formatText(".name = \"{}\"", name));
    for (auto& [file, bytes] : files) {
        if (file.extension() == ".replay") {
            const std::string old = formatText("\"{}\"", settings.from);
            if (const std::size_t at = bytes.find(old, bytes.find("\"game\"")); at < bytes.find('\n')) {
                bytes.replace(at + 1, settings.from.size(), name);
            }
        } else if (file.extension() == ".md" || file.extension() == ".lua" || file.extension() == ".input") {
            const std::string folder = "games/" + source.filename().string();
            bytes = replaceAll(bytes, "./kke run " + settings.from, "kke play .");
            bytes = replaceAll(bytes, formatText(" {}/", folder), " ");
            bytes = replaceAll(bytes, formatText(" {}", folder), " .");
            bytes = replaceAll(bytes, "./kke ", "kke ");
        }
    }
    if (std::string& readme = files["README.md"]; readme.starts_with("# ")) {
        readme =
            "# @TITLE@" + mendLinks(readme.substr(std::min(readme.find('\n'), readme.size())), source, settings.folder);
    }
    return {};
}

Result<> nameManifest(ProjectFiles& files, const std::string& name, const std::string& title) {
    auto manifest = DataFile::parse(files["game.json"], "game.json");
    KKE_TRY(manifest);
    manifest->root.set("id", name);
    manifest->root.set("title", title);
    files["game.json"] = manifest->text();
    return {};
}

} // namespace

Result<ProjectFiles> draftProject(const ProjectSettings& settings) {
    std::error_code ignored;
    const Path templates = std::filesystem::weakly_canonical(dataDirectory() / "assets/templates", ignored);
    const std::string name = programName(settings.folder.filename().string());
    const std::string title = titleOf(settings.folder.filename().string());

    ProjectFiles files;
    if (settings.from.empty()) {
        KKE_TRY(addFolder(files, templates / "lua"));
        files["README.md"] = mendLinks(files["README.md"], templates / "lua", settings.folder);
    } else {
        KKE_TRY(copyOwnGame(files, settings, name));
    }
    KKE_TRY(addFolder(files, templates / "common"));
    const auto definitions = readFile(dataDirectory() / "assets/lua/kke.lua");
    KKE_TRY(definitions);
    files["editor/kke.lua"] = *definitions;
    if (settings.cpp || files.contains("main.cpp")) {
        KKE_TRY(addFolder(files, templates / "cpp"));
    }
    KKE_TRY(nameManifest(files, name, title));
    replaceIn(files, "README.md", "@TITLE@", title);
    replaceIn(files, "main.cpp", "@NAME@", name);
    replaceIn(files, "CMakeLists.txt", "@NAME@", name);
    replaceIn(files, "CMakeLists.txt", "@SOURCES@", sourcePatterns(files));
    replaceIn(files, "CMakeLists.txt", "@ENGINE@", enginePrefix().string());
    return files;
}

} // namespace kke::tool
