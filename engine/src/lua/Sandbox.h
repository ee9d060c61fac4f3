#pragma once

#include <kke/lua/ScriptValue.h>

#include <lua.hpp>

#include <string_view>

namespace kke {

/// Fills a new state with the libraries that scripts may use. May raise.
void openSandbox(lua_State* lua);

/// Pushes a new table for a script's globals. May raise.
void pushGlobals(lua_State* lua);

/// Compiles text into a function with `globals`, or else with its own. `chunkName` starts with "@". May raise.
void pushChunk(lua_State* lua, std::string_view source, const char* chunkName, const ScriptValue* globals = nullptr);

/// Pushes the table behind a read-only global such as `math`, making both when they are new. May raise.
void pushNamespace(lua_State* lua, const char* name);

/// When the error on top of the stack is from calling what a namespace lacks, rewords it to say what may be meant.
void explainMissingFunction(lua_State* lua);

} // namespace kke
