#include "stage/marks/GroundMarks.h"

#include "stage/marks/MarkColors.h"

#include <algorithm>
#include <cmath>

namespace sandbox {
namespace {

constexpr float kHover = 0.04f; // m above the ground.

/// Draws on the ground, as one camera sees it.
class GroundPen {
public:
    GroundPen(kke::DrawList& draws, const kke::GroundHeights& heights, const kke::Camera& camera)
        : m_draws(draws), m_heights(heights), m_lift(towardsEye(camera)), m_eye(camera.position) {}

    [[nodiscard]] kke::Vec3 at(kke::Vec2 place) const {
        return kke::transformPoint(m_lift, m_heights.above(kke::atHeight(place, kHover)));
    }

    /// m that look a few points wide there.
    [[nodiscard]] float nibAt(kke::Vec2 place) const { return 0.02f + 0.0035f * glm::distance(at(place), m_eye); }

    void band(kke::Vec2 center, float inner, float outer, kke::Vec4 color) const {
        const int steps = std::clamp(static_cast<int>(std::min(outer, 100.0f) * 10), 32, 160);
        const auto wayOf = [&](int step) {
            return kke::onGround(kke::directionFromYaw(360.0f * static_cast<float>(step) / static_cast<float>(steps)));
        };
        kke::TriangleMesh mesh;
        for (int step = 0; step < steps; ++step) {
            const kke::Vec2 from = wayOf(step);
            const kke::Vec2 to = wayOf(step + 1);
            mesh.addQuad(at(center + from * inner), at(center + from * outer), at(center + to * outer),
                         at(center + to * inner));
        }
        m_draws.addMesh(mesh, color);
    }

    /// A line, with a glow inside it.
    void ring(kke::Vec2 center, float radius, kke::Vec4 color) const {
        const float nib = std::min(nibAt(center), radius / 4);
        band(center, radius - nib, radius, color);
        band(center, radius - 4 * nib, radius - nib, color * kke::Vec4(1, 1, 1, 0.2f));
    }

    void arrow(kke::Vec2 center, float yaw, float from, float to, kke::Vec4 color) const {
        const kke::Vec2 ahead = kke::onGround(kke::directionFromYaw(yaw));
        const kke::Vec2 side = kke::Vec2(ahead.y, -ahead.x) * ((to - from) * 0.6f);
        const kke::Vec3 notch = at(center + ahead * glm::mix(from, to, 0.3f));
        kke::TriangleMesh mesh;
        mesh.addTriangle(notch, at(center + ahead * to), at(center + ahead * from + side));
        mesh.addTriangle(notch, at(center + ahead * from - side), at(center + ahead * to));
        m_draws.addMesh(mesh, color);
    }

    /// In `steps` straight pieces, each of the colour that `colorAt` gives for its middle.
    template <class ColorAt>
    void line(kke::Vec2 from, kke::Vec2 to, int steps, const ColorAt& colorAt) const {
        const kke::Vec2 stride = (to - from) / static_cast<float>(steps);
        for (int step = 0; step < steps; ++step) {
            const kke::Vec2 start = from + stride * static_cast<float>(step);
            if (const kke::Vec4 color = colorAt(start + stride / 2.0f); color.a > 0.004f) {
                m_draws.addLine(at(start), at(start + stride), color);
            }
        }
    }

private:
    kke::DrawList& m_draws;
    const kke::GroundHeights& m_heights;
    kke::Mat4 m_lift;
    kke::Vec3 m_eye;
};

void drawGroundEdge(const GroundPen& pen, kke::Vec2 size) {
    const kke::Vec2 half = size / 2.0f;
    const std::array<kke::Vec2, 5> corners{-half, {half.x, -half.y}, half, {-half.x, half.y}, -half};
    const int steps = static_cast<int>(std::clamp(std::max(size.x, size.y), 1.0f, 400.0f));
    const kke::Vec4 color = linearOf(kke::theme::kAccent.faded(0.85f));
    for (std::size_t i = 0; i + 1 < corners.size(); ++i) {
        pen.line(corners.at(i), corners.at(i + 1), steps, [&](kke::Vec2 /*place*/) { return color; });
    }
}

} // namespace

kke::Mat4 towardsEye(const kke::Camera& camera) {
    constexpr float kShare = 0.006f;
    return kke::Transform{.position = camera.position * kShare, .scale = kke::Vec3(1 - kShare)}.matrix();
}

void drawGrid(kke::DrawList& draws, const kke::Ground& ground, const kke::Camera& camera, kke::Vec3 focus) {
    constexpr int kLines = 30; // To each side.
    constexpr int kMajor = 5;
    const GroundPen pen(draws, ground.surface(), camera);
    const float distance = glm::distance(focus, camera.position);
    const float step = distance < 45 ? 1.0f : distance < 220 ? 5.0f : 25.0f;
    const float reach = step * kLines;
    const kke::Vec2 middle = glm::round(kke::onGround(focus) / step) * step;
    for (int axis = 0; axis < 2; ++axis) {
        const kke::Vec2 across = glm::mat2(1)[axis];
        const kke::Vec2 along = glm::mat2(1)[1 - axis] * reach;
        for (int index = -kLines; index <= kLines; ++index) {
            const kke::Vec2 through = middle + across * (step * static_cast<float>(index));
            const bool isMajor = std::lround(through[axis] / step) % kMajor == 0;
            pen.line(through - along, through + along, 2 * kLines, [&](kke::Vec2 place) {
                const bool isOff = ground.exists() && glm::any(glm::greaterThan(glm::abs(place), ground.size / 2.0f));
                const float away = glm::distance(place, kke::onGround(focus)) / reach;
                const float fade = isOff ? 0 : 1 - glm::smoothstep(isMajor ? 0.5f : 0.2f, 1.0f, away);
                return kke::Vec4(1, 1, 0.9f, fade * (isMajor ? 0.3f : 0.11f));
            });
        }
    }
    if (ground.exists()) {
        drawGroundEdge(pen, ground.size);
    }
}

void drawMarkerBase(kke::DrawList& draws, const Item& marker, const kke::GroundHeights& heights,
                    const kke::Camera& camera, float strength) {
    const GroundPen pen(draws, heights, camera);
    const kke::Vec2 center = kke::onGround(positionOf(marker));
    const kke::Vec4 color = linearOf(markerColor(marker).faded(strength));
    if (const auto* herd = std::get_if<kke::SceneHerd>(&marker)) {
        pen.ring(center, herd->radius, color);
    } else if (const auto* place = std::get_if<kke::ScenePlace>(&marker)) {
        pen.ring(center, place->radius, color);
    } else if (const auto* spawn = std::get_if<kke::SceneSpawn>(&marker)) {
        pen.ring(center, 0.7f, color);
        pen.arrow(center, spawn->heading(), 0.8f, 1.5f, color);
    } else {
        pen.band(center, 0, pen.nibAt(center) * 1.5f, color);
        draws.addLine(pen.at(center), heights.above(positionOf(marker)), color);
    }
}

} // namespace sandbox
