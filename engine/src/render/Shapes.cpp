#include "render/Shapes.h"

namespace kke {

void Shapes::begin(const DrawListContents& draws) {
    m_vertices.clear();
    m_triangles = append(draws.triangles);
    m_lines = append(draws.lines);
}

Shapes::Run Shapes::append(std::span<const DrawListContents::ColoredPoint> points) {
    const Run run{m_vertices.size(), points.size()};
    for (const auto& [position, color] : points) {
        m_vertices.push_back({position, color});
    }
    return run;
}

void Shapes::upload(const Gpu& gpu, SDL_GPUCopyPass* pass) {
    m_buffer.upload(gpu, pass, std::as_bytes(std::span(m_vertices)));
}

void Shapes::draw(Pass& pass) {
    const auto drawRun = [&](Run run, bool lines) {
        if (run.count > 0) {
            pass.use({"shape.vert", "shape.frag", VertexLayout::Shape, DepthUse::Test, true, false, false, lines});
            pass.bindVertices({m_buffer.get()});
            pass.draw(run.first, run.count);
        }
    };
    drawRun(m_triangles, false);
    drawRun(m_lines, true);
}

} // namespace kke
