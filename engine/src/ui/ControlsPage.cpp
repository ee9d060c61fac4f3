#include "ui/ControlsPage.h"

#include <algorithm>
#include <array>

namespace kke {
namespace {

void addAction(std::vector<PageRow>& rows, const InputMap& input, ActionId action) {
    static constexpr auto kDirections =
        std::to_array<std::pair<AxisDirection, const char*>>({{AxisDirection::Up, "Up"},
                                                              {AxisDirection::Down, "Down"},
                                                              {AxisDirection::Left, "Left"},
                                                              {AxisDirection::Right, "Right"}});
    const ActionDefinition& definition = input.definition(action);
    rows.push_back({definition.label, BindingRow{action}});
    if (definition.type == ActionType::Button || isMouseOnly(definition)) {
        return;
    }
    for (const auto& [direction, word] : std::span(kDirections).last(definition.type == ActionType::Axis2D ? 4 : 2)) {
        const bool walking = definition.id == "move";
        const char* title = word;
        if (walking && (direction == AxisDirection::Up || direction == AxisDirection::Down)) {
            title = direction == AxisDirection::Up ? "Forward" : "Backward";
        }
        rows.push_back({title, BindingRow{action, direction}});
    }
}

} // namespace

bool isMouseOnly(const ActionDefinition& definition) {
    const auto movesMouse = [](const Binding& binding) { return binding.source.kind == ControlKind::MouseMotion; };
    return !definition.defaults.empty() && std::ranges::all_of(definition.defaults, movesMouse);
}

std::vector<PageRow> controlsRows(InputMap& input, int player) {
    std::vector<PageRow> rows;
    for (const bool inMenus : {false, true}) {
        bool headed = false;
        for (const ActionId action : input.actions()) {
            const ActionDefinition& definition = input.definition(action);
            if (definition.inMenus != inMenus || definition.label.empty()) {
                continue;
            }
            if (!std::exchange(headed, true)) {
                rows.push_back({inMenus ? "Menus" : "Game", HeadingRow{.overBindings = true}});
            }
            addAction(rows, input, action);
        }
    }
    rows.push_back({"Reset to defaults", ButtonRow{[&input, player] { input.resetBindings(player); }}});
    return rows;
}

} // namespace kke
