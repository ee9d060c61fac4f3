#pragma once

#include <kke/assets/AssetCatalog.h>
#include <kke/core/Value.h>

#include <expected>
#include <string>
#include <vector>

namespace kke::tool {

/// How a command that reads files and opens no window is called.
struct Usage {
    std::string description;
    std::string subjectName; ///< "FILE"
    std::string subjectHelp;
    bool severalSubjects = false;
};

struct Arguments {
    std::vector<std::string> subjects; ///< At least one.
    AssetCatalogSettings catalog;
    bool json = false;
    bool strict = false; ///< A warning fails the command.
};

/// After help or a complaint has been printed, the error is the exit status.
[[nodiscard]] std::expected<Arguments, int> parseArguments(int argc, const char* const* argv, const Usage& usage);

/// These two write to standard output; the log goes to standard error.
void printLine(const std::string& line);
void printJson(const Value& value);

} // namespace kke::tool
