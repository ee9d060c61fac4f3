#include "stage/marks/Brackets.h"

#include "stage/marks/BoxEdges.h"

#include <algorithm>
#include <array>
#include <utility>

namespace sandbox {
namespace {

constexpr std::size_t kMaxBoxes = 60;

void paintCorners(kke::Canvas& canvas, const Viewport& viewport, const kke::Bounds& box, const kke::Mat4& matrix,
                  kke::UiColor color) {
    constexpr float kLongestLeg = 20; // Points.
    const kke::Camera& camera = viewport.camera;
    const kke::Vec3 forward = camera.forward();
    const auto clearance = [&](kke::Vec3 end) { return glm::dot(end - camera.position, forward) - camera.nearPlane; };
    forEachEdge(box, matrix, [&](kke::Vec3 first, kke::Vec3 second) {
        if (clearance(first) < clearance(second)) {
            std::swap(first, second);
        }
        // An edge that passes the camera is cut at the near plane.
        const float ahead = clearance(first);
        const float behind = std::min(clearance(second), 0.0f);
        const auto from = viewport.project(first);
        const auto to = ahead > 0 ? viewport.project(glm::mix(first, second, ahead / (ahead - behind))) : std::nullopt;
        if (!from || !to || *from == *to) {
            return;
        }
        const kke::Vec2 leg = (*to - *from) * std::min(kLongestLeg / glm::distance(*from, *to), 0.2f);
        canvas.line(std::array{*from + leg, *to - leg}, color.faded(0.35f), 1);
        canvas.line(std::array{*from, *from + leg}, color, 2);
        if (behind == 0) {
            canvas.line(std::array{*to, *to - leg}, color, 2);
        }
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
    if (items.size() > kMaxBoxes) {
        paintCorners(canvas, viewport, all, kke::Mat4(1), color);
        return;
    }
    for (const ItemId id : items) {
        if (cells > kMaxBoxes) {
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
