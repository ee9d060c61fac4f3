#include "lua/Signature.h"

#include <kke/core/Text.h>
#include <kke/lua/ScriptFunction.h>

#include <algorithm>
#include <map>
#include <set>

namespace kke {
namespace {

constexpr std::string_view kBuiltInDefinitions = R"(---@meta

---@class Vec
---@field x number
---@field y number
---@field z number
---@field length fun(self: Vec): number
---@field normalized fun(self: Vec): Vec
---@field dot fun(self: Vec, other: Vec): number
---@field cross fun(self: Vec, other: Vec): Vec
---@operator add(Vec): Vec
---@operator sub(Vec): Vec
---@operator mul(number|Vec): Vec
---@operator div(number|Vec): Vec
---@operator unm: Vec

---@alias Vec2 [number, number]
---@alias VecOrList Vec|[number, number, number]

---@param x? number
---@param y? number
---@param z? number
---@return Vec
function Vec(x, y, z) end
)";

/// Replaces `word` where it is a whole name in a type.
std::string replaceName(std::string type, std::string_view word, std::string_view with) {
    for (std::size_t at = type.find(word); at != std::string::npos; at = type.find(word, at + 1)) {
        const std::size_t end = at + word.size();
        if ((at == 0 || type[at - 1] == '|' || type[at - 1] == ' ') &&
            (end == type.size() || std::string_view("|[?,").contains(type[end]))) {
            type.replace(at, word.size(), with);
            at += with.size() - 1;
        }
    }
    return type;
}

std::string explain(const ScriptParameter& parameter) {
    const std::string range = rangeInWords(parameter);
    return range.empty() ? parameter.about
                         : formatText("{}{}({})", parameter.about, parameter.about.empty() ? "" : " ", range);
}

/// What a script hands to the engine may have a list for a Vec; what it gets back has a Vec.
enum class Direction { In, Out };

std::string annotate(const ScriptParameter& parameter, const std::string& owner, Direction direction,
                     std::string& classes);

/// `type` with `name` for each `table` in it, after appending a class of that name to `classes`.
std::string withClass(const std::string& type, std::span<const ScriptParameter> fields, const std::string& name,
                      Direction direction, std::string& classes) {
    if (fields.empty()) {
        return type;
    }
    std::string block = formatText("\n---@class {}\n", name);
    for (const ScriptParameter& field : fields) {
        const std::string line = annotate(field, name, direction, classes);
        block += formatText("---@field {}\n", field.name == "..." ? "[integer]" + line.substr(3) : line);
    }
    classes += block;
    return replaceName(type, "table", name);
}

std::string typeOf(const ScriptParameter& parameter, const std::string& owner, Direction direction,
                   std::string& classes) {
    const std::string type = replaceName(replaceName(parameter.type, "reference", "any"), "Vec",
                                         direction == Direction::In ? "VecOrList" : "Vec");
    const std::string name = formatText("{}.{}", owner, parameter.name == "..." ? "item" : parameter.name);
    return withClass(type, parameter.fields, name, direction, classes);
}

/// "name? type # about"
std::string annotate(const ScriptParameter& parameter, const std::string& owner, Direction direction,
                     std::string& classes) {
    std::string type = typeOf(parameter, owner, direction, classes);
    const bool optional = type.ends_with('?');
    if (optional) {
        type.pop_back();
    }
    const std::string about = explain(parameter);
    return formatText("{}{} {}{}{}", parameter.name, optional && parameter.name != "..." ? "?" : "", type,
                      about.empty() ? "" : " # ", about);
}

/// An overload of `listener` for each event, so that the editor knows what the function will be given.
std::string eventOverloads(const ScriptFunction& listener, std::span<const ScriptEvent> events, std::string& classes) {
    const auto& parameters = listener.parameters;
    if (parameters.size() < 2 || parameters.front().name != "event" || parameters.back().type != "function") {
        return {};
    }
    std::string between;
    for (const ScriptParameter& parameter : std::span(parameters).subspan(1, parameters.size() - 2)) {
        between += formatText("{}: {}, ", parameter.name, parameter.type);
    }
    std::string lines;
    for (const ScriptEvent& event : events) {
        std::string given;
        for (const ScriptParameter& parameter : event.parameters) {
            given += formatText("{}{}: {}", given.empty() ? "" : ", ", parameter.name,
                                typeOf(parameter, event.name, Direction::Out, classes));
        }
        lines += formatText("---@overload fun(event: '{}', {}{}: fun({}))\n", event.name, between,
                            parameters.back().name, given);
    }
    return lines;
}

std::string callText(const std::string& name, std::span<const ScriptParameter> parameters) {
    std::vector<std::string_view> names;
    names.reserve(parameters.size());
    for (const ScriptParameter& parameter : parameters) {
        names.emplace_back(parameter.name);
    }
    return formatText("{}({})", name, joinWords(names));
}

void addRows(std::string& text, const ScriptParameter& parameter, const std::string& owner) {
    std::string type;
    for (const char letter : replaceName(parameter.type, "reference", "any")) {
        type += letter == '|' ? std::string("` or `") : std::string(1, letter);
    }
    const std::string path = owner.empty()             ? parameter.name
                             : parameter.name == "..." ? owner + "[i]"
                                                       : formatText("{}.{}", owner, parameter.name);
    text += formatText("| `{}` | `{}` | {} |\n", path, type, explain(parameter));
    for (const ScriptParameter& field : parameter.fields) {
        addRows(text, field, path);
    }
}

void addTable(std::string& text, std::string_view heading, std::span<const ScriptParameter> rows) {
    text += rows.empty() ? "" : formatText("\n| {} | Type | Meaning |\n|---|---|---|\n", heading);
    for (const ScriptParameter& row : rows) {
        addRows(text, row, "");
    }
}

/// The namespace or class that a function is listed under.
std::string groupOf(const ScriptFunction& function) {
    const std::size_t split = function.name.find_first_of(".:");
    return split == std::string::npos ? "globals" : function.name.substr(0, split);
}

} // namespace

