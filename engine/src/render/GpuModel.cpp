#include "render/GpuModel.h"

#include "render/SolidShadow.h"

#include <kke/assets/detail/Simplify.h>

#include <glm/gtc/packing.hpp>
#include <glm/packing.hpp>

#include <algorithm>
#include <bit>

namespace kke {
namespace {

/// Each level's error, as a share of the model's radius.
constexpr std::array<float, GpuModel::kDetailLevels> kLevelErrors{0, 0.025f, 0.07f, 0.16f};
constexpr float kWorthwhileShare = 0.7f;

/// Clips lean and stretch a body beyond its rest pose.
constexpr float kPoseMargin = 1.4f;

MeshVertex pack(const Vertex& vertex, const Material& material) {
    const Vec4 surface(vertex.occlusion, material.shine / 2, material.glow / 8, vertex.sway);
    return {.position = vertex.position,
            .uv = vertex.uv,
            .normal = std::bit_cast<std::array<std::int16_t, 4>>(glm::packSnorm4x16(Vec4(vertex.normal, 0))),
            .color = std::bit_cast<std::array<std::uint16_t, 4>>(glm::packHalf4x16(vertex.color * material.color)),
            .surface = std::bit_cast<std::array<std::uint8_t, 4>>(glm::packUnorm4x8(surface))};
}

/// A copy of the model's geometry in which no two materials share a vertex, with the triangles sorted by surface.
struct Regrouped {
    Model geometry;
    std::vector<MeshVertex> vertices;
    std::vector<GpuModel::Surface> surfaces;
    std::vector<std::vector<std::uint32_t>> triangles;

