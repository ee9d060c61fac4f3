#include "scene/SceneFormat.h"

#include <kke/scene/SceneFile.h>

namespace kke {

float SceneSpawn::heading(SpawnYaw reading) const {
    if (facing) {
        return yawFromDirection(atHeight(*facing));
    }
    return reading == SpawnYaw::ZeroFacesPlusZ ? yaw : wrapDegrees(180 - yaw);
}

Result<SceneFile> SceneFile::load(const Path& file, Log& log) {
    const auto document = DataFile::load(file, log);
    KKE_TRY(document);
    return read(*document, log);
}

Result<SceneFile> SceneFile::read(const DataFile& file, Log& log) {
    auto scene = sceneFromDocument(file, log);
    if (scene) {
        scene->path = file.path;
        scene->syntax = file.syntax;
    }
    return scene;
}

std::string SceneFile::text() const {
    return DataFile{.syntax = syntax, .root = documentFromScene(*this)}.text();
}

Result<> SceneFile::check() const {
    Log unheard({.print = false});
    KKE_TRY(sceneFromDocument({.path = path, .syntax = syntax, .root = documentFromScene(*this)}, unheard));
    return {};
}

Result<> SceneFile::save(const Path& file) const {
    const DataFile document{.path = file, .syntax = syntax, .root = documentFromScene(*this)};
    Log unheard({.print = false});
    KKE_TRY(sceneFromDocument(document, unheard));
    // Only a parse applies the limits on size and nesting.
    KKE_TRY(DataFile::parse(document.text(), file));
    return document.save();
}

std::size_t SceneFile::instanceCount() const {
    std::size_t count = 0;
    for (const SceneObject& object : objects) {
        count += static_cast<std::size_t>(object.grid.countX) * object.grid.countZ;
    }
    return count;
}

} // namespace kke
