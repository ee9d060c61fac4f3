#include "input/StoredActions.h"

#include <kke/input/detail/PromptMark.h>

#include <algorithm>
#include <cmath>

namespace kke::input {
namespace {

constexpr int kHeld = 1;
constexpr int kPressed = 2;
constexpr int kReleased = 4;

/// As doubles, which hold a float exactly.
Value listOf(std::initializer_list<double> numbers) {
    Value list = Value::list();
    for (const double number : numbers) {
        list.push(number);
    }
    return list;
}

bool isNumbers(const Value& value, std::size_t count) {
    return value.kind() == Value::Kind::List && value.items().size() == count &&
           std::ranges::all_of(value.items(), [](const Value& item) {
               return item.kind() == Value::Kind::Number &&
                      std::abs(item.number()) <= std::numeric_limits<float>::max();
           });
}

/// The last two numbers of a list.
Vec2 pairOf(const Value& list) {
    const auto numbers = list.items().last(2);
    return {static_cast<float>(numbers[0].number()), static_cast<float>(numbers[1].number())};
}

Result<> restorePair(const Value& stored, std::string_view key, Vec2& out) {
    if (const Value* value = stored.find(key)) {
        if (!isNumbers(*value, 2)) {
            return fail("{} must be two numbers", key);
        }
        out = pairOf(*value);
    }
    return {};
}

} // namespace

Value storeActions(const Actions& actions, std::span<const ActionDefinition> definitions) {
    Value states = Value::object();
    for (std::uint32_t i = 0; i < definitions.size(); ++i) {
        if (const ActionState state = actions.state({i + 1}); state != ActionState{}) {
            const int flags =
                (state.held ? kHeld : 0) | (state.pressed ? kPressed : 0) | (state.released ? kReleased : 0);
            states.set(definitions[i].id, listOf({static_cast<double>(flags), state.axis.x, state.axis.y}));
        }
    }
    const Actions plain;
    Value stored = Value::object();
    if (!states.keys().empty()) {
        stored.set("actions", std::move(states));
    }
    if (actions.pointer != plain.pointer) {
        stored.set("pointer", listOf({actions.pointer.x, actions.pointer.y}));
    }
    if (actions.pictureSize != plain.pictureSize) {
        stored.set("picture", listOf({actions.pictureSize.x, actions.pictureSize.y}));
    }
    if (actions.style != plain.style) {
        stored.set("style", kInputStyleNames[static_cast<std::size_t>(actions.style)]);
    }
    return stored;
}

Result<Actions> restoreActions(const Value& stored, std::span<const ActionDefinition> definitions) {
    const Value& states = stored["actions"];
    if (stored.kind() != Value::Kind::Object || (stored.find("actions") && states.kind() != Value::Kind::Object)) {
        return fail("a tick's actions must be an object");
    }
    Actions actions;
    KKE_TRY(restorePair(stored, "pointer", actions.pointer));
    KKE_TRY(restorePair(stored, "picture", actions.pictureSize));
    if (const Value* name = stored.find("style")) {
        const std::optional<InputStyle> style = inputStyleNamed(name->text());
        if (!style) {
            return fail("style must be one of {}", joinWords(kInputStyleNames));
        }
        actions.style = *style;
    }
    for (const std::string& id : states.keys()) {
        const auto found = std::ranges::find(definitions, id, &ActionDefinition::id);
        if (found == definitions.end()) {
            return fail("this game has no action \"{}\"", id);
        }
        const Value& list = states[id];
        const double number = isNumbers(list, 3) ? list.items()[0].number() : -1;
        if (number < 0 || number > kHeld + kPressed + kReleased || number != std::floor(number)) {
            return fail("the action \"{}\" must be flags from 0 to 7, an x and a y", id);
        }
        const auto flags = static_cast<int>(number);
        actions.set({static_cast<std::uint32_t>(found - definitions.begin()) + 1},
                    {pairOf(list), (flags & kHeld) != 0, (flags & kPressed) != 0, (flags & kReleased) != 0});
    }
    return actions;
}

} // namespace kke::input
