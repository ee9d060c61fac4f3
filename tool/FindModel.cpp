#include "FindModel.h"

#include <algorithm>
#include <array>

namespace kke::tool {
namespace {

std::unexpected<Error> notFound(const std::string& subject, const AssetCatalog& catalog) {
    std::vector<std::string> names = catalog.packs();
    for (const std::string& pack : catalog.packs()) {
        std::ranges::copy(catalog.models(pack), std::back_inserter(names));
    }
    const std::vector<std::string_view> words(names.begin(), names.end());
    return fail("{}: there is no such file, model or pack; did you mean \"{}\"?", subject, nearestWord(subject, words));
}

} // namespace

bool namesModelFile(const std::string& subject) {
    constexpr std::array<std::string_view, 5> kExtensions{".fbx", ".gltf", ".glb", ".obj", ".lua"};
    return std::ranges::contains(kExtensions, lowerCase(Path(subject).extension().string()));
}

Result<Model> findModel(const std::string& subject, AssetCatalog& catalog, Log& log) {
    if (namesModelFile(subject)) {
        return loadModel(subject, log);
    }
    if (catalog.originOf({.name = subject}) != AssetOrigin::Missing) {
        const Asset asset = catalog.load({.name = subject});
        return asset.origin != AssetOrigin::Missing ? Result<Model>(*asset.model)
                                                    : fail("{}: the model does not load", subject);
    }
    std::error_code ignored;
    if (std::filesystem::is_directory(subject, ignored)) {
        return fail("{}: this is a folder; give it to --assets, and name a model or pack in it", subject);
    }
    return std::filesystem::exists(subject, ignored) ? loadModel(subject, log) : notFound(subject, catalog);
}

} // namespace kke::tool
