#pragma once

#include <kke/assets/AssetCatalog.h>
#include <kke/core/Value.h>

#include <expected>
#include <map>
#include <string>
#include <vector>

namespace kke::tool {

/// What only one command takes.
struct Option {
    std::string name; ///< "--from"; or "OUT" for a word that follows the subject.
    std::string help;
    std::string valueName; ///< "X,Y,Z"; empty for a switch.
    bool required = false;
};

/// How a command that reads files and opens no window is called.
struct Usage {
    std::string description;
    std::string subjectName; ///< "FILE"
    std::string subjectHelp;
    bool severalSubjects = false;
    bool takesAssets = true;
    bool takesJson = true;
    std::vector<Option> options;
};

struct Arguments {
    std::vector<std::string> subjects; ///< At least one.
    AssetCatalogSettings catalog;
    bool json = false;
    bool strict = false;                                     ///< A warning fails the command.
    std::map<std::string, std::string, std::less<>> options; ///< Those that were given, by name.

    /// The exit status of a command that did its work.
    [[nodiscard]] int statusAfter(const Log& log) const { return strict && !log.warnings().empty() ? 1 : 0; }
};

/// After help or a complaint has been printed, the error is the exit status.
[[nodiscard]] std::expected<Arguments, int> parseArguments(int argc, const char* const* argv, const Usage& usage);

/// If `file` lies in a game's `scenes` folder, puts that game's `assets` first, as playing it would. Gives whether it
/// did.
bool addOwnAssets(AssetCatalogSettings& catalog, const Path& file);

/// As it must be typed in a shell.
[[nodiscard]] std::string shellWord(const std::string& text);

/// `old` must not be empty.
[[nodiscard]] std::string replaceAll(std::string text, std::string_view old, std::string_view fresh);

/// These two write to standard output; the log goes to standard error.
void printLine(const std::string& line);
void printJson(const Value& value);

} // namespace kke::tool
