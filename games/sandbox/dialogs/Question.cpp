#include "dialogs/Question.h"

namespace sandbox {

Rect dialogCard(Gui& gui, Vec2 size, std::string title) {
    const Vec2 picture = gui.input().size;
    gui.panel({{0, 0}, picture}, style::kRule.faded(0.6f));
    const Rect card = Rect::at(glm::round((picture - size) / 2.0f), size);
    gui.panel(card, style::kPanel, 14);
    Rect inside = card.grown(-20);
    label(gui, cutTop(inside, 24, 10), std::move(title), {.weight = kke::FontWeight::SemiBold, .size = 16});
    return inside;
}

const Question::Answer* Question::run(Gui& gui, bool enter) const {
    constexpr std::size_t kLettersInLine = 62;
    const auto lines = static_cast<float>(std::min<std::size_t>(text.size() / kLettersInLine + 2, 14));
    Rect rest = dialogCard(gui, {480, 112 + 18 * lines}, title);
    Rect buttons = cutBottom(rest, 32);
    paragraph(gui, rest, text);
    const Answer* given = enter ? &answers.front() : gui.input().escape && escapable ? &answers.back() : nullptr;
    for (const Answer& answer : answers) {
        const Look look{.label = answer.label, .primary = &answer == &answers.front()};
        given = button(gui, "answer." + answer.label, cutRight(buttons, 124, 8), look) ? &answer : given;
    }
    return given;
}

} // namespace sandbox