    std::vector<std::uint32_t>& trianglesOf(const Material& material) {
        // Without a texture there is nothing to cut out.
        const bool isCutout = material.alphaMode == AlphaMode::Cutout;
        const AlphaMode mode = isCutout && !material.texture ? AlphaMode::Opaque : material.alphaMode;
        const float cutoff = mode == AlphaMode::Cutout ? material.alphaCutoff : 0;
        const auto found = std::ranges::find_if(surfaces, [&](const GpuModel::Surface& surface) {
            return surface.texture == material.texture && surface.alphaMode == mode && surface.alphaCutoff == cutoff &&
                   surface.doubleSided == material.doubleSided && mode != AlphaMode::Blend;
        });
        if (found != surfaces.end()) {
            return triangles[found - surfaces.begin()];
        }
        surfaces.push_back({material.texture, mode, cutoff, material.doubleSided});
        return triangles.emplace_back();
    }
};

Regrouped regroup(const Model& model) {
    struct Copy {
        std::uint32_t material = ~0u;
        std::uint32_t index = 0;
    };
    Regrouped result;
    std::vector<Copy> copies(model.vertices.size());
    for (const MeshPart& part : model.parts) {
        KKE_ASSERT(part.material < model.materials.size() && part.firstIndex + part.indexCount <= model.indices.size());
        const Material& material = model.materials[part.material];
        auto& triangles = result.trianglesOf(material);
        for (const std::uint32_t index : std::span(model.indices).subspan(part.firstIndex, part.indexCount)) {
            KKE_ASSERT(index < model.vertices.size());
            if (copies[index].material != part.material) {
                copies[index] = {part.material, static_cast<std::uint32_t>(result.vertices.size())};
                result.vertices.push_back(pack(model.vertices[index], material));
                result.geometry.vertices.emplace_back(model.vertices[index]).color *= material.color;
                if (!model.skin.empty()) {
                    result.geometry.skin.push_back(model.skin[index]);
                }
            }
            triangles.push_back(copies[index].index);
        }
    }
    return result;
}

std::vector<SkinVertex> packSkin(std::span<const SkinWeights> skin) {
    std::vector<SkinVertex> packed;
    packed.reserve(skin.size());
    for (const SkinWeights& vertex : skin) {
        packed.push_back(
            {vertex.joints, std::bit_cast<std::array<std::uint16_t, 4>>(glm::packUnorm4x16(vertex.weights))});
    }
    return packed;
}

Bounds boundsOf(const Model& model, std::span<const std::uint32_t> indices) {
    Bounds bounds;
    for (const std::uint32_t index : indices) {
        bounds.include(model.vertices[index].position);
    }
    return bounds;
}

} // namespace

GpuModel::Prepared GpuModel::prepare(const Model& model) {
    Regrouped source = regroup(model);
    GpuModel result;
    if (source.vertices.empty()) {
        return {};
    }
    const Bounds bounds = model.bounds.empty() ? measureBounds(model) : model.bounds;
    const float size = glm::length(bounds.size()) / 2;
    const float sway = std::ranges::max(model.vertices, {}, &Vertex::sway).sway;
    result.center = bounds.center();
    result.radius = size * (model.joints.empty() ? 1 : kPoseMargin) + 2 * sway;

    // The bind pose of a skinned file is often at another scale than its rest pose.
    const float bindSize = glm::length(boundsOf(model, model.indices).size()) / 2;
    std::vector<std::uint32_t> indices;
    const auto append = [&](std::span<const std::uint32_t> run) {
        indices.insert(indices.end(), run.begin(), run.end());
        return Range{static_cast<std::uint32_t>(indices.size() - run.size()), static_cast<std::uint32_t>(run.size())};
    };
    // A dented model is replaced at the next hit, and simplifying it would hold that frame up.
    const bool isDented = std::ranges::contains(model.parts, "dent", &MeshPart::name);
    float previousCount = kInfinity;
    for (std::size_t level = 0; level < kDetailLevels; ++level) {
        float count = 0;
        for (std::size_t i = 0; i < source.surfaces.size(); ++i) {
            Surface& surface = source.surfaces[i];
            if (isDented && level > 0) {
                surface.lit[level] = surface.lit[0];
                surface.shadow[level] = surface.shadow[0];
                continue;
            }
            const auto& full = source.triangles[i];
            const bool keepsAll = level == 0 || surface.alphaMode == AlphaMode::Cutout;
            const auto kept =
                keepsAll ? full : simplifyTriangles(source.geometry, full, kLevelErrors[level] * bindSize);
            surface.center = model.joints.empty() ? boundsOf(source.geometry, full).center() : result.center;
            surface.lit[level] = append(kept);
            surface.shadow[level] = surface.lit[level];
            if (surface.alphaMode == AlphaMode::Opaque) {
                std::vector<std::uint32_t> welded = weldTriangles(source.geometry, kept);
                const bool solid = makeSolid(source.geometry.vertices, welded);
                surface.shadow[level] = append(welded);
                surface.shadow[level].solid = solid;
            }
            count += static_cast<float>(kept.size());
        }
        const bool worthwhile = count > 0 && count < previousCount * kWorthwhileShare;
        result.levelErrors[level] = worthwhile ? kLevelErrors[level] * size : kInfinity;
        previousCount = worthwhile ? count : previousCount;
    }

    result.surfaces = std::move(source.surfaces);
    result.hasBlendedSurface = std::ranges::contains(result.surfaces, AlphaMode::Blend, &Surface::alphaMode);
    if (!model.skin.empty()) {
        for (const Mat4& joint : skinMatrices(model)) {
            result.restJoints.emplace_back(glm::transpose(joint));
        }
    }
    return {std::move(result), std::move(source.vertices), packSkin(source.geometry.skin), std::move(indices)};
}

GpuModel GpuModel::upload(const Gpu& gpu, Prepared prepared) {
    GpuModel result = std::move(prepared.model);
    if (!prepared.vertices.empty()) {
        result.vertices = gpu.uploadBuffer(SDL_GPU_BUFFERUSAGE_VERTEX, std::as_bytes(std::span(prepared.vertices)));
        result.indices = gpu.uploadBuffer(SDL_GPU_BUFFERUSAGE_INDEX, std::as_bytes(std::span(prepared.indices)));
    }
    if (!prepared.skin.empty()) {
        result.skin = gpu.uploadBuffer(SDL_GPU_BUFFERUSAGE_VERTEX, std::as_bytes(std::span(prepared.skin)));
    }
    return result;
}

} // namespace kke
