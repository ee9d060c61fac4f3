#include "app/cards/CardDrawing.h"

#include <algorithm>
#include <array>

namespace kke::cards {
namespace {

using Kind = UiElement::Kind;

constexpr UiColor kSolidCard{theme::kCard.rgb, 0.93f};
constexpr float kRounding = 9;

struct Painter {
    Canvas& canvas;
    const Prompts& prompts;
    Look look;

    void fill(const Rect& place, UiColor color, float rounding) const {
        canvas.fill(place, color.faded(look.opacity), rounding);
    }

    void rule(float left, float right, float y) const {
        fill({{left, y}, {right, y + std::max(1.0f, 1 / canvas.scale())}}, theme::kText.faded(0.12f), 0);
    }

    /// From the top of `place`, and aligned within it.
    Vec2 words(const Rect& place, std::string_view text, TextStyle style) const {
        style.width = place.size().x;
        style.color = style.color.faded(look.opacity);
        const float x = place.min.x + place.size().x * 0.5f * static_cast<float>(style.align);
        return canvas.richText({x, place.min.y}, text, prompts, style);
    }

    void line(const UiElement& element, Rect place) const {
        const TextStyle style = styleOf(element);
        if (!element.detail.empty()) {
            TextStyle detail = style;
            detail.align = TextAlign::Right;
            detail.maxLines = 1;
            detail.color = element.kind == Kind::Bar ? theme::kMuted : style.color;
            const float most = element.text.empty() ? place.size().x : place.size().x * 0.75f;
            const float width = words({{place.max.x - most, place.min.y}, place.max}, element.detail, detail).x;
            place.max.x -= std::min(width + kDetailGap, place.size().x / 2);
        }
        words(place, element.text, style);
    }

    void bar(const UiElement& element, const Rect& place) const {
        const Rect track = Rect::at({place.min.x, place.max.y - kBarHeight - 2.5f}, {place.size().x, kBarHeight});
        fill(track, theme::kText.faded(0.18f), kBarHeight / 2);
        if (element.value > 0) {
            const float length = std::max(track.size().x * element.value, kBarHeight);
            fill(Rect::at(track.min, {length, kBarHeight}), colorOf(element.color, theme::kAccent), kBarHeight / 2);
        }
    }

    void button(const UiElement& element, const Rect& place) const {
        TextStyle style = styleOf(element);
        const float strength = element.enabled ? 1 : 0.4f;
        if (element.control == look.focus) {
            fill(place, colorOf(element.color, theme::kAccent), kRounding);
            style.color = theme::kInk;
        } else {
            const UiColor color = colorOf(element.color, theme::kText).faded(strength);
            fill(place, color.faded(0.1f), kRounding);
            canvas.outline(place, color.faded(0.22f), kRounding);
            style.color = color;
        }
        words(place.grown(-7), element.text, style);
    }

    void draw(const UiElement& element, const Rect& place) const {
        if (element.kind == Kind::Button) {
            button(element, place);
        } else if (element.kind == Kind::Rule) {
            rule(place.min.x, place.max.x, place.center().y);
        } else if (element.kind == Kind::Card) {
            fill(place, colorOf(element.color, theme::kText).faded(element.color == UiTint() ? 0.07f : 0.18f),
                 kRounding);
        } else if (element.kind <= Kind::Bar) {
            line(element, place);
        }
        if (element.kind == Kind::Bar) {
            bar(element, place);
        }
    }

