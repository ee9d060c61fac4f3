#pragma once

#include "gui/Style.h"

namespace sandbox {

/// Where the panels lie in a picture.
struct Layout {
    /// `zoom` is the user's choice of size, which counts as far as all still fits.
    explicit Layout(Vec2 pixels = {1280, 720}, float zoom = 1, bool sidePanels = true);

    float scale; ///< Pixels a point. The rest is in points.
    Vec2 size;
    Rect toolbar;
    Rect statusBar;
    Rect palette;
    Rect objects;
    Rect inspector;
    Rect viewport;
};

} // namespace sandbox
