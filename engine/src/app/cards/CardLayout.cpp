#include "app/cards/CardLayout.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <ranges>

namespace kke::cards {
namespace {

using Kind = UiElement::Kind;

constexpr float kRowGap = 8;
constexpr float kColumnGap = 6;
constexpr float kCardGap = 10;
constexpr Vec2 kInnerPadding{12, 9};
constexpr float kFooterHeight = 40;

auto shownChildren(const UiElement& parent) {
    return parent.children | std::views::filter(&UiElement::visible);
}

class Arranger {
public:
    Arranger(Canvas& canvas, const Prompts& prompts, std::vector<Box>& boxes, float barWidth)
        : m_canvas(canvas), m_prompts(prompts), m_boxes(boxes), m_barWidth(barWidth) {}

    /// What it takes with nothing wrapped.
    [[nodiscard]] float widthOf(const UiElement& element) const {
        float width = 0;
        switch (element.kind) {
        case Kind::Text:
        case Kind::Heading:
        case Kind::Bar:
            width = wordsWidth(element.text, element) + detailRoom(element);
            return element.kind == Kind::Bar ? std::max(width, m_barWidth) : width;
        case Kind::Button:
            return std::max(wordsWidth(element.text, element) + 36, 96.0f);
        case Kind::Rule:
        case Kind::Space:
            return element.size;
        case Kind::Row:
            for (const UiElement& child : shownChildren(element)) {
                width += widthOf(child) + kRowGap;
            }
            return std::max(width - kRowGap, 0.0f);
        case Kind::Column:
        case Kind::Card:
            for (const UiElement& child : shownChildren(element)) {
                width = std::max(width, child.kind == Kind::Space ? 0 : widthOf(child));
            }
        }
        return width + (element.kind == Kind::Card ? 2 * kInnerPadding.x : 0);
    }

    /// Returns its height.
    float place(const UiElement& element, Vec2 corner, float width) {
        const std::size_t index = m_boxes.size();
        m_boxes.push_back({&element});
        const float height = placeContent(element, corner, std::max(width, 1.0f));
        m_boxes[index].place = Rect::at(corner, {width, height});
        return height;
    }

private:
    [[nodiscard]] float wordsWidth(std::string_view words, const UiElement& element) const {
        return std::ceil(m_canvas.measure(words, m_prompts, styleOf(element)).x) + 1;
    }

    [[nodiscard]] float detailRoom(const UiElement& element) const {
        return element.detail.empty() ? 0 : wordsWidth(element.detail, element) + kDetailGap;
    }

    float placeContent(const UiElement& element, Vec2 corner, float width) {
        TextStyle style = styleOf(element);
        style.width = std::max(width - detailRoom(element), width / 2);
        const float words = std::max(m_canvas.measure(element.text, m_prompts, style).y,
                                     element.detail.empty() ? 0 : style.lineHeight());
        switch (element.kind) {
        case Kind::Text:
        case Kind::Heading:
            return words;
        case Kind::Bar:
            return words + kBarHeight + 5;
        case Kind::Button:
            return style.lineHeight() + 14;
        case Kind::Rule:
            return 7;
        case Kind::Space:
            return element.size;
        case Kind::Row:
            return placeRow(element, corner, width);
        case Kind::Card:
            return placeColumn(element, corner + kInnerPadding, width - 2 * kInnerPadding.x) + 2 * kInnerPadding.y;
        case Kind::Column:
            break;
        }
        return placeColumn(element, corner, width);
    }

    float placeColumn(const UiElement& column, Vec2 corner, float width) {
        float height = 0;
        for (const UiElement& child : shownChildren(column)) {
            height += place(child, corner + Vec2(0, height), width) + kColumnGap;
        }
        return std::max(height - kColumnGap, 0.0f);
    }

    /// Spare room goes to bars, buttons and boxes, narrowest first, or else to all; a shortage comes off the widest.
    [[nodiscard]] std::vector<float> shareOut(const UiElement& row, float room) const {
        std::vector<float> widths;
        std::vector<bool> stretches;
        for (const UiElement& child : shownChildren(row)) {
            widths.push_back(widthOf(child));
            stretches.push_back(child.kind != Kind::Text && child.kind != Kind::Heading && child.kind != Kind::Space);
        }
        room -= kRowGap * (static_cast<float>(widths.size()) - 1);
        const bool tight = std::accumulate(widths.begin(), widths.end(), 0.0f) > room;
        const bool anyStretches = std::ranges::contains(stretches, true);
        const auto at = [&](float level) {
            std::vector<float> changed = widths;
            for (std::size_t i = 0; i < changed.size(); ++i) {
                const float grown = stretches[i] || !anyStretches ? std::max(widths[i], level) : widths[i];
                changed[i] = tight ? std::min(widths[i], level) : grown;
            }
            return changed;
        };
        float level = 0;
        for (int halving = 0; halving < 14; ++halving) {
            const float higher = level + std::ldexp(std::max(room, 0.0f), -halving);
            const std::vector<float> tried = at(higher);
            level = std::accumulate(tried.begin(), tried.end(), 0.0f) <= room ? higher : level;
        }
        return at(level);
    }

