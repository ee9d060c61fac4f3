#pragma once

#include "ui/MenuInput.h"
#include "ui/PageRow.h"

#include <kke/ui/Canvas.h>

namespace kke {

/// What a field shows of `text`: dots for a secret one.
[[nodiscard]] std::string shownText(std::string_view text, const FieldSettings& settings);

/// Takes the menu's place while a field is changed: the text, above keys for a pad or the pointer.
class FieldEditor {
public:
    enum class Stage { Typing, Done, Cancelled };

    FieldEditor(std::string title, FieldRow field);

    /// As Panel::type().
    void type(std::string_view letters);

    /// Sets `moved` and `activated`.
    void tick(const MenuCommands& commands, bool& moved, bool& activated);
    void draw(Canvas& canvas, const Prompts& prompts) const;

    [[nodiscard]] Stage stage() const { return m_stage; }

    /// Gives the field its new text.
    void apply() const { m_field.value.set(m_text); }

private:
    struct Key {
        std::string label;
        char letter = 0; ///< For type(); 0 for Shift.
        int row = 0;
        Rect place;
    };

    [[nodiscard]] std::vector<Key> keys() const;
    [[nodiscard]] int neighbour(int down, int right) const;
    [[nodiscard]] Rect bounds() const;
    void drawText(Canvas& canvas) const;

    std::string m_title;
    FieldRow m_field;
    std::string m_text;
    Stage m_stage = Stage::Typing;
    int m_focus = 0;
    bool m_shifted = false;
};

} // namespace kke
