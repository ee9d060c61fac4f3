#include "world/solids/Opacity.h"

#include <array>
#include <bit>
#include <cmath>
#include <set>

namespace kke::solids {
namespace {

constexpr float kMinOpaqueCover = 0.75f; // A picket fence covers about 0.6, a dry-stone wall 0.95.
constexpr float kNarrowestFence = 1;     // m. Anything narrower is a post or a trunk, whatever its outline.

/// A side view, one bit for each sample.
constexpr int kSamplesAcross = 64;
using Silhouette = std::array<std::uint64_t, 24>;

float alphaAt(const Material& material, Vec2 uv) {
    const Image* image = material.texture.get();
    if (image == nullptr || image->pixels.empty() || !std::isfinite(uv.x + uv.y)) {
        return material.color.a;
    }
    const glm::ivec2 size(image->width, image->height);
    const glm::ivec2 texel = glm::min(glm::ivec2(glm::fract(uv) * Vec2(size)), size - 1);
    const std::size_t index = static_cast<std::size_t>(texel.y) * size.x + texel.x;
    return material.color.a * static_cast<float>(image->pixels[index * 4 + 3]) / 255;
}

float meanAlpha(const Material& material, Vec2 a, Vec2 b, Vec2 c) {
    constexpr int kSamples = 32;
    float sum = 0;
    for (int i = 1; i <= kSamples; ++i) {
        // A low-discrepancy sequence, which a regular mesh of wire cannot line up with.
        Vec2 at = glm::fract(static_cast<float>(i) * Vec2(0.7548777f, 0.5698403f));
        at = at.x + at.y > 1 ? 1.0f - at : at;
        const float alpha = alphaAt(material, a + at.x * (b - a) + at.y * (c - a));
        sum += material.alphaMode == AlphaMode::Cutout ? static_cast<float>(alpha >= material.alphaCutoff) : alpha;
    }
    return sum / kSamples;
}

/// The corners are in samples.
void draw(Silhouette& silhouette, const std::array<Vec2, 3>& corners) {
    for (std::size_t row = 0; row < silhouette.size(); ++row) {
        const float y = static_cast<float>(row) + 0.5f;
        float left = kInfinity;
        float right = -kInfinity;
        for (std::size_t i = 0; i < 3; ++i) {
            const Vec2 a = corners[i];
            const Vec2 b = corners[(i + 1) % 3];
            if ((a.y <= y) != (b.y <= y)) {
                const float x = glm::mix(a.x, b.x, (y - a.y) / (b.y - a.y));
                left = std::min(left, x);
                right = std::max(right, x);
            }
        }
        for (int x = 0; left <= right && x < kSamplesAcross; ++x) {
            const float middle = static_cast<float>(x) + 0.5f;
            silhouette[row] |= static_cast<std::uint64_t>(middle >= left && middle <= right) << x;
        }
    }
}

/// Marks the samples along the edges, so that a wire too thin to cover a sample still shows how far the thing reaches.
void trace(Silhouette& extent, const std::array<Vec2, 3>& corners) {
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec2 edge = corners[(i + 1) % 3] - corners[i];
        const int steps = 1 + static_cast<int>(std::min(glm::length(edge), 1000.0f));
        for (int step = 0; step < steps; ++step) {
            const Vec2 at = corners[i] + edge * (static_cast<float>(step) / static_cast<float>(steps));
            if (at.x >= 0 && at.x < kSamplesAcross && at.y >= 0 && at.y < static_cast<float>(extent.size())) {
                extent[static_cast<std::size_t>(at.y)] |= 1ULL << static_cast<int>(at.x);
            }
        }
    }
}

/// How much is covered of all that lies within the extent, along rows and, if `toFloor`, down to the floor.
float coverage(const Silhouette& silhouette, const Silhouette& extent, bool toFloor) {
    int covered = 0;
    int enclosed = 0;
    std::uint64_t above = 0;
    for (std::size_t i = silhouette.size(); i-- > 0;) {
        const std::uint64_t row = silhouette[i] | extent[i];
        above |= toFloor ? row : 0;
        const std::uint64_t span = row == 0 ? 0 : (~0ULL >> std::countl_zero(row)) & (~0ULL << std::countr_zero(row));
        covered += std::popcount(silhouette[i]);
        enclosed += std::popcount(span | above);
    }
    return enclosed == 0 ? 0 : static_cast<float>(covered) / static_cast<float>(enclosed);
}

} // namespace

void appendClearTriangles(const Model& model, const MeshPart& part, std::vector<bool>& clear) {
    const Material& material = model.materials[part.material];
    const auto uv = [&](std::uint32_t index) { return model.vertices[model.indices[index]].uv; };
    for (std::uint32_t i = part.firstIndex; i < part.firstIndex + part.indexCount; i += 3) {
        clear.push_back(material.alphaMode != AlphaMode::Opaque &&
                        meanAlpha(material, uv(i), uv(i + 1), uv(i + 2)) < kMinOpaqueCover);
    }
}

bool isSeeThrough(const Patch& patch, const Columns& columns, const TriangleMesh& mesh, const std::vector<bool>& clear,
                  float height) {
    Vec2 start(0);
    Vec2 along(0);
    for (const Vec2 a : patch.outline) {
        for (const Vec2 b : patch.outline) {
            if (glm::distance(a, b) > glm::length(along)) {
                start = a;
                along = b - a;
            }
        }
    }
    if (glm::length(along) < kNarrowestFence) {
        return false;
    }

    std::set<std::size_t> triangles;
    for (const int cell : patch.cells) {
        for (const Span& span : columns[cell].spans) {
            if (span.bottom < height) {
                triangles.insert(span.triangle);
            }
        }
    }
    Silhouette silhouette{};
    Silhouette extent{};
    const auto project = [&](std::size_t index) {
        const Vec3 point = mesh.positions[mesh.indices[index]];
        return Vec2(glm::dot(onGround(point) - start, along) / glm::dot(along, along) * kSamplesAcross,
                    point.y / height * static_cast<float>(silhouette.size()));
    };
    for (const std::size_t triangle : triangles) {
        const std::array corners{project(triangle * 3), project(triangle * 3 + 1), project(triangle * 3 + 2)};
        trace(extent, corners);
        if (!clear[triangle]) {
            draw(silhouette, corners);
        }
    }
    // The space under a rail is a gap; the space under a hull or a boulder is only its shape.
    return coverage(silhouette, extent, patch.isThin()) < kMinOpaqueCover;
}

} // namespace kke::solids
