#pragma once

#include <kke/ui/ThoughtBubbles.h>

namespace kke {

/// The look of one thought.
struct Bubble {
    const Thought& thought;
    float scale = 1;
    bool full = false; ///< With the detail and the meters.

    [[nodiscard]] Vec2 size(Canvas& canvas) const;
    void draw(Canvas& canvas, const Rect& place, float opacity) const;
};

/// What leads from a thinker up to its bubble.
void drawBubbleTrail(Canvas& canvas, Vec2 anchor, const Rect& bubble, float scale, float opacity);

/// All that is left of a thought with no room.
void drawBubbleDot(Canvas& canvas, Vec2 anchor, UiColor accent, float opacity);

} // namespace kke
