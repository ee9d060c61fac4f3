#pragma once

#include <kke/input/InputMap.h>
#include <kke/script/ScriptModule.h>

namespace kke::script {

/// The actions that scripts have defined in an InputMap. Of several definitions of one id the latest counts, and when
/// its script goes the one before comes back. What is wrong throws ScriptError.
class ScriptActions {
public:
    explicit ScriptActions(InputMap& input) : m_input(input) {}

    [[nodiscard]] InputMap& input() const { return m_input; }

    void define(ScriptId script, ActionDefinition definition);

    /// A standard action that the game lacks is defined for `script`.
    [[nodiscard]] ActionId find(ScriptId script, std::string_view id);

    void forget(ScriptId script);

private:
    struct Claim {
        ScriptId script; ///< None for the game's own definition.
        ActionDefinition definition;
    };

    InputMap& m_input;
    std::vector<Claim> m_claims;
};

} // namespace kke::script
