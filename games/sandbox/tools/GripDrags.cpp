#include "tools/Grips.h"
#include "tools/Marks.h"
#include "tools/Rows.h"

#include <algorithm>
#include <cmath>

namespace sandbox::tools {
namespace {

constexpr float kScaleSnap = 0.1f;
constexpr float kPointsToDouble = 110;

/// m along the grip's line to where the ray passes nearest; nothing once that lies beyond the horizon.
std::optional<float> distanceAlong(const Grip& grip, const kke::Ray& ray) {
    const Vec3 toEye = ray.origin - grip.origin;
    const Vec3 facing = toEye - grip.direction * glm::dot(toEye, grip.direction);
    const float closing = -glm::dot(ray.direction, facing);
    if (closing * ray.length <= glm::dot(facing, facing)) {
        return std::nullopt;
    }
    return glm::dot(toEye + ray.direction * (glm::dot(facing, facing) / closing), grip.direction);
}

class GripDrag : public Drag {
public:
    GripDrag(const Workspace& workspace, Grip grip, std::string_view verb)
        : m_originals(workspace), m_grip(std::move(grip)), m_label(m_originals.label(verb)) {}

    void follow(Workspace& workspace, const Pointing& pointing) final {
        measure(workspace, pointing);
        m_accepted = m_originals.rewrite(workspace, [this](const Item& item) { return changed(item); });
    }

    void finish(Workspace& workspace, const Pointing& /*pointing*/) final {
        finishStep(workspace, m_accepted, m_label);
    }

    void paint(kke::Canvas& canvas, const Workspace& workspace, const Pointing& pointing) const final {
        paintGuide(canvas, workspace, pointing.viewport);
        for (const Grip& now : gripsOf(workspace, pointing.viewport)) {
            if (now.id == m_grip.id) {
                paintGrip(canvas, now, true);
            }
        }
        paintTag(canvas, pointing, amount());
    }

    [[nodiscard]] std::string hint() const final { return "{edit.flip} flips snapping · {edit.cancel} puts it back"; }

protected:
    [[nodiscard]] const Originals& originals() const { return m_originals; }

    /// As it was at the press.
    [[nodiscard]] const Grip& grip() const { return m_grip; }

    void paintAxis(kke::Canvas& canvas, const Viewport& viewport, Vec3 direction, int axis) const {
        std::vector<Vec3> line;
        for (int i = -30; i <= 30; ++i) {
            line.push_back(m_grip.origin + direction * m_grip.reach * static_cast<float>(i));
        }
        paintPath(canvas, viewport, line, kAxisColors.at(axis), 1.5f);
    }

private:
    virtual void measure(const Workspace& workspace, const Pointing& pointing) = 0;
    [[nodiscard]] virtual Item changed(const Item& item) const = 0;
    [[nodiscard]] virtual std::string amount() const = 0;
    virtual void paintGuide(kke::Canvas& canvas, const Workspace& workspace, const Viewport& viewport) const = 0;

    Originals m_originals;
    Grip m_grip;
    std::string m_label;
    bool m_accepted = true;
};

class MoveDrag : public GripDrag {
public:
    MoveDrag(const Workspace& workspace, const Grip& grip) : GripDrag(workspace, grip, "Move") {}

private:
    [[nodiscard]] bool isPad() const { return grip().id.kind == GripKind::Pad; }

    void measure(const Workspace& /*workspace*/, const Pointing& pointing) override {
        const auto along = [this](float distance) { return grip().direction * distance; };
        const std::optional<Vec3> now = isPad() ? meetLevel(pointing.ray(), grip().origin.y)
                                                : distanceAlong(grip(), pointing.ray()).transform(along);
        if (now) {
            const Vec3 start = m_start.value_or(*now);
            m_start = start;
            for (int axis = 0; axis < 3; ++axis) {
                m_offset[axis] = snapped((*now - start)[axis], pointing.snapStep);
            }
        }
    }

    [[nodiscard]] Item changed(const Item& item) const override { return moved(item, m_offset); }

