#include "script/modules/Materials.h"

#include <kke/core/Text.h>

#include <algorithm>

namespace kke::script {

int readMaterial(const ScriptValue& value) {
    if (!value.is(ScriptValue::Kind::Text)) {
        return value.integer(0);
    }
    const auto* found =
        std::ranges::find_if(kMaterials, [&](auto name) { return equalIgnoringCase(name, value.text()); });
    if (found == kMaterials.end()) {
        throw ScriptError("there is no material '{}'; the materials are {}", value.text(), joinWords(kMaterials));
    }
    return static_cast<int>(found - kMaterials.begin());
}

} // namespace kke::script
