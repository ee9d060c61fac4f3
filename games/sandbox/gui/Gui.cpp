#include "gui/Gui.h"

#include "gui/Widgets.h"

#include <algorithm>
#include <utility>

namespace sandbox {
namespace {

constexpr float kClickSlack = 4;
constexpr int kDoubleClickTicks = 24;
constexpr int kTipTicks = 30;
constexpr std::size_t kMaxListRows = 16;

Rect overlapOf(const Rect& a, const Rect& b) {
    const Vec2 least = glm::max(a.min, b.min);
    return {least, glm::max(least, glm::min(a.max, b.max))};
}

/// Under `anchor`, or over it where there is no room, and within the picture.
Rect besideAnchor(const Rect& anchor, Vec2 size, Vec2 picture) {
    const bool fits = anchor.max.y + size.y + 2 * style::kGap <= picture.y;
    const Vec2 corner{anchor.min.x, fits ? anchor.max.y + style::kGap : anchor.min.y - style::kGap - size.y};
    return Rect::at(glm::max(glm::min(corner, picture - size - style::kGap), Vec2(0)), size);
}

} // namespace

void Gui::begin(GuiInput input) {
    m_lastPointer = std::exchange(m_input, std::move(input)).pointer;
    ++m_ticks;
    m_painters.clear();
    m_widgets.clear();
    m_clips = {Rect{{0, 0}, m_input.size}};
    m_enabled = true;
    m_listWasOpen = m_list.has_value();
    m_hasPointer = m_listWasOpen;
    m_focusSeen = false;
    m_tip.clear();
    m_dragged = !m_held.empty() && (m_dragged || glm::distance(m_input.pointer, m_pressedAt) > kClickSlack);
}

void Gui::end() {
    m_choice.reset();
    runList();
    drawTip();
    if (!m_input.click.held || m_input.click.released) {
        m_held.clear();
    }
    if (!m_focusSeen) {
        m_focus.clear();
    }
    m_focusNext = false;
}

void Gui::paint(kke::Canvas& canvas) const {
    for (const Painter& painter : m_painters) {
        painter(canvas);
    }
}

void Gui::panel(const Rect& rect, UiColor color, float rounding) {
    m_hasPointer = m_hasPointer || rect.contains(m_input.pointer);
    draw([=](kke::Canvas& canvas) {
        if (rounding > 0) {
            canvas.shadow(rect, {0x000000, 0.3f}, rounding, 10);
        }
        canvas.fill(rect, color, rounding);
        canvas.outline(rect, rounding > 0 ? kke::theme::kText.faded(0.12f) : style::kRule, rounding);
    });
}

bool Gui::reaches(const Rect& rect) const {
    return m_enabled && !m_listWasOpen && overlapOf(rect, m_clips.back()).contains(m_input.pointer);
}

Touch Gui::touch(std::string_view id, const Rect& rect, std::string_view tip) {
    if (m_enabled && rect.overlaps(m_clips.back())) {
        m_widgets[std::string(id)] = overlapOf(rect, m_clips.back());
    }
    const kke::ActionState& click = m_input.click;
    Touch touch{.hovered = reaches(rect) && (m_held == id || (m_held.empty() && (click.pressed || !click.held)))};
    touch.pressed = touch.hovered && click.pressed;
    if (touch.pressed) {
        m_held = id;
        m_pressedAt = m_input.pointer;
    }
    touch.held = m_held == id;
    touch.dragged = touch.held && m_dragged && m_input.pointer.x >= 0;
    touch.clicked = touch.held && touch.hovered && click.released;
    if (touch.clicked) {
        touch.doubleClicked = m_lastClicked == id && m_ticks - m_lastClickTick < kDoubleClickTicks;
        m_lastClicked = touch.doubleClicked ? "" : id;
        m_lastClickTick = m_ticks;
    }
    if (touch.hovered) {
        if (m_hovered != id || touch.held) {
            m_hovered = id;
            m_hoveredSince = m_ticks;
        }
        m_tip = tip;
        m_tipAnchor = rect;
    }
    return touch;
}

void Gui::pushClip(const Rect& rect) {
    m_clips.push_back(overlapOf(rect, m_clips.back()));
    draw([rect](kke::Canvas& canvas) { canvas.pushClip(rect); });
}

void Gui::popClip() {
    m_clips.pop_back();
    draw([](kke::Canvas& canvas) { canvas.popClip(); });
}

void Gui::focus(std::string_view id, std::string text) {
    m_focus = id;
    m_editor = {std::move(text)};
    m_focusSeen = true;
}

Gui::Typing Gui::typeInto(std::string_view id, const Rect& rect, const std::string& text) {
    if (m_enabled && std::exchange(m_focusNext, false) && rect.overlaps(m_clips.back())) {
        focus(id, text);
    }
    if (m_focus != id || !m_enabled) {
        return {};
    }
    m_focusSeen = true;
    LineEditor::Ending ending = m_editor.type(std::exchange(m_input.typed, {}));
    m_focusNext = ending == LineEditor::Ending::Tab;
    if (ending == LineEditor::Ending::None && m_input.click.pressed && !rect.contains(m_input.pointer)) {
        ending = LineEditor::Ending::Tab;
    }
    if (ending != LineEditor::Ending::None) {
        m_focus.clear();
    }
    return {m_editor, ending};
}

void Gui::openList(std::string_view id, const Rect& anchor, std::vector<std::string> options, std::size_t current) {
    const std::size_t first = current < options.size() ? current - std::min(current, kMaxListRows - 1) : 0;
    m_list = {std::string(id), anchor, std::move(options), current, first};
}

std::optional<std::size_t> Gui::takeChoice(std::string_view id) {
    return m_choice && m_choice->first == id ? std::optional(std::exchange(m_choice, {})->second) : std::nullopt;
}

void Gui::runList() {
    if (!m_list) {
        return;
    }
    List& list = *m_list;
    m_enabled = std::exchange(m_listWasOpen, false);
    const std::size_t rows = std::min(list.options.size(), kMaxListRows);
    const Vec2 size{std::max(list.anchor.size().x, 150.0f), static_cast<float>(rows) * style::kRow + 2 * style::kGap};
    const Rect card = besideAnchor(list.anchor, size, m_input.size);
    panel(card, style::kBar, style::kRounding);
    const auto lastFirst = static_cast<float>(list.options.size() - rows);
    list.first = static_cast<std::size_t>(glm::clamp(static_cast<float>(list.first) - scrollIn(card), 0.0f, lastFirst));

    Rect rest = card.grown(-style::kGap);
    for (std::size_t index = list.first; index < list.first + rows; ++index) {
        const Look look{.label = list.options[index], .chosen = index == list.current, .flat = true, .left = true};
        if (button(*this, "list." + list.options[index], cutTop(rest, style::kRow, 0), look)) {
            m_choice = {list.id, index};
        }
    }
    if (m_choice || (m_enabled && (m_input.escape || (m_input.click.pressed && !card.contains(m_input.pointer))))) {
        m_list.reset();
    }
}

void Gui::drawTip() {
    if (m_tip.empty() || isTyping() || m_ticks - m_hoveredSince < kTipTicks) {
        return;
    }
    draw([tip = m_tip, anchor = m_tipAnchor, &prompts = m_prompts](kke::Canvas& canvas) {
        const kke::TextStyle text{.size = style::kTextSize, .width = 280};
        const Vec2 margin{8, 5};
        const Rect card = besideAnchor(anchor, canvas.measure(tip, prompts, text) + 2.0f * margin, canvas.size());
        canvas.fill(card, style::kRule, style::kRounding);
        canvas.outline(card, style::kLit, style::kRounding);
        canvas.richText(card.min + margin, tip, prompts, text);
    });
}

} // namespace sandbox
