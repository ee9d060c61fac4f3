#pragma once

#include "ui/FieldEditor.h"
#include "ui/MenuInput.h"
#include "ui/MenuLayout.h"

#include <kke/ui/Panel.h>

#include <vector>

namespace kke {

/// What there is to draw of an open menu.
struct MenuView {
    std::string_view title;
    std::span<const PageRow> rows;
    int focus = -1;
    int column = 0; ///< Of a BindingRow.
    float scroll = 0;
    bool nested = false;
    bool closable = true;
    std::string_view refusal;            ///< Why the control that was just chosen was not taken.
    const FieldEditor* editor = nullptr; ///< Shown in place of all else.
};

/// The logic of a stack of pages: focus, scrolling, the pointer, and what pressing a row does.
class Menu {
public:
    Menu(InputMap& input, int player, std::string title);

    [[nodiscard]] Page& firstPage() { return m_first; }
    [[nodiscard]] const std::string& title() const { return m_first.m_title; }
    void setTitle(std::string title) { m_start.m_title = m_first.m_title = std::move(title); }

    /// Another first page, which only close() leaves.
    [[nodiscard]] Page& startPage() { return m_start; }
    void openStart();
    [[nodiscard]] bool isAtStart() const { return isOpen() && m_stack.front().page == &m_start; }

    void setExtraRows(const std::function<void(Page&)>& addRows);

    void open();
    void close();
    [[nodiscard]] bool isOpen() const { return !m_stack.empty(); }

    [[nodiscard]] bool isTyping() const { return m_editor && m_editor->stage() == FieldEditor::Stage::Typing; }
    void type(std::string_view letters);

    /// These two only while it is open. tick() sets `moved` and `activated`.
    void tick(const MenuCommands& commands, PanelEvents& events);
    [[nodiscard]] MenuView view() const;

private:
    struct Level {
        const Page* page = nullptr;
        int focus = -1;
        float scroll = 0;
        float scrollGoal = 0;
    };
    enum class Drag { None, Slider, ScrollBar };

    /// What an action of the menu's had before the player set out to change it.
    struct Undo {
        BindingSlot slot;
        std::vector<Binding> bindings;
    };

    void edit(const MenuCommands& commands, PanelEvents& events);
    void listControls();
    void refuseMenuClash();
    void push(const Page& page);
    void pop();
    [[nodiscard]] int nextFocus(int from, int direction) const;
    void moveFocus(const MenuCommands& commands, const MenuLayout& layout);
    void reveal(const MenuLayout& layout);
    void hover(const MenuCommands& commands, const MenuLayout& layout);
    void scroll(const MenuCommands& commands, const MenuLayout& layout);
    [[nodiscard]] int rowAt(Vec2 point, const MenuLayout& layout) const;

    /// These return true when they did something. A row's callback may have closed the menu by then.
    bool act(const MenuCommands& commands, const MenuLayout& layout);
    bool click(Vec2 point, const MenuLayout& layout);
    bool press(const PageRow& row);
    bool rebind(const BindingSlot& slot);

    InputMap& m_input;
    int m_player;
    Page m_first;
    Page m_start;
    Page m_controls{""};
    std::vector<ActionId> m_listed; ///< On the Controls page.
    int m_extraRows = 0;
    std::optional<FieldEditor> m_editor;
    std::optional<Undo> m_undo;
    std::string m_refusal;
    std::vector<Level> m_stack;
    int m_column = 0;
    Drag m_drag = Drag::None;
};

} // namespace kke
