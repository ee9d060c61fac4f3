#include "panels/Layout.h"

#include <algorithm>

namespace sandbox {
namespace {

constexpr Vec2 kMinPoints{1120, 600};

/// A larger picture first gives more room, and only then larger letters.
float scaleFor(Vec2 pixels, float zoom) {
    const Vec2 fitting = pixels / kMinPoints;
    return std::max(std::min({std::max(pixels.y / 864, 1.0f) * zoom, fitting.x, fitting.y}), 0.01f);
}

} // namespace

Layout::Layout(Vec2 pixels, float zoom, bool sidePanels)
    : scale(scaleFor(pixels, zoom)), size(glm::max(pixels / scale, kMinPoints)), viewport{{0, 0}, size} {
    toolbar = cutTop(viewport, 44, 0);
    statusBar = cutBottom(viewport, 30, 0);
    if (sidePanels) {
        palette = cutLeft(viewport, 250, 0);
        inspector = cutRight(viewport, 274, 0);
        objects = cutTop(inspector, std::round(inspector.size().y * 0.31f), 0);
    }
}

} // namespace sandbox
