#pragma once

// Rows of a title and a field, one under another. Each returns true in a tick in which it has changed its value.

#include "gui/Fields.h"

namespace sandbox {

/// What a Form keeps from one tick to the next.
struct FormMemory {
    Scroll scroll;
    float height = 0;
    std::string openColor; ///< The row whose sliders show.
    kke::Vec3 shade{0};    ///< Its hue, saturation and brightness, since a grey has forgotten its hue.
};

class Form {
public:
    /// The widgets' ids are `id`, a dot and their title.
    Form(Gui& gui, std::string id, const Rect& view, FormMemory& memory);
    ~Form();
    Form(const Form&) = delete;
    Form& operator=(const Form&) = delete;

    void heading(std::string title);
    void note(std::string text, int lines = 1, UiColor color = style::kFaint);
    bool action(Look look);
    bool toggle(std::string title, bool& value, std::string tip = {});
    bool text(std::string_view title, std::string& value, const TextLook& look = {});

    /// Typed with commas between.
    bool words(std::string_view title, std::vector<std::string>& value, const TextLook& look);
    bool combo(std::string_view title, std::string& value, const std::function<std::vector<std::string>()>& options,
               const TextLook& look = {});
    bool choice(std::string_view title, const std::vector<std::string>& options, std::size_t& index);

    /// `value` is linear, and shows as a paint program would show it.
    bool color(std::string_view title, kke::Vec3& value);

    template <class Number>
    bool number(std::string_view title, Number& value, const NumberLook& look) {
        return noted(title, numberField(m_gui, idOf(title), row(title), value, look));
    }

    /// Two numbers are X and Z.
    template <int Count, class Number>
    bool numbers(std::string_view title, glm::vec<Count, Number>& value, NumberLook look) {
        static constexpr std::array<UiColor, 3> kAxisColors{kke::theme::kBad, kke::theme::kGood, kke::theme::kCool};
        const Rect rect = row(title);
        bool changed = false;
        for (int index = 0; index < Count; ++index) {
            const int axis = Count == 2 ? 2 * index : index;
            look.mark = kAxisColors.at(axis);
            changed |= numberField(m_gui, idOf(title) + '.' + "xyz"[axis], columnOf(rect, index, Count, 3),
                                   value[index], look);
        }
        return noted(title, changed);
    }

    /// The title of the row that has changed its value; empty when none has.
    [[nodiscard]] const std::string& changedRow() const { return m_changedRow; }

private:
    [[nodiscard]] std::string idOf(std::string_view title) const { return kke::formatText("{}.{}", m_id, title); }
    Rect row(std::string_view title);
    bool noted(std::string_view title, bool changed);
    bool shadeSlider(std::string_view title, int channel);

    Gui& m_gui;
    std::string m_id;
    FormMemory& m_memory;
    Rect m_rest;
    float m_top;
    std::string m_changedRow;
};

} // namespace sandbox
