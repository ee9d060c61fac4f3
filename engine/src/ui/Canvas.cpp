#include "ui/Backend.h"
#include "ui/LineBreaks.h"
#include "ui/Prompt.h"

#include <kke/ui/Canvas.h>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kke {
namespace {

constexpr float kCardRounding = 14;
constexpr std::string_view kEllipsis = "…";

ImU32 packed(UiColor color) {
    const auto alpha = static_cast<ImU32>(std::lround(std::clamp(color.alpha, 0.0f, 1.0f) * 255));
    return IM_COL32(color.rgb >> 16 & 255, color.rgb >> 8 & 255, color.rgb & 255, alpha);
}

ImVec2 inPixels(Vec2 point, const CanvasView& view) {
    return {view.origin.x + point.x * view.scale, view.origin.y + point.y * view.scale};
}

/// On a pixel's corner, where straight edges and text are sharp.
ImVec2 snapped(Vec2 point, const CanvasView& view) {
    const ImVec2 pixel = inPixels(point, view);
    return {std::round(pixel.x), std::round(pixel.y)};
}

/// One style of text on one canvas.
class Typesetter {
public:
    Typesetter(Canvas& canvas, const CanvasView& view, ImDrawList& list, ImFont& font, const TextStyle& style,
               const Prompts* prompts)
        : m_canvas(canvas),
          m_view(view),
          m_list(list),
          m_font(font),
          m_style(style),
          m_prompts(prompts),
          m_pixels(std::clamp(std::round(style.size * canvas.scale() * kFontHeightInEms), 1.0f, 512.0f)) {}

    /// With no position it only measures.
    Vec2 set(std::string_view words, std::optional<Vec2> position) {
        std::vector<TextPiece> pieces = splitText(words, m_prompts != nullptr ? &m_prompts->input : nullptr);
        for (TextPiece& piece : pieces) {
            piece.width = piece.mark.action ? promptOf(piece).width(m_canvas) : widthOf(piece.text);
        }
        const float ellipsis = m_style.maxLines > 0 ? widthOf(kEllipsis) : 0;
        Vec2 size{0};
        for (const TextLine& line : breakLines(pieces, {m_style.width, m_style.maxLines, ellipsis})) {
            if (position) {
                const float shift = line.width * 0.5f * static_cast<float>(m_style.align);
                drawLine(line, *position + Vec2(-shift, size.y + m_style.lineHeight() / 2));
            }
            size = {std::max(size.x, line.width), size.y + m_style.lineHeight()};
        }
        return size;
    }

private:
    /// Dear ImGui sizes a font from its ascender to its descender.
    static constexpr float kFontHeightInEms = 1.21f;
    static constexpr float kCapitalHeightInEms = 0.727f;

    [[nodiscard]] Prompt promptOf(const TextPiece& piece) const {
        return Prompt::of(*m_prompts, piece.mark, m_style.lineHeight() * 0.95f);
    }

    [[nodiscard]] float widthOf(std::string_view text) const {
        return m_font.CalcTextSizeA(m_pixels, FLT_MAX, 0, text.begin(), text.end()).x / m_canvas.scale();
    }

    void drawRun(std::string_view text, Vec2 leftMiddle) const {
        if (!text.empty()) {
            const float capitalHeight = m_pixels / kFontHeightInEms * kCapitalHeightInEms / m_canvas.scale();
            const ImVec2 baseline = snapped(leftMiddle + Vec2(0, capitalHeight / 2), m_view);
            const ImVec2 corner{baseline.x, baseline.y - m_font.GetFontBaked(m_pixels)->Ascent};
            m_list.AddText(&m_font, m_pixels, corner, packed(m_style.color), text.begin(), text.end());
        }
    }

    void drawLine(const TextLine& line, Vec2 pen) const {
        std::string_view run;
        Vec2 runStart = pen;
        for (const TextPiece& piece : line.pieces) {
            if (piece.mark.action) {
                drawRun(std::exchange(run, {}), runStart);
                promptOf(piece).draw(m_canvas, pen, m_style.color.alpha);
                runStart.x = pen.x + piece.width;
            } else {
                run = {run.empty() ? piece.text.begin() : run.begin(), piece.text.end()};
            }
            pen.x += piece.width;
        }
        drawRun(run, runStart);
        drawRun(line.cut ? kEllipsis : "", pen);
    }

