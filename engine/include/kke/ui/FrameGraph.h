#pragma once

#include <kke/ui/Canvas.h>

#include <span>
#include <string>
#include <vector>

namespace kke {

/// A line under the graph, such as {"Draw calls", "112"}.
struct Figure {
    std::string label;
    std::string value;
};

/// The card at the top right that shows the last 120 frame times.
class FrameGraph {
public:
    void add(float milliseconds);

    /// Both in milliseconds, and 0 before the first frame.
    [[nodiscard]] float mean() const;
    [[nodiscard]] float worst() const;

    /// Returns the card's place.
    Rect draw(Canvas& canvas, std::span<const Figure> figures = {}) const;

private:
    std::vector<float> m_times; ///< Oldest first.
};

} // namespace kke
