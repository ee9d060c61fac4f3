#include "render/MeshBatches.h"

#include <kke/core/Workers.h>

#include <algorithm>

namespace kke {
namespace {

/// Smaller than these, a model or its shadow is left out.
constexpr float kSmallestPixels = 0.6f;
constexpr float kSmallestTexels = 1.5f;

/// The shader takes a point's shadow from the first cascade that holds it, and blends in the next beyond this share.
constexpr float kCascadeCore = 0.85f;

constexpr float kMaxSway = 2; // m that wind moves a vertex out of its bounds.

float largestScale(const Mat4& matrix) {
    const Mat3 axes(matrix);
    return std::sqrt(std::max({glm::dot(axes[0], axes[0]), glm::dot(axes[1], axes[1]), glm::dot(axes[2], axes[2])}));
}

bool isMirrored(const Mat4& matrix) {
    return glm::determinant(Mat3(matrix)) < 0;
}

/// Whether the shadow of a sphere can fall on anything in view, on its way down to a little below the ground.
bool shadowIsSeen(const ViewGeometry& view, Vec3 center, float radius, Vec3 towardSun) {
    const float drop = std::max(center.y, 0.0f) + radius + std::max(-view.camera.target.y, 0.0f) + 2;
    const Vec3 end = center - towardSun * (drop / towardSun.y);
    return std::ranges::all_of(view.planes, [&](Vec4 plane) {
        return std::max(glm::dot(Vec3(plane), center), glm::dot(Vec3(plane), end)) + plane.w >= -radius;
    });
}

std::string_view litVertexShader(const GpuModel& model, bool quick) {
    if (quick) {
        return model.skin ? "quick_mesh.vert+SKINNED" : "quick_mesh.vert";
    }
    return model.skin ? "mesh.vert+SKINNED" : "mesh.vert";
}

std::string_view litFragmentShader(const GpuModel::Surface& surface, bool fine) {
    if (surface.alphaMode == AlphaMode::Cutout) {
        return fine ? "mesh.frag+TEXTURED+CUTOUT+FINE" : "mesh.frag+TEXTURED+CUTOUT";
    }
    if (surface.texture) {
        return fine ? "mesh.frag+TEXTURED+FINE" : "mesh.frag+TEXTURED";
    }
    return fine ? "mesh.frag+FINE" : "mesh.frag";
}

} // namespace

void MeshBatches::begin(const DrawListContents& draws) {
    m_models.forgetDead();
    m_instances.clear();
    m_joints.assign(draws.joints.begin(), draws.joints.end());
    m_groupOfRun.clear();

    std::unordered_map<const Model*, std::uint32_t> groupOf;
    std::vector<const ModelRef*> models;
    const auto addRun = [&](const ModelRef& model) {
        const auto [entry, isNew] = groupOf.try_emplace(model.get(), static_cast<std::uint32_t>(models.size()));
        m_groupOfRun.push_back(entry->second);
        if (isNew) {
            models.push_back(&model);
        }
    };
    std::ranges::for_each(draws.models, addRun);
    for (const auto& scenery : draws.sceneries) {
        std::ranges::for_each(scenery->m_models, addRun);
    }

    uploadNew(models);
    m_groupCount = models.size();
    m_groups.resize(std::max(m_groups.size(), m_groupCount));
    for (std::size_t index = 0; index < m_groupCount; ++index) {
        Group& group = m_groups[index];
        group.model = &m_models.at(*models[index]);
        group.restJoint = static_cast<std::uint32_t>(m_joints.size());
        m_joints.insert(m_joints.end(), group.model->restJoints.begin(), group.model->restJoints.end());
    }
}

void MeshBatches::uploadNew(std::span<const ModelRef* const> models) {
    constexpr std::size_t kWorthThreads = 8;
    std::vector<const ModelRef*> missing;
    std::ranges::copy_if(models, std::back_inserter(missing),
                         [&](const ModelRef* model) { return !m_models.holds(*model); });
    if (missing.empty()) {
        return;
    }
    std::vector<GpuModel::Prepared> prepared(missing.size());
    Workers(missing.size() < kWorthThreads ? 1 : 0).parallelFor(missing.size(), 1, [&](Workers::Slice slice) {
        prepared[slice.begin] = GpuModel::prepare(**missing[slice.begin]);
    });
    for (std::size_t index = 0; index < missing.size(); ++index) {
        m_models.put(*missing[index], GpuModel::upload(m_gpu, std::move(prepared[index])));
    }
}

template <class Visit>
void MeshBatches::forEachCandidate(const DrawListContents& draws, const ViewGeometry& view, Vec3 towardSun,
                                   const Visit& visit) {
    std::ranges::for_each(draws.instances, visit);
    auto firstRun = static_cast<std::uint32_t>(draws.models.size());
    for (const auto& scenery : draws.sceneries) {
        for (const Scenery::Patch& patch : scenery->m_patches) {
            // A shadow starts at its caster, so this holds for a patch that is itself in view too.
            if (shadowIsSeen(view, patch.bounds.center(), glm::length(patch.bounds.size()) / 2 + kMaxSway, towardSun)) {
                for (const Scenery::Copy& copy : patch.copies) {
                    visit({copy.matrix, Vec4(1), firstRun + copy.model, DrawListContents::kRestPose, true});
                }
            }
        }
        firstRun += static_cast<std::uint32_t>(scenery->m_models.size());
    }
}

MeshBatches::ViewBatches MeshBatches::gather(const DrawListContents& draws, const ViewGeometry& view,
                                             const ShadowCascades& shadows, const QualityProfile& profile,
                                             int viewIndex) {
    ViewBatches out;
    const float pixelAtOneMetre = 2 * glm::length(view.up) / static_cast<float>(view.height);
    const Vec3 towardSun = glm::normalize(Vec3(glm::transpose(shadows.toLight)[2]));
    forEachCandidate(draws, view, towardSun, [&](const DrawListContents::Instance& source) {
        Group& group = m_groups[m_groupOfRun[source.model]];
        const GpuModel& model = *group.model;
        const float scale = largestScale(source.matrix);
        const Vec3 center = transformPoint(source.matrix, model.center);
        const float radius = model.radius * scale;
        const float distance = std::max(glm::distance(center, view.camera.position) - radius, 0.0f);
        MeshInstance instance{.rows = glm::mat3x4(glm::transpose(source.matrix)),
                              .tint = source.tint,
                              .firstJoint = source.firstJoint == DrawListContents::kRestPose ? group.restJoint
                                                                                             : source.firstJoint};

        const std::size_t side = isMirrored(source.matrix) ? 1 : 0;
        const float pixel = distance * pixelAtOneMetre;
        const bool isSeen = view.sees(center, radius);
        if (isSeen && source.seen && (source.hiddenFrom >> viewIndex & 1) == 0 && radius > pixel * kSmallestPixels) {
            ++out.instances;
            if (model.hasBlendedSurface || source.tint.a < 1) {
                addBlended(out, model, instance, source.matrix, view.camera.position);
            }
            if (source.tint.a >= 1) {
                const std::size_t level = model.levelFor(pixel * profile.detailPixels / scale);
                Group::Bucket& bucket = group.lit[level * 2 + side];
                bucket.instances.push_back(instance);
                bucket.distance = std::min(bucket.distance, distance);
            }
        }

        if (!source.castsShadow || source.tint.a < 0.5f) {
            return;
        }
        const Vec2 inLight(transformPoint(shadows.toLight, center));
        for (const ShadowCascades::Window& window : std::span(shadows.windows).first(shadows.count)) {
            const Vec2 offset = glm::abs(inLight - window.center);
            const float outermost = std::max(offset.x, offset.y);
            if (radius < window.texel * kSmallestTexels) {
                break;
            }
            if (outermost - radius < window.halfSize && (isSeen || shadowIsSeen(view, center, radius, towardSun))) {
                instance.cascade = static_cast<std::uint32_t>(&window - shadows.windows.data());
                instance.tint = Vec4(window.center, 1 / window.halfSize, 0);
                group.shadows[model.levelFor(window.texel / scale) * 2 + side].instances.push_back(instance);
            }
            if (outermost + radius < window.halfSize * kCascadeCore) {
                break;
            }
        }
    });

    for (Group& group : std::span(m_groups).first(m_groupCount)) {
        flush(out, group);
    }
    std::ranges::stable_sort(out.solid, {}, &Batch::distance);
    std::ranges::stable_sort(out.blended, std::greater(), &Batch::distance);
    return out;
}

/// What is see-through must be drawn in order, so each surface of each instance is a draw of its own.
void MeshBatches::addBlended(ViewBatches& out, const GpuModel& model, const MeshInstance& instance, const Mat4& matrix,
                             Vec3 eye) {
    for (const GpuModel::Surface& surface : model.surfaces) {
        if (surface.alphaMode == AlphaMode::Blend || instance.tint.a < 1) {
            out.blended.push_back({&model, &surface, surface.lit[0], store({&instance, 1}), 1, isMirrored(matrix),
                                   glm::distance(transformPoint(matrix, surface.center), eye)});
        }
    }
}

void MeshBatches::flush(ViewBatches& out, Group& group) {
    const auto emit = [&](std::vector<Batch>& batches, Group::Bucket& bucket, auto ranges, std::size_t level,
                          bool mirrored) {
        const std::uint32_t first = store(bucket.instances);
        const auto count = static_cast<std::uint32_t>(bucket.instances.size());
        for (const GpuModel::Surface& surface : group.model->surfaces) {
            if (count > 0 && surface.alphaMode != AlphaMode::Blend && (surface.*ranges)[level].count > 0) {
                batches.push_back(
                    {group.model, &surface, (surface.*ranges)[level], first, count, mirrored, bucket.distance});
            }
        }
        bucket.instances.clear();
        bucket.distance = kInfinity;
    };
    // A draw call costs about as much as a few hundred triangles, so a handful of instances joins a finer level that
    // is being drawn anyway.
    const auto merge = [&](Group::Bucket& coarse, Group::Bucket& fine, std::size_t fineLevel) {
        constexpr std::size_t kIndicesPerDraw = 6000;
        std::size_t indices = 0;
        for (const GpuModel::Surface& surface : group.model->surfaces) {
            indices += surface.lit[fineLevel].count * coarse.instances.size();
        }
        if (!fine.instances.empty() && indices < kIndicesPerDraw) {
            fine.instances.insert(fine.instances.end(), coarse.instances.begin(), coarse.instances.end());
            coarse.instances.clear();
        }
    };
    for (std::size_t level = GpuModel::kDetailLevels; level-- > 0;) {
        for (std::size_t finer = level; finer-- > 0;) {
            merge(group.shadows[level * 2], group.shadows[finer * 2], finer);
            merge(group.shadows[level * 2 + 1], group.shadows[finer * 2 + 1], finer);
            merge(group.lit[level * 2], group.lit[finer * 2], finer);
        }
        emit(out.shadows, group.shadows[level * 2], &GpuModel::Surface::shadow, level, false);
        emit(out.shadows, group.shadows[level * 2 + 1], &GpuModel::Surface::shadow, level, true);
        emit(out.solid, group.lit[level * 2], &GpuModel::Surface::lit, level, false);
        emit(out.solid, group.lit[level * 2 + 1], &GpuModel::Surface::lit, level, true);
    }
}

std::uint32_t MeshBatches::store(std::span<const MeshInstance> instances) {
    m_instances.insert(m_instances.end(), instances.begin(), instances.end());
    return static_cast<std::uint32_t>(m_instances.size() - instances.size());
}

void MeshBatches::upload(SDL_GPUCopyPass* pass) {
    m_instanceBuffer.upload(m_gpu, pass, std::as_bytes(std::span(m_instances)));
    m_jointBuffer.upload(m_gpu, pass, std::as_bytes(std::span(m_joints)));
}

void MeshBatches::bind(Pass& pass, const GpuModel& model) {
    if (model.skin) {
        pass.bindVertices({model.vertices.get(), m_instanceBuffer.get(), model.skin.get()});
        pass.bindJoints(m_jointBuffer.get());
    } else {
        pass.bindVertices({model.vertices.get(), m_instanceBuffer.get()});
    }
    pass.bindIndices(model.indices.get());
}

void MeshBatches::drawShadows(Pass& pass, std::span<const Batch> batches) {
    for (const Batch& batch : batches) {
        const bool isCutout = batch.surface->alphaMode == AlphaMode::Cutout;
        pass.use({.vertexShader = batch.model->skin ? "shadow.vert+SKINNED" : "shadow.vert",
                  .fragmentShader = isCutout ? "shadow.frag+CUTOUT" : "shadow.frag",
                  .layout = batch.model->skin ? VertexLayout::SkinnedMesh : VertexLayout::Mesh,
                  .depth = DepthUse::Shadow,
                  .cullsBack = batch.indices.solid && !batch.mirrored});
        if (isCutout) {
            pass.bindTextures({m_textures.material(batch.surface->texture)});
            pass.setCutoff(batch.surface->alphaCutoff);
        }
        bind(pass, *batch.model);
        pass.drawIndexed(batch.indices.first, batch.indices.count, batch.firstInstance, batch.instanceCount);
    }
}

void MeshBatches::drawLit(Pass& pass, std::span<const Batch> batches, bool blended, Shading shading,
                          Textures::Binding shadowMap) {
    for (const Batch& batch : batches) {
        const GpuModel::Surface& surface = *batch.surface;
        const bool isQuick = shading == Shading::Quick && !blended && !surface.texture && !surface.doubleSided;
        pass.use({.vertexShader = litVertexShader(*batch.model, isQuick),
                  .fragmentShader = isQuick ? "quick.frag" : litFragmentShader(surface, shading == Shading::Fine),
                  .layout = batch.model->skin ? VertexLayout::SkinnedMesh : VertexLayout::Mesh,
                  .depth = blended ? DepthUse::Test : DepthUse::TestAndWrite,
                  .blended = blended,
                  .cullsBack = !surface.doubleSided,
                  .mirrored = batch.mirrored});
        if (surface.texture) {
            pass.bindTextures({shadowMap, m_textures.material(surface.texture)});
            pass.setCutoff(surface.alphaCutoff);
        } else {
            pass.bindTextures({shadowMap});
        }
        bind(pass, *batch.model);
        pass.drawIndexed(batch.indices.first, batch.indices.count, batch.firstInstance, batch.instanceCount);
    }
}

void MeshBatches::drawWith(Pass& pass, std::span<const Batch> batches, const Shaders& shaders) {
    for (const Batch& batch : batches) {
        const GpuModel::Surface& surface = *batch.surface;
        if (surface.alphaMode == AlphaMode::Cutout) {
            continue;
        }
        pass.use({.vertexShader = batch.model->skin ? shaders.skinnedVertex : shaders.vertex,
                  .fragmentShader = shaders.fragment,
                  .layout = batch.model->skin ? VertexLayout::SkinnedMesh : VertexLayout::Mesh,
                  .cullsBack = !surface.doubleSided,
                  .mirrored = batch.mirrored != shaders.mirrors});
        pass.bindTextures({surface.texture ? m_textures.material(surface.texture) : m_textures.overlay(nullptr)});
        bind(pass, *batch.model);
        pass.drawIndexed(batch.indices.first, batch.indices.count, batch.firstInstance, batch.instanceCount);
    }
}

} // namespace kke
