#include "ui/Shapes.h"

#include <kke/ui/detail/FrameCard.h>
#include <kke/ui/detail/FrameGraph.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace kke {
namespace {

constexpr std::size_t kFrames = 120;
constexpr float kGraphPadding = 14;
constexpr Vec2 kGraphSize{240, 48};
constexpr float kGraphHeader = 44;
constexpr float kLineHeight = 20;
constexpr float kBudget = 1000.0f / 60; ///< ms

UiColor colorFor(float milliseconds) {
    if (milliseconds <= kBudget * 1.1f) {
        return theme::kGood;
    }
    return milliseconds <= kBudget * 2.1f ? theme::kAccent : theme::kBad;
}

} // namespace

Rect frameCardPlace(Vec2 screen, std::size_t figures) {
    const Vec2 size{kGraphSize.x + 2 * kGraphPadding,
                    kGraphHeader + kGraphSize.y + static_cast<float>(figures + 1) * kLineHeight + 18};
    return Rect::at({screen.x - theme::kMargin - size.x, theme::kMargin}, size);
}

void FrameGraph::add(float milliseconds) {
    if (!std::isfinite(milliseconds) || milliseconds < 0) {
        return;
    }
    if (m_times.size() == kFrames) {
        m_times.erase(m_times.begin());
    }
    m_times.push_back(milliseconds);
}

float FrameGraph::mean() const {
    return m_times.empty() ? 0
                           : std::accumulate(m_times.begin(), m_times.end(), 0.0f) / static_cast<float>(m_times.size());
}

float FrameGraph::worst() const {
    return m_times.empty() ? 0 : std::ranges::max(m_times);
}

Rect FrameGraph::draw(Canvas& canvas, std::span<const FrameFigure> figures) const {
    const Rect card = frameCardPlace(canvas.size(), figures.size());
    const Rect graph = Rect::at(card.min + Vec2(kGraphPadding, kGraphHeader), kGraphSize);
    const TextStyle label{.size = 13, .color = theme::kMuted, .width = kGraphSize.x / 2};
    const TextStyle value{.size = 13, .align = TextAlign::Right, .width = kGraphSize.x / 2};
    canvas.card(card);
    const float average = mean();
    drawLabel(canvas, {graph.min.x, card.min.y + 24}, formatText("{:.0f} fps", average > 0 ? 1000 / average : 0),
              {.size = 18, .weight = FontWeight::Bold, .color = colorFor(average)});
    drawLabel(canvas, {graph.max.x, card.min.y + 25}, formatText("{:.1f} ms", average), value);

    // The top doubles as needed, so that the line of 60 frames a second does not wander.
    const float top = kBudget * std::exp2(std::ceil(std::log2(std::max(worst() / kBudget, 2.0f))));
    const float step = kGraphSize.x / kFrames;
    canvas.fill(graph, {0x000000, 0.25f});
    float x = graph.max.x - static_cast<float>(m_times.size()) * step;
    for (const float time : m_times) {
        canvas.fill({{x, graph.max.y - kGraphSize.y * time / top}, {x + step, graph.max.y}},
                    colorFor(time).faded(0.85f));
        x += step;
    }
    drawRule(canvas, graph.min.x, graph.max.x, graph.max.y - kGraphSize.y * kBudget / top, 3);

    float y = graph.max.y + 8 + kLineHeight / 2;
    const auto drawFigure = [&](const FrameFigure& figure) {
        drawLabel(canvas, {graph.min.x, y}, figure.label, label);
        drawLabel(canvas, {graph.max.x, y}, figure.value, value);
        y += kLineHeight;
    };
    drawFigure({"Slowest frame", formatText("{:.1f} ms", worst())});
    std::ranges::for_each(figures, drawFigure);
    return card;
}

} // namespace kke
