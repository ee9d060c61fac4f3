#include "Arguments.h"
#include "Commands.h"
#include "Folders.h"
#include "Interruption.h"
#include "ScratchFolder.h"
#include "pack/GameProject.h"
#include "pack/Runtime.h"
#include "pack/Tarball.h"
#include "pack/UsedAssets.h"

#include <kke/core/System.h>

#include <algorithm>
#include <cstdlib>
#include <ranges>

namespace kke::tool {
namespace {

constexpr const char* kLauncher = "#!/bin/sh\nexec \"$(dirname \"$(readlink -f \"$0\")\")/bin/\"{} \"$@\"\n";

constexpr const char* kReadMe = R"({} {}

Run ./play to start; ./play --help lists its flags.
It needs Linux on x86-64 with glibc 2.34 or newer, a processor with AVX2, and a Vulkan driver.

Made with KKE, whose licence is share/kke/LICENSE. Those of the libraries, the font and any asset packs are in
share/kke/licences.
)";

/// Plays headless and gives the report. The error holds what the game printed.
Result<Value> playUnseen(CommandLine command, const Path& scratch) {
    const Path report = scratch / "report.json";
    const Path printed = scratch / "log.txt";
    command.insert(command.end(), {"--headless", "--report", report.string()});
    const auto status = runToEnd(command, printed);
    KKE_TRY(status);
    if (*status != 0) {
        return fail("{}", readTextFile(printed).value_or(""));
    }
    Log quiet({.print = false});
    return DataFile::load(report, quiet).transform([](const DataFile& file) { return file.root; });
}

/// What `KKE_LIST_FILES` has gathered in `list`.
Result<std::set<Path>> listedFiles(const Path& list) {
    const auto names = readFile(list);
    KKE_TRY(names);
    std::set<Path> files;
    for (const auto name : std::views::split(*names, '\0')) {
        if (!name.empty()) {
            files.emplace(std::string_view(name));
        }
    }
    return files;
}

/// Builds the game's folder in `scratch`, checks it by playing it, and archives it.
class Packer {
public:
    Packer(const GameProject& game, const Arguments& arguments, const Path& scratch, Log& log)
        : m_game(game),
          m_arguments(arguments),
          m_log(log),
          m_scratch(scratch),
          m_root(scratch / "archive" / game.manifest.name()),
          m_data(m_root / "share/kke") {
        for (const Path& folder : arguments.catalog.packFolders) {
            if (std::error_code ignored; std::filesystem::is_directory(folder, ignored)) {
                m_packFolders.push_back(std::filesystem::absolute(folder, ignored));
            }
        }
    }

    [[nodiscard]] Result<> write(const Path& archive) {
        setenv("KKE_DATA_DIR", m_game.data.c_str(), 1); // A C++ game may be built against another copy of the engine.
        std::error_code error;
        if (const auto folder = environmentValue("KKE_ANIMATIONS_DIR")) {
            setenv("KKE_ANIMATIONS_DIR", std::filesystem::absolute(Path(*folder), error).c_str(), 1);
        }
        std::filesystem::current_path(m_scratch, error); // The pictures that the runs take land there.
        KKE_TRY(addAssets());
        KKE_TRY(addOwnFiles());
        KKE_TRY(addProgram());
        KKE_TRY(check());
        KKE_TRY(writeTarball(m_root, m_scratch / "whole.tar.gz"));
        std::filesystem::rename(m_scratch / "whole.tar.gz", archive, error);
        return error ? fail("{}: cannot write it: {}", archive.string(), error.message()) : Result<>();
    }

private:
    /// The last frame is drawn, since a view may load a model only when it first draws it.
    [[nodiscard]] Result<Value> rehearse(const std::string& control) const {
        CommandLine command = m_game.command;
        command.insert(command.end(), {control, "--shot", "last.png", "--size", "160x90", "--quality", "low"});
        for (const Path& folder : m_packFolders) {
            command.push_back("--assets=" + folder.string());
        }
        const auto report = playUnseen(command, m_scratch);
        return report
                   ? report
                   : fail("{}: the game fails when it is played:\n{}", m_game.folder.string(), report.error().message);
    }

    [[nodiscard]] Result<> addAssets() {
        const Path list = m_scratch / "files-read";
        setenv("KKE_LIST_FILES", list.c_str(), 1);
        m_log.info("playing {} to see which files it reads", m_game.manifest.title);
        const auto report = rehearse("--autopilot");
        KKE_TRY(report);
        m_rehearsal = *report;
        for (const Path& script : m_game.inputScripts) {
            KKE_TRY(rehearse("--input=" + script.string()));
        }
        const auto played = listedFiles(list);
        KKE_TRY(played);
        UsedAssets assets(m_game, m_packFolders, *played, m_log);
        KKE_TRY(assets.loadMentioned());
        unsetenv("KKE_LIST_FILES");
        return listedFiles(list).and_then([&](const std::set<Path>& files) { return assets.copy(files, m_data); });
    }

