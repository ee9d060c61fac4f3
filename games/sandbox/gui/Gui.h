#pragma once

// An immediate-mode interface that runs in the tick. Widgets answer the pointer at once and leave their drawing for
// paint(), so the same input does the same at any frame rate, and with no frames at all.
//
//     gui.begin(input);
//     if (button(gui, "save", rect, {.label = "Save"})) save();
//     gui.end();

#include "gui/LineEditor.h"
#include "gui/Style.h"

#include <kke/ui/Canvas.h>

#include <functional>
#include <map>
#include <optional>
#include <vector>

namespace sandbox {

struct GuiInput {
    Vec2 size{1280, 720}; ///< Points, as is all else.
    Vec2 pointer{-1};
    kke::ActionState click;
    float scroll = 0; ///< Notches, away from the user.
    bool escape = false;
    std::string typed;
};

/// What the pointer is doing to a widget.
struct Touch {
    bool hovered = false;
    bool pressed = false;
    bool held = false;    ///< From the press to the release, wherever the pointer goes.
    bool dragged = false; ///< Held, and moved further than a click does.
    bool clicked = false; ///< Released over it.
    bool doubleClicked = false;
};

class Gui {
public:
    using Painter = std::function<void(kke::Canvas&)>;

    /// `input` names the controls in tips, and must outlive it.
    explicit Gui(const kke::InputMap& input) : m_prompts{input} {}

    void begin(GuiInput input);
    void end();
    void paint(kke::Canvas& canvas) const;

    void draw(Painter painter) { m_painters.push_back(std::move(painter)); }

    /// Fills it, and keeps the pointer from the viewport there.
    void panel(const Rect& rect, UiColor color, float rounding = 0);

    /// `id` must be the same in every tick, and no other widget's. `tip` shows when the pointer rests on it.
    Touch touch(std::string_view id, const Rect& rect, std::string_view tip = {});

    /// While false, widgets are drawn and take no input, as those behind a dialog must.
    void setEnabled(bool enabled) { m_enabled = enabled; }
    void pushClip(const Rect& rect);
    void popClip();

    /// Notches of the wheel, if the pointer is in `rect`.
    [[nodiscard]] float scrollIn(const Rect& rect) const { return reaches(rect) ? m_input.scroll : 0; }

    /// Gives the keys to a field, with all of `text` selected.
    void focus(std::string_view id, std::string text);

    struct Typing {
        std::optional<LineEditor> editor;
        LineEditor::Ending ending = LineEditor::Ending::None; ///< A click elsewhere counts as Tab.
    };

    /// A field calls it in each tick. While it has the keys, it gets what has been typed so far.
    Typing typeInto(std::string_view id, const Rect& rect, const std::string& text);

    /// Opens a list under `anchor`; a later tick's takeChoice() gives what was picked.
    void openList(std::string_view id, const Rect& anchor, std::vector<std::string> options, std::size_t current);
    [[nodiscard]] std::optional<std::size_t> takeChoice(std::string_view id);

    [[nodiscard]] const GuiInput& input() const { return m_input; }
    [[nodiscard]] Vec2 pointerMotion() const { return m_input.pointer - m_lastPointer; }
    [[nodiscard]] const kke::Prompts& prompts() const { return m_prompts; }
    [[nodiscard]] bool isTyping() const { return !m_focus.empty(); }
    [[nodiscard]] bool hasOpenList() const { return m_list.has_value(); }

    /// The widget that is held, if any.
    [[nodiscard]] const std::string& heldId() const { return m_held; }

    /// After end(): whether the pointer is on a panel or busy with a list.
    [[nodiscard]] bool hasPointer() const { return m_hasPointer; }

    /// Where each widget of the last tick can be clicked.
    [[nodiscard]] const std::map<std::string, Rect>& widgets() const { return m_widgets; }

private:
    struct List {
        std::string id;
        Rect anchor;
        std::vector<std::string> options;
        std::size_t current = 0;
        std::size_t first = 0; ///< The top one that shows.
    };

    [[nodiscard]] bool reaches(const Rect& rect) const;
    void runList();
    void drawTip();

    kke::Prompts m_prompts;
    GuiInput m_input;
    Vec2 m_lastPointer{-1};
    std::int64_t m_ticks = 0;
    bool m_enabled = true;
    bool m_hasPointer = false;
    std::vector<Rect> m_clips;
    std::vector<Painter> m_painters;
    std::map<std::string, Rect> m_widgets;

    std::string m_held;
    Vec2 m_pressedAt{0};
    bool m_dragged = false;
    std::string m_lastClicked;
    std::int64_t m_lastClickTick = 0;

    std::string m_hovered;
    std::int64_t m_hoveredSince = 0;
    std::string m_tip;
    Rect m_tipAnchor;

    std::string m_focus;
    LineEditor m_editor;
    bool m_focusSeen = false;
    bool m_focusNext = false;

    std::optional<List> m_list;
    bool m_listWasOpen = false; ///< As this tick began: then nothing else gets the pointer.
    std::optional<std::pair<std::string, std::size_t>> m_choice;
};

} // namespace sandbox
