#include "ui/ControlsPage.h"

#include <algorithm>
#include <array>

namespace kke {
namespace {

void addAction(std::vector<PageRow>& rows, const InputMap& input, ActionId action, int player) {
    static constexpr auto kDirections = std::to_array<std::pair<Direction, const char*>>(
        {{Direction::Up, "Up"}, {Direction::Down, "Down"}, {Direction::Left, "Left"}, {Direction::Right, "Right"}});
    const ActionDefinition& definition = input.definition(action);
    rows.push_back({definition.label, BindingRow{action}});
    if (definition.type == ActionType::Button) {
        return;
    }
    const auto oneWay = [](const Binding& binding) { return binding.direction() != Direction::None; };
    if (std::ranges::none_of(definition.defaults, oneWay) && std::ranges::none_of(input.bindings(action, player), oneWay)) {
        return;
    }
    for (const auto& [direction, word] : std::span(kDirections).last(definition.type == ActionType::Axis2D ? 4 : 2)) {
        const bool walking = definition.id == "move";
        const char* title = word;
        if (walking && (direction == Direction::Up || direction == Direction::Down)) {
            title = direction == Direction::Up ? "Forward" : "Backward";
        }
        rows.push_back({title, BindingRow{action, direction}});
    }
}

} // namespace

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
            addAction(rows, input, action, player);
        }
    }
    rows.push_back({"Reset to defaults", ButtonRow{[&input, player] { input.resetBindings(player); }}});
    return rows;
}

} // namespace kke
