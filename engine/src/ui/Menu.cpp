#include "ui/Menu.h"

#include "ui/ControlsPage.h"
#include "ui/RowValues.h"

#include <algorithm>
#include <cmath>

namespace kke {
namespace {

constexpr int kRowsPerPage = 6;
constexpr float kScrollEasing = 0.4f; ///< Of the way left, each tick.
constexpr float kGripMargin = 10;

float fractionAlong(const Rect& track, Vec2 point) {
    return (point.x - track.min.x) / track.size().x;
}

} // namespace

Menu::Menu(InputMap& input, int player, std::string title)
    : m_input(input), m_player(player), m_first(title), m_start(std::move(title)) {
    m_first.button("Resume", [this] { close(); });
}

void Menu::setExtraRows(const std::function<void(Page&)>& addRows) {
    Page extra("");
    addRows(extra);
    KKE_ASSERT(std::ranges::none_of(extra.m_rows, [](const PageRow& row) { return row.as<LinkRow>() != nullptr; }));
    std::vector<PageRow>& rows = m_first.m_rows;
    rows.erase(rows.begin() + 1, rows.begin() + 1 + m_extraRows);
    rows.insert(rows.begin() + 1, std::make_move_iterator(extra.m_rows.begin()),
                std::make_move_iterator(extra.m_rows.end()));
    const int before = std::exchange(m_extraRows, static_cast<int>(extra.m_rows.size()));
    if (isOpen() && !isAtStart()) {
        int& focus = m_stack.front().focus;
        focus = focus > before ? focus + m_extraRows - before : std::min(focus, m_extraRows);
        focus = rows[focus].takesFocus() ? focus : 0;
        m_drag = Drag::None;
    }
}

void Menu::listControls() {
    m_listed = m_input.actions();
    m_controls.m_rows = controlsRows(m_input, m_player);
    if (Level& level = m_stack.back(); level.page == &m_controls) {
        level.focus = nextFocus(std::min(level.focus, static_cast<int>(m_controls.m_rows.size()) - 1) - 1, 1);
    }
}

/// Two of the menu's actions on one control could leave a player with no way back to this page.
void Menu::refuseMenuClash() {
    if (!m_undo || m_input.listening(m_player)) {
        return;
    }
    const Undo undo = *std::exchange(m_undo, std::nullopt);
    for (const ActionId action : m_input.clashes(undo.slot)) {
        const ActionDefinition& other = m_input.definition(action);
        if (other.inMenus && !std::ranges::equal(m_input.bindings(undo.slot.action, m_player), undo.bindings)) {
            m_refusal = other.label.empty() ? "The menu needs that one"
                                            : formatText("The menu needs that for “{}”", other.label);
            m_input.setBindings(undo.slot.action, undo.bindings, m_player);
        }
    }
}

void Menu::open() {
    if (!isOpen()) {
        push(m_first);
        m_input.setMenuOpen(true, m_player);
    }
}

void Menu::openStart() {
    close();
    push(m_start);
    m_input.setMenuOpen(true, m_player);
}

void Menu::close() {
    if (isOpen()) {
        m_stack.clear();
        m_editor.reset();
        m_refusal.clear();
        m_input.stopListening(m_player);
        m_input.setMenuOpen(false, m_player);
    }
}

void Menu::push(const Page& page) {
    m_stack.push_back({&page});
    m_stack.back().focus = nextFocus(-1, 1);
    m_drag = Drag::None;
}

void Menu::pop() {
    m_drag = Drag::None;
    if (m_stack.size() > 1) {
        m_stack.pop_back();
    } else if (!isAtStart()) {
        close();
    }
}

MenuView Menu::view() const {
    const Level& level = m_stack.back();
    return {level.page->m_title,
            level.page->m_rows,
            level.focus,
            m_column,
            level.scroll,
            m_stack.size() > 1,
            !isAtStart(),
            m_refusal,
            m_editor ? &*m_editor : nullptr};
}

void Menu::type(std::string_view letters) {
    if (m_editor) {
        m_editor->type(letters);
    }
}

void Menu::edit(const MenuCommands& commands, PanelEvents& events) {
    m_editor->tick(commands, events.moved, events.activated);
    if (!isTyping()) {
        const FieldEditor editor = *std::exchange(m_editor, std::nullopt); // The field's setter may close the menu.
        events.activated = true;
        if (editor.stage() == FieldEditor::Stage::Done) {
            editor.apply();
        }
    }
}

void Menu::tick(const MenuCommands& commands, PanelEvents& events) {
    if (m_editor) {
        edit(commands, events);
        return;
    }
    // A listening InputMap gives no actions. So these come from a replay, which holds no control for it to hear.
    const bool asked = commands.down != 0 || commands.right != 0 || commands.accept || commands.back || commands.click;
    if (asked) {
        m_input.stopListening(m_player);
        m_refusal.clear();
    }
    refuseMenuClash();
    if (m_stack.back().page == &m_controls && m_listed != m_input.actions()) {
        listControls();
    }

    const MenuLayout layout(m_stack.back().page->m_rows, commands.area, m_input);
    const std::pair before(m_stack.back().focus, m_column);
    m_drag = commands.dragging && !commands.click ? m_drag : Drag::None;
    if (m_drag == Drag::None) {
        hover(commands, layout);
        moveFocus(commands, layout);
    }
    scroll(commands, layout);
    events.moved = before != std::pair(m_stack.back().focus, m_column);
    events.activated = act(commands, layout);
}

int Menu::nextFocus(int from, int direction) const {
    const std::vector<PageRow>& rows = m_stack.back().page->m_rows;
    for (int row = from + direction; row >= 0 && row < std::ssize(rows); row += direction) {
        if (rows[row].takesFocus()) {
            return row;
        }
    }
    return -1;
}

void Menu::moveFocus(const MenuCommands& commands, const MenuLayout& layout) {
    Level& level = m_stack.back();
    const std::vector<PageRow>& rows = level.page->m_rows;
    if (commands.right != 0 && level.focus >= 0 && rows[level.focus].as<BindingRow>() != nullptr) {
        m_column = commands.right > 0 ? 1 : 0;
    }
    const int direction = commands.down != 0 ? commands.down : commands.page;
    if (direction == 0) {
        return;
    }
    const int from = level.focus;
    for (int step = 0; step < (commands.down != 0 ? 1 : kRowsPerPage); ++step) {
        const int next = nextFocus(level.focus, direction);
        level.focus = next >= 0 ? next : level.focus;
    }
    if (level.focus != from) {
        reveal(layout);
    } else if (direction > 0 ? level.scrollGoal < layout.maxScroll : level.scrollGoal > 0) {
        // Text beyond the last row that takes the focus is read by scrolling on.
        level.scrollGoal += static_cast<float>(direction) * 2 * kRowHeight;
    } else if (commands.down != 0 && !commands.repeated && level.focus >= 0) {
        level.focus = nextFocus(direction > 0 ? -1 : static_cast<int>(rows.size()), direction);
        reveal(layout);
    }
}

void Menu::reveal(const MenuLayout& layout) {
    Level& level = m_stack.back();
    const Rect wanted = layout.rows[level.focus].grown(kRowHeight + 4);
    level.scrollGoal = std::max(level.scrollGoal, wanted.max.y - layout.list.max.y);
    level.scrollGoal = std::min(level.scrollGoal, wanted.min.y - layout.list.min.y);
}

int Menu::rowAt(Vec2 point, const MenuLayout& layout) const {
    const Level& level = m_stack.back();
    for (int row = 0; row < std::ssize(layout.rows) && layout.list.contains(point); ++row) {
        if (level.page->m_rows[row].takesFocus() && layout.rows[row].contains(point + Vec2(0, level.scroll))) {
            return row;
        }
    }
    return -1;
}

void Menu::hover(const MenuCommands& commands, const MenuLayout& layout) {
    const int row = commands.pointerMoved || commands.click ? rowAt(commands.pointer, layout) : -1;
    if (row >= 0) {
        m_stack.back().focus = row;
        m_column = commands.pointer.x >= bindingCell(layout.rows[row], 1).min.x ? 1 : 0;
    }
}

void Menu::scroll(const MenuCommands& commands, const MenuLayout& layout) {
    Level& level = m_stack.back();
    if (commands.click && layout.maxScroll > 0 && layout.scrollTrack.contains(commands.pointer)) {
        m_drag = Drag::ScrollBar;
    }
    if (m_drag == Drag::ScrollBar) {
        const float thumb = layout.scrollThumb(0).size().y;
        const float travel = std::max(layout.scrollTrack.size().y - thumb, 1.0f);
        level.scrollGoal = (commands.pointer.y - layout.scrollTrack.min.y - thumb / 2) / travel * layout.maxScroll;
    }
    level.scrollGoal = std::clamp(level.scrollGoal - commands.wheel * 2 * kRowHeight, 0.0f, layout.maxScroll);
    const float left = level.scrollGoal - level.scroll;
    level.scroll = std::abs(left) < 1 ? level.scrollGoal : level.scroll + left * kScrollEasing;
}

bool Menu::act(const MenuCommands& commands, const MenuLayout& layout) {
    const int focus = m_stack.back().focus;
    const PageRow* row = focus >= 0 ? &m_stack.back().page->m_rows[focus] : nullptr;
    if (commands.click) {
        return click(commands.pointer, layout);
    }
    if (commands.accept && row != nullptr) {
        return press(*row);
    }
    // Escape is both of these, and goes back one page.
    if (commands.back) {
        pop();
        return false;
    }
    if (commands.toggle && !isAtStart()) {
        close();
        return false;
    }
    if (row == nullptr) {
        return false;
    }
    if (m_drag == Drag::Slider) {
        return setSlider(*row->as<SliderRow>(), fractionAlong(sliderTrack(layout.rows[focus]), commands.pointer));
    }
    return commands.right != 0 && stepRow(*row, commands.right);
}

bool Menu::click(Vec2 point, const MenuLayout& layout) {
    if (layout.header.contains(point) && m_stack.size() > 1) {
        pop();
        return true;
    }
    const int index = rowAt(point, layout);
    if (index < 0) {
        return false;
    }
    const PageRow& row = m_stack.back().page->m_rows[index];
    const Rect& place = layout.rows[index];
    if (const auto* slider = row.as<SliderRow>()) {
        const Rect track = sliderTrack(place);
        if (point.x < track.min.x - kGripMargin || point.x > track.max.x + kGripMargin) {
            return false;
        }
        m_stack.back().focus = index;
        m_drag = Drag::Slider;
        return setSlider(*slider, fractionAlong(track, point));
    }
    if (const float along = fractionAlong(choiceArea(place), point);
        row.as<ChoiceRow>() != nullptr && along >= 0 && along < 0.3f) {
        return stepRow(row, -1);
    }
    return press(row);
}

bool Menu::press(const PageRow& row) {
    if (const auto* toggle = row.as<ToggleRow>()) {
        return stepRow(row, toggle->value.get() ? -1 : 1);
    }
    if (const auto* button = row.as<ButtonRow>()) {
        const std::function<void()> onPress = button->onPress; // It may add rows, and so move this one.
        onPress();
        return true;
    }
    if (const auto* field = row.as<FieldRow>()) {
        m_editor.emplace(row.title, *field);
        return true;
    }
    if (const auto* link = row.as<LinkRow>()) {
        if (!link->page) {
            m_controls.m_title = row.title;
            listControls();
            m_column = static_cast<int>(m_input.lastDevice(m_player));
        }
        push(link->page ? *link->page : m_controls);
        return true;
    }
    if (const auto* binding = row.as<BindingRow>()) {
        return rebind(binding->slot(m_column, m_player));
    }
    return row.as<ChoiceRow>() != nullptr && stepRow(row, 1);
}

bool Menu::rebind(const BindingSlot& slot) {
    const ActionDefinition& definition = m_input.definition(slot.action);
    if (isMouseOnly(definition)) {
        return false;
    }
    if (definition.type != ActionType::Button && slot.direction == AxisDirection::None &&
        slot.device == DeviceClass::KeyboardMouse) {
        // The keys of an axis are chosen one by one, on the rows below it.
        ++m_stack.back().focus;
    } else {
        if (definition.inMenus) {
            const std::span<const Binding> present = m_input.bindings(slot.action, m_player);
            m_undo = Undo{slot, {present.begin(), present.end()}};
        }
        m_input.listen(slot);
    }
    return true;
}

} // namespace kke
