#include "ui/MenuLayout.h"

#include "ui/LineBreaks.h"

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

constexpr float kWidth = 400;
constexpr float kHeaderHeight = 52;
constexpr float kFooterHeight = 42;
constexpr float kListMargin = 6;
constexpr float kGutter = 10;
constexpr float kTextMargin = 4;

/// Counts lines with widths a little above Inter's average, so that the real text fits.
float textHeight(std::string_view words, const InputMap& input) {
    std::vector<TextPiece> pieces = splitText(words, &input);
    for (TextPiece& piece : pieces) {
        const char first = piece.text.front();
        float ems = first >= 'a' && first <= 'z' ? 0.56f : 0.72f;
        ems = std::string_view(" .,:;'!il").contains(first) ? 0.32f : ems;
        piece.width = (piece.mark.action ? 6 : ems) * kMenuText.size;
    }
    const auto lines = static_cast<float>(breakLines(pieces, {kWidth - 2 * (kGutter + kRowPadding)}).size());
    return lines == 0 ? 0 : lines * kMenuText.lineHeight() + 2 * kTextMargin;
}

float heightOf(const PageRow& row, const InputMap& input) {
    if (const auto* text = row.as<TextRow>()) {
        return textHeight(text->words.get(), input);
    }
    return row.as<HeadingRow>() != nullptr || row.as<BindingRow>() != nullptr ? 32 : kRowHeight;
}

} // namespace

MenuLayout::MenuLayout(std::span<const PageRow> pageRows, Vec2 area, const InputMap& input)
    : header(Rect::at(Vec2(theme::kMargin), {kWidth, kHeaderHeight})) {
    const float top = header.max.y;
    float y = top + kListMargin;
    for (const PageRow& row : pageRows) {
        rows.push_back(Rect::at({header.min.x + kGutter, y}, {kWidth - 2 * kGutter, heightOf(row, input)}));
        y = rows.back().max.y;
    }
    const float contentHeight = y + kListMargin - top;
    const float room = std::max(area.y - theme::kMargin - kFooterHeight - top, kRowHeight);
    list = Rect::at({header.min.x, top}, {kWidth, std::min(contentHeight, room)});
    maxScroll = std::max(contentHeight - room, 0.0f);
    scrollTrack = {{list.max.x - kGutter, list.min.y + kListMargin}, {list.max.x, list.max.y - kListMargin}};
    footer = Rect::at({list.min.x, list.max.y}, {kWidth, kFooterHeight});
    card = {header.min, footer.max};
}

Rect MenuLayout::scrollThumb(float scroll) const {
    const Vec2 track = scrollTrack.size();
    const float length = track.y * list.size().y / (list.size().y + maxScroll);
    const float offset = maxScroll > 0 ? (track.y - length) * scroll / maxScroll : 0;
    return Rect::at(scrollTrack.min + Vec2(0, offset), {track.x, length});
}

int textLinesIn(const Rect& row) {
    return static_cast<int>(std::lround((row.size().y - 2 * kTextMargin) / kMenuText.lineHeight()));
}

Rect choiceArea(const Rect& row) {
    return {{row.max.x - 176, row.min.y}, row.max};
}

Rect sliderTrack(const Rect& row) {
    return {{row.max.x - 172, row.center().y - 2.5f}, {row.max.x - 64, row.center().y + 2.5f}};
}

Rect bindingCell(const Rect& row, int column) {
    static constexpr float kKeyWidth = 112;
    static constexpr float kPadWidth = 84;
    const float padLeft = row.max.x - 3 - kPadWidth;
    const Vec2 corner{column == 0 ? padLeft - 4 - kKeyWidth : padLeft, row.min.y + 2};
    return Rect::at(corner, {column == 0 ? kKeyWidth : kPadWidth, row.size().y - 4});
}

} // namespace kke
