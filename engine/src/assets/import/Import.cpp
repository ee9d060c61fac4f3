#include "assets/import/Clips.h"
#include "assets/import/Importer.h"
#include "assets/import/Materials.h"
#include "assets/import/Meshes.h"

#include <kke/assets/Import.h>

#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

using import::Format;

Result<Format> formatOf(const Path& path) {
    const std::string extension = lowerCase(path.extension().string());
    if (std::error_code error; !std::filesystem::is_regular_file(path, error)) {
        return fail("{}: {}", path.string(), error ? error.message() : "not a file");
    }
    if (extension == ".fbx") {
        return Format::Fbx;
    }
    if (extension == ".gltf" || extension == ".glb") {
        return Format::Gltf;
    }
    if (extension == ".obj") {
        return Format::Obj;
    }
    return fail("{}: not a model: the name must end in .fbx, .gltf, .glb or .obj", path.string());
}

Result<Model> convertScene(const import::Source& source, Log& log, TextureCache& textures) {
    const import::NodeTree tree = import::NodeTree::read(source);
    auto clips = import::readClips(source, tree);
    KKE_TRY(clips);

    Model model{.name = source.path.stem().string(), .source = source.path, .clips = std::move(*clips)};
    const std::span meshes(source.scene.mMeshes, source.scene.mNumMeshes);
    if (!model.clips.empty() || std::ranges::any_of(meshes, &aiMesh::HasBones)) {
        model.skeleton = tree.skeleton;
    }
    import::readMaterials(source, textures, log, model);
    KKE_TRY(import::readMeshes(source, tree, model));
    if (model.indices.empty() && model.clips.empty()) {
        return fail("{}: the file holds no triangles and no clips", source.path.string());
    }
    for (const Vec3 position : posedPositions(model)) {
        if (!std::isfinite(position.x + position.y + position.z)) {
            return fail("{}: a vertex has a position that is not a finite number", source.path.string());
        }
        model.bounds.include(position);
    }
    return model;
}

} // namespace

Result<Model> importModel(const Path& path, Log& log, TextureCache& textures) {
    const auto format = formatOf(path);
    KKE_TRY(format);

    Assimp::Importer importer;
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, true); // Without them geometry is misplaced.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_CAMERAS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_LIGHTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    // A scene flagged as incomplete is no failure: that is how a file of clips alone arrives.
    const aiScene* scene = importer.ReadFile(path.string(), aiProcess_ValidateDataStructure | aiProcess_Triangulate);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        const std::string_view cause = importer.GetErrorString();
        if (cause.contains("old format version")) {
            return fail("{}: this FBX version is too old; export it again as FBX 2011 or later", path.string());
        }
        return fail("{}: the model is damaged, cut short or unsupported: {}", path.string(), cause);
    }
    return convertScene({*scene, path, *format}, log, textures);
}

Result<Model> importModel(const Path& path, Log& log) {
    TextureCache textures;
    return importModel(path, log, textures);
}

} // namespace kke