    Canvas& m_canvas;
    CanvasView m_view;
    ImDrawList& m_list;
    ImFont& m_font;
    const TextStyle& m_style;
    const Prompts* m_prompts;
    float m_pixels;
};

} // namespace

Result<Canvas> Canvas::create(const Path& fontDirectory) {
    auto files = Backend::readFonts(fontDirectory);
    KKE_TRY(files);
    return Canvas(std::make_unique<Backend>(std::move(*files)));
}

Canvas::Canvas(std::unique_ptr<Backend> backend) : m_backend(std::move(backend)) {}
Canvas::~Canvas() = default;
Canvas::Canvas(Canvas&&) noexcept = default;
Canvas& Canvas::operator=(Canvas&&) noexcept = default;

void Canvas::setZoom(float zoom) {
    m_backend->setZoom(zoom);
}

void Canvas::begin(Vec2 pictureSize, double seconds) {
    m_backend->begin(pictureSize, seconds);
}

Overlay Canvas::end() {
    return m_backend->end();
}

Vec2 Canvas::size() const {
    return m_backend->view().size / scale();
}

float Canvas::scale() const {
    return m_backend->view().scale;
}

double Canvas::seconds() const {
    return m_backend->seconds();
}

void Canvas::card(const Rect& rect, float opacity, UiColor color) {
    shadow(rect, {0x140c06, 0.2f * opacity}, kCardRounding, 9);
    fill(rect, color.faded(opacity), kCardRounding);
    outline(rect, theme::kText.faded(0.12f * opacity), kCardRounding);
}

void Canvas::fill(const Rect& rect, UiColor color, float rounding) {
    const ImVec2 min = snapped(rect.min, m_backend->view());
    const ImVec2 max = snapped(rect.max, m_backend->view());
    if (min.x < max.x && min.y < max.y) {
        m_backend->list().AddRectFilled(min, max, packed(color), rounding * scale());
    }
}

void Canvas::image(const Rect& rect, const std::shared_ptr<const Image>& picture, UiColor tint) {
    KKE_ASSERT(picture != nullptr);
    m_backend->list().AddImage(m_backend->textureFor(picture), snapped(rect.min, m_backend->view()),
                               snapped(rect.max, m_backend->view()), {0, 0}, {1, 1}, packed(tint));
}

void Canvas::outline(const Rect& rect, UiColor color, float rounding, float thickness) {
    const ImVec2 min = snapped(rect.min, m_backend->view());
    const ImVec2 max = snapped(rect.max, m_backend->view());
    const float pixels = std::max(std::round(thickness * scale()), 1.0f);
    const float inset = pixels / 2;
    ImDrawList& list = m_backend->list();
    list.PathRect({min.x + inset, min.y + inset}, {max.x - inset, max.y - inset}, rounding * scale() - inset);
    list.PathStroke(packed(color), pixels, ImDrawFlags_Closed);
}

void Canvas::shadow(const Rect& rect, UiColor color, float rounding, float spread) {
    constexpr int kStepsPerCorner = 6;
    constexpr int kSpokes = 4 * (kStepsPerCorner + 1);
    static constexpr std::array kRings{Vec2(0, 1), Vec2(0.4f, 0.3f), Vec2(1, 0)}; // How far out, and how dark.
    constexpr int kRingCount = kRings.size();

    const Rect box =
        Rect{glm::round(rect.min * scale()), glm::round(rect.max * scale())}.moved(m_backend->view().origin);
    // As fill() limits it.
    const float radius =
        std::clamp(std::min(box.size().x, box.size().y) / 2 - 1, 0.0f, std::max(rounding * scale(), 0.0f));
    const Rect core = box.grown(-radius);
    const std::array corners{core.max, Vec2(core.min.x, core.max.y), core.min, Vec2(core.max.x, core.min.y)};
    ImDrawList& list = m_backend->list();
    list.PrimReserve(kSpokes * (kRingCount - 1) * 6, kSpokes * kRingCount);
    const auto first = static_cast<int>(list._VtxCurrentIdx);
    for (int spoke = 0; spoke < kSpokes; ++spoke) {
        const int corner = spoke / (kStepsPerCorner + 1);
        const float angle = static_cast<float>(spoke - corner) / kStepsPerCorner * std::numbers::pi_v<float> / 2;
        const Vec2 outwards{std::cos(angle), std::sin(angle)};
        for (const Vec2 step : kRings) {
            const float reach = spread * step.x * (1 + 0.4f * outwards.y); // Lit from above.
            const Vec2 pixel = corners[corner] + outwards * (radius + reach * scale());
            list.PrimWriteVtx({pixel.x, pixel.y}, m_backend->whitePixel(), packed(color.faded(step.y)));
        }
        const int here = first + spoke * kRingCount;
        const int next = first + (spoke + 1) % kSpokes * kRingCount;
        for (int step = 0; step + 1 < kRingCount; ++step) {
            for (const int index : {here, here + 1, next + 1, here, next + 1, next}) {
                list.PrimWriteIdx(static_cast<ImDrawIdx>(index + step));
            }
        }
    }
}

