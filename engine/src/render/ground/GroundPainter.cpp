#include "render/ground/GroundPainter.h"

#include "render/ground/GroundMap.h"

namespace kke {
namespace {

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

void GroundPainter::begin(const DrawListContents& draws) {
    m_grounds.forgetDead();
    m_cover.clear();
    m_current = nullptr;
    if (!draws.ground || !draws.ground->ground.exists()) {
        return;
    }
    m_current = &m_grounds.get(draws.ground, [&](const GroundLook& look) {
        Image map = paintGroundMap(look);
        auto texture = m_gpu.uploadTexture({.width = map.width, .height = map.height},
                                           std::as_bytes(std::span(map.pixels)), false);
        return Painted{std::move(texture), GroundCover(look.ground, std::move(map))};
    });
    m_current->cover.age();
}

GroundPainter::Run GroundPainter::gatherCover(const ViewGeometry& view, const QualityProfile& profile) {
    const std::size_t first = m_cover.size();
    if (m_current != nullptr) {
        m_current->cover.gather(view, profile, m_cover);
    }
    return {first, m_cover.size() - first};
}

void GroundPainter::upload(SDL_GPUCopyPass* pass) {
    m_coverBuffer.upload(m_gpu, pass, std::as_bytes(std::span(m_cover)));
}

void GroundPainter::draw(Pass& pass, Run cover, Shading shading, Textures::Binding shadowMap) {
    if (m_current == nullptr) {
        return;
    }
    const bool fine = shading == Shading::Fine;
    if (cover.count > 0) {
        pass.use(shading == Shading::Quick
                     ? PipelineKey{"cover.vert+QUICK", "quick.frag", VertexLayout::Cover}
                     : PipelineKey{"cover.vert", fine ? "cover.frag+FINE" : "cover.frag", VertexLayout::Cover});
        pass.bindTextures({shadowMap});
        pass.bindVertices({m_coverBuffer.get()});
        pass.draw(cover.first, cover.count);
    }
    pass.use({.vertexShader = "ground.vert",
              .fragmentShader = fine ? "ground.frag+FINE" : "ground.frag",
              .layout = VertexLayout::Ground,
              .cullsBack = true});
    pass.bindTextures({shadowMap, m_textures.clamped(m_current->map.get()), m_textures.noise()});
    pass.bindVertices({m_disc.get()});
    pass.draw(0, kDiscVertices);
}

} // namespace kke
