#pragma once

#include <kke/ui/Canvas.h>

#include <optional>

namespace kke {

/// The picture of one control: a key cap, a mouse, or a part of a pad.
struct ControlIcon {
    std::optional<ControlSource> source; ///< With none, a key cap with a question mark.
    PadFamily family = PadFamily::Xbox;
    float height = 20;

    [[nodiscard]] float width(Canvas& canvas) const;
    void draw(Canvas& canvas, Vec2 leftMiddle, float opacity) const;
};

} // namespace kke
