#pragma once

// The card at the top left: a compact HUD that opens into a pause menu. See docs/interface.md.
//
//     Panel panel(input, {.title = "Farm"});
//     panel.addPrompt("bark", "Bark");
//     panel.menu().toggle("What they think", showThoughts).controls();
//
//     const Actions& actions = input.tick()[0];               // in a tick
//     if (panel.tick(actions).bindingsChanged) { report(input.save()); }
//     if (!panel.isOpen()) { farm.tick(actions); }
//
//     panel.draw(canvas);                                     // in a frame

#include <kke/input/InputMap.h>
#include <kke/ui/Canvas.h>
#include <kke/ui/Page.h>

#include <memory>
#include <optional>
#include <string>

namespace kke {

struct PanelSettings {
    std::string title;
    int player = 0;              ///< Whose controls work it. Its cursor has that seat's colour.
    int happenings = 6;          ///< How many of the latest the HUD shows.
    float happeningSeconds = 12; ///< How long each stays. Time stands still while the menu is open.
};

/// A part of the picture, as for Canvas::pushView().
struct PanelPlace {
    Rect area;
    float zoom = 1;
};

/// What a tick did, for the application to act on or make a sound for.
struct PanelEvents {
    bool opened = false;
    bool closed = false;
    bool moved = false;     ///< The focus went to another row.
    bool activated = false; ///< A row was pressed or its value changed.
    bool bindingsChanged = false;
};

class Panel {
public:
    /// Defines the standard ui.* actions that `input` lacks. `input` must outlive it.
    explicit Panel(InputMap& input, PanelSettings settings = {});
    ~Panel();
    Panel(const Panel&) = delete;
    Panel& operator=(const Panel&) = delete;

    void setTitle(std::string title);

    /// For a game with an interface of its own in that corner. The menu still opens by its key.
    void showHud(bool shown);

    /// Lists a control on the HUD, two to a line. It is left out while it has no binding on the device in use.
    /// `actions` is an id, or several with spaces between of which the first with a binding shows: "look look.rate".
    void addPrompt(std::string actions, std::string label);

    /// A line under the prompts. It wraps, and takes no room while it is empty.
    void addStatus(LiveText words);

    /// Adds to the latest happenings, as plain text. Words that still show move to the top, and are counted.
    void post(std::string words, UiColor color = theme::kAccent);

    /// The first page. It starts with a Resume row.
    [[nodiscard]] Page& menu();

    /// A page for before the game begins, which is empty until rows are added. A player cannot close it, and the world
    /// goes on behind it. The application adds Settings, Controls and Quit to it too.
    [[nodiscard]] Page& startMenu();
    void openStartMenu();
    [[nodiscard]] bool inStartMenu() const;

    /// For what comes and goes, such as a script's: each replaces what its last call gave. The prompts, pairs as for
    /// addPrompt(), follow the others; the rows, which may not open pages, follow Resume.
    void setExtraPrompts(std::vector<std::pair<std::string, std::string>> prompts);
    void setExtraRows(const std::function<void(Page&)>& addRows);

    /// As the canvas has it, so that the pointer finds the rows.
    void setZoom(float zoom);

    /// Keeps it within one player's part of the picture. There its HUD bears the player's name and is brief: the
    /// prompts go after a while, and two happenings show. The application calls this in a game with several seats.
    void setPlace(const std::optional<PanelPlace>& place);

    /// All the logic: opening, focus, key repeat, the pointer and the rows' callbacks. It reads nothing that drawing
    /// leaves behind, so the same actions give the same result at any frame rate, or with no frames at all.
    PanelEvents tick(const Actions& actions);

    void open();
    void close();
    [[nodiscard]] bool isOpen() const;

    /// While a Page::field() is being changed, give it what is typed, in place of giving the keys to the InputMap.
    /// It is UTF-8, where '\b' deletes, '\x7f' clears, '\n' keeps the text and '\x1b' cancels.
    [[nodiscard]] bool isTyping() const;
    void type(std::string_view letters);

    /// The title of the row that has the focus; empty while closed.
    [[nodiscard]] std::string focusedRow() const;

    /// Where draw() will put the card on the whole canvas, for other things to keep clear of.
    [[nodiscard]] Rect bounds(Canvas& canvas) const;

    void draw(Canvas& canvas) const;

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace kke
