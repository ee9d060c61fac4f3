#include "lua/Signature.h"

#include <kke/core/Text.h>

#include <algorithm>
#include <cmath>
#include <ranges>

namespace kke {
namespace {

using Kind = ScriptValue::Kind;
using Choice = Signature::Choice;
using Rule = Signature::Rule;

constexpr std::string_view kRest = "...";

/// Where a value lies among the arguments. It is put into words only for an error.
struct Place {
    const Place* parent = nullptr;
    std::string_view name;
    std::size_t position = 0;

    [[nodiscard]] std::string text() const {
        const std::string outer = parent != nullptr ? parent->text() : "";
        if (name.empty()) {
            return parent != nullptr ? formatText("{}[{}]", outer, position) : formatText("argument {}", position);
        }
        return formatText("{}{}{}", outer, parent != nullptr ? "." : "", name);
    }
};

Rule parse(const ScriptParameter& parameter) {
    std::string_view type = parameter.type;
    Rule rule{.declared = &parameter, .optional = type.ends_with('?')};
    type.remove_suffix(rule.optional ? 1 : 0);
    for (const auto word : std::views::split(type, '|')) {
        Choice choice{std::string_view(word)};
        for (; choice.name.ends_with("[]"); ++choice.lists) {
            choice.name.remove_suffix(2);
        }
        rule.choices.push_back(choice);
    }
    for (const ScriptParameter& field : parameter.fields) {
        rule.fields.push_back(parse(field));
    }
    return rule;
}

std::string_view clipped(std::string_view word) {
    return word.substr(0, 100);
}

bool isWord(Choice choice) {
    return choice.name.starts_with('\'');
}

std::string_view wordOf(Choice choice) {
    return choice.name.substr(1, choice.name.size() - 2);
}

/// Whether this is the choice that the caller meant. Lists are judged by their first item.
bool resembles(const ScriptValue& value, Choice choice) {
    if (choice.lists > 0) {
        return value.is(Kind::Table) && value.fields().empty() &&
               (value.items().empty() || resembles(value.items()[0], {choice.name, choice.lists - 1}));
    }
    const std::string_view name = choice.name;
    if (name == "reference") {
        return true;
    }
    switch (value.kind()) {
    case Kind::Nil:
        return name == "any";
    case Kind::Boolean:
        return name == "boolean" || name == "any";
    case Kind::Number:
        return name == "number" || name == "integer" || name == "any";
    case Kind::Text:
        return name == "string" || name == "any" || (isWord(choice) && wordOf(choice) == value.text());
    case Kind::Vec:
        return name == "Vec" || name == "any";
    case Kind::Table:
        return name == "table" || name == "any" || (name == "Vec" && value.isVec()) ||
               (name == "Vec2" && value.items().size() == 2 && value.items()[0].is(Kind::Number));
    case Kind::Function:
        return name == "function" || name == "any";
    case Kind::Reference:
    case Kind::Several:
        return false;
    case Kind::Object:
        break;
    }
    return name == value.object().type || name == "any";
}

std::string inWords(Choice choice) {
    if (choice.lists > 0) {
        return formatText("a list, each item {}", inWords({choice.name, choice.lists - 1}));
    }
    if (choice.name == "boolean") {
        return "true or false";
    }
    if (choice.name == "integer") {
        return "a whole number";
    }
    if (choice.name == "Vec2") {
        return "a list of two numbers";
    }
    return formatText("{}{}", isWord(choice) ? "" : "a ", choice.name);
}

[[noreturn]] void refuse(const ScriptValue& value, std::span<const Choice> choices, const Place& place) {
    std::string wanted;
    std::vector<std::string_view> words;
    for (const Choice& choice : choices) {
        wanted += (wanted.empty() ? "" : " or ") + inWords(choice);
        if (isWord(choice) && value.is(Kind::Text)) {
            words.push_back(wordOf(choice));
        }
    }
    if (!value.given()) {
        throw ScriptError("{} is missing; it must be {}", place.text(), wanted);
    }
    std::string hint = words.empty() ? "" : suggestionFor(value.text(), words);
    if (!hint.ends_with('?')) { // The choices have been listed already.
        hint.clear();
    }
    throw ScriptError("{} must be {}, not {}{}", place.text(), wanted, value.describe(), hint);
}

void checkValue(const ScriptValue& value, const Rule& rule, const Place& place);

void checkFields(const ScriptValue& table, const Rule& rule, const Place& place) {
    const auto nameOf = [](const Rule& field) { return std::string_view(field.declared->name); };
    for (const auto& [name, value] : table.fields()) {
        if (std::ranges::find(rule.fields, name, nameOf) == rule.fields.end()) {
            std::vector<std::string_view> known;
            std::ranges::transform(rule.fields, std::back_inserter(known), nameOf);
            std::erase(known, kRest);
            throw ScriptError("{} has no field '{}'{}", place.text(), clipped(name), suggestionFor(name, known));
        }
    }
    const auto rest = std::ranges::find(rule.fields, kRest, nameOf);
    if (rest == rule.fields.end() && !table.items().empty()) {
        throw ScriptError("{} takes named fields only, such as {} = ...", place.text(), nameOf(rule.fields[0]));
    }
    for (std::size_t index = 0; index < table.items().size(); ++index) {
        checkValue(table.items()[index], *rest, {&place, {}, index + 1});
    }
    for (const Rule& field : rule.fields) {
        if (nameOf(field) != kRest) {
            checkValue(table[nameOf(field)], field, {&place, nameOf(field)});
        }
    }
}

void checkNumbers(const ScriptValue& value, Choice choice, const Place& place) {
    try {
        std::ignore = choice.name == "integer" ? static_cast<float>(value.integer())
                      : choice.name == "Vec"   ? value.vec().x
                      : choice.name == "Vec2"  ? value.vec2().x
                                               : value.number();
    } catch (const ScriptError& error) {
        throw ScriptError("{}: {}", place.text(), error.what());
    }
}

void checkChoice(const ScriptValue& value, Choice choice, const Rule& rule, const Place& place) {
    if (choice.lists > 0) {
        const Choice inner{choice.name, choice.lists - 1};
        for (std::size_t position = 0; const ScriptValue& item : value.items()) {
            const Place itemPlace{&place, {}, ++position};
            if (!resembles(item, inner)) {
                refuse(item, {&inner, 1}, itemPlace);
            }
            checkChoice(item, inner, rule, itemPlace);
        }
    } else if (choice.name == "number" || choice.name == "integer") {
        checkNumbers(value, choice, place);
        if (value.exactNumber() < rule.declared->low || value.exactNumber() > rule.declared->high) {
            throw ScriptError("{} must be {}, not {}", place.text(), rangeInWords(*rule.declared), value.describe());
        }
    } else if (choice.name == "Vec" || choice.name == "Vec2") {
        checkNumbers(value, choice, place);
    } else if (choice.name == "table" && !rule.fields.empty()) {
        checkFields(value, rule, place);
    }
}

void checkValue(const ScriptValue& value, const Rule& rule, const Place& place) {
    if (!value.given() && rule.optional) {
        return;
    }
    const auto meant = std::ranges::find_if(rule.choices, [&](Choice choice) { return resembles(value, choice); });
    if (meant == rule.choices.end()) {
        refuse(value, rule.choices, place);
    }
    checkChoice(value, *meant, rule, place);
}

} // namespace

std::string rangeInWords(const ScriptParameter& parameter) {
    const std::string low = ScriptValue(parameter.low).describe();
    const std::string high = ScriptValue(parameter.high).describe();
    if (std::isinf(parameter.low)) {
        return std::isinf(parameter.high) ? "" : "at most " + high;
    }
    return std::isinf(parameter.high) ? "at least " + low : formatText("{} to {}", low, high);
}

Signature::Signature(const ScriptFunction& function) {
    if (const std::size_t colon = function.name.find(':'); colon != std::string::npos) {
        m_objectType = function.name.substr(0, colon);
    }
    for (const ScriptParameter& parameter : function.parameters) {
        m_rules.push_back(parse(parameter));
    }
}

std::string_view Signature::typeAt(std::size_t index) const {
    const std::size_t first = m_objectType.empty() ? 0 : 1;
    return index >= first && !m_rules.empty() ? m_rules[std::min(index - first, m_rules.size() - 1)].choices[0].name
                                              : std::string_view();
}

void Signature::check(std::vector<ScriptValue>& arguments) const {
    const std::size_t first = m_objectType.empty() ? 0 : 1;
    if (first == 1 && (arguments.empty() || !resembles(arguments[0], {m_objectType}))) {
        throw ScriptError("call it on a {} with a colon, not a dot", m_objectType);
    }
    const bool open = !m_rules.empty() && m_rules.back().declared->name == kRest;
    const std::size_t named = m_rules.size() - (open ? 1 : 0);
    if (!open && arguments.size() > first + named) {
        throw ScriptError("it takes at most {} argument{}, not {}", named, named == 1 ? "" : "s",
                          arguments.size() - first);
    }
    arguments.resize(std::max(arguments.size(), first + named));
    for (std::size_t index = 0; first + index < arguments.size(); ++index) {
        const Rule& rule = m_rules[std::min(index, named)];
        const std::string_view name = index < named ? std::string_view(rule.declared->name) : std::string_view();
        checkValue(arguments[first + index], rule, {nullptr, name, index + 1});
    }
}

} // namespace kke
