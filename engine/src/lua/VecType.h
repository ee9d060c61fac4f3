#pragma once

#include <glm/vec3.hpp>
#include <lua.hpp>

namespace kke {

/// Sets `Vec` in the table on top of the stack. May raise.
void openVec(lua_State* lua);

/// May raise.
void pushVec(lua_State* lua, glm::dvec3 vector);

/// Null for anything but a Vec.
[[nodiscard]] glm::dvec3* toVec(lua_State* lua, int index);

} // namespace kke
