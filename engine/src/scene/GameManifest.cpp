#include <kke/core/DataReader.h>
#include <kke/scene/GameManifest.h>

namespace kke {
namespace {

void readName(const DataNode& node, std::string& out) {
    if (node.read(out) && out.empty()) {
        node.reject("must not be empty");
    }
}

/// Labels only describe a game, so one that is not text does not stop it.
std::vector<std::string> readLabels(const DataNode& list) {
    std::vector<std::string> labels;
    for (const DataNode& item : list.items()) {
        if (item.is(Value::Kind::Text)) {
            labels.push_back(item.value().text());
        } else {
            item.warn("is not text, and is skipped");
        }
    }
    return labels;
}

std::optional<HardwareRequirements> readRequirements(const DataNode& node) {
    if (!node) {
        return std::nullopt;
    }
    HardwareRequirements requirements;
    node["vram_mb"].read(requirements.videoMemoryMegabytes, Range::atLeast(0));
    node["vulkan_api_version"].read(requirements.vulkanVersion);
    requirements.deviceFeatures = readLabels(node["required_device_features"]);
    return requirements;
}

} // namespace

Result<GameManifest> GameManifest::load(const Path& file, Log& log) {
    const auto document = DataFile::load(file, log);
    KKE_TRY(document);
    return read(*document, log);
}

Result<GameManifest> GameManifest::read(const DataFile& file, Log& log) {
    DataReader reader(file, log);
    const DataNode root = reader.root();
    root["format_version"].requireVersion(1);
    GameManifest manifest;
    readName(root.required("id"), manifest.id);
    readName(root.required("title"), manifest.title);
    root["description"].read(manifest.description);
    root["icon"].read(manifest.icon);
    root["banner"].read(manifest.banner);
    root["version"].read(manifest.version);
    root["engine_version"].read(manifest.engineVersion);
    manifest.tags = readLabels(root["tags"]);
    manifest.modules = readLabels(root["modules"]);
    manifest.assets = readLabels(root["assets"]);
    const DataNode requirements = root["requirements"];
    manifest.minimum = readRequirements(requirements["minimum"]);
    manifest.recommended = readRequirements(requirements["recommended"]);
    requirements["notes"].read(manifest.requirementNotes);
    root["seats"].read(manifest.seats, Range{1, 4});
    root["online"].read(manifest.online);
    KKE_TRY(reader.finish());
    return manifest;
}

std::string GameManifest::name() const {
    const std::string word = id.substr(id.find_last_of("./") + 1);
    return word.empty() ? "game" : word;
}

} // namespace kke
