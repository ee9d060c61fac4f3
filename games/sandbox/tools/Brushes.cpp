#include "tools/Brushes.h"

#include "tools/Marks.h"
#include "tools/Strokes.h"
#include "tools/Terraces.h"

#include <algorithm>
#include <cmath>

namespace sandbox::tools {
namespace {

constexpr float kRiseRate = 0.6f;   ///< Radii a second, at full strength.
constexpr float kFlattenRate = 16;  ///< 1/s, at full strength.
constexpr float kFlatShare = 0.75f; ///< Of the radius. The rest is a bank.
constexpr float kBankShare = 0.6f;  ///< Of the strength, with which that bank is smoothed.
constexpr float kMaxDabs = 24;      ///< In one tick.

SculptBrush brushOf(const ToolSettings& settings, bool shift) {
    if (!shift) {
        return settings.brush;
    }
    if (settings.brush == SculptBrush::Raise) {
        return SculptBrush::Lower;
    }
    return settings.brush == SculptBrush::Lower ? SculptBrush::Raise : SculptBrush::Smooth;
}

float brushRadiusOf(const ToolSettings& settings) {
    return settings.tool == Tool::Sculpt ? settings.brushRadius : settings.paintWidth / 2;
}

/// Nothing where the brush would not touch the ground.
std::optional<Vec2> brushPlace(const Workspace& workspace, const kke::Ground& ground, const Pointing& pointing) {
    const auto hit = ground.exists() ? ground.heights.cast(pointing.ray()) : std::nullopt;
    if (!hit) {
        return std::nullopt;
    }
    const Vec2 place = kke::onGround(hit->position);
    const Vec2 beyond = glm::max(glm::abs(place) - ground.size / 2.0f, 0.0f);
    return glm::length(beyond) < brushRadiusOf(workspace.settings) ? std::optional(place) : std::nullopt;
}

void paintBrushAt(kke::Canvas& canvas, const Workspace& workspace, const Pointing& pointing, Vec2 place) {
    const ToolSettings& settings = workspace.settings;
    const Vec3 center = kke::atHeight(place);
    const float radius = brushRadiusOf(settings);
    kke::UiColor color = settings.paint && !pointing.shift ? kke::theme::kPaper : kke::theme::kBad;
    if (settings.tool == Tool::Sculpt) {
        constexpr std::array kColors{kke::theme::kAccent, kke::theme::kCool, kke::theme::kPaper, kke::theme::kPaper};
        color = kColors.at(static_cast<std::size_t>(brushOf(settings, pointing.shift)));
        // Half strength, and two lines across that show the ground's shape.
        paintOnGround(canvas, workspace, pointing.viewport, arcPoints(center, radius / 2), color.faded(0.8f), 1.25f);
        for (const Vec3 arm : {Vec3(radius, 0, 0), Vec3(0, 0, radius)}) {
            paintOnGround(canvas, workspace, pointing.viewport, std::array{center - arm, center + arm},
                          color.faded(0.7f), 1.25f);
        }
    }
    paintOnGround(canvas, workspace, pointing.viewport, arcPoints(center, radius), color, 2.25f);
    paintSpot(canvas, workspace, pointing.viewport, {center});
}

class BrushDrag : public Drag {
public:
    BrushDrag(Vec2 start, std::string label) : m_last(start), m_label(std::move(label)) {}

    void follow(Workspace& workspace, const Pointing& pointing) final {
        m_pressed = m_pressed ? m_pressed : workspace.document.settings();
        const std::optional<Vec2> place = brushPlace(workspace, m_pressed->ground, pointing);
        const std::optional<Vec2> last = std::exchange(m_last, place);
        if (!place) {
            return;
        }
        // A quick hand leaves no gaps.
        const Vec2 from = last.value_or(*place);
        const float count =
            std::clamp(std::ceil(3 * glm::distance(from, *place) / brushRadiusOf(workspace.settings)), 1.0f, kMaxDabs);
        std::vector<Vec2> dabs;
        for (int i = 1; i <= static_cast<int>(count); ++i) {
            dabs.push_back(glm::mix(from, *place, static_cast<float>(i) / count));
        }
        kke::SceneFile settings = *workspace.document.settings();
        touch(settings.ground, dabs, workspace, pointing);
        m_accepted = workspace.report(workspace.document.setSettings(std::move(settings)));
    }

    void finish(Workspace& workspace, const Pointing& /*pointing*/) final {
        finishStep(workspace, m_accepted, m_label);
    }

    void paint(kke::Canvas& canvas, const Workspace& workspace, const Pointing& pointing) const final {
        if (!m_last) {
            return;
        }
        paintBrushAt(canvas, workspace, pointing, *m_last);
        if (workspace.settings.tool == Tool::Sculpt) {
            paintTag(canvas, pointing, "Height " + metresText(snapped(heightsOf(workspace).at(*m_last), 0.1f)));
        }
    }

    [[nodiscard]] std::string hint() const final { return "Let go to keep it · {edit.cancel} takes it back"; }

private:
    virtual void touch(kke::Ground& ground, std::span<const Vec2> dabs, const Workspace& workspace,
                       const Pointing& pointing) = 0;

