#include "gui/Widgets.h"

#include <algorithm>

namespace sandbox {
namespace {

constexpr float kIconRoom = 22;

void drawButton(kke::Canvas& canvas, const Rect& rect, const Look& look, bool lit) {
    namespace theme = kke::theme;
    UiColor ink = look.chosen ? theme::kAccent : look.enabled ? theme::kText : style::kFaint.faded(0.5f);
    if (look.primary) {
        canvas.fill(rect, lit ? UiColor{0xffd488} : theme::kAccent, style::kRounding);
        ink = theme::kInk;
    } else if (look.chosen || lit || !look.flat) {
        canvas.fill(rect, look.chosen ? style::kChosen : lit ? style::kLit : style::kRaised, style::kRounding);
    }
    const Words words{.color = ink, .weight = look.primary ? kke::FontWeight::SemiBold : kke::FontWeight::Medium};
    const float icon = look.icon == Icon::None ? 0 : look.label.empty() ? 16 : kIconRoom;
    const float width = icon + canvas.measure(look.label, {.size = words.size, .weight = words.weight}).x;
    const float start = look.left ? rect.min.x + 8 : std::max(rect.center().x - width / 2, rect.min.x + 3);
    drawIcon(canvas, look.icon, {start + 8, rect.center().y}, ink, look.left ? 0.8f : 1);
    drawWords(canvas, {{start + icon, rect.min.y}, rect.max - Vec2(2, 0)}, look.label, words);
}

} // namespace

void drawWords(kke::Canvas& canvas, const Rect& rect, std::string_view text, const Words& words) {
    const kke::TextStyle line{words.size, words.weight, words.color, words.align, rect.size().x, 1};
    const float x = glm::mix(rect.min.x, rect.max.x, 0.5f * static_cast<float>(words.align));
    if (!text.empty() && rect.size().x > 0) {
        canvas.text({x, rect.center().y - line.lineHeight() / 2}, text, line);
    }
}

void label(Gui& gui, const Rect& rect, std::string text, const Words& words) {
    gui.draw([=, text = std::move(text)](kke::Canvas& canvas) { drawWords(canvas, rect, text, words); });
}

void paragraph(Gui& gui, const Rect& rect, std::string text, UiColor color) {
    gui.draw([=, text = std::move(text), &prompts = gui.prompts()](kke::Canvas& canvas) {
        kke::TextStyle lines{.size = style::kTextSize, .color = color, .width = rect.size().x};
        lines.maxLines = std::max(static_cast<int>(rect.size().y / lines.lineHeight()), 1);
        canvas.richText(rect.min, text, prompts, lines);
    });
}

Touch touchButton(Gui& gui, std::string_view id, const Rect& rect, Look look) {
    const Touch touch = gui.touch(id, rect, look.tip);
    const bool lit = touch.hovered && look.enabled;
    gui.draw([rect, lit, look = std::move(look)](kke::Canvas& canvas) { drawButton(canvas, rect, look, lit); });
    return touch;
}

bool checkbox(Gui& gui, std::string_view id, const Rect& rect, const Look& look, bool& value) {
    const Touch touch = gui.touch(id, rect, look.tip);
    value = value != touch.clicked;
    Rect rest = rect;
    const Vec2 middle = cutLeft(rest, 16, 7).center();
    gui.draw([=](kke::Canvas& canvas) {
        const Rect box{middle - 8.0f, middle + 8.0f};
        canvas.fill(box, value ? kke::theme::kAccent : style::kWell, 4);
        canvas.outline(box, touch.hovered ? kke::theme::kAccent : style::kLit.faded(value ? 0 : 1), 4);
        drawIcon(canvas, value ? Icon::Tick : Icon::None, middle, kke::theme::kInk, 1.15f);
    });
    label(gui, rest, look.label);
    return touch.clicked;
}

bool segments(Gui& gui, std::string_view id, const Rect& rect, const std::vector<std::string>& options,
              std::size_t& index) {
    gui.draw([rect](kke::Canvas& canvas) { canvas.fill(rect, style::kWell, style::kRounding); });
    bool changed = false;
    for (std::size_t option = 0; option < options.size(); ++option) {
        const Look look{.label = options[option], .chosen = option == index, .flat = true};
        const Rect place = columnOf(rect.grown(-1), option, options.size(), 1);
        if (button(gui, kke::formatText("{}.{}", id, look.label), place, look)) {
            index = option;
            changed = true;
        }
    }
    return changed;
}

bool dropdown(Gui& gui, std::string_view id, const Rect& rect, const std::vector<std::string>& options,
              std::size_t& index, std::string_view tip) {
    const std::optional<std::size_t> choice = gui.takeChoice(id);
    const bool picked = choice && *choice < options.size();
    index = picked ? *choice : index;
    if (button(gui, id, rect, {.tip = std::string(tip)})) {
        gui.openList(id, rect, options, index);
    }
    Rect rest = rect;
    const Vec2 arrow = cutRight(rest, 20, 0).center();
    gui.draw([arrow](kke::Canvas& canvas) { drawIcon(canvas, Icon::Down, arrow, kke::theme::kMuted); });
    rest.min.x += 8;
    label(gui, rest, index < options.size() ? options[index] : "");
    return picked;
}

Rect Scroll::begin(Gui& gui, std::string_view id, const Rect& view, float height) {
    constexpr float kNotch = 54;
    const float hidden = std::max(height - view.size().y, 0.0f);
    offset -= gui.scrollIn(view) * kNotch;
    if (hidden > 0 && view.size().y > 0) {
        const Rect track{{view.max.x, view.min.y}, view.max + Vec2(style::kPadding, 0)};
        const float length = std::min(std::max(view.size().y * view.size().y / height, 28.0f), view.size().y * 0.95f);
        const float travel = view.size().y - length;
        const Touch touch = gui.touch(kke::formatText("{}.scroll", id), track);
        const float fromThumb = gui.input().pointer.y - (view.min.y + travel * offset / hidden + length / 2);
        if (touch.pressed && std::abs(fromThumb) > length / 2) {
            offset += fromThumb / travel * hidden;
        } else if (touch.dragged) {
            offset += gui.pointerMotion().y / travel * hidden;
        }
        const float top = travel * glm::clamp(offset / hidden, 0.0f, 1.0f);
        gui.draw([=](kke::Canvas& canvas) {
            canvas.fill(Rect::at(track.min + Vec2(3, top), {4, length}),
                        touch.hovered || touch.held ? style::kFaint : style::kLit, 2);
        });
    }
    offset = glm::clamp(offset, 0.0f, hidden);
    gui.pushClip(view);
    return Rect::at(view.min - Vec2(0, offset), {view.size().x, height});
}

void scrollRows(Gui& gui, std::string_view id, const Rect& view, Scroll& scroll, std::size_t count, float stride,
                const std::function<void(std::size_t, const Rect&)>& row) {
    const Rect content = scroll.begin(gui, id, view, static_cast<float>(count) * stride);
    for (auto index = static_cast<std::size_t>(scroll.offset / stride); index < count; ++index) {
        const Rect rect = Rect::at(content.min + Vec2(0, static_cast<float>(index) * stride), {view.size().x, stride});
        if (rect.min.y >= view.max.y) {
            break;
        }
        row(index, rect);
    }
    gui.popClip();
}

} // namespace sandbox
