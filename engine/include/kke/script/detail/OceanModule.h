#pragma once

#include <kke/script/ScriptHost.h>
#include <kke/world/Avatar.h>
#include <kke/world/World.h>

namespace kke::script {

/// `ocean` and the Splash event. It tells the avatars, which are by seat and null for an empty one, how high the water
/// stands. All that it is given must outlive it.
[[nodiscard]] std::unique_ptr<ScriptModule> oceanModule(ScriptHost& host, World& world,
                                                        std::span<Avatar* const> avatars);

} // namespace kke::script
