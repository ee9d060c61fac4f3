#pragma once

// Labels over creatures, for Game::drawInterface.
//
//     thoughts.push_back({.id = id.value, .pixel = *camera.project(head, size), .title = "Grazing"});
//     bubbles.draw(canvas, thoughts);

#include <kke/ui/Canvas.h>

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace kke {

struct ThoughtMeter {
    std::string label;
    float value = 0; ///< 0..1
    UiColor color = theme::kAccent;
};

/// A label over something in the world.
struct Thought {
    std::uint32_t id = 0; ///< The same from frame to frame, so that its bubble keeps its place.
    Vec2 pixel{0};        ///< What the bubble points at, in pixels from the picture's top left.
    float distance = 0;   ///< m from the camera. Nearer bubbles are larger and get the room first.
    std::string title;
    std::string detail; ///< An optional second line.
    UiColor accent = theme::kAccent;
    std::vector<ThoughtMeter> meters;
};

struct ThoughtSettings {
    float nearDistance = 10;   ///< m. Full size up to here.
    float detailDistance = 28; ///< m. Only the title from here on.
    float farDistance = 70;    ///< m. Faded out by here.
};

/// Draws thoughts so that none covers another. In a crowd a bubble steps aside, then shrinks to its title, and at last
/// to a dot of its accent colour. It remembers the last frame's places only to keep them steady.
class ThoughtBubbles {
public:
    explicit ThoughtBubbles(const ThoughtSettings& settings = {}) : m_settings(settings) {}

    /// Returns where the bubbles have their places, nearest first. Dots are left out.
    std::vector<Rect> draw(Canvas& canvas, std::span<const Thought> thoughts, std::span<const Rect> keepClear = {});

private:
    struct Memory {
        int place = 0;
        Vec2 offset{0};
    };

    ThoughtSettings m_settings;
    std::map<std::uint32_t, Memory> m_memory;
    double m_lastSeconds = 0;
};

} // namespace kke
