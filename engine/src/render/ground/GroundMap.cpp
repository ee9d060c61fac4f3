#include "render/ground/GroundMap.h"

#include <kke/core/Geometry.h>
#include <kke/core/Noise.h>

#include <algorithm>
#include <array>

namespace kke {
namespace {

constexpr float kTexel = 0.22f; ///< m
constexpr float kMaxTexels = 2048;
constexpr float kEdgeWidth = 1.6f;    ///< m over which a stroke rises from 0 to 1.
constexpr float kContactReach = 0.9f; ///< m from a footprint to where the ground is fully lit.

Bounds areaRound(std::span<const Vec2> points, float reach) {
    Bounds box;
    for (const Vec2 point : points) {
        box.include(Bounds{atHeight(point - reach), atHeight(point + reach)});
    }
    return box;
}

/// A map of which only the squares that have been wiped take paint.
class Canvas {
public:
    Canvas(Image& image, Vec2 size)
        : m_image(image),
          m_size(size),
          m_texels(image.width, image.height),
          m_columns(image.width / kSquare + 1),
          m_wiped(static_cast<std::size_t>(m_columns) * (image.height / kSquare + 1)) {}

    void wipe(const Bounds& area) {
        forEachSquare(texelsIn(area), [&](std::size_t index, TexelRange square) {
            if (!m_wiped[index]) {
                m_wiped[index] = true;
                m_range = m_range.empty()
                              ? square
                              : TexelRange{glm::min(m_range.low, square.low), glm::max(m_range.high, square.high)};
                forEachTexel(square, [](Vec2 /*point*/, std::uint8_t* texel) { std::ranges::copy(kBare, texel); });
            }
        });
    }

    /// Calls `visit(position, channels)` for the texels in `area`, but never the rim.
    template <class Visit>
    void forEachIn(const Bounds& area, Visit visit) {
        const TexelRange range = texelsIn(area);
        forEachSquare(range, [&](std::size_t index, TexelRange square) {
            if (m_wiped[index]) {
                forEachTexel({glm::max(square.low, range.low), glm::min(square.high, range.high)}, visit);
            }
        });
    }

    [[nodiscard]] bool mayTakePaint(const Bounds& area) const {
        const TexelRange range = texelsIn(area);
        return glm::all(glm::lessThanEqual(glm::max(range.low, m_range.low), glm::min(range.high, m_range.high)));
    }

    [[nodiscard]] TexelRange wiped() const { return m_range; }

private:
    static constexpr int kSquare = 16; ///< Texels a side.
    static constexpr std::array<std::uint8_t, 4> kBare{0, 0, 0, 255};

    [[nodiscard]] TexelRange texelsIn(const Bounds& area) const {
        const auto texelAt = [&](Vec3 point) {
            return glm::ivec2(
                glm::clamp((onGround(point) / m_size + 0.5f) * Vec2(m_texels), Vec2(1), Vec2(m_texels - 2)));
        };
        return area.empty() ? TexelRange() : TexelRange{texelAt(area.min), texelAt(area.max)};
    }

    template <class Visit>
    void forEachSquare(TexelRange range, Visit visit) const {
        for (int y = range.low.y / kSquare; y * kSquare <= range.high.y; ++y) {
            for (int x = range.low.x / kSquare; x * kSquare <= range.high.x; ++x) {
                const glm::ivec2 low = glm::ivec2(x, y) * kSquare;
                visit(static_cast<std::size_t>(y) * m_columns + x, {low, glm::min(low + kSquare, m_texels) - 1});
            }
        }
    }

    template <class Visit>
    void forEachTexel(TexelRange range, Visit visit) {
        for (int y = range.low.y; y <= range.high.y; ++y) {
            for (int x = range.low.x; x <= range.high.x; ++x) {
                visit(((Vec2(x, y) + 0.5f) / Vec2(m_texels) - 0.5f) * m_size,
                      &m_image.pixels[(static_cast<std::size_t>(y) * m_texels.x + x) * 4]);
            }
        }
    }

    Image& m_image;
    Vec2 m_size;
    glm::ivec2 m_texels;
    int m_columns; ///< Of squares.
    std::vector<bool> m_wiped;
    TexelRange m_range;
};

std::uint8_t toByte(float share) {
    return static_cast<std::uint8_t>(std::clamp(share, 0.0f, 1.0f) * 255);
}

void paintStroke(Canvas& canvas, const GroundPaint& stroke) {
    const auto channel = static_cast<std::size_t>(stroke.kind);
    const std::vector<Vec2> line = strokeLine(stroke);
    const float wobble = std::min(stroke.width * 0.16f, 1.0f);
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        canvas.forEachIn(areaOfStroke({&line[i], 2}, stroke.width), [&](Vec2 point, std::uint8_t* texel) {
            const float inside = stroke.width / 2 - distanceToSegment(point, line[i], line[i + 1]) +
                                 valueNoise(point * 0.45f, 3) * wobble;
            const std::uint8_t cover = toByte(0.5f + inside / kEdgeWidth);
            // The shader lays mud over path over straw, so a stroke wipes out only what would hide it.
            const std::uint8_t hidden = toByte(0.5f - inside / kEdgeWidth + 0.25f);
            if (stroke.kind != GroundPaintKind::Mud) {
                texel[1] = std::min(texel[1], hidden);
            }
            if (stroke.kind == GroundPaintKind::Straw) {
                texel[0] = std::min(texel[0], hidden);
            }
            texel[channel] = std::max(texel[channel], cover);
        });
    }
}

void paintFootprint(Canvas& canvas, std::span<const Vec2> outline) {
    float area = 0;
    float perimeter = 1e-6f;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 next = outline[(i + 1) % outline.size()];
        area += cross(outline[i], next) / 2;
        perimeter += glm::distance(outline[i], next);
    }
    // A wall hides half the sky from the ground at its foot; a rail hides next to none.
    const float depth = std::clamp(std::abs(area) / perimeter * 5, 0.2f, 1.0f);
    canvas.forEachIn(areaOfFootprint(outline), [&](Vec2 point, std::uint8_t* texel) {
        float distance = kInfinity;
        bool inside = true;
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Vec2 from = outline[i];
            const Vec2 to = outline[(i + 1) % outline.size()];
            distance = std::min(distance, distanceToSegment(point, from, to));
            inside = inside && cross(to - from, point - from) * area > 0;
        }
        const float nearness = inside ? 1 : 0.8f * std::max(1 - distance / kContactReach, 0.0f);
        texel[3] = std::min(texel[3], toByte(1 - nearness * nearness * depth));
    });
}