std::string languageServerDefinitions(std::span<const ScriptFunction> functions, std::span<const ScriptEvent> events) {
    std::string text(kBuiltInDefinitions);
    std::set<std::string> owners;
    for (const ScriptFunction& function : functions) {
        const std::size_t split = function.name.find_first_of(".:");
        if (const std::string owner = function.name.substr(0, split);
            split != std::string::npos && owners.insert(owner).second) {
            text += function.name[split] == ':' ? formatText("\n---@class {0}\nlocal {0} = {{}}\n", owner)
                                                : formatText("\n{} = {{}}\n", owner);
        }
        std::string path = function.name;
        std::ranges::replace(path, ':', '.');
        std::string block = formatText("\n---{}\n", function.about);
        for (const ScriptParameter& parameter : function.parameters) {
            block += formatText("---@param {}\n", annotate(parameter, path, Direction::In, text));
        }
        if (!function.returns.empty()) {
            block += formatText("---@return {}\n", withClass(function.returns, function.resultFields, path + ".result",
                                                             Direction::Out, text));
        }
        block += eventOverloads(function, events, text);
        text += formatText("{}function {} end\n", block, callText(function.name, function.parameters));
    }
    return text;
}

std::string referenceMarkdown(std::span<const ScriptFunction> functions, std::span<const ScriptEvent> events) {
    std::map<std::string, std::string> groups;
    for (const ScriptFunction& function : functions) {
        std::string& text = groups[groupOf(function)];
        text += formatText("\n### `{}`\n\n{}", callText(function.name, function.parameters), function.about);
        text += function.returns.empty() ? "\n" : formatText(" Returns `{}`.\n", function.returns);
        addTable(text, "Name", function.parameters);
        addTable(text, "Result", function.resultFields);
    }
    for (const ScriptEvent& event : events) {
        std::string& text = groups["events"];
        text += formatText("\n### Event `{}`\n\n{}\n", callText(event.name, event.parameters), event.about);
        addTable(text, "Name", event.parameters);
    }
    std::string index;
    std::string sections;
    for (const auto& [name, text] : groups) {
        index += formatText("{}[{}](#{})", index.empty() ? "" : " · ", name, lowerCase(name));
        sections += formatText("\n## {}\n{}", name, text);
    }
    return index + "\n" + sections;
}

} // namespace kke