    float placeRow(const UiElement& row, Vec2 corner, float width) {
        const std::vector<float> widths = shareOut(row, width);
        std::vector<std::size_t> starts;
        float height = 0;
        for (const UiElement& child : shownChildren(row)) {
            const float share = widths[starts.size()];
            starts.push_back(m_boxes.size());
            const float taken = place(child, corner, share);
            height = std::max(height, child.kind == Kind::Space ? 0 : taken);
            corner.x += share + kRowGap;
        }
        for (const std::size_t start : starts) {
            Box& box = m_boxes[start];
            if (box.element->kind == Kind::Card) {
                box.place.max.y = box.place.min.y + height;
            } else if (box.element->children.empty()) {
                box.place = box.place.moved({0, (height - box.place.size().y) / 2});
            }
        }
        return height;
    }

    Canvas& m_canvas;
    const Prompts& m_prompts;
    std::vector<Box>& m_boxes;
    float m_barWidth;
};

} // namespace

Card layOut(const UiDocument& document, Canvas& canvas, const Prompts& prompts) {
    const Vec2 padding = document.point ? Vec2(10, 5) : document.modal ? Vec2(22, 18) : Vec2(16, 12);
    const Vec2 room = canvas.size() - 2 * theme::kMargin;
    Card card{.document = &document};
    Arranger arranger(canvas, prompts, card.boxes, document.point ? 70 : 160);
    TextStyle style = titleStyle(document);

    float width = document.width;
    if (width == 0) {
        width = std::max(arranger.widthOf(document.body), canvas.measure(document.title, prompts, style).x + 1) +
                2 * padding.x;
        // In steps, so that a counter does not make the card tremble.
        width = document.point ? std::min(width, 240.0f) : std::ceil(width / 16) * 16;
        width = document.modal ? std::clamp(width, 300.0f, 520.0f) : std::min(width, 352.0f);
    }
    width = std::min(width, room.x);
    style.width = width - 2 * padding.x;

    card.title = Rect::at(padding, {style.width, canvas.measure(document.title, prompts, style).y});
    const float top = card.title.max.y + (document.title.empty() || document.body.children.empty() ? 0 : kColumnGap);
    card.height = top + arranger.place(document.body, {padding.x, top}, style.width) + padding.y;
    const bool hasButton = std::ranges::any_of(card.boxes, [](const Box& box) { return box.element->control != 0; });
    if (document.modal && (hasButton || document.closable)) {
        card.footer = Rect::at({0, card.height}, {width, kFooterHeight});
        card.height += kFooterHeight;
    }
    card.place = Rect::at({0, 0}, {width, std::min(card.height, room.y)});
    return card;
}

TextStyle styleOf(const UiElement& element) {
    TextStyle style{.align = static_cast<TextAlign>(element.align)};
    if (element.kind == Kind::Heading) {
        style = {.size = 13, .weight = FontWeight::SemiBold, .color = theme::kAccent, .align = style.align};
    } else if (element.kind == Kind::Button) {
        style = {.size = 15, .weight = FontWeight::SemiBold, .align = TextAlign::Center, .maxLines = 1};
    } else if (element.kind == Kind::Bar) {
        style.size = 13;
    }
    if (element.kind == Kind::Text || element.kind == Kind::Heading) {
        style.color = colorOf(element.color, style.color);
    }
    style.size = element.size > 0 ? element.size : style.size;
    style.weight = element.bold ? FontWeight::Bold : style.weight;
    return style;
}

TextStyle titleStyle(const UiDocument& document) {
    return {.size = document.modal ? 22.0f : 18.0f, .weight = FontWeight::Bold, .maxLines = 2};
}

UiColor colorOf(const UiTint& tint, UiColor usual) {
    if (const Vec3* linear = std::get_if<Vec3>(&tint)) {
        const glm::uvec3 bytes(glm::round(srgbFromLinear(*linear) * 255.0f));
        return {bytes.x << 16 | bytes.y << 8 | bytes.z};
    }
    const std::array tones{usual, theme::kText, theme::kMuted, theme::kAccent, theme::kGood, theme::kBad, theme::kCool};
    return tones[static_cast<std::size_t>(std::get<UiTone>(tint))];
}

Rect anchored(UiAnchor anchor, Vec2 size, Vec2 screen) {
    const Vec2 share = Vec2(glm::ivec2(static_cast<int>(anchor) % 3, static_cast<int>(anchor) / 3)) / 2.0f;
    return Rect::at(theme::kMargin + share * (screen - 2 * theme::kMargin - size), size);
}

Rect nearestFree(const Rect& wanted, std::span<const Rect> taken, Vec2 screen) {
    constexpr Vec2 kCost{4, 1}; // Cards at one anchor stack, and start a new column only when they must.
    const Vec2 size = wanted.size();
    std::array<std::vector<float>, 2> stops;
    for (const int axis : {0, 1}) {
        stops[axis].push_back(wanted.min[axis]);
        for (const Rect& other : taken) {
            for (const float stop : {other.max[axis] + kCardGap, other.min[axis] - kCardGap - size[axis]}) {
                if (stop >= theme::kMargin && stop + size[axis] <= screen[axis] - theme::kMargin) {
                    stops[axis].push_back(stop);
                }
            }
        }
    }
    Rect best = wanted;
    float leastCost = kInfinity;
    for (const float x : stops[0]) {
        for (const float y : stops[1]) {
            const Rect place = Rect::at({x, y}, size);
            const float cost = glm::dot(glm::abs(place.min - wanted.min), kCost);
            const auto touches = [&](const Rect& other) { return other.overlaps(place.grown(kCardGap - 1)); };
            if (cost < leastCost && std::ranges::none_of(taken, touches)) {
                best = place;
                leastCost = cost;
            }
        }
    }
    return best;
}

} // namespace kke::cards
