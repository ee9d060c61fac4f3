#pragma once

// The functions that recipes call. To add some, write a function like addSolids and call it in recipeFunctions.

#include "assets/kit/Bake.h"
#include "assets/kit/Palette.h"

#include <kke/core/Random.h>
#include <kke/lua/ScriptFunction.h>

#include <vector>

namespace kke::kit {

/// What the functions of one running recipe share.
struct Workbench {
    Palette palette;
    Random random; ///< Seeds each verb that is given no seed.
    Rig rig;
    OcclusionSettings occlusion;
};

/// Hands a shape to the script. Shapes never change there: every method gives a new one.
[[nodiscard]] ScriptValue toScript(Shape shape);

/// A copy of a shape, or of a list of shapes and lists joined into one. Throws ScriptError for anything else.
[[nodiscard]] Shape shapeFrom(const ScriptValue& value);

void addSolids(std::vector<ScriptFunction>& functions, Workbench& bench);
void addPlacing(std::vector<ScriptFunction>& functions, Workbench& bench);
void addPainting(std::vector<ScriptFunction>& functions, Workbench& bench);

/// All of them. They refer to `bench`.
[[nodiscard]] std::vector<ScriptFunction> recipeFunctions(Workbench& bench);

} // namespace kke::kit
