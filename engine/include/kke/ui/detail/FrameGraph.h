#pragma once

#include <kke/ui/Canvas.h>
#include <kke/ui/Theme.h>

#include <span>
#include <string>
#include <vector>

namespace kke {

/// The card at the top right that shows the last 120 frame times.
class FrameGraph {
public:
    void add(float milliseconds);

    /// Both in milliseconds, and 0 before the first frame.
    [[nodiscard]] float mean() const;
    [[nodiscard]] float worst() const;

    /// Returns the card's place.
    Rect draw(Canvas& canvas, std::span<const FrameFigure> figures = {}) const;

private:
    std::vector<float> m_times; ///< Oldest first.
};

} // namespace kke
