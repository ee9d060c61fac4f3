#include "stage/marks/Brackets.h"

#include "stage/marks/BoxEdges.h"

#include <algorithm>

namespace sandbox {
namespace {

constexpr std::size_t kMostBoxes = 60;

void paintCorners(kke::Canvas& canvas, const Viewport& viewport, const kke::Bounds& box, const kke::Mat4& matrix,
                  kke::UiColor color) {
    constexpr float kLongestLeg = 14; // Points.
    const auto isAhead = [&](kke::Vec3 place) {
        return glm::dot(place - viewport.camera.position, viewport.camera.forward()) > viewport.camera.nearPlane;
    };
    const auto leg = [&](kke::Vec3 corner, kke::Vec3 towards) {
        const kke::Vec3 end = glm::mix(corner, towards, 0.2f);
        const auto from = viewport.project(corner);
        const auto to = viewport.project(end);
        if (from && to && isAhead(corner) && isAhead(end) && *from != *to) {
            const float share = std::min(kLongestLeg / glm::distance(*from, *to), 1.0f);
            canvas.line(std::array{*from, glm::mix(*from, *to, share)}, color, 1.6f);
        }
    };
    forEachEdge(box, matrix, [&](kke::Vec3 from, kke::Vec3 to) {
        leg(from, to);
        leg(to, from);
    });
}

} // namespace

void paintBrackets(kke::Canvas& canvas, const StageContents& stage, const Viewport& viewport, const Selection& items,
                   kke::UiColor color) {
    std::size_t cells = 0;
    kke::Bounds all;
    for (const ItemId id : items) {
        stage.forEachPiece(id, [&](const Piece& piece) {
            cells += piece.cells.size();
            all.include(piece.bounds);
        });
    }
    if (items.size() > kMostBoxes) {
        paintCorners(canvas, viewport, all, kke::Mat4(1), color);
        return;
    }
    for (const ItemId id : items) {
        if (cells > kMostBoxes) {
            paintCorners(canvas, viewport, stage.boundsOf(id), kke::Mat4(1), color);
            continue;
        }
        stage.forEachPiece(id, [&](const Piece& piece) {
            for (const StagedCell& cell : piece.cells) {
                paintCorners(canvas, viewport, piece.model()->bounds, cell.matrix, color);
            }
        });
    }
}

} // namespace sandbox