    void footer(const Card& card) const {
        const Rect place = card.onScreen(card.footer);
        const TextStyle style{.size = 13, .color = theme::kMuted, .maxLines = 1};
        const bool hasButton =
            std::ranges::any_of(card.boxes, [](const Box& box) { return box.element->control != 0; });
        rule(place.min.x + 1, place.max.x - 1, place.min.y);
        words({{place.min.x + card.title.min.x, place.center().y - style.lineHeight() / 2}, place.max},
              std::string(hasButton ? "{ui.accept} Select     " : "") +
                  (card.document->closable ? "{ui.back} Close" : ""),
              style);
    }
};

struct MessageShape {
    TextStyle text;
    TextStyle detail;
    Vec2 padding{0};
    float widest = 0;
};

/// `placeOf` gives the place that a card of some size would like.
template <class Placer>
void drawMessage(Canvas& canvas, const Prompts& prompts, const UiMessage& message, MessageShape shape,
                 std::vector<Rect>& taken, Placer placeOf) {
    constexpr float kTicksIn = 8;
    constexpr float kTicksOut = 18;
    const float arrived = glm::smoothstep(-2.0f, kTicksIn, static_cast<float>(message.age));
    const float opacity = arrived * std::min(static_cast<float>(message.ticks - message.age) / kTicksOut, 1.0f);

    shape.text.width = std::min(shape.widest, canvas.size().x - 2 * theme::kMargin) - 2 * shape.padding.x;
    shape.detail.width = shape.text.width;
    const Vec2 text = canvas.measure(message.text, prompts, shape.text);
    const Vec2 detail = canvas.measure(message.detail, prompts, shape.detail);
    const Vec2 size =
        Vec2(std::max(text.x, detail.x) + 1, text.y + detail.y + (detail.y > 0 ? shape.padding.y / 2 : 0));
    taken.push_back(nearestFree(placeOf(size + 2.0f * shape.padding), taken, canvas.size()));

    const Rect place = taken.back().moved({0, 8 * (1 - arrived)});
    const Rect inside{place.min + shape.padding, place.max - shape.padding};
    const Painter painter{canvas, prompts, {.opacity = opacity}};
    canvas.card(place, opacity);
    painter.words(inside, message.text, shape.text);
    painter.words(inside.moved({0, text.y}), message.detail, shape.detail);
}

} // namespace

void drawCard(Canvas& canvas, const Prompts& prompts, const Card& card, const Look& look) {
    const UiDocument& document = *card.document;
    const Painter painter{canvas, prompts, look};
    canvas.card(card.place, look.opacity, document.modal ? kSolidCard : theme::kCard);
    if (document.point) {
        const Vec2 foot{card.place.center().x, card.place.max.y};
        canvas.polygon(std::array{foot - Vec2(6, 0), foot + Vec2(6, 0), foot + Vec2(0, 7)},
                       theme::kCard.faded(look.opacity));
    }
    canvas.pushClip(card.place.grown(-2));
    painter.words(card.onScreen(card.title), document.title, titleStyle(document));
    for (const Box& box : card.boxes) {
        if (const Rect place = card.onScreen(box.place); place.overlaps(card.place)) {
            painter.draw(*box.element, place);
        }
    }
    if (card.footer.size().y > 0) {
        painter.footer(card);
    }
    if (const float shown = card.place.size().y; card.height > shown && document.modal) {
        const float share = (shown - 2 * kRounding) / card.height;
        painter.fill(
            Rect::at({card.place.max.x - 9, card.place.min.y + kRounding + card.scroll * share}, {4, shown * share}),
            theme::kText.faded(0.35f), 2);
    }
    canvas.popClip();
}

void drawBanner(Canvas& canvas, const Prompts& prompts, const UiMessage& banner, std::vector<Rect>& taken) {
    const Vec2 screen = canvas.size();
    const MessageShape shape{{.size = std::clamp(screen.y / 18, 24.0f, 40.0f),
                              .weight = FontWeight::Bold,
                              .color = colorOf(banner.color, theme::kAccent),
                              .align = TextAlign::Center,
                              .maxLines = 2},
                             {.size = 16, .align = TextAlign::Center, .maxLines = 3},
                             {32, 10},
                             720};
    drawMessage(canvas, prompts, banner, shape, taken,
                [&](Vec2 size) { return Rect::at({(screen.x - size.x) / 2, screen.y * 0.13f}, size); });
}

void drawToast(Canvas& canvas, const Prompts& prompts, const UiMessage& toast, std::vector<Rect>& taken) {
    const MessageShape shape{{.size = 15,
                              .weight = FontWeight::SemiBold,
                              .color = colorOf(toast.color, theme::kText),
                              .align = TextAlign::Center,
                              .maxLines = 3},
                             {.size = 13, .color = theme::kMuted, .align = TextAlign::Center, .maxLines = 2},
                             {18, 8},
                             440};
    drawMessage(canvas, prompts, toast, shape, taken,
                [&](Vec2 size) { return anchored(UiAnchor::Bottom, size, canvas.size()); });
}

} // namespace kke::cards
