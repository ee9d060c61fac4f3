#include <kke/lua/ScriptFunction.h>

#include <algorithm>
#include <cmath>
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
        if ((at == 0 || type[at - 1] == '|') && (end == type.size() || std::string_view("|[?").contains(type[end]))) {
            type.replace(at, word.size(), with);
            at += with.size() - 1;
        }
    }
    return type;
}

std::string explain(const ScriptParameter& parameter) {
    std::string range;
    if (std::isfinite(parameter.low)) {
        range = std::isfinite(parameter.high) ? formatText("({} to {})", parameter.low, parameter.high)
                                              : formatText("(at least {})", parameter.low);
    }
    return parameter.about + (parameter.about.empty() || range.empty() ? "" : " ") + range;
}

/// "name? type about". A table with declared fields becomes a class, which is appended to `classes`.
std::string annotate(const ScriptParameter& parameter, const std::string& owner, std::string& classes) {
    std::string type = replaceName(parameter.type, "Vec", "VecOrList");
    const bool optional = type.ends_with('?');
    type.resize(type.size() - (optional ? 1 : 0));
    if (!parameter.fields.empty()) {
        const std::string name = formatText("{}.{}", owner, parameter.name == "..." ? "item" : parameter.name);
        std::string block = formatText("\n---@class {}\n", name);
        for (const ScriptParameter& field : parameter.fields) {
            const std::string line = annotate(field, name, classes);
            block += formatText("---@field {}\n", field.name == "..." ? "[integer]" + line.substr(3) : line);
        }
        classes += block;
        type = replaceName(type, "table", name);
    }
    const std::string about = explain(parameter);
    return formatText("{}{} {}{}{}", parameter.name, optional && parameter.name != "..." ? "?" : "", type,
                      about.empty() ? "" : " # ", about);
}

std::string callText(const ScriptFunction& function) {
    std::vector<std::string_view> names;
    names.reserve(function.parameters.size());
    for (const ScriptParameter& parameter : function.parameters) {
        names.emplace_back(parameter.name);
    }
    return formatText("{}({})", function.name, joinWords(names));
}

void addRows(std::string& text, const ScriptParameter& parameter, const std::string& prefix) {
    std::string type;
    for (const char letter : parameter.type) {
        type += letter == '|' ? std::string("` or `") : std::string(1, letter);
    }
    text += formatText("| `{}{}` | `{}` | {} |\n", prefix, parameter.name, type, explain(parameter));
    for (const ScriptParameter& field : parameter.fields) {
        addRows(text, field, prefix + parameter.name + ".");
    }
}

} // namespace

std::string languageServerDefinitions(std::span<const ScriptFunction> functions) {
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
            block += formatText("---@param {}\n", annotate(parameter, path, text));
        }
        if (!function.returns.empty()) {
            block += formatText("---@return {}\n", function.returns);
        }
        text += formatText("{}function {} end\n", block, callText(function));
    }
    return text;
}

std::string referenceMarkdown(std::span<const ScriptFunction> functions) {
    std::string text;
    for (const ScriptFunction& function : functions) {
        text += formatText("\n## `{}`\n\n{}", callText(function), function.about);
        text += function.returns.empty() ? "\n" : formatText(" Returns `{}`.\n", function.returns);
        if (!function.parameters.empty()) {
            text += "\n| Name | Type | Meaning |\n|---|---|---|\n";
        }
        for (const ScriptParameter& parameter : function.parameters) {
            addRows(text, parameter, "");
        }
    }
    return text;
}

} // namespace kke