void Canvas::disc(Vec2 center, float radius, UiColor color) {
    m_backend->list().AddCircleFilled(inPixels(center, m_backend->view()), radius * scale(), packed(color));
}

void Canvas::ring(Vec2 center, float radius, UiColor color, float thickness) {
    // Dear ImGui draws it half a pixel smaller than it is asked to.
    m_backend->list().AddCircle(inPixels(center, m_backend->view()), radius * scale() + 0.5f, packed(color), 0,
                                thickness * scale());
}

void Canvas::line(std::span<const Vec2> points, UiColor color, float thickness) {
    ImDrawList& list = m_backend->list();
    for (const Vec2 point : points) {
        list.PathLineTo(inPixels(point, m_backend->view()));
    }
    list.PathStroke(packed(color), thickness * scale());
}

void Canvas::polygon(std::span<const Vec2> points, UiColor color) {
    float area = 0;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const Vec2 next = points[(i + 1) % points.size()];
        area += points[i].x * next.y - next.x * points[i].y;
    }
    // The soft edge lies outside only when the points go clockwise.
    ImDrawList& list = m_backend->list();
    for (std::size_t i = 0; i < points.size(); ++i) {
        list.PathLineTo(inPixels(points[area >= 0 ? i : points.size() - 1 - i], m_backend->view()));
    }
    list.PathFillConcave(packed(color));
}

Vec2 Canvas::text(Vec2 position, std::string_view words, const TextStyle& style) {
    return Typesetter(*this, m_backend->view(), m_backend->list(), m_backend->font(style.weight), style, nullptr)
        .set(words, position);
}

Vec2 Canvas::measure(std::string_view words, const TextStyle& style) {
    return Typesetter(*this, m_backend->view(), m_backend->list(), m_backend->font(style.weight), style, nullptr)
        .set(words, {});
}

Vec2 Canvas::richText(Vec2 position, std::string_view words, const Prompts& prompts, const TextStyle& style) {
    return Typesetter(*this, m_backend->view(), m_backend->list(), m_backend->font(style.weight), style, &prompts)
        .set(words, position);
}

Vec2 Canvas::measure(std::string_view words, const Prompts& prompts, const TextStyle& style) {
    return Typesetter(*this, m_backend->view(), m_backend->list(), m_backend->font(style.weight), style, &prompts)
        .set(words, {});
}

void Canvas::pill(Vec2 top, std::string_view words, const Prompts& prompts, TextAlign align) {
    constexpr Vec2 kPadding{14, 9};
    const Vec2 extent = measure(words, prompts) + 2.0f * kPadding;
    const float before = align == TextAlign::Left ? 0 : extent.x / (align == TextAlign::Center ? 2.0f : 1.0f);
    const Rect rect = Rect::at(top - Vec2(before, 0), extent);
    card(rect);
    richText(rect.min + kPadding, words, prompts);
}

void Canvas::pushClip(const Rect& rect) {
    m_backend->list().PushClipRect(snapped(rect.min, m_backend->view()), snapped(rect.max, m_backend->view()), true);
}

void Canvas::popClip() {
    m_backend->list().PopClipRect();
}

void Canvas::pushView(const Rect& area, float zoom) {
    KKE_ASSERT(zoom > 0);
    pushClip(area);
    const ImVec2 corner = snapped(area.min, m_backend->view());
    m_backend->pushView({{corner.x, corner.y}, area.size() * scale(), scale() * zoom});
}

void Canvas::popView() {
    m_backend->popView();
    popClip();
}

} // namespace kke
