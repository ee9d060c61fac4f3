#include <kke/anim/ClipNames.h>
#include <kke/anim/Skeleton.h>
#include <kke/assets/Mannequin.h>

#include <algorithm>
#include <array>
#include <system_error>
#include <utility>

namespace kke {
namespace {

/// What the library's file is called, without its extension.
constexpr std::array kLibraryNames{"UAL1_Standard", "AnimationLibrary_Godot_Standard"};

/// Bones do not tell how thick a hand is, so its palm is moved out to the skin.
void fitPalms(const Model& model, Humanoid& body) {
    const std::vector<Vec3> skin = posedPositions(model);
    for (HumanArm& arm : body.arms) {
        const Mat4 toHand = glm::inverse(boneMatrix(model.skeleton, model.skeleton.restPose(), arm.hand));
        const float size = glm::length(arm.palm);
        float depth = 0;
        for (const Vec3 point : skin) {
            const Vec3 offset = transformPoint(toHand, point) - arm.palm;
            depth = glm::length(offset) < size / 2 ? std::max(depth, glm::dot(offset, arm.palmDirection)) : depth;
        }
        arm.palm += arm.palmDirection * depth;
    }
}

Result<Mannequin> mannequinOf(const ModelRef& model) {
    auto body = findHumanoid(model->skeleton, model->name);
    KKE_TRY(body);
    const auto idle = clipForAnim(model->clips, "idle");
    const auto walk = clipForAnim(model->clips, "walk");
    const auto jog = clipForAnim(model->clips, "trot");
    if (model->skin.empty() || !idle || !walk || !jog || walk->standIn || jog->clip == walk->clip) {
        return fail("{}: a mannequin needs a skin, and clips to stand, walk and jog with", model->name);
    }
    fitPalms(*model, *body);
    return Mannequin{model, std::move(*body), idle->clip, walk->clip, jog->clip};
}

std::vector<Path> looseLibraries() {
    std::vector<Path> folders{dataDirectory() / "assets/animations"};
    if (const auto named = environmentValue("KKE_ANIMATIONS_DIR")) {
        folders.insert(folders.begin(), *named);
    }
    std::vector<Path> files;
    for (const Path& folder : folders) {
        for (const char* name : kLibraryNames) {
            for (const char* extension : {".fbx", ".glb", ".gltf"}) {
                const Path file = (folder / name).concat(extension);
                if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored)) {
                    files.push_back(file);
                }
            }
        }
    }
    return files;
}

} // namespace

Result<Mannequin> loadBestMannequin(AssetCatalog& catalog) {
    for (const Path& file : looseLibraries()) {
        if (const auto asset = catalog.loadFile(file)) {
            if (auto mannequin = mannequinOf(asset->model)) {
                return mannequin;
            }
        }
    }
    for (const char* name : kLibraryNames) {
        if (catalog.originOf({.name = name}) != AssetOrigin::Pack) {
            continue;
        }
        const Asset asset = catalog.load({.name = name});
        if (auto mannequin = mannequinOf(asset.model); mannequin && asset.origin == AssetOrigin::Pack) {
            return mannequin;
        }
    }
    const AssetRequest kit{.name = "mannequin", .packs = {std::string(kKitPack)}, .otherPacks = false};
    if (catalog.originOf(kit) == AssetOrigin::Missing) {
        return fail("the kit has no mannequin, and the Universal Animation Library is not installed");
    }
    return mannequinOf(catalog.load(kit).model);
}

} // namespace kke
