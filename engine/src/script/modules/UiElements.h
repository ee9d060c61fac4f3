#pragma once

// From Lua tables to the elements of a panel. All of it throws ScriptError for what is wrong.

#include <kke/lua/ScriptFunction.h>
#include <kke/script/detail/ScriptInterface.h>

#include <map>

namespace kke::script {

/// What an element's table may hold, and the `color` among those.
[[nodiscard]] std::vector<ScriptParameter> uiElementFields();
[[nodiscard]] ScriptParameter uiColorField();

/// A string or a number, within the limit on length. Nil is no text.
[[nodiscard]] std::string readUiText(const ScriptValue& value);
[[nodiscard]] UiTint readUiTint(const ScriptValue& value);

/// Reads one panel's elements, or one change. Nothing is kept of a reader that has thrown.
class UiReader {
public:
    /// Buttons are numbered from after `lastId`.
    explicit UiReader(int lastId) : m_lastId(lastId) {}

    [[nodiscard]] std::vector<UiElement> read(std::span<const ScriptValue> items, int depth = 1);

    /// A string is the new text, a number a bar's value or else the text, and a table any fields but the children.
    void change(UiElement& element, const ScriptValue& value);

    [[nodiscard]] int lastId() const { return m_lastId; }

    /// The `onPress` of each button that was given one, by its number.
    [[nodiscard]] const std::map<int, ScriptValue>& presses() const { return m_presses; }

private:
    [[nodiscard]] UiElement readElement(const ScriptValue& value, int depth);
    void setField(UiElement& element, std::string_view name, const ScriptValue& value);

    int m_lastId;
    int m_count = 0;
    std::vector<std::string> m_names;
    std::map<int, ScriptValue> m_presses;
};

[[nodiscard]] UiElement& findUiElement(UiElement& body, std::string_view id);

/// The button, if it shows and may be pressed. With a `control` of 0, any button at all.
[[nodiscard]] bool hasUiButton(const UiElement& body, int control = 0);

} // namespace kke::script
