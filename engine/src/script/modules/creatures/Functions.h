#pragma once

// The `ai` namespace, a part to a file.

#include "script/modules/creatures/Bestiary.h"
#include "script/modules/creatures/Cast.h"

namespace kke::script {

/// Who there is, and what they find round them.
[[nodiscard]] std::vector<ScriptFunction> castFunctions(Cast& cast, Bestiary& bestiary);
[[nodiscard]] std::vector<ScriptFunction> orderFunctions(Cast& cast);

/// What one creature feels, needs and knows.
[[nodiscard]] std::vector<ScriptFunction> mindFunctions(Cast& cast);
[[nodiscard]] std::vector<ScriptFunction> speciesFunctions(Cast& cast, Bestiary& bestiary);

[[nodiscard]] inline ScriptParameter creatureParameter() {
    return {"creature", "integer", "The id of a thing that has a mind."};
}

/// For a function that returns "boolean, string?".
[[nodiscard]] inline ScriptValue outcomeOf(const Result<>& result) {
    return result ? ScriptValue(true) : ScriptValue::several({false, result.error().message});
}

} // namespace kke::script
