#pragma once

#include <kke/assets/Model.h>
#include <kke/core/Files.h>
#include <kke/core/Log.h>
#include <kke/core/Result.h>

namespace kke {

/// Builds the model that a Lua recipe describes; see docs/kit.md. The model is named after the file, and the same
/// files always give the same model. An error names file and line. Safe to call from several threads at once.
[[nodiscard]] Result<Model> loadRecipe(const Path& path, Log& log);

} // namespace kke
