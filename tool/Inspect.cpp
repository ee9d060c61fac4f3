#include "Arguments.h"
#include "Commands.h"
#include "FindModel.h"

#include <kke/assets/Import.h>

namespace kke::tool {
namespace {

Vec3 sizeInFile(const Asset& asset) {
    return asset.model->bounds.size() / asset.unitFix;
}

Value describe(const Asset& asset) {
    const Model& model = *asset.model;
    Value clips = Value::list();
    for (const Clip& clip : model.clips) {
        Value entry = Value::object();
        entry.set("name", clip.name);
        entry.set("seconds", clip.seconds);
        clips.push(std::move(entry));
    }
    Value materials = Value::list();
    for (const Material& material : model.materials) {
        materials.push(material.name);
    }
    Value report = Value::object();
    report.set("file", model.source.string());
    report.set("triangles", model.triangleCount());
    report.set("vertices", model.vertices.size());
    report.set("bones", skinBoneCount(model));
    report.set("size", sizeInFile(asset));
    report.set("unitFix", asset.unitFix);
    report.set("clips", std::move(clips));
    report.set("materials", std::move(materials));
    report.set("missingTextures", std::span(model.missingTextures));
    return report;
}

void printTable(const Asset& asset) {
    const Model& model = *asset.model;
    const auto row = [](std::string_view label, const auto& value) {
        printLine(formatText("{:<16} {}", label, value));
    };
    const Vec3 size = sizeInFile(asset);
    row("file", model.source.string());
    row("triangles", model.triangleCount());
    row("vertices", model.vertices.size());
    row("bones", skinBoneCount(model));
    row("size", formatText("{:.4g} x {:.4g} x {:.4g} m", size.x, size.y, size.z));
    row("unit fix", asset.unitFix == 1 ? "none" : formatText("a scene scales it by {}", asset.unitFix));
    for (const Clip& clip : model.clips) {
        row("clip", formatText("{} ({:.3f} s)", clip.name, clip.seconds));
    }
    for (const Material& material : model.materials) {
        row("material", material.name.empty() ? "(no name)" : material.name);
    }
    for (const std::string& texture : model.missingTextures) {
        row("missing texture", texture);
    }
}

} // namespace

int runInspect(int argc, const char* const* argv) {
    const auto arguments =
        parseArguments(argc, argv,
                       {.description = "Prints what a model holds, in its own scale and default pose.",
                        .subjectName = "MODEL",
                        .subjectHelp = "An FBX, glTF, GLB, OBJ or Lua file, or a model's name"});
    if (!arguments) {
        return arguments.error();
    }
    Log log;
    const auto asset = AssetCatalog::open(arguments->catalog, log).and_then([&](AssetCatalog catalog) {
        return findAsset(arguments->subjects.front(), catalog);
    });
    if (!asset) {
        log.error("{}", asset.error().message);
        return 1;
    }
    if (arguments->json) {
        printJson(describe(*asset));
    } else {
        printTable(*asset);
    }
    return arguments->strict && !log.warnings().empty() ? 1 : 0;
}

} // namespace kke::tool
