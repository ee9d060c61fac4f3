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

/// Throws ScriptError before a recipe makes more triangles than a model may have.
void checkTriangleCount(std::size_t count);

/// The seed given, or else the bench's next.
[[nodiscard]] std::uint32_t seedFrom(const ScriptValue& value, Workbench& bench);

/// Rolls round Z, then pitches round X, then turns round Y, by degrees.
[[nodiscard]] Mat4 turnMatrix(Vec3 degrees);

/// "Shape:name", which gives a copy of its shape after `change`. `change` gets the arguments after the shape.
[[nodiscard]] ScriptFunction shapeMethod(std::string_view name, std::string about,
                                         std::vector<ScriptParameter> parameters,
                                         std::function<void(Shape&, ScriptArguments)> change);

void addSolids(std::vector<ScriptFunction>& functions, Workbench& bench);
void addPlacing(std::vector<ScriptFunction>& functions, Workbench& bench);
void addPainting(std::vector<ScriptFunction>& functions, Workbench& bench);

/// All of them. They refer to `bench`.
[[nodiscard]] std::vector<ScriptFunction> recipeFunctions(Workbench& bench);

} // namespace kke::kit
