#include "Arguments.h"
#include "Commands.h"
#include "Interruption.h"

#include <kke/assets/Packs.h>

#include <CLI/CLI.hpp>

#include <algorithm>

namespace kke::tool {
namespace {

void describe(const InstalledPack& pack) {
    const std::string name = pack.folder.filename().string();
    const Path packs = pack.folder.parent_path();
    const bool foundByDefault = std::ranges::any_of(defaultPackFolders(), [&](const Path& folder) {
        std::error_code ignored;
        return std::filesystem::equivalent(folder, packs, ignored);
    });
    printLine(formatText("Installed {} in {}", name, pack.folder.string()));
    printLine(formatText("models: {}, files: {}, size: {:.1f} MB", pack.models, pack.files,
                         static_cast<double>(pack.bytes) / 1e6));
    printLine(foundByDefault ? "Every game now finds its models by name."
                             : formatText("A game finds its models with --assets {}", shellWord(packs.string())));
    printLine(formatText("To see them: kke view {}", shellWord(foundByDefault ? name : pack.folder.string())));
}

} // namespace

int runAddPack(int argc, const char* const* argv) {
    std::string archive;
    std::string folder = userPackFolder().string();
    InstallSettings settings{.cancelled = [] { return !checkInterruption(); }};
    CLI::App command("Installs an asset pack where every game finds it.", "kke add-pack");
    command.add_option("FILE", archive, "A .zip or .unitypackage")->required();
    command.add_option("--name", settings.name, "The pack's name, in place of the file's");
    command.add_option("--assets", folder, "The folder of packs to put it in")->type_name("DIR")->capture_default_str();
    command.add_flag("--replace", settings.replace, "Remove a pack of the same name, once the new one is unpacked");
    try {
        command.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return command.exit(error) == 0 ? 0 : 2;
    }
    settings.packFolder = folder.empty() ? "." : folder;

    catchInterruptions();
    Log log;
    const auto pack = installPack(archive, settings, log);
    if (!pack) {
        log.error("{}", pack.error().message);
        log.info("Nothing was installed; see kke add-pack --help");
        return 1;
    }
    describe(*pack);
    return 0;
}

} // namespace kke::tool
