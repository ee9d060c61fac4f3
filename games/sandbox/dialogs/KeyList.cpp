#include "dialogs/KeyList.h"

#include "dialogs/Question.h"

namespace sandbox {

bool runKeyList(Gui& gui) {
    constexpr std::size_t kListColumns = 3;
    constexpr float kLine = 24;
    const kke::InputMap& input = gui.prompts().input;
    std::vector<const kke::ActionDefinition*> listed;
    for (const kke::ActionId action : input.actions()) {
        const kke::ActionDefinition& definition = input.definition(action);
        if (definition.id.starts_with("edit") && !definition.label.empty() &&
            input.binding({.action = action}) != nullptr) {
            listed.push_back(&definition);
        }
    }
    const std::size_t rows = (listed.size() + kListColumns - 1) / kListColumns;
    Rect rest = dialogCard(gui, {1000, 116 + kLine * static_cast<float>(rows)}, "The keys");
    Rect foot = cutBottom(rest, 32);
    for (std::size_t index = 0; index < listed.size(); ++index) {
        Rect line = columnOf(rest, index / rows, kListColumns, 20);
        line = Rect::at(line.min + Vec2(0, kLine * static_cast<float>(index % rows)), {line.size().x, 19});
        label(gui, cutLeft(line, 150), listed[index]->label, {kke::theme::kMuted});
        paragraph(gui, line, kke::formatText("{{{}:keyboard}}", listed[index]->id));
    }
    const bool closed = button(gui, "keys.close", cutRight(foot, 110), {.label = "Close", .primary = true});
    label(gui, foot, "Change them under Controls, in the menu at the top left.", {style::kFaint});
    return closed || gui.input().escape;
}

} // namespace sandbox
