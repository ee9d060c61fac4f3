#pragma once

// The rows of a menu. They hold no values: each asks the game when it is shown, and tells it during a tick.
//
//     panel.menu()
//         .toggle("What they think", showThoughts)
//         .slider("Volume", volume, {.step = 0.05f})
//         .controls()
//         .button("Quit", [&] { quit = true; });

#include <concepts>
#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace kke {

/// A value that a row shows and changes: a variable that outlives the row, or `{getter, setter}`.
template <class T>
struct Property {
    std::function<T()> get;
    std::function<void(T)> set;

    Property(T& variable)
        : get([&variable] { return variable; }), set([&variable](T value) { variable = std::move(value); }) {}
    Property(std::function<T()> getter, std::function<void(T)> setter)
        : get(std::move(getter)), set(std::move(setter)) {}
};

/// Fixed words, or a function that gives them. Either may hold prompts such as "{bark}".
struct LiveText {
    std::function<std::string()> get;

    LiveText(std::string words) : get([fixed = std::move(words)] { return fixed; }) {}
    LiveText(const char* words) : LiveText(std::string(words)) {}
    template <std::invocable Function>
    LiveText(Function function) : get(std::move(function)) {}
};

struct SliderSettings {
    float low = 0;
    float high = 1;
    float step = 0.1f;
    std::function<std::string(float)> format; ///< Without one: per cent for 0..1, and otherwise the number.
};

struct FieldSettings {
    int maxBytes = 64;   ///< Of UTF-8.
    bool digits = false; ///< It takes nothing else.
    bool secret = false; ///< It shows dots.
    std::string blank;   ///< Shown faintly while it is empty.
};

struct PageRow;

class Page {
public:
    explicit Page(std::string title);
    ~Page();
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;

    /// Each adds a row at the bottom and returns this page.
    Page& heading(std::string title);
    Page& text(LiveText words); ///< It wraps, and takes no room while it is empty.
    Page& toggle(std::string title, Property<bool> value);
    Page& choice(std::string title, std::vector<std::string> options, Property<int> index);
    Page& slider(std::string title, Property<float> value, SliderSettings settings = {});
    Page& button(std::string title, std::function<void()> onPress);

    /// A line of text, typed on the keyboard or picked from keys on the screen.
    Page& field(std::string title, Property<std::string> value, FieldSettings settings = {});

    /// A row that opens the ready-made page on which every action is listed and rebound.
    Page& controls(std::string title = "Controls");

    /// Adds a row that opens a new page, and returns the new page.
    Page& subPage(std::string title);

    [[nodiscard]] bool empty() const;

private:
    friend class Menu;

    std::string m_title;
    std::vector<PageRow> m_rows;
};

} // namespace kke
