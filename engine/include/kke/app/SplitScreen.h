#pragma once

// Shares the picture out among one to four players. See docs/split-screen.md.
//
//     for (const SeatView& part : splitScreen(seated, app.split)) {   // in Game::draw
//         views.push_back(part.view(cameras[part.seat]));
//     }
//     for (const SeatView& part : splitScreen(seated, app.split)) {   // in Game::drawInterface
//         canvas.pushView(part.area(canvas.size()), part.zoom);
//         drawHud(canvas, part.seat);
//         canvas.popView();
//     }

#include <kke/render/Renderer.h>
#include <kke/ui/Seats.h>

#include <vector>

namespace kke {

/// How two views lie.
enum class SplitLayout { SideBySide, Stacked };

/// One player's part of the picture.
struct SeatView {
    int seat = 0;
    Vec2 origin{0}; ///< Its top left corner, as a fraction of the picture.
    Vec2 size{1};   ///< As a fraction of the picture.
    float zoom = 1; ///< The size at which an interface suits it, for Canvas::pushView().

    [[nodiscard]] View view(const Camera& camera) const { return {camera, origin, size}; }
    [[nodiscard]] Rect area(Vec2 canvasSize) const { return Rect::at(origin * canvasSize, size * canvasSize); }

    /// The camera with a taller field of view for a narrow part, or a lower one for a wide part, so that it shows as
    /// much as it would in the whole picture. Use the result both to draw and to project.
    [[nodiscard]] Camera fit(Camera camera) const;
};

/// One for each seat that is taken, in reading order. They always fill the picture: of three, the first has the upper
/// half.
[[nodiscard]] std::vector<SeatView> splitScreen(Seated seated, SplitLayout split = SplitLayout::SideBySide);

} // namespace kke
