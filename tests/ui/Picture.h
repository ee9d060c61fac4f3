#pragma once

#include <kke/ui/Canvas.h>

#include <functional>
#include <string_view>

namespace kke::test {

/// An Overlay drawn on the processor, over a sky and a field.
class Picture {
public:
    Picture(Vec2 size, const Overlay& overlay);

    /// Draws one frame of `canvas`.
    Picture(Canvas& canvas, Vec2 size, const std::function<void()>& draw);

    /// sRGB, 0..255.
    [[nodiscard]] Vec3 at(Vec2 pixel) const;

    /// The box round all pixels that differ from the backdrop, and their share of the picture.
    [[nodiscard]] Rect drawnBounds() const;
    [[nodiscard]] float drawnShare() const;

    /// Pixels blended, as a multiple of the picture's area.
    [[nodiscard]] float overdraw() const { return static_cast<float>(m_blended) / static_cast<float>(m_pixels.size()); }

    /// Saves NAME.ppm in the folder that `KKE_TEST_PICTURES` names, if it names one.
    void keep(std::string_view name) const;

    [[nodiscard]] bool operator==(const Picture& other) const { return m_pixels == other.m_pixels; }

private:
    [[nodiscard]] Vec3 backdrop(int y) const;
    void drawTriangle(const OverlayBatch& batch, std::array<OverlayVertex, 3> corners);

    int m_width;
    int m_height;
    std::vector<Vec3> m_pixels;
    std::size_t m_blended = 0;
};

} // namespace kke::test
