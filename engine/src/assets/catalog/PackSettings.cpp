#include "assets/catalog/PackSettings.h"

#include "assets/catalog/StandIns.h"

#include <kke/core/DataReader.h>

namespace kke::catalog {
namespace {

constexpr Range kScales{.low = 1e-4, .high = 1e4};

template <class T, class... Limits>
void readOptional(const DataNode& node, std::optional<T>& out, Limits... limits) {
    if (T value{}; node.read(value, limits...)) {
        out = std::move(value);
    }
}

PackSettings::Rule readModelKeys(const DataNode& node) {
    PackSettings::Rule rule{.line = node.value().line()};
    readOptional(node["scale"], rule.overrides.scale, kScales);
    readOptional(node["atlas"], rule.overrides.atlas);
    return rule;
}

PackSettings::Rule readRule(const DataNode& node) {
    PackSettings::Rule rule = readModelKeys(node);
    node["model"].read(rule.model);
    if (node["material"].read(rule.material) && rule.overrides.scale) {
        node["scale"].reject("is for a whole model, so its rule cannot name a material");
    }
    readOptional(node["texture"], rule.overrides.texture);
    readOptional(node["cutout"], rule.overrides.cutout);
    return rule;
}

template <class T>
void fillIn(std::optional<T>& unset, const std::optional<T>& value) {
    unset = unset ? unset : value;
}

} // namespace

std::optional<Path> PackSettings::find(const Path& packFolder) {
    return DataFile::find(packFolder.string() + ".pack.yaml").or_else([&] {
        return DataFile::find(packFolder / "kke.pack.yaml");
    });
}

std::optional<Path> PackSettings::folderOf(const Path& file) {
    if (file.stem().extension() != ".pack") {
        return std::nullopt;
    }
    const Path name = file.stem().stem();
    return file.parent_path() / (name == "kke" ? "." : name);
}

Result<PackSettings> PackSettings::read(const DataFile& file, Log& log) {
    DataReader reader(file, log);
    const DataNode root = reader.root();
    if (std::string format; root["format"].read(format) && !equalIgnoringCase(format, "kke.pack")) {
        root["format"].reject("must be \"kke.pack\"");
    }
    root.required("version").requireVersion(1);

    PackSettings settings{.path = file.path};
    for (const DataNode& entry : root["rules"].items()) {
        settings.rules.push_back(readRule(entry));
    }
    settings.rules.push_back(readModelKeys(root));
    KKE_TRY(reader.finish());
    return settings;
}

Overrides PackSettings::overridesFor(std::string_view model, std::string_view material) const {
    Overrides found;
    for (const Rule& rule : rules) {
        if (matchesPattern(model, rule.model) && matchesPattern(material, rule.material)) {
            fillIn(found.scale, rule.overrides.scale);
            fillIn(found.atlas, rule.overrides.atlas);
            fillIn(found.texture, rule.overrides.texture);
            fillIn(found.cutout, rule.overrides.cutout);
        }
    }
    return found;
}

} // namespace kke::catalog
