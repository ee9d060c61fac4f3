#pragma once

#include "render/DrawListContents.h"
#include "render/GpuModel.h"
#include "render/Textures.h"
#include "render/ViewGeometry.h"
#include "render/gpu/Pass.h"
#include "render/gpu/VertexFormats.h"

namespace kke {

/// Culls a frame's models for each view and gathers them into instanced draws.
class MeshBatches {
public:
    /// One draw call.
    struct Batch {
        const GpuModel* model;
        const GpuModel::Surface* surface;
        GpuModel::Range indices;
        std::uint32_t firstInstance;
        std::uint32_t instanceCount;
        bool mirrored;
        float distance; ///< m from the camera to the nearest instance.
    };

    struct ViewBatches {
        std::vector<Batch> shadows; ///< Each covers every cascade.
        std::vector<Batch> solid;   ///< Near to far.
        std::vector<Batch> blended; ///< Far to near.
        std::size_t instances = 0;
    };

    /// For drawWith(). The fragment shader gets the surface's texture, or a white one.
    struct Shaders {
        std::string_view vertex;
        std::string_view skinnedVertex;
        std::string_view fragment;
        bool mirrors = false; ///< Whether they turn triangles over.
    };

    MeshBatches(const Gpu& gpu, Textures& textures) : m_gpu(gpu), m_textures(textures) {}

    /// A frame is begin(), gather() for each view, upload(), and then the draws.
    void begin(const DrawListContents& draws);
    [[nodiscard]] ViewBatches gather(const DrawListContents& draws, const ViewGeometry& view,
                                     const ShadowCascades& shadows, const QualityProfile& profile, int viewIndex);
    void upload(SDL_GPUCopyPass* pass);

    void drawShadows(Pass& pass, std::span<const Batch> batches);
    void drawLit(Pass& pass, std::span<const Batch> batches, bool blended, Shading shading,
                 Textures::Binding shadowMap);

    /// Leaves out cutout surfaces.
    void drawWith(Pass& pass, std::span<const Batch> batches, const Shaders& shaders);

private:
    /// One of the different models of a frame, and its instances in the view being gathered.
    struct Group {
        const GpuModel* model = nullptr;
        std::uint32_t restJoint = 0;

        struct Bucket {
            std::vector<MeshInstance> instances;
            float distance = kInfinity;
        };
        std::array<Bucket, GpuModel::kDetailLevels * 2> lit; ///< By level, then plain or mirrored.
        std::array<Bucket, GpuModel::kDetailLevels * 2> shadows;
    };

    /// Those that the GPU lacks. Many at once, as in a game's first frame, are simplified on all cores.
    void uploadNew(std::span<const ModelRef* const> models);

    /// The draw list's own instances are followed by those of each patch of scenery that may show or cast a shadow.
    template <class Visit>
    static void forEachCandidate(const DrawListContents& draws, const ViewGeometry& view, Vec3 towardSun,
                                 const Visit& visit);

    void addBlended(ViewBatches& out, const GpuModel& model, const MeshInstance& instance, const Mat4& matrix,
                    Vec3 eye);
    void flush(ViewBatches& out, Group& group);
    std::uint32_t store(std::span<const MeshInstance> instances);
    void bind(Pass& pass, const GpuModel& model);

    const Gpu& m_gpu;
    Textures& m_textures;
    UploadCache<Model, GpuModel> m_models;

    std::vector<Group> m_groups; ///< The first m_groupCount are in use; the rest keep their memory.
    std::size_t m_groupCount = 0;
    std::vector<std::uint32_t> m_groupOfRun; ///< The draw list's runs, then the models of each scenery.
    std::vector<MeshInstance> m_instances;
    std::vector<glm::mat3x4> m_joints;
    StreamBuffer m_instanceBuffer{SDL_GPU_BUFFERUSAGE_VERTEX};
    StreamBuffer m_jointBuffer{SDL_GPU_BUFFERUSAGE_GRAPHICS_STORAGE_READ};
};

} // namespace kke
