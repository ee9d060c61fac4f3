#pragma once

#include "assets/OnceCache.h"

#include <kke/assets/Model.h>
#include <kke/core/Log.h>

#include <memory>

namespace kke {

/// Lets all the models of a pack share one copy of its atlas.
using TextureCache = OnceCache<Result<std::shared_ptr<const Image>>>;

[[nodiscard]] Result<Model> importModel(const Path& path, Log& log, TextureCache& textures);

} // namespace kke