    [[nodiscard]] Result<> addOwnFiles() const {
        for (const Path& file : m_game.files) {
            KKE_TRY(GameProject::isSource(file) ? Result<>()
                                                : copyFile(m_game.folder / file, m_data / m_game.home / file));
        }
        KKE_TRY(copyFolder(m_game.data / "fonts", m_data / "fonts"));
        KKE_TRY(copyFolder(m_game.data / "assets/effects", m_data / "assets/effects")); // Every game loads them all.
        Value mark = Value::object();
        mark.set("format", "kke.packed");
        mark.set("version", 1);
        KKE_TRY((DataFile{.path = m_data / "packed.json", .root = mark}.save()));
        return writeFile(m_root / "README.txt", formatText(kReadMe, m_game.manifest.title, m_game.manifest.version));
    }

    [[nodiscard]] Result<> addProgram() const {
        Runtime runtime(m_root, m_log);
        KKE_TRY(runtime.addProgram(m_game.command.front(), m_game.manifest.name()));
        KKE_TRY(m_arguments.options.contains("--software-driver") ? runtime.addSoftwareDriver() : Result<>());
        KKE_TRY(runtime.addLicences());
        return writeExecutable(m_root / "play", formatText(kLauncher, shellWord(m_game.manifest.name())));
    }

    /// Every run repeats, so the packed game must end as the rehearsal did.
    [[nodiscard]] Result<> check() const {
        m_log.info("playing the packed copy");
        const auto report = playUnseen({(m_root / "play").string(), "--autopilot"}, m_scratch);
        if (!report) {
            return fail("the packed game fails; list what it lacks under \"assets\" in game.json:\n{}",
                        report.error().message);
        }
        for (const Value& warning : (*report)["warnings"].items()) {
            m_log.warn("the packed game says: {}", warning.text());
        }
        if ((*report)["stateHash"] != m_rehearsal["stateHash"]) {
            m_log.warn("the packed game plays differently: is a KKE_ variable set, or a file outside its folder used?");
        }
        return {};
    }

    const GameProject& m_game;
    const Arguments& m_arguments;
    Log& m_log;
    Path m_scratch;
    Path m_root;
    Path m_data;
    std::vector<Path> m_packFolders;
    Value m_rehearsal;
};

Result<Path> pack(const Arguments& arguments, Log& log) {
    const auto game = GameProject::find(arguments.subjects.front(), log);
    KKE_TRY(game);
    std::string name = formatText("{}-{}-linux.tar.gz", game->manifest.name(), game->manifest.version);
    std::ranges::replace(name, '/', '-');
    const auto chosen = arguments.options.find("--out");
    std::error_code error;
    Path archive = std::filesystem::absolute(chosen != arguments.options.end() ? chosen->second : name, error);

    // Beside the archive, so that the finished file is moved into place whole.
    const auto scratch = ScratchFolder::make(archive.parent_path(), ".kke-pack-");
    KKE_TRY(scratch);
    const Result<> written = Packer(*game, arguments, scratch->path(), log).write(archive);
    if (!written && !checkInterruption()) { // The game is not at fault.
        return fail("{}: it was not written, since packing was interrupted", archive.string());
    }
    KKE_TRY(written);
    return archive;
}

} // namespace

int runPack(int argc, const char* const* argv) {
    const auto arguments =
        parseArguments(argc, argv,
                       {.description = "Makes one archive of a game, which runs on another Linux machine.",
                        .subjectName = "DIR",
                        .subjectHelp = "The game's folder",
                        .takesJson = false,
                        .options = {{"--out", "The archive, in place of NAME-VERSION-linux.tar.gz here", "FILE.tar.gz"},
                                    {"--software-driver", "Add a driver for machines with no GPU", ""}}});
    if (!arguments) {
        return arguments.error();
    }
    Log log;
    if (const auto out = arguments->options.find("--out");
        out != arguments->options.end() && !out->second.ends_with(".tar.gz")) {
        log.error("{}: the archive's name must end in .tar.gz", out->second);
        return 2;
    }
    const auto archive = pack(*arguments, log);
    if (!archive) {
        log.error("{}", archive.error().message);
        return 1;
    }
    printLine(archive->string());
    return arguments->statusAfter(log);
}

} // namespace kke::tool
