#include "script/modules/UiElements.h"

#include <kke/core/Text.h>
#include <kke/script/detail/Values.h>

#include <algorithm>
#include <array>

namespace kke::script {
namespace {

using Kind = UiElement::Kind;

constexpr int kMaxElements = 128;
constexpr int kDeepest = 6;
constexpr std::size_t kLongestLabel = 1000; ///< bytes

/// In the order of their enumerations.
constexpr auto kKindNames =
    std::to_array<std::string_view>({"text", "heading", "bar", "button", "rule", "space", "row", "column", "card"});
constexpr auto kToneNames =
    std::to_array<std::string_view>({"usual", "text", "muted", "accent", "good", "bad", "cool"});
constexpr auto kAlignNames = std::to_array<std::string_view>({"left", "center", "right"});

float numberWithin(const ScriptValue& value, float low, float high) {
    if (value.number() < low || value.number() > high) {
        throw ScriptError("it must be from {} to {}, not {}", low, high, value.describe());
    }
    return value.number();
}

std::string_view nameOf(Kind kind) {
    return kKindNames[static_cast<std::size_t>(kind)];
}

bool holdsChildren(Kind kind) {
    return kind == Kind::Row || kind == Kind::Column || kind == Kind::Card;
}

/// `text` also gives a bar its caption, so any other kind's name wins over it.
Kind kindOf(const ScriptValue& table) {
    for (std::size_t i = kKindNames.size() - 1; i > 0; --i) {
        if (table[kKindNames[i]].given()) {
            return static_cast<Kind>(i);
        }
    }
    return Kind::Text;
}

[[noreturn]] void refuseField(std::string_view name) {
    const std::vector<ScriptParameter> fields = uiElementFields();
    std::vector<std::string_view> known(fields.size());
    std::ranges::transform(fields, known.begin(), [](const ScriptParameter& field) { return field.name.c_str(); });
    if (std::ranges::contains(known, name)) {
        throw ScriptError("this kind of element does not take it");
    }
    throw ScriptError("there is no such field{}", suggestionFor(name, known));
}

UiElement* search(UiElement& parent, std::string_view id, std::vector<std::string_view>& seen) {
    for (UiElement& child : parent.children) {
        if (!child.id.empty()) {
            seen.emplace_back(child.id);
        }
        if (UiElement* found = !id.empty() && child.id == id ? &child : search(child, id, seen)) {
            return found;
        }
    }
    return nullptr;
}

} // namespace

ScriptParameter uiColorField() {
    return {"color", "Vec|'text'|'muted'|'accent'|'good'|'bad'|'cool'|string?",
            "One of the theme's colours; or red, green and blue from 0 to 1, or '#rrggbb'."};
}

std::vector<ScriptParameter> uiElementFields() {
    return {{"text", "string|number?", "Words, which wrap; or a bar's caption. `{jump}` shows that action's button."},
            {"heading", "string?", "Makes it a small heading."},
            {"bar", "number?", "Makes it a bar, this full: 0 to 1."},
            {"button", "string?", "Makes it a button with these words."},
            {"rule", "boolean?", "Makes it a thin line."},
            {"space", "number?", "Makes it a gap of this many points.", {}, 0, 400},
            {"row", "table?", "Makes it a row of these elements, side by side."},
            {"column", "table?", "Makes it a column of these elements."},
            {"card", "table?", "Makes it a column of these elements in a box."},
            {"id", "string?", "A name by which `ui.set` finds it."},
            {"detail", "string|number?", "Words at the right end of a text, or of a bar's caption."},
            {"size", "number?", "Of the letters, in points; 14.", {}, 8, 96},
            {"bold", "boolean?", "Heavier letters."},
            {"align", "'left'|'center'|'right'?", "Of a text or a heading; left."},
            uiColorField(),
            {"visible", "boolean?", "A hidden element takes no room."},
            {"enabled", "boolean?", "False greys a button out."},
            {"onPress", "function?", "Called when a button is pressed."}};
}

std::string readUiText(const ScriptValue& value) {
    if (!value.given()) {
        return "";
    }
    if (value.is(ScriptValue::Kind::Number)) {
        return formatText("{:.12g}", value.exactNumber());
    }
    if (value.text().size() > kLongestLabel) {
        throw ScriptError("a text may be {} bytes long, and this one is {}", kLongestLabel, value.text().size());
    }
    return value.text();
}

UiTint readUiTint(const ScriptValue& value) {
    if (value.is(ScriptValue::Kind::Text) && !value.text().starts_with('#')) {
        if (!std::ranges::contains(kToneNames, value.text())) {
            throw ScriptError("a color must be a Vec, like '#ff8800' or one of {}, not {}", joinWords(kToneNames),
                              value.describe());
        }
        return readWord<UiTone>(value, kToneNames);
    }
    return value.given() ? UiTint(readColor(value, Vec3(1))) : UiTint();
}

std::vector<UiElement> UiReader::read(std::span<const ScriptValue> items, int depth) {
    if (depth > kDeepest) {
        throw ScriptError("rows, columns and cards may be {} deep", kDeepest);
    }
    std::vector<UiElement> elements;
    for (const ScriptValue& item : items) {
        if (++m_count > kMaxElements) {
            throw ScriptError("a panel may hold {} elements", kMaxElements);
        }
        elements.push_back(readElement(item, depth));
    }
    return elements;
}

UiElement UiReader::readElement(const ScriptValue& value, int depth) {
    if (!value.is(ScriptValue::Kind::Table)) {
        return {.kind = Kind::Text, .text = readUiText(value)};
    }
    if (!value.items().empty()) {
        throw ScriptError("an element takes named fields only, such as {{text = ...}} or {{row = {{...}}}}");
    }
    UiElement element{.kind = kindOf(value), .id = readUiText(value["id"])};
    element.control = element.kind == Kind::Button ? ++m_lastId : 0;
    if (!element.id.empty() && std::ranges::contains(m_names, element.id)) {
        throw ScriptError("two elements have the id '{}'", element.id);
    }
    m_names.push_back(element.id);
    for (const auto& [name, field] : value.fields()) {
        if (holdsChildren(element.kind) && name == nameOf(element.kind)) {
            if (!field.fields().empty()) {
                throw ScriptError("a {0} takes a list of elements, such as {0} = {{{{text = ...}}}}", name);
            }
            element.children = read(field.items(), depth + 1);
        } else if (name != "id") {
            setField(element, name, field);
        }
    }
    return element;
}

void UiReader::change(UiElement& element, const ScriptValue& value) {
    if (value.is(ScriptValue::Kind::Table)) {
        if (!value.items().empty()) {
            throw ScriptError("a change takes named fields only; ui.fill replaces elements");
        }
        for (const auto& [name, field] : value.fields()) {
            setField(element, name, field);
        }
    } else {
        setField(element, element.kind == Kind::Bar && value.is(ScriptValue::Kind::Number) ? "bar" : "text", value);
    }
}

void UiReader::setField(UiElement& element, std::string_view name, const ScriptValue& value) try {
    const bool namesKind = name == nameOf(element.kind);
    const bool hasWords = element.kind <= Kind::Button;
    if (namesKind && element.kind == Kind::Bar) {
        element.value = std::clamp(value.number(), 0.0f, 1.0f);
    } else if (namesKind && element.kind == Kind::Space) {
        element.size = numberWithin(value, 0, 400);
    } else if (name == "visible" || (namesKind && element.kind == Kind::Rule)) {
        element.visible = value.flag();
    } else if (hasWords && (namesKind || name == "text")) {
        element.text = readUiText(value);
    } else if (hasWords && name == "detail" && element.kind != Kind::Button) {
        element.detail = readUiText(value);
    } else if (hasWords && name == "size") {
        element.size = numberWithin(value, 8, 96);
    } else if (hasWords && name == "bold") {
        element.bold = value.flag();
    } else if (hasWords && name == "align") {
        element.align = readWord<UiElement::Align>(value, kAlignNames);
    } else if (name == "color") {
        element.color = readUiTint(value);
    } else if (element.kind == Kind::Button && name == "enabled") {
        element.enabled = value.flag();
    } else if (element.kind == Kind::Button && name == "onPress") {
        if (!value.is(ScriptValue::Kind::Function)) {
            throw ScriptError("it must be a function, not {}", value.describe());
        }
        m_presses[element.control] = value;
    } else {
        refuseField(name);
    }
} catch (const ScriptError& error) {
    throw ScriptError("'{}' of a {}: {}", name, nameOf(element.kind), error.what());
}

UiElement& findUiElement(UiElement& body, std::string_view id) {
    std::vector<std::string_view> seen;
    if (UiElement* found = search(body, id, seen)) {
        return *found;
    }
    throw ScriptError("the panel has no element with the id '{}'{}", id, suggestionFor(id, seen));
}

bool hasUiButton(const UiElement& body, int control) {
    return std::ranges::any_of(body.children, [control](const UiElement& child) {
        const bool usable = child.visible && child.enabled;
        const bool isIt = child.kind == Kind::Button && (control == 0 || child.control == control);
        return (control == 0 || usable) && (isIt || hasUiButton(child, control));
    });
}

} // namespace kke::script
