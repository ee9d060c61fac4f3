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
    const auto longer = std::ranges::find_if(
        names, [&](const std::string& name) { return lowerCase(name).contains(lowerCase(subject)); });
    return fail("{}: there is no such file, model or pack; did you mean \"{}\"?", subject,
                longer != names.end() ? *longer : nearestWord(subject, words));
}

} // namespace

bool namesModelFile(const std::string& subject) {
    constexpr std::array<std::string_view, 5> kExtensions{".fbx", ".gltf", ".glb", ".obj", ".lua"};
    return std::ranges::contains(kExtensions, lowerCase(Path(subject).extension().string()));
}

Result<Asset> findAsset(const std::string& subject, AssetCatalog& catalog) {
    if (namesModelFile(subject)) {
        return catalog.loadFile(subject);
    }
    if (catalog.originOf({.name = subject}) != AssetOrigin::Missing) {
        const Asset asset = catalog.load({.name = subject});
        return asset.origin != AssetOrigin::Missing ? Result<Asset>(asset)
                                                    : fail("{}: the model does not load", subject);
    }
    std::error_code ignored;
    if (std::filesystem::is_directory(subject, ignored)) {
        return fail("{}: this is a folder; give it to --assets, and name a model or pack in it", subject);
    }
    return std::filesystem::exists(subject, ignored) ? catalog.loadFile(subject) : notFound(subject, catalog);
}

Result<Model> findModel(const std::string& subject, AssetCatalog& catalog) {
    return findAsset(subject, catalog).transform([](const Asset& asset) { return *asset.model; });
}

} // namespace kke::tool
