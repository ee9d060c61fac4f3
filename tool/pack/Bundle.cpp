#include "Arguments.h"
#include "Commands.h"
#include "pack/Runtime.h"

namespace kke::tool {
namespace {

Result<> bundle(const Arguments& arguments, Log& log) {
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
