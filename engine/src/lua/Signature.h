#pragma once

#include <kke/lua/ScriptFunction.h>

#include <string>
#include <vector>

namespace kke {

/// "0 to 1" or "at least 0"; empty when any number will do.
[[nodiscard]] std::string rangeInWords(const ScriptParameter& parameter);

/// A declaration's parameters, parsed once so that each call is checked quickly.
class Signature {
public:
    /// `function` must outlive it.
    explicit Signature(const ScriptFunction& function);

    /// Pads `arguments` with nil to the declared number. Throws ScriptError naming the argument or field at fault.
    void check(std::vector<ScriptValue>& arguments) const;

    /// The first type that the argument at `index`, from 0, is declared as; empty for none.
    [[nodiscard]] std::string_view typeAt(std::size_t index) const;

    /// One side of a `|`: "number[]" is the name "number" inside one list.
    struct Choice {
        std::string_view name;
        int lists = 0;
    };

    struct Rule {
        const ScriptParameter* declared = nullptr;
        bool optional = false;
        std::vector<Choice> choices;
        std::vector<Rule> fields;
    };

private:
    std::string m_objectType; ///< Of a method.
    std::vector<Rule> m_rules;
};

} // namespace kke