    [[nodiscard]] std::string amount() const override {
        const auto along = [this](int axis) {
            return kke::formatText("{}  {}", kAxisNames.at(axis), metresText(m_offset[axis]));
        };
        return isPad() ? along(0) + "    " + along(2) : along(grip().id.axis);
    }

    void paintGuide(kke::Canvas& canvas, const Workspace& /*workspace*/, const Viewport& viewport) const override {
        for (int axis = 0; axis < 3; ++axis) {
            if (isPad() ? axis != 1 : axis == grip().id.axis) {
                paintAxis(canvas, viewport, kke::Mat3(1)[axis], axis);
            }
        }
        if (const auto start = viewport.project(grip().origin)) {
            paintDot(canvas, *start, 3.5f, kke::theme::kPaper);
        }
    }

    std::optional<Vec3> m_start;
    Vec3 m_offset{0};
};

class TurnDrag : public GripDrag {
public:
    TurnDrag(const Workspace& workspace, const Grip& grip) : GripDrag(workspace, grip, "Turn") {}

private:
    void measure(const Workspace& /*workspace*/, const Pointing& pointing) override {
        if (const auto point = meetLevel(pointing.ray(), grip().origin.y)) {
            const float bearing = kke::yawFromDirection(*point - grip().origin);
            const float start = m_start.value_or(bearing);
            m_start = start;
            m_swept = std::fmod(m_swept + kke::wrapDegrees(bearing - start - m_swept), 360.0f);
            m_angle = snapped(m_swept, pointing.snapAngle);
        }
    }

    [[nodiscard]] Item changed(const Item& item) const override {
        return turned(item, kke::onGround(grip().origin), m_angle);
    }

    [[nodiscard]] std::string amount() const override { return kke::formatText("{:g}°", snapped(m_angle, 0.1f)); }

    void paintGuide(kke::Canvas& canvas, const Workspace& /*workspace*/, const Viewport& viewport) const override {
        const float start = m_start.value_or(0);
        std::vector<Vec3> wedge =
            arcPoints(grip().origin, grip().reach, start, start + std::clamp(m_angle, -359.0f, 359.0f), 48);
        const std::array edges{wedge.front(), grip().origin, wedge.back()};
        wedge.push_back(grip().origin);
        const std::vector<Vec2> outline = projected(viewport, wedge);
        if (std::abs(m_angle) > 0.5f && outline.size() == wedge.size()) {
            canvas.polygon(outline, kke::theme::kAccent.faded(0.45f));
        }
        paintPath(canvas, viewport, std::span(edges).first(2), kke::theme::kPaper.faded(0.7f), 1.25f);
        paintPath(canvas, viewport, std::span(edges).last(2), kke::theme::kPaper, 2);
    }

    std::optional<float> m_start;
    float m_swept = 0;
    float m_angle = 0;
};

class ScaleDrag : public GripDrag {
public:
    ScaleDrag(const Workspace& workspace, const Grip& grip)
        : GripDrag(workspace, grip, "Scale"), m_middle(originals().middle()) {}

private:
    [[nodiscard]] bool isUniform() const { return grip().id.kind == GripKind::Grow; }

    void measure(const Workspace& /*workspace*/, const Pointing& pointing) override {
        const Vec2 pulled = pointing.point - pointing.pressedAt;
        const Vec2 arm = grip().shape.back() - grip().shape.front();
        const float factor = isUniform() ? std::exp2((pulled.x - pulled.y) / kPointsToDouble)
                                         : 1 + glm::dot(pulled, arm) / glm::dot(arm, arm);
        m_factor = std::clamp(snapped(factor, pointing.snaps() ? kScaleSnap : 0.01f), kScaleSnap, 100.0f);
        m_factor = tidy(m_factor);
    }

    [[nodiscard]] Item changed(const Item& item) const override {
        Vec3 factor(isUniform() ? m_factor : 1);
        factor[grip().id.axis] = m_factor;
        return scaled(item, m_middle, factor);
    }

