#include "ui/MenuDrawing.h"

#include "ui/ControlsPage.h"
#include "ui/Prompt.h"
#include "ui/RowValues.h"
#include "ui/Shapes.h"

#include <kke/ui/Bar.h>
#include <kke/ui/Seats.h>

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

constexpr UiColor kMenuCard{theme::kCard.rgb, 0.93f};
constexpr float kRowRounding = 9;

UiColor accentOf(const Prompts& prompts) {
    return kSeatColors[prompts.player % kMaxSeats];
}

/// Draws one row; it is the visitor of the row's content.
struct RowPainter {
    Canvas& canvas;
    const Prompts& prompts;
    const PageRow& row;
    Rect place;
    bool focused = false;
    int column = 0;

    [[nodiscard]] UiColor ink() const { return focused ? theme::kInk : theme::kText; }
    [[nodiscard]] UiColor faintInk() const { return focused ? theme::kInk : theme::kMuted; }
    [[nodiscard]] Vec2 left() const { return {place.min.x + kRowPadding, place.center().y}; }
    [[nodiscard]] Vec2 right() const { return {place.max.x - kRowPadding, place.center().y}; }

    /// The highlight, and the title up to `endX`.
    void drawTitle(float endX) const {
        if (focused) {
            canvas.fill(place.grown(-1), accentOf(prompts), kRowRounding);
        }
        const FontWeight weight = focused ? FontWeight::SemiBold : FontWeight::Medium;
        drawLabel(canvas, left(), row.title, {.size = 15, .weight = weight, .color = ink(), .width = endX - left().x});
    }

    void operator()(const HeadingRow& heading) const {
        const float y = place.center().y + 4;
        drawLabel(
            canvas, {left().x, y}, row.title,
            {.size = 13, .weight = FontWeight::SemiBold, .color = accentOf(prompts), .width = right().x - left().x});
        if (heading.overBindings) {
            const TextStyle style{.size = 12, .color = theme::kMuted, .align = TextAlign::Center};
            drawLabel(canvas, {bindingCell(place, 0).center().x, y}, "Keys, mouse", style);
            drawLabel(canvas, {bindingCell(place, 1).center().x, y}, "Pad", style);
        }
    }

    void operator()(const TextRow& text) const {
        TextStyle style = kMenuText;
        style.width = right().x - left().x;
        style.maxLines = std::max(textLinesIn(place), 1);
        const std::string words = text.words.get();
        canvas.richText(left() - Vec2(0, canvas.measure(words, prompts, style).y / 2), words, prompts, style);
    }

    void operator()(const ToggleRow& toggle) const {
        const Rect track{right() - Vec2(38, 10), right() + Vec2(0, 10)};
        const bool on = toggle.value.get();
        drawTitle(track.min.x - 8);
        canvas.fill(track, on ? UiColor{focused ? 0x3f8a34u : 0x62b04au} : ink().faded(0.25f), 10);
        canvas.disc({on ? track.max.x - 10 : track.min.x + 10, track.center().y}, 7.5f, theme::kPaper);
    }

    void operator()(const ChoiceRow& choice) const {
        const Rect area = choiceArea(place);
        drawTitle(area.min.x);
        drawChevron(canvas, {area.min.x + 16, area.center().y}, kLeftwards, 5, faintInk());
        drawChevron(canvas, {area.max.x - 16, area.center().y}, kRightwards, 5, faintInk());
        drawLabel(
            canvas, area.center(), choice.options[chosenIndex(choice)],
            {.weight = FontWeight::SemiBold, .color = ink(), .align = TextAlign::Center, .width = area.size().x - 52});
    }

