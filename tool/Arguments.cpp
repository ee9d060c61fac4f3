#include "Arguments.h"

#include <kke/core/DataFile.h>

#include <CLI/CLI.hpp>

#include <cstdio>

namespace kke::tool {

std::expected<Arguments, int> parseArguments(int argc, const char* const* argv, const Usage& usage) {
    Arguments arguments;
    std::vector<std::string> folders;
    CLI::App command(usage.description, formatText("kke {}", argv[0]));
    CLI::Option* subjects = command.add_option(usage.subjectName, arguments.subjects, usage.subjectHelp)->required();
    if (!usage.severalSubjects) {
        subjects->expected(1)->allow_extra_args(false);
    }
    for (const Option& option : usage.options) {
        const auto keep = [&](const std::string& value) { arguments.options[option.name] = value; };
        if (option.valueName.empty()) {
            command.add_flag_callback(option.name, [keep] { keep(""); }, option.help);
        } else {
            command.add_option_function<std::string>(option.name, keep, option.help)
                ->type_name(option.valueName)
                ->required(option.required);
        }
    }
    if (usage.takesAssets) {
        command.add_option("--assets", folders, "A folder of packs; may be repeated")
            ->allow_extra_args(false)
            ->type_name("DIR");
    }
    if (usage.takesJson) {
        command.add_flag("--json", arguments.json, "Print the result as JSON");
    }
    command.add_flag("--strict", arguments.strict, "Exit with 1 after a warning too");
    try {
        command.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return std::unexpected(command.exit(error) == 0 ? 0 : 2);
    }

    for (const std::string& folder : folders) {
        if (std::error_code ignored; !std::filesystem::is_directory(folder, ignored)) {
            Log().error("{}: there is no such folder of packs", folder);
            return std::unexpected(1);
        }
    }
    arguments.catalog.packFolders =
        folders.empty() ? defaultPackFolders() : std::vector<Path>(folders.begin(), folders.end());
    for (const std::string& subject : arguments.subjects) {
        addOwnAssets(arguments.catalog, subject);
    }
    return arguments;
}

bool addOwnAssets(AssetCatalogSettings& catalog, const Path& file) {
    std::error_code ignored;
    const Path folder = std::filesystem::absolute(file, ignored).lexically_normal().parent_path();
    const Path game = folder.parent_path();
    if (folder.filename() != "scenes" || !DataFile::find(game / "game.json") ||
        !std::filesystem::is_directory(game / "assets", ignored)) {
        return false;
    }
    catalog.packFolders.insert(catalog.packFolders.begin(), game / "assets");
    return true;
}

std::string shellWord(const std::string& text) {
    if (!text.starts_with('-') && text.find_first_of(" \t'\"\\$`!&|;<>(){}[]*?#~") == std::string::npos) {
        return text;
    }
    std::string word = "'";
    for (const char c : text) {
        word += c == '\'' ? std::string("'\\''") : std::string(1, c);
    }
    return word + "'";
}

std::string replaceAll(std::string text, std::string_view old, std::string_view fresh) {
    for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + fresh.size())) {
        text.replace(at, old.size(), fresh);
    }
    return text;
}

void printLine(const std::string& line) {
    std::puts(line.c_str());
}

void printJson(const Value& value) {
    std::fputs(DataFile{.root = value}.text().c_str(), stdout);
}

} // namespace kke::tool