    SettingsRef m_pressed; ///< The pointer meets the ground as it was, or a rising hill would creep towards the eye.
    std::optional<Vec2> m_last;
    std::string m_label;
    bool m_accepted = true;
};

class SculptDrag : public BrushDrag {
public:
    SculptDrag(Vec2 start, float level, std::string label) : BrushDrag(start, std::move(label)), m_level(level) {}

private:
    void touch(kke::Ground& ground, std::span<const Vec2> dabs, const Workspace& workspace,
               const Pointing& pointing) override {
        const ToolSettings& settings = workspace.settings;
        const kke::GroundHeights before = ground.heights;
        const SculptBrush brush = brushOf(settings, pointing.shift);
        kke::SculptDab dab{.radius = settings.brushRadius, .amount = settings.brushStrength, .level = m_level};
        if (brush == SculptBrush::Smooth) {
            dab.mode = kke::SculptMode::Smooth;
        } else if (brush == SculptBrush::Flatten) {
            dab.mode = kke::SculptMode::Flatten;
            dab.radius *= kFlatShare;
            dab.amount = kke::easeFraction(kFlattenRate * settings.brushStrength, kke::kTickSeconds);
        } else {
            dab.amount *= (brush == SculptBrush::Raise ? kRiseRate : -kRiseRate) * dab.radius * kke::kTickSeconds;
        }
        dab.amount /= static_cast<float>(dabs.size());
        kke::Bounds stroke;
        for (const Vec2 center : dabs) {
            stroke.include(kke::atHeight(center));
            if (brush == SculptBrush::Flatten) {
                // Held alone, flattening reaches its very edge and leaves a jagged cliff there.
                ground.heights.sculpt(
                    {.mode = kke::SculptMode::Smooth,
                     .center = center,
                     .radius = settings.brushRadius,
                     .amount = kBankShare * settings.brushStrength / static_cast<float>(dabs.size())});
            }
            dab.center = center;
            ground.heights.sculpt(dab);
        }
        // Smoothing and flattening are the cure for a plot that slopes.
        const float reach = settings.brushRadius;
        keepTerraces(ground.heights, before, workspace.stage, {stroke.min - reach, stroke.max + reach},
                     dab.mode != kke::SculptMode::Raise);
    }

    float m_level; ///< m: the height at the press, which Flatten spreads.
};

class PaintDrag : public BrushDrag {
public:
    PaintDrag(Vec2 start, kke::GroundPaintKind kind) : BrushDrag(start, "Paint the ground"), m_kind(kind) {}

private:
    void touch(kke::Ground& ground, std::span<const Vec2> dabs, const Workspace& workspace,
               const Pointing& /*pointing*/) override {
        const ToolSettings& settings = workspace.settings;
        const Vec2 point = tidy(snapped(dabs.back(), 0.01f));
        if (m_points.empty()) {
            ground.paint.push_back({.kind = m_kind});
        }
        if (m_points.empty() || glm::distance(point, m_points.back()) > settings.paintWidth / 8) {
            m_points.push_back(point);
        }
        ground.paint.back().width = tidy(settings.paintWidth);
        ground.paint.back().points = simplified(m_points, std::min(settings.paintWidth / 16, 0.25f));
    }

    kke::GroundPaintKind m_kind;
    std::vector<Vec2> m_points;
};

class RubDrag : public BrushDrag {
public:
    explicit RubDrag(Vec2 start) : BrushDrag(start, "Rub paint out") {}

private:
    void touch(kke::Ground& ground, std::span<const Vec2> dabs, const Workspace& workspace,
               const Pointing& /*pointing*/) override {
        for (const Vec2 center : dabs) {
            rubOut(ground.paint, center, brushRadiusOf(workspace.settings));
        }
    }
};

} // namespace

std::unique_ptr<Drag> startBrushing(Workspace& workspace, const Pointing& pointing) {
    const ToolSettings& settings = workspace.settings;
    const std::optional<Vec2> place = brushPlace(workspace, workspace.document.settings()->ground, pointing);
    if (!place) {
        workspace.complaint = workspace.document.settings()->ground.exists()
                                  ? "That is beyond the edge of the ground"
                                  : "This scene has no ground: give it a size first";
        return nullptr;
    }
    if (settings.tool == Tool::Sculpt) {
        constexpr std::array<std::string_view, 4> kVerbs{"Raise", "Lower", "Smooth", "Flatten"};
        const std::string_view verb = kVerbs.at(static_cast<std::size_t>(brushOf(settings, pointing.shift)));
        return std::make_unique<SculptDrag>(*place, heightsOf(workspace).at(*place), std::string(verb) + " the ground");
    }
    if (settings.paint && !pointing.shift) {
        return std::make_unique<PaintDrag>(*place, *settings.paint);
    }
    return std::make_unique<RubDrag>(*place);
}

void paintBrush(kke::Canvas& canvas, const Workspace& workspace, const Pointing& pointing) {
    if (const auto place = brushPlace(workspace, workspace.document.settings()->ground, pointing)) {
        paintBrushAt(canvas, workspace, pointing, *place);
    }
}

} // namespace sandbox::tools