    [[nodiscard]] std::string amount() const override {
        Item only = originals().only() != nullptr ? changed(*originals().only()) : Item();
        if (const float* radius = radiusOf(only)) {
            return "Radius " + metresText(*radius);
        }
        return isUniform() ? kke::formatText("×{:g}", m_factor)
                           : kke::formatText("{}  ×{:g}", kAxisNames.at(grip().id.axis), m_factor);
    }

    void paintGuide(kke::Canvas& canvas, const Workspace& /*workspace*/, const Viewport& viewport) const override {
        if (!isUniform()) {
            paintAxis(canvas, viewport, grip().direction, grip().id.axis);
        } else if (const auto center = viewport.project(grip().origin)) {
            canvas.ring(*center, 36, kke::theme::kPaper.faded(0.6f), 1.25f);
            canvas.ring(*center, 36 * m_factor, kRim, 4);
            canvas.ring(*center, 36 * m_factor, kke::theme::kAccent, 2);
        }
    }

    Vec3 m_middle;
    float m_factor = 1;
};

class LengthDrag : public GripDrag {
public:
    LengthDrag(const Workspace& workspace, const Grip& grip)
        : GripDrag(workspace, grip, "Resize"),
          m_object(std::get<kke::SceneObject>(*originals().only())),
          m_footprint(footprintOf(m_object, workspace.stage)),
          m_run(runOf(m_object, m_footprint, axis())),
          m_length(m_run.length()) {}

private:
    [[nodiscard]] int axis() const { return grip().id.axis / 2; }

    void measure(const Workspace& workspace, const Pointing& pointing) override {
        const auto now = distanceAlong(grip(), pointing.ray());
        m_start = m_start ? m_start : now;
        if (!now || !m_start || !pointing.dragged) {
            return;
        }
        const float pulled = *now - *m_start;
        const Vec2 end = kke::onGround(grip().origin);
        const Vec2 outwards = kke::onGround(grip().direction);
        m_post = m_run.joined && pointing.snaps() ? postNear(workspace, pointing.viewport, pointing.point,
                                                             end + outwards * pulled, workspace.selection)
                                                  : std::nullopt;
        const Vec2 toPost = kke::onGround(m_post.value_or(Vec3(0))) - end;
        if (m_post && glm::distance(toPost, outwards * glm::dot(toPost, outwards)) < 0.25f) {
            m_length = m_run.length() + glm::dot(toPost, outwards);
        } else {
            m_post.reset();
            m_length = snapped(m_run.length() + pulled, pointing.snapStep);
        }
    }

    [[nodiscard]] kke::SceneObject resized() const {
        return tidy(m_length - m_run.length()) == 0
                   ? m_object
                   : lengthened(m_object, m_footprint, axis(), m_length, grip().id.kind == GripKind::Start);
    }

    [[nodiscard]] Item changed(const Item& /*item*/) const override { return resized(); }

    [[nodiscard]] std::string amount() const override {
        const kke::SceneGrid grid = resized().grid;
        return m_run.joined ? metresText(std::max(m_length, shortestRun(m_footprint))) + " · " + countText(grid, true)
                            : countText(grid, false);
    }

    void paintGuide(kke::Canvas& canvas, const Workspace& workspace, const Viewport& viewport) const override {
        paintAxis(canvas, viewport, grip().direction, grip().id.axis);
        if (m_post) {
            paintSpot(canvas, workspace, viewport, {*m_post, true});
        }
    }

    kke::SceneObject m_object;
    Footprint m_footprint;
    Run m_run;
    float m_length;
    std::optional<float> m_start;
    std::optional<Vec3> m_post;
};

} // namespace

std::unique_ptr<Drag> startGripDrag(const Workspace& workspace, const Grip& grip) {
    switch (grip.id.kind) {
    case GripKind::Arrow:
    case GripKind::Pad:
        return std::make_unique<MoveDrag>(workspace, grip);
    case GripKind::Ring:
        return std::make_unique<TurnDrag>(workspace, grip);
    case GripKind::Stretch:
    case GripKind::Grow:
        return std::make_unique<ScaleDrag>(workspace, grip);
    case GripKind::Start:
    case GripKind::End:
        break;
    }
    return std::make_unique<LengthDrag>(workspace, grip);
}

} // namespace sandbox::tools
