#include "render/Shapes.h"

#include <algorithm>

namespace kke {

void Shapes::begin(const DrawListContents& draws) {
    m_vertices.clear();
    m_triangles = append(draws.triangles);
    m_lines = append(draws.lines);
}

Shapes::Run Shapes::append(std::span<const DrawListContents::ColoredPoint> points) {
    const Run run{m_vertices.size(), points.size()};
    for (const auto& [position, color] : points) {
        m_vertices.push_back({position, Vec2(0), color});
    }
    return run;
}

Shapes::Run Shapes::gatherSprites(const DrawListContents& draws, const ViewGeometry& view) {
    std::vector<Sprite> seen;
    std::ranges::copy_if(draws.sprites, std::back_inserter(seen),
                         [&](const Sprite& sprite) { return view.sees(sprite.position, sprite.size); });
    std::ranges::stable_sort(seen, std::greater(),
                             [&](const Sprite& sprite) { return glm::dot(sprite.position, view.forward); });

    constexpr std::array<Vec2, 6> kCorners{{{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}};
    const Vec3 right = glm::normalize(view.right);
    const Vec3 up = glm::normalize(view.up);
    const Run run{m_vertices.size(), seen.size() * kCorners.size()};
    for (const Sprite& sprite : seen) {
        // Drawn on the near side of its ball, so that the ground does not slice it along a hard line.
        const Vec3 center = sprite.position - view.forward * (sprite.size / 2);
        for (const Vec2 corner : kCorners) {
            m_vertices.push_back(
                {center + (right * corner.x + up * corner.y) * (sprite.size / 2), corner, sprite.color});
        }
    }
    return run;
}

void Shapes::upload(const Gpu& gpu, SDL_GPUCopyPass* pass) {
    m_buffer.upload(gpu, pass, std::as_bytes(std::span(m_vertices)));
}

void Shapes::draw(Pass& pass, Run sprites) {
    const auto drawRun = [&](Run run, std::string_view vertexShader, bool lines) {
        if (run.count > 0) {
            pass.use({vertexShader, "shape.frag", VertexLayout::Shape, DepthUse::Test, true, false, false, lines});
            pass.bindVertices({m_buffer.get()});
            pass.draw(run.first, run.count);
        }
    };
    drawRun(m_triangles, "shape.vert", false);
    drawRun(m_lines, "shape.vert", true);
    drawRun(sprites, "shape.vert+LIT", false);
}

} // namespace kke
