#include "ui/Picture.h"

#include "support/Support.h"

namespace kke::test {
namespace {

Overlay frameOf(Canvas& canvas, Vec2 size, const std::function<void()>& draw) {
    canvas.begin(size, 0);
    draw();
    return canvas.end();
}

Vec4 unpacked(std::uint32_t color) {
    return {color & 255, color >> 8 & 255, color >> 16 & 255, color >> 24};
}

/// Bilinear, 0..1.
Vec4 sample(const Image& image, Vec2 uv) {
    const auto texel = [&](Vec2 at) {
        const int x = std::clamp(static_cast<int>(at.x), 0, image.width - 1);
        const int y = std::clamp(static_cast<int>(at.y), 0, image.height - 1);
        const std::uint8_t* bytes = &image.pixels[4 * static_cast<std::size_t>(y * image.width + x)];
        return Vec4(bytes[0], bytes[1], bytes[2], bytes[3]) / 255.0f;
    };
    const Vec2 at = uv * Vec2(image.width, image.height) - 0.5f;
    const Vec2 low = glm::floor(at);
    const Vec2 part = at - low;
    return glm::mix(glm::mix(texel(low), texel(low + Vec2(1, 0)), part.x),
                    glm::mix(texel(low + Vec2(0, 1)), texel(low + 1.0f), part.x), part.y);
}

/// Twice the signed area, on a grid of 1/256 pixel so that neighbouring triangles agree on their edge.
std::int64_t side(Vec2 from, Vec2 to, Vec2 point) {
    const auto fixed = [](float pixels) { return static_cast<std::int64_t>(pixels * 256); };
    return (fixed(to.x) - fixed(from.x)) * (fixed(point.y) - fixed(from.y)) -
           (fixed(to.y) - fixed(from.y)) * (fixed(point.x) - fixed(from.x));
}

} // namespace

Picture::Picture(Canvas& canvas, Vec2 size, const std::function<void()>& draw)
    : Picture(size, frameOf(canvas, size, draw)) {}

Picture::Picture(Vec2 size, const Overlay& overlay)
    : m_width(static_cast<int>(size.x)), m_height(static_cast<int>(size.y)) {
    for (int y = 0; y < m_height; ++y) {
        m_pixels.insert(m_pixels.end(), m_width, backdrop(y));
    }
    for (const OverlayBatch& batch : overlay.batches) {
        const auto vertex = [&](std::uint32_t i) {
            return overlay.vertices.at(overlay.indices.at(batch.firstIndex + i));
        };
        for (std::uint32_t i = 0; i < batch.indexCount; i += 3) {
            drawTriangle(batch, {vertex(i), vertex(i + 1), vertex(i + 2)});
        }
    }
}

Vec3 Picture::backdrop(int y) const {
    const float down = static_cast<float>(y) / static_cast<float>(m_height);
    return down < 0.35f ? glm::mix(Vec3(112, 168, 226), Vec3(214, 230, 238), down / 0.35f)
                        : glm::mix(Vec3(150, 184, 96), Vec3(70, 122, 48), down);
}

void Picture::drawTriangle(const OverlayBatch& batch, std::array<OverlayVertex, 3> corners) {
    if (side(corners[0].position, corners[1].position, corners[2].position) < 0) {
        std::swap(corners[1], corners[2]);
    }
    const auto& [a, b, c] = corners;
    const auto area = static_cast<float>(side(a.position, b.position, c.position));
    const Vec2 low = glm::max(glm::min(a.position, glm::min(b.position, c.position)), Vec2(batch.clip));
    const Vec2 high =
        glm::min(glm::max(a.position, glm::max(b.position, c.position)), Vec2(batch.clip.z, batch.clip.w));
    const bool flat = a.uv == b.uv && a.uv == c.uv;
    const Vec4 flatTexel = sample(*batch.texture, a.uv);
    for (int y = std::max(static_cast<int>(low.y), 0); y < m_height && static_cast<float>(y) < high.y; ++y) {
        for (int x = std::max(static_cast<int>(low.x), 0); x < m_width && static_cast<float>(x) < high.x; ++x) {
            Vec3 weights;
            bool inside = area > 0;
            for (int i = 0; i < 3 && inside; ++i) {
                const Vec2 from = corners[(i + 1) % 3].position;
                const Vec2 to = corners[(i + 2) % 3].position;
                const std::int64_t distance = side(from, to, Vec2(x, y) + 0.5f);
                inside = distance > 0 || (distance == 0 && std::pair(to.y, from.x) < std::pair(from.y, to.x));
                weights[i] = static_cast<float>(distance) / area;
            }
            if (inside) {
                Vec4 color =
                    unpacked(a.color) * weights.x + unpacked(b.color) * weights.y + unpacked(c.color) * weights.z;
                color *=
                    flat ? flatTexel : sample(*batch.texture, a.uv * weights.x + b.uv * weights.y + c.uv * weights.z);
                Vec3& pixel = m_pixels[y * m_width + x];
                pixel += (Vec3(color) - pixel) * (color.a / 255);
                ++m_blended;
            }
        }
    }
}

Vec3 Picture::at(Vec2 pixel) const {
    return m_pixels.at(static_cast<int>(pixel.y) * m_width + static_cast<int>(pixel.x));
}

Rect Picture::drawnBounds() const {
    Rect bounds{Vec2(kInfinity), Vec2(-kInfinity)};
    for (int y = 0; y < m_height; ++y) {
        const Vec3 behind = backdrop(y);
        for (int x = 0; x < m_width; ++x) {
            if (m_pixels[y * m_width + x] != behind) {
                bounds = {glm::min(bounds.min, Vec2(x, y)), glm::max(bounds.max, Vec2(x + 1, y + 1))};
            }
        }
    }
    return bounds;
}

float Picture::drawnShare() const {
    std::ptrdiff_t untouched = 0;
    for (int y = 0; y < m_height; ++y) {
        untouched +=
            std::ranges::count(std::span(m_pixels).subspan(std::size_t{1} * y * m_width, m_width), backdrop(y));
    }
    return 1 - static_cast<float>(untouched) / static_cast<float>(m_pixels.size());
}

void Picture::keep(std::string_view name) const {
    const auto folder = environmentValue("KKE_TEST_PICTURES");
    if (!folder) {
        return;
    }
    std::string bytes = formatText("P6 {} {} 255\n", m_width, m_height);
    for (const Vec3 pixel : m_pixels) {
        for (const float channel : {pixel.r, pixel.g, pixel.b}) {
            bytes += static_cast<char>(std::lround(std::clamp(channel, 0.0f, 255.0f)));
        }
    }
    ASSERT_OK(writeFile(Path(*folder) / formatText("{}.ppm", name), bytes));
}

} // namespace kke::test
