#include "app/cards/ProblemCard.h"

#include "app/cards/CardLayout.h"

#include <algorithm>

namespace kke::cards {

void drawProblems(Canvas& canvas, std::span<const ScriptProblem> problems, std::span<const Rect> taken) {
    constexpr std::size_t kMaxShown = 3;
    constexpr Vec2 kPadding{14, 10};
    constexpr float kGap = 6;
    if (problems.empty()) {
        return;
    }
    std::vector<std::string> lines;
    std::ranges::transform(problems.first(std::min(problems.size(), kMaxShown)), std::back_inserter(lines),
                           &ScriptProblem::message);
    if (problems.size() > kMaxShown) {
        lines.push_back(formatText("The log has {} more.", problems.size() - kMaxShown));
    }

    const TextStyle style{.size = 13, .color = theme::kBad, .width = canvas.size().x * 0.45f, .maxLines = 5};
    Vec2 size{0, -kGap};
    for (const std::string& line : lines) {
        const Vec2 extent = canvas.measure(line, style);
        size = {std::max(size.x, extent.x), size.y + kGap + extent.y};
    }
    const Rect wanted = anchored(UiAnchor::BottomLeft, size + 2.0f * kPadding, canvas.size());
    const Rect card = nearestFree(wanted, taken, canvas.size());
    canvas.card(card, 1, {theme::kCard.rgb, 0.95f});
    Vec2 pen = card.min + kPadding;
    for (const std::string& line : lines) {
        canvas.text(pen, line, style);
        pen.y += canvas.measure(line, style).y + kGap;
    }
}

} // namespace kke::cards