    void operator()(const SliderRow& slider) const {
        const Rect track = sliderTrack(place);
        const float fraction = sliderFraction(slider);
        drawTitle(track.min.x - 12);
        drawBar(canvas, track, fraction, focused ? theme::kInk : accentOf(prompts), ink().faded(0.25f));
        canvas.disc({std::lerp(track.min.x, track.max.x, fraction), track.center().y}, 7.5f, theme::kPaper);
        drawLabel(canvas, right(), sliderText(slider),
                  {.size = 13, .color = faintInk(), .align = TextAlign::Right, .width = right().x - track.max.x - 8});
    }

    void operator()(const ButtonRow& /*button*/) const { drawTitle(right().x); }

    void operator()(const FieldRow& field) const {
        const Rect box{{place.min.x + place.size().x * 0.34f, place.min.y + 4}, place.max - 4.0f};
        const std::string shown = shownText(field.value.get(), field.settings);
        drawTitle(box.min.x - 4);
        canvas.fill(box, ink().faded(0.1f), 7);
        drawLabel(canvas, {box.min.x + 10, box.center().y}, shown.empty() ? field.settings.blank : shown,
                  {.color = ink().faded(shown.empty() ? 0.5f : 1), .width = box.size().x - 20});
    }

    void operator()(const LinkRow& /*link*/) const {
        drawTitle(right().x - 16);
        drawChevron(canvas, right() - Vec2(4, 0), kRightwards, 5, faintInk());
    }

    void operator()(const BindingRow& binding) const {
        if (focused) {
            canvas.fill(place, theme::kText.faded(0.08f), kRowRounding);
        }
        const bool part = binding.direction != AxisDirection::None;
        const Vec2 start = left() + Vec2(part ? 14 : 0, 0);
        drawLabel(canvas, start, row.title,
                  {.color = part && !focused ? theme::kMuted : theme::kText,
                   .width = bindingCell(place, 0).min.x - start.x - 2});
        for (const int cell : {0, 1}) {
            drawCell(binding.slot(cell, prompts.player), bindingCell(place, cell), focused && cell == column);
        }
    }

    void drawCell(const BindingSlot& slot, const Rect& cell, bool chosen) const {
        if (prompts.input.listening(prompts.player) == slot) {
            const auto pulse = static_cast<float>(std::sin(canvas.seconds() * 6));
            canvas.fill(cell, accentOf(prompts).faded(0.9f + 0.1f * pulse), 7);
            drawLabel(canvas, cell.center(), "Press…",
                      {.size = 13, .weight = FontWeight::SemiBold, .color = theme::kInk, .align = TextAlign::Center});
            return;
        }
        if (!prompts.input.clashes(slot).empty()) {
            canvas.fill(cell, theme::kBad.faded(0.45f), 7);
        }
        if (chosen) {
            canvas.outline(cell, accentOf(prompts), 7, 2);
        }
        const auto promptOfHeight = [&](float height) {
            const Binding* bound = prompts.input.binding(slot);
            if (bound != nullptr) {
                return Prompt::of(*bound, prompts.input.padFamily(prompts.player), height);
            }
            return slot.direction == AxisDirection::None ? Prompt::of(prompts, slot.action, slot.device, height)
                                                         : Prompt();
        };
        Prompt prompt = promptOfHeight(20);
        if (prompt.empty()) {
            canvas.fill({cell.center() - Vec2(4, 0.75f), cell.center() + Vec2(4, 0.75f)}, theme::kMuted.faded(0.4f));
            return;
        }
        if (const float room = cell.size().x - 8, width = prompt.width(canvas); width > room) {
            prompt = promptOfHeight(20 * room / width);
        }
        prompt.draw(canvas, cell.center() - Vec2(prompt.width(canvas) / 2, 0));
    }
};

void drawHeader(Canvas& canvas, const MenuView& view, const Prompts& prompts, const Rect& header) {
    Vec2 pen{header.min.x + kCardPadding + 6, header.center().y + 1};
    if (view.nested) {
        drawChevron(canvas, pen + Vec2(4, 0), kLeftwards, 6.5f, accentOf(prompts));
        pen.x += 20;
    }
    drawLabel(canvas, pen, view.title,
              {.size = 20,
               .weight = FontWeight::Bold,
               .color = prompts.player > 0 ? accentOf(prompts) : theme::kText,
               .width = header.max.x - pen.x - 20});
    drawRule(canvas, header.min.x + 1, header.max.x - 1, header.max.y - 1);
}

