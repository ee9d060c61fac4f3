#include "Arguments.h"
#include "Commands.h"

#include <kke/scene/SceneFile.h>

namespace kke::tool {
namespace {

/// False when the file is not canonical and `onlyCheck` left it so.
Result<bool> format(const Path& path, bool onlyCheck, Log& log) {
    // Loading would take the newest of x.json and x.yaml, which may not be the file that was named.
    std::error_code ignored;
    const Path named = std::filesystem::exists(path, ignored) ? path : DataFile::find(path).value_or(path);
    const auto bytes = readFile(named);
    KKE_TRY(bytes);
    const auto scene =
        DataFile::parse(*bytes, named).and_then([&](const DataFile& file) { return SceneFile::read(file, log); });
    KKE_TRY(scene);
    const bool canonical = *bytes == scene->text();
    if (!canonical && !onlyCheck) {
        KKE_TRY(scene->save(scene->path));
    }
    printLine(formatText("{}: {}", scene->path.string(),
                         canonical   ? "unchanged"
                         : onlyCheck ? "not canonical"
                                     : "formatted"));
    return canonical || !onlyCheck;
}

} // namespace

int runFormat(int argc, const char* const* argv) {
    const auto arguments = parseArguments(
        argc, argv,
        {.description = "Saves scenes in canonical form. Syntax and unknown keys are kept; comments are dropped.",
         .subjectName = "FILE",
         .subjectHelp = "Scene files, JSON or YAML",
         .severalSubjects = true,
         .takesAssets = false,
         .takesJson = false,
         .options = {{.name = "--check", .help = "Change nothing; exit with 1 if a file is not canonical"}}});
    if (!arguments) {
        return arguments.error();
    }
    Log log;
    bool allGood = true;
    for (const std::string& path : arguments->subjects) {
        const Result<bool> canonical = format(path, arguments->options.contains("--check"), log);
        if (!canonical) {
            log.error("{}", canonical.error().message);
        }
        allGood = allGood && canonical.value_or(false);
    }
    return allGood ? arguments->statusAfter(log) : 1;
}

} // namespace kke::tool
