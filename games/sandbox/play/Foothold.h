#pragma once

#include <kke/app/App.h>
#include <kke/world/Level.h>

namespace sandbox {

/// Loads a scene so that its spawn has something under it. Where it has not, a spawn beyond the ground's edge is moved
/// onto it, and a scene with no ground is lent one; the panel says which.
[[nodiscard]] kke::Result<kke::Level> loadWithFoothold(kke::App& app, kke::SceneFile scene);

} // namespace sandbox
