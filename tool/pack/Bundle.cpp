#include "Arguments.h"
#include "Commands.h"
#include "pack/Runtime.h"

#include <kke/core/System.h>

namespace kke::tool {
namespace {

/// A build folder and an unpacked engine are laid out as a bundle is, and would be written over.
Result<> checkBundleFolder(const Path& folder, const Arguments& arguments) {
    std::error_code ignored;
    bool isOrigin = std::filesystem::equivalent(folder / "share/kke/licences", dataDirectory() / "licences", ignored);
    for (const std::string& program : arguments.subjects) {
        const Path copy = folder / "bin" / Path(program).filename();
        isOrigin = isOrigin || std::filesystem::equivalent(Path(program), copy, ignored);
    }
    if (isOrigin) {
        return fail("{}: the bundle would replace the files that it is made from; name another folder",
                    folder.string());
    }
    return {};
}

Result<> bundle(const Arguments& arguments, Log& log) {
    KKE_TRY(checkBundleFolder(arguments.options.at("--into"), arguments));
    Runtime runtime(arguments.options.at("--into"), log);
    for (const std::string& program : arguments.subjects) {
        KKE_TRY(runtime.addProgram(program, Path(program).filename().string()));
    }
    KKE_TRY(arguments.options.contains("--software-driver") ? runtime.addSoftwareDriver() : Result<>());
    return runtime.addLicences();
}

} // namespace

int runBundle(int argc, const char* const* argv) {
    const auto arguments = parseArguments(
        argc, argv,
        {.description = "Copies programs, their libraries and their licences into a folder that can be moved.",
         .subjectName = "PROGRAM",
         .subjectHelp = "Programs built against the engine",
         .severalSubjects = true,
         .takesAssets = false,
         .takesJson = false,
         .options = {{"--into", "The folder that gets bin, lib and share", "DIR", true},
                     {"--software-driver", "Add a driver for machines with no GPU", ""}}});
    if (!arguments) {
        return arguments.error();
    }
    Log log;
    if (const Result<> done = bundle(*arguments, log); !done) {
        log.error("{}", done.error().message);
        return 1;
    }
    return arguments->statusAfter(log);
}

} // namespace kke::tool