std::string listeningHint(const BindingSlot& slot, const InputMap& input) {
    const bool axis = slot.direction == AxisDirection::None && input.definition(slot.action).type != ActionType::Button;
    if (slot.device == DeviceClass::Pad) {
        return formatText("{}. The {} button cancels.", axis ? "Push a stick" : "Press a pad button",
                          controlLabel(bind::pad("start").source, input.padFamily(slot.player)));
    }
    return "Press a key or a mouse button. Esc cancels.";
}

void drawFooter(Canvas& canvas, const MenuView& view, const Prompts& prompts, const Rect& footer) {
    const InputMap& input = prompts.input;
    const PageRow* row = view.focus >= 0 ? &view.rows[view.focus] : nullptr;
    const BindingRow* binding = row != nullptr ? row->as<BindingRow>() : nullptr;
    const std::vector<ActionId> clashes =
        binding != nullptr ? input.clashes(binding->slot(view.column, prompts.player)) : std::vector<ActionId>();

    TextStyle style{.size = 13, .color = theme::kMuted, .width = footer.size().x - 44, .maxLines = 1};
    std::string hint = "{ui.accept} Select     ";
    if (binding != nullptr) {
        hint = isMouseOnly(input.definition(binding->action)) ? "" : "{ui.accept} Rebind     ";
    } else if (row != nullptr && (row->as<SliderRow>() != nullptr || row->as<ChoiceRow>() != nullptr)) {
        hint = "{ui.left} {ui.right} Change     ";
    }
    hint += view.nested ? "{ui.back} Back" : view.closable ? "{ui.back} Resume" : "";
    if (const auto slot = input.listening(prompts.player)) {
        hint = listeningHint(*slot, input);
        style.color = accentOf(prompts);
    } else if (!view.refusal.empty()) {
        hint = view.refusal;
        style.color = theme::kBad;
    } else if (!clashes.empty()) {
        const ActionDefinition& other = input.definition(clashes.front());
        hint = formatText("Also used for “{}”", other.label.empty() ? other.id : other.label);
        style.color = theme::kBad;
    }
    drawRule(canvas, footer.min.x + 1, footer.max.x - 1, footer.min.y);
    canvas.richText({footer.min.x + kCardPadding + 6, footer.center().y - style.lineHeight() / 2}, hint, prompts,
                    style);
}

} // namespace

void drawMenu(Canvas& canvas, const MenuView& view, const Prompts& prompts) {
    if (view.editor != nullptr) {
        view.editor->draw(canvas, prompts);
        return;
    }
    const MenuLayout layout(view.rows, canvas.size(), prompts.input);
    const float scroll = std::min(view.scroll, layout.maxScroll);
    canvas.card(layout.card, 1, kMenuCard);
    drawHeader(canvas, view, prompts, layout.header);
    drawFooter(canvas, view, prompts, layout.footer);

    canvas.pushClip(layout.list);
    for (int i = 0; i < std::ssize(view.rows); ++i) {
        if (const Rect place = layout.rows[i].moved({0, -scroll}); place.overlaps(layout.list)) {
            std::visit(RowPainter{canvas, prompts, view.rows[i], place, i == view.focus, view.column},
                       view.rows[i].content);
        }
    }
    if (layout.maxScroll > 0) {
        const Rect thumb = layout.scrollThumb(scroll);
        canvas.fill({thumb.min + Vec2(2, 0), thumb.max - Vec2(4, 0)}, theme::kText.faded(0.35f), 2);
    }
    canvas.popClip();
}

} // namespace kke
