#include <kke/ui/Bar.h>

#include <algorithm>

namespace kke {

void drawBar(Canvas& canvas, const Rect& rect, float fraction, UiColor color, UiColor track) {
    const Vec2 size = rect.size();
    canvas.fill(rect, track, size.y / 2);
    if (fraction > 0.005f) {
        const float length = std::max(size.x * std::min(fraction, 1.0f), size.y);
        canvas.fill(Rect::at(rect.min, {length, size.y}), color, size.y / 2);
    }
}

} // namespace kke
