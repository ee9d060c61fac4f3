#include "Arguments.h"
#include "Commands.h"
#include "FindModel.h"

#include <kke/assets/Export.h>

namespace kke::tool {
namespace {

Result<> exportModel(const Arguments& arguments, const Path& out, Log& log) {
    auto catalog = AssetCatalog::open(arguments.catalog, log);
    KKE_TRY(catalog);
    const auto asset = findAsset(arguments.subjects.front(), *catalog);
    KKE_TRY(asset);
    const ModelRef& model = asset->model;
    if (std::error_code absent; std::filesystem::equivalent(model->source, out, absent)) {
        return fail("{}: this is the model's own file; write to another", out.string());
    }
    KKE_TRY(exportGlb(*model, out));
    printLine(formatText("{}: triangles: {}, bones: {}, clips: {}", out.string(), model->triangleCount(),
                         model->skeleton.bones.size(), model->clips.size()));
    return {};
}

} // namespace

int runExport(int argc, const char* const* argv) {
    const auto arguments =
        parseArguments(argc, argv,
                       {.description = "Writes a model as binary glTF, with its textures, skeleton and clips.",
                        .subjectName = "MODEL",
                        .subjectHelp = "An FBX, glTF, GLB, OBJ or Lua file, or a model's name",
                        .takesJson = false,
                        .options = {{"OUT", "The file to write; its name ends in .glb", "FILE", true}}});
    if (!arguments) {
        return arguments.error();
    }
    Log log;
    const Path out = arguments->options.at("OUT");
    if (lowerCase(out.extension().string()) != ".glb") {
        log.error("{}: the name must end in .glb, the only format that is written", out.string());
        return 2;
    }
    if (const Result<> written = exportModel(*arguments, out, log); !written) {
        log.error("{}", written.error().message);
        return 1;
    }
    return arguments->statusAfter(log);
}

} // namespace kke::tool
