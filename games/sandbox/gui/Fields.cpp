#include "gui/Fields.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sandbox {
namespace {

using Ending = LineEditor::Ending;

void drawWell(Gui& gui, const Rect& rect, bool typing, bool hovered) {
    gui.draw([=](kke::Canvas& canvas) {
        canvas.fill(rect, style::kWell, style::kRounding);
        canvas.outline(rect, typing ? kke::theme::kAccent : hovered ? style::kLit : style::kRule, style::kRounding);
    });
}

Rect insideOf(const Rect& well) {
    return {well.min + Vec2(7, 0), well.max - Vec2(3, 0)};
}

/// The text slides left to keep the caret in sight.
void drawEditor(Gui& gui, const Rect& rect, LineEditor editor) {
    gui.draw([rect, editor = std::move(editor)](kke::Canvas& canvas) {
        const kke::TextStyle line{.size = style::kTextSize};
        // A space at the end has no width of its own.
        const float caret =
            canvas.measure(editor.text.substr(0, editor.caret) + "|", line).x - canvas.measure("|", line).x;
        const Vec2 start{rect.min.x - std::max(caret + 2 - rect.size().x, 0.0f),
                         rect.center().y - line.lineHeight() / 2};
        canvas.pushClip(rect.grown(2));
        if (editor.allSelected && !editor.text.empty()) {
            canvas.fill(Rect::at(start, canvas.measure(editor.text, line)), kke::theme::kAccent.faded(0.35f), 2);
        } else if (std::fmod(canvas.seconds(), 1.0) < 0.6) {
            canvas.fill(Rect::at(start + Vec2(caret, 2), {1.5f, line.lineHeight() - 4}), kke::theme::kAccent);
        }
        canvas.text(start, editor.text, line);
        canvas.popClip();
    });
}

std::string numberText(double value) {
    std::string text = kke::formatText("{:.{}f}", value, std::abs(value) < 10 ? 3 : 2);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) {
        text.pop_back();
    }
    return text == "-0" ? "0" : text;
}

std::optional<double> typedNumber(std::string text) {
    std::erase(text, ' ');
    std::ranges::replace(text, ',', '.');
    return kke::parseNumber(text);
}

double draggedNumber(const Gui& gui, const Rect& rect, double value, const NumberLook& look) {
    const double share = (gui.input().pointer.x - rect.min.x) / rect.size().x;
    const double moved = look.bar ? std::lerp(look.range.low, look.range.high, share)
                                  : value + look.step * std::round(gui.pointerMotion().x);
    return std::round(moved / look.step) * look.step + 0.0;
}

} // namespace

TextEdit textField(Gui& gui, std::string_view id, const Rect& rect, std::string& value, const TextLook& look) {
    const Touch touch = gui.touch(id, rect, look.tip);
    if (touch.clicked) {
        gui.focus(id, value);
    }
    const Gui::Typing typing = gui.typeInto(id, rect, value);
    std::string wanted = value;
    if (typing.ending == Ending::Escape) {
        wanted = look.live ? "" : value;
    } else if (typing.editor && (look.live || typing.ending != Ending::None)) {
        wanted = typing.editor->text;
    }
    const bool changed = std::exchange(value, wanted) != wanted;

    drawWell(gui, rect, typing.editor.has_value(), touch.hovered);
    Rect inside = insideOf(rect);
    if (look.icon != Icon::None) {
        gui.draw([icon = look.icon, middle = cutLeft(inside, 14, 5).center()](kke::Canvas& canvas) {
            drawIcon(canvas, icon, middle, style::kFaint, 0.85f);
        });
    }
    if (typing.editor) {
        drawEditor(gui, inside, *typing.editor);
    } else {
        label(gui, inside, value);
    }
    if (typing.editor ? typing.editor->text.empty() : value.empty()) {
        label(gui, inside, look.blank, {style::kFaint});
    }
    return {changed, typing.ending};
}

bool comboField(Gui& gui, std::string_view id, const Rect& rect, std::string& value,
                const std::function<std::vector<std::string>()>& options, const TextLook& look) {
    Rect rest = rect;
    const std::string listId = kke::formatText("{}.list", id);
    if (button(gui, listId, cutRight(rest, style::kRow, 2), {.icon = Icon::Down})) {
        std::vector<std::string> shown = options();
        const auto current = static_cast<std::size_t>(std::ranges::find(shown, value) - shown.begin());
        std::ranges::replace(shown, "", look.blank);
        gui.openList(listId, rect, std::move(shown), current);
    }
    const std::optional<std::size_t> choice = gui.takeChoice(listId);
    const std::vector<std::string> all = choice ? options() : std::vector<std::string>();
    const bool picked = choice && *choice < all.size();
    if (picked) {
        value = all[*choice];
    }
    return textField(gui, id, rest, value, look).changed || picked;
}

std::optional<double> askNumber(Gui& gui, std::string_view id, const Rect& rect, double value, const NumberLook& look) {
    const Touch touch = gui.touch(id, rect, "Drag to change it, or click to type");
    const std::string shown = numberText(value);
    if (touch.clicked && !touch.dragged) {
        gui.focus(id, shown);
    }
    const Gui::Typing typing = gui.typeInto(id, rect, shown);
    drawWell(gui, rect, typing.editor.has_value(), touch.hovered || touch.held);
    std::optional<double> wanted;
    if (typing.editor) {
        drawEditor(gui, insideOf(rect), *typing.editor);
        const bool kept = typing.ending == Ending::Enter || typing.ending == Ending::Tab;
        wanted = kept && typing.editor->text != shown ? typedNumber(typing.editor->text) : std::nullopt;
    } else {
        const auto share = static_cast<float>((value - look.range.low) / (look.range.high - look.range.low));
        gui.draw([inner = rect.grown(-2), share, bar = look.bar, mark = look.mark](kke::Canvas& canvas) {
            if (bar) {
                canvas.fill(Rect::at(inner.min, inner.size() * Vec2(glm::clamp(share, 0.0f, 1.0f), 1)), style::kChosen,
                            4);
            } else if (mark) {
                canvas.fill(Rect::at(inner.min + Vec2(0, 3), {2, inner.size().y - 6}), *mark, 1);
            }
        });
        label(gui, insideOf(rect), shown + look.unit);
        if (touch.dragged && gui.pointerMotion().x != 0) {
            wanted = draggedNumber(gui, rect, value, look);
        }
    }
    return wanted.transform([&](double number) { return std::clamp(number, look.range.low, look.range.high); });
}

} // namespace sandbox
