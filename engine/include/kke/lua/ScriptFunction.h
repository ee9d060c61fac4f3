#pragma once

// A function is declared once. Its argument checks, reference page and editor definitions all come from that.
//
//     ScriptFunction spawn{
//         .name = "crates.spawn",
//         .about = "Drops a crate.",
//         .parameters = {{"options", "table", "", {{"at", "Vec", "m"}, {"size", "number?", "m; 0.5", {}, 0.1, 4}}}},
//         .returns = "integer",
//         .run = [&](ScriptArguments in) { return crates.add(in[0]["at"].vec(), in[0]["size"].number(0.5f)); }};

#include <kke/lua/ScriptValue.h>

#include <functional>
#include <limits>
#include <span>
#include <string>
#include <vector>

namespace kke {

/// An argument, or a field of a table that is one.
struct ScriptParameter {
    std::string name; ///< "..." takes all remaining arguments; among fields it stands for the table's list part.

    /// In LuaLS's notation: `boolean`, `number`, `integer`, `string`, `function`, `table`, `any`, `Vec`, `Vec2` (two
    /// numbers), a quoted word such as `'left'`, or an object's type; `T[]` for a list, `A|B` for a choice, and a last
    /// `?` when it may be left out. `reference` takes any value as it is, uncopied, to be handed back to a script.
    std::string type;
    std::string about;

    /// What each `table` in `type` may hold. Any other key is an error that names the nearest. Empty allows all.
    std::vector<ScriptParameter> fields;

    /// The range of each `number` or `integer` in `type`, ends included.
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();
};

/// Checked against the declaration, and padded with nil to its length. A method's object comes first.
using ScriptArguments = std::span<const ScriptValue>;

struct ScriptFunction {
    std::string name; ///< "box" is a global, "physics.box" is in a read-only table, "Shape:move" is a method.
    std::string about;
    std::vector<ScriptParameter> parameters;
    std::string returns; ///< A type, or "Vec[], boolean" for ScriptValue::several(); empty for nothing.
    std::function<ScriptValue(ScriptArguments)> run;
    std::vector<ScriptParameter> resultFields; ///< What a `table` in `returns` holds, for the reference and the editor.
    int cost = 20; ///< The instructions that a call counts as. Give a slow function about 100 for each microsecond.
};

/// Something that scripts can listen for, as the reference and the editor describe it.
struct ScriptEvent {
    std::string name;
    std::string about;
    std::vector<ScriptParameter> parameters;
};

/// A definitions file for the Lua language server, with `Vec` in it. A function whose parameters start with `event` and
/// end with a function gets an overload for each of `events`.
[[nodiscard]] std::string languageServerDefinitions(std::span<const ScriptFunction> functions,
                                                    std::span<const ScriptEvent> events = {});

/// A Markdown section for each function, and then for each event.
[[nodiscard]] std::string referenceMarkdown(std::span<const ScriptFunction> functions,
                                            std::span<const ScriptEvent> events = {});

} // namespace kke
