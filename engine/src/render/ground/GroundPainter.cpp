#include "render/ground/GroundPainter.h"

#include "render/ground/GroundMap.h"

#include <algorithm>

namespace kke {
namespace {

constexpr std::size_t kMaxGrounds = 3;
constexpr std::size_t kSectors = 16;
constexpr std::array<float, 13> kRings{0, 6, 14, 28, 50, 80, 120, 180, 260, 380, 560, 900, 4000};
constexpr std::size_t kDiscVertices = kSectors * (kRings.size() - 1) * 6;

/// Rings round the camera, close enough together for fog to be worked out at their corners.
Owned<SDL_GPUBuffer> uploadDisc(const Gpu& gpu) {
    const auto corner = [](std::size_t ring, std::size_t sector) {
        return onGround(directionFromYaw(static_cast<float>(sector % kSectors) * 360 / kSectors)) * kRings[ring];
    };
    std::vector<Vec2> corners;
    for (std::size_t ring = 0; ring + 1 < kRings.size(); ++ring) {
        for (std::size_t sector = 0; sector < kSectors; ++sector) {
            corners.insert(corners.end(),
                           {corner(ring, sector), corner(ring + 1, sector), corner(ring + 1, sector + 1),
                            corner(ring, sector), corner(ring + 1, sector + 1), corner(ring, sector + 1)});
        }
    }
    return gpu.uploadBuffer(SDL_GPU_BUFFERUSAGE_VERTEX, std::as_bytes(std::span(corners)));
}

} // namespace

GroundPainter::GroundPainter(const Gpu& gpu, const Textures& textures)
    : m_gpu(gpu), m_textures(textures), m_disc(uploadDisc(gpu)) {}

GroundPainter::Painted::Painted(const Gpu& gpu, std::shared_ptr<const GroundLook> first)
    : look(std::move(first)),
      map(paintGroundMap(*look)),
      texture(
          gpu.uploadTexture({.width = map.width, .height = map.height}, std::as_bytes(std::span(map.pixels)), false)),
      cover(*look, map),
      relief(*look) {}

void GroundPainter::Painted::follow(const Gpu& gpu, std::shared_ptr<const GroundLook> next) {
    const GroundChanges changes(*look, *next);
    look = std::move(next);
    if (const TexelRange range = repaintGroundMap(map, *look, changes.paint); !range.empty()) {
        const glm::uvec2 corner(range.low);
        const glm::uvec2 size(range.high - range.low + 1);
        std::vector<std::uint8_t> rows;
        for (std::size_t y = corner.y; y < corner.y + size.y; ++y) {
            const auto row = std::span(map.pixels).subspan((y * map.width + corner.x) * 4, std::size_t{4} * size.x);
            rows.insert(rows.end(), row.begin(), row.end());
        }
        gpu.updateTexture({.texture = texture.get(), .x = corner.x, .y = corner.y, .w = size.x, .h = size.y, .d = 1},
                          std::as_bytes(std::span(rows)));
    }
    cover.follow(*look, changes);
    relief.follow(*look, changes.heights);
}

void GroundPainter::begin(const DrawListContents& draws) {
    m_cover.clear();
    m_relief.vertices.clear();
    m_relief.indices.clear();
    m_current = nullptr;
    if (!draws.ground || !draws.ground->ground.exists()) {
        return;
    }
    const auto known = std::ranges::find(m_grounds, draws.ground->ground.size,
                                         [](const Painted& painted) { return painted.look->ground.size; });
    if (known == m_grounds.end()) {
        m_grounds.remove_if([](const Painted& painted) { return painted.look.use_count() == 1; });
        m_grounds.emplace_front(m_gpu, draws.ground);
    } else {
        m_grounds.splice(m_grounds.begin(), m_grounds, known);
    }
    if (m_grounds.size() > kMaxGrounds) {
        m_grounds.pop_back();
    }
    m_current = &m_grounds.front();
    if (m_current->look != draws.ground) {
        m_current->follow(m_gpu, draws.ground);
    }
    m_current->cover.age(draws.seconds);
}

GroundPainter::Seen GroundPainter::gather(const ViewGeometry& view, const ShadowCascades& shadows,
                                          const QualityProfile& profile) {
    if (m_current == nullptr) {
        return {};
    }
    const std::size_t first = m_cover.size();
    m_current->cover.gather(view, profile, m_cover);
    const GroundRelief& relief = m_current->relief;
    return {first, m_cover.size() - first,
            relief.empty() ? ReliefMesh::View() : relief.gather(view, shadows, profile, m_relief)};
}

void GroundPainter::upload(SDL_GPUCopyPass* pass) {
    m_coverBuffer.upload(m_gpu, pass, std::as_bytes(std::span(m_cover)));
    m_reliefVertices.upload(m_gpu, pass, std::as_bytes(std::span(m_relief.vertices)));
    m_reliefIndices.upload(m_gpu, pass, std::as_bytes(std::span(m_relief.indices)));
}

void GroundPainter::drawRelief(Pass& pass, ReliefMesh::Run run) {
    pass.bindVertices({m_reliefVertices.get()});
    pass.bindIndices(m_reliefIndices.get());
    pass.drawIndexed(run.first, run.count);
}

void GroundPainter::drawShadows(Pass& pass, const Seen& seen) {
    for (int cascade = 0; cascade < ShadowCascades::kMost; ++cascade) {
        if (const ReliefMesh::Run run = seen.relief.shadows[cascade]; run.count > 0) {
            pass.use({"relief_shadow.vert", "shadow.frag", VertexLayout::Relief, DepthUse::Shadow});
            pass.setUniforms(glm::ivec4(cascade), 1);
            drawRelief(pass, run);
        }
    }
}

void GroundPainter::draw(Pass& pass, const Seen& seen, Shading shading, Textures::Binding shadowMap) {
    if (m_current == nullptr) {
        return;
    }
    const bool fine = shading == Shading::Fine;
    if (seen.coverCount > 0) {
        pass.use(shading == Shading::Quick
                     ? PipelineKey{"cover.vert+QUICK", "quick.frag", VertexLayout::Cover}
                     : PipelineKey{"cover.vert", fine ? "cover.frag+FINE" : "cover.frag", VertexLayout::Cover});
        pass.bindTextures({shadowMap});
        pass.bindVertices({m_coverBuffer.get()});
        pass.draw(seen.firstCover, seen.coverCount);
    }
    const bool level = m_current->relief.empty();
    PipelineKey key =
        level
            ? PipelineKey{"ground.vert", fine ? "ground.frag+FINE" : "ground.frag", VertexLayout::Ground}
            : PipelineKey{"relief.vert", fine ? "ground.frag+RELIEF+FINE" : "ground.frag+RELIEF", VertexLayout::Relief};
    key.cullsBack = true;
    pass.use(key);
    pass.bindTextures({shadowMap, m_textures.clamped(m_current->texture.get()), m_textures.noise()});
    if (level) {
        pass.bindVertices({m_disc.get()});
        pass.draw(0, kDiscVertices);
    } else if (seen.relief.lit.count > 0) {
        drawRelief(pass, seen.relief.lit);
    }
}

} // namespace kke