void paintFootprints(Canvas& canvas, std::span<const std::vector<Vec2>> footprints) {
    for (const auto& outline : footprints) {
        if (!outline.empty()) {
            paintFootprint(canvas, outline);
        }
    }
}

} // namespace

Vec2 groundMapSize(const Ground& ground) {
    return ground.size + 12.0f;
}

float grassiness(const Ground& ground) {
    return glm::smoothstep(1.05f, 1.2f, ground.color.g / std::max({ground.color.r, ground.color.b, 1e-3f}));
}

Vec3 turfColor(const Ground& ground) {
    constexpr float kMinDepth = 0.25f; // The weakest channel, as a share of green.
    const Vec3 shares = ground.color / std::max(ground.color.g, 1e-6f);
    const float weakest = std::min(shares.r, shares.b);
    if (weakest <= kMinDepth || std::max(shares.r, shares.b) >= 1) {
        return ground.color;
    }
    const Vec3 deepened = glm::pow(shares, Vec3(std::log(kMinDepth) / std::log(weakest))) * ground.color.g * 0.8f;
    return glm::mix(ground.color, deepened, grassiness(ground));
}

Image paintGroundMap(const GroundLook& look) {
    const Vec2 size = groundMapSize(look.ground);
    const glm::ivec2 texels(glm::clamp(glm::ceil(size / kTexel), 16.0f, kMaxTexels));
    Image map{texels.x, texels.y, std::vector<std::uint8_t>(std::size_t{4} * texels.x * texels.y)};
    for (std::size_t i = 3; i < map.pixels.size(); i += 4) {
        map.pixels[i] = 255;
    }
    repaintGroundMap(map, look, std::array{Bounds{atHeight(-size), atHeight(size)}});
    return map;
}

TexelRange repaintGroundMap(Image& map, const GroundLook& look, std::span<const Bounds> areas) {
    Canvas canvas(map, groundMapSize(look.ground));
    for (const Bounds& area : areas) {
        canvas.wipe(area);
    }
    if (canvas.wiped().empty()) {
        return {};
    }
    for (const GroundPaint& stroke : look.ground.paint) {
        if (stroke.kind != GroundPaintKind::Flowers) {
            paintStroke(canvas, stroke);
        }
    }
    paintFootprints(canvas, look.footprints);
    for (std::vector<const FootprintTree*> open{&look.shared}; !open.empty();) {
        const FootprintTree& tree = *open.back();
        open.pop_back();
        paintFootprints(canvas, tree.footprints);
        for (const auto& branch : tree.branches) {
            if (canvas.mayTakePaint({branch->bounds.min - kContactReach, branch->bounds.max + kContactReach})) {
                open.push_back(branch.get());
            }
        }
    }
    return canvas.wiped();
}

Bounds areaOfStroke(std::span<const Vec2> line, float width) {
    return areaRound(line, width / 2 + kEdgeWidth);
}

Bounds areaOfFootprint(std::span<const Vec2> outline) {
    return areaRound(outline, kContactReach);
}

std::vector<Vec2> strokeLine(const GroundPaint& stroke) {
    if (stroke.points.size() == 1) {
        return {stroke.points[0], stroke.points[0]};
    }
    std::vector<Vec2> line = stroke.points;
    for (int round = 0; round < 2 && line.size() > 2; ++round) { // Chaikin's corner cutting.
        std::vector<Vec2> cut{line.front()};
        for (std::size_t i = 1; i + 1 < line.size(); ++i) {
            cut.push_back(glm::mix(line[i], line[i - 1], 0.25f));
            cut.push_back(glm::mix(line[i], line[i + 1], 0.25f));
        }
        cut.push_back(line.back());
        line = std::move(cut);
    }
    return line;
}

float distanceToLine(Vec2 point, std::span<const Vec2> line) {
    float distance = kInfinity;
    for (std::size_t i = 0; i + 1 < line.size(); ++i) {
        distance = std::min(distance, distanceToSegment(point, line[i], line[i + 1]));
    }
    return distance;
}

} // namespace kke
