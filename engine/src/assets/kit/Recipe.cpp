#include "assets/kit/Bindings.h"

#include <kke/assets/detail/Recipe.h>
#include <kke/core/System.h>
#include <kke/lua/ScriptVM.h>

#include <algorithm>

namespace kke {
namespace {

/// Where shared code and palettes are looked for: beside the recipe, one folder up, then in the engine's own kit.
std::vector<Path> searchFolders(const Path& recipe) {
    std::error_code ignored;
    const Path own = std::filesystem::absolute(recipe, ignored).lexically_normal().parent_path();
    std::vector<Path> folders{own, own.parent_path()};
    const Path builtIn = dataDirectory() / "assets" / "kit";
    if (std::ranges::none_of(folders, [&](const Path& folder) { return equivalent(folder, builtIn, ignored); })) {
        folders.push_back(builtIn);
    }
    return folders;
}

std::uint64_t seedOf(std::string_view name) {
    std::uint64_t seed = 0;
    for (const char letter : name) {
        seed = mixSeeds(seed, static_cast<unsigned char>(letter));
    }
    return seed;
}

Result<kit::Shape> runRecipe(const Path& path, const ScriptVMSettings& settings, kit::Workbench& bench, Log& log) {
    constexpr std::size_t kMaxSpins = 64;
    ScriptVM vm(settings, log);
    for (ScriptFunction& function : kit::recipeFunctions(bench)) {
        vm.define(std::move(function));
    }
    const Result<ScriptValue> returned = vm.runFile(path);
    KKE_TRY(returned);
    try {
        kit::Shape shape = kit::shapeFrom(*returned);
        if (shape.spins.size() > kMaxSpins) {
            return fail("{}: a model may have at most {} spinning parts", path.string(), kMaxSpins);
        }
        return shape;
    } catch (const ScriptError& error) {
        return fail("{}: in what the recipe returns, {}", path.string(), error.what());
    }
}

} // namespace

Result<Model> loadRecipe(const Path& path, Log& log) {
    const std::string name = path.stem().string();
    const ScriptVMSettings settings{.seed = seedOf(name), .moduleFolders = searchFolders(path), .strictGlobals = true};
    auto palette = kit::Palette::load(settings.moduleFolders, log);
    KKE_TRY(palette);
    kit::Workbench bench{.palette = std::move(*palette), .random = Random(settings.seed + 1)};
    const auto shape = runRecipe(path, settings, bench, log);
    KKE_TRY(shape);

    Model model = kit::bake(*shape, std::move(bench.rig), bench.occlusion);
    if (model.indices.empty()) {
        return fail("{}: the recipe returns no faces", path.string());
    }
    model.name = name;
    model.source = path;
    return model;
}

} // namespace kke
