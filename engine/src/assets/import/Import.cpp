#include "assets/import/Clips.h"
#include "assets/import/Completeness.h"
#include "assets/import/Materials.h"
#include "assets/import/Meshes.h"
#include "assets/import/Pictures.h"

#include <kke/assets/Import.h>
#include <kke/core/StateHash.h>

#include <assimp/DefaultIOSystem.h>
#include <assimp/IOStream.hpp>
#include <assimp/Importer.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>

#include <algorithm>
#include <cmath>

namespace kke {
namespace import {
namespace {

std::uint64_t hashOf(std::string_view bytes) {
    StateHash hash;
    hash.addText(bytes);
    return hash.value();
}

/// A stream that stays on a list until it is deleted, by whichever of Assimp's two ways.
class ListedStream final : public Assimp::IOStream {
public:
    ListedStream(Assimp::IOStream* file, std::vector<ListedStream*>& open) : m_file(file), m_open(open) {
        open.push_back(this);
    }
    ~ListedStream() override { std::erase(m_open, this); }

    std::size_t Read(void* out, std::size_t size, std::size_t count) override { return m_file->Read(out, size, count); }
    std::size_t Write(const void* /*in*/, std::size_t /*size*/, std::size_t /*count*/) override { return 0; }
    aiReturn Seek(std::size_t offset, aiOrigin origin) override { return m_file->Seek(offset, origin); }
    [[nodiscard]] std::size_t Tell() const override { return m_file->Tell(); }
    [[nodiscard]] std::size_t FileSize() const override { return m_file->FileSize(); }
    void Flush() override {}

private:
    std::unique_ptr<Assimp::IOStream> m_file;
    std::vector<ListedStream*>& m_open;
};

/// Notes every file that Assimp asks for, before it is read: one that changes meanwhile will look changed later.
class WatchedFiles final : public Assimp::IOSystem {
public:
    explicit WatchedFiles(std::vector<Input>& inputs) : m_inputs(inputs) {}

    /// Assimp forgets a file that it finds cut short, which would stay open for good.
    ~WatchedFiles() override {
        while (!m_open.empty()) {
            delete m_open.back();
        }
    }

    bool Exists(const char* file) const override {
        note(file);
        return m_disk.Exists(file);
    }

    Assimp::IOStream* Open(const char* file, const char* mode) override {
        note(file);
        Assimp::IOStream* opened = m_disk.Open(file, mode);
        return opened != nullptr ? new ListedStream(opened, m_open) : nullptr;
    }

    void Close(Assimp::IOStream* file) override { delete file; }
    [[nodiscard]] char getOsSeparator() const override { return m_disk.getOsSeparator(); }

private:
    void note(const std::string& file) const {
        if (!std::ranges::contains(m_inputs, file, &Input::path)) {
            m_inputs.push_back({file, fingerprintOf(file)});
        }
    }

    Assimp::DefaultIOSystem m_disk;
    std::vector<Input>& m_inputs;
    std::vector<ListedStream*> m_open;
};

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

Result<> convertScene(const Source& source, ImportedFile& file) {
    const NodeTree tree = NodeTree::read(source);
    auto clips = readClips(source, tree);
    KKE_TRY(clips);

    file.metresPerUnit = tree.metresPerUnit;
    file.model = {.name = source.path.stem().string(), .source = source.path, .clips = std::move(*clips)};
    Model& model = file.model;
    const std::span meshes(source.scene.mMeshes, source.scene.mNumMeshes);
    if (!model.clips.empty() || std::ranges::any_of(meshes, &aiMesh::HasBones)) {
        model.skeleton = tree.skeleton;
    }
    readMaterials(source, file);
    KKE_TRY(readMeshes(source, tree, model));
    if (model.indices.empty() && model.clips.empty()) {
        return fail("{}: the file holds no triangles and no clips", source.path.string());
    }
    for (const Vec3 position : posedPositions(model)) {
        if (!std::isfinite(position.x + position.y + position.z)) {
            return fail("{}: a vertex has a position that is not a finite number", source.path.string());
        }
        model.bounds.include(position);
    }
    return {};
}

Result<Input> checkFile(const Path& path, Format format) {
    const auto bytes = readFile(path);
    KKE_TRY(bytes);
    KKE_TRY(checkComplete(*bytes, format, path));
    std::error_code ignored;
    return Input{std::filesystem::absolute(path, ignored).string(), hashOf(*bytes)};
}

} // namespace

std::uint64_t fingerprintOf(const Path& file) {
    std::error_code ignored;
    return std::filesystem::is_regular_file(file, ignored) ? readFile(file).transform(hashOf).value_or(0) : 0;
}

Result<ImportedFile> readModelFile(const Path& path) {
    const auto format = formatOf(path);
    KKE_TRY(format);
    const auto input = checkFile(path, *format);
    KKE_TRY(input);
    ImportedFile file{.inputs = {*input}, .format = *format};

    Assimp::Importer importer;
    importer.SetIOHandler(new WatchedFiles(file.inputs));                 // The importer owns it.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, true); // Without them geometry is misplaced.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_CAMERAS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_LIGHTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    // A scene flagged as incomplete is no failure: that is how a file of clips alone arrives.
    const aiScene* scene = importer.ReadFile(input->path, aiProcess_ValidateDataStructure | aiProcess_Triangulate);
    if (scene == nullptr || scene->mRootNode == nullptr) {
        return fail("{}: the model is damaged, cut short or unsupported: {}", path.string(), importer.GetErrorString());
    }
    KKE_TRY(convertScene({*scene, path, *format}, file));
    return file;
}

} // namespace import

Result<Model> importModel(const Path& path, Log& log) {
    auto file = import::readModelFile(path);
    KKE_TRY(file);
    import::PictureCache pictures;
    for (std::size_t material = 0; material < file->pictures.size(); ++material) {
        if (file->pictures[material].name.empty()) {
            continue;
        }
        if (const auto picture = pictures.loadNamed(*file, material)) {
            import::wearPicture(*file, material, *picture);
        } else {
            import::reportMissingPicture(file->model, file->pictures[material].name, picture.error(), log);
        }
    }
    return std::move(file->model);
}

} // namespace kke
