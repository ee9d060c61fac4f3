#pragma once

#include <kke/script/ScriptHost.h>
#include <kke/world/Avatar.h>

namespace kke::script {

/// `camera`. All that it is given must outlive it.
[[nodiscard]] std::unique_ptr<ScriptModule> cameraModule(const Avatar& avatar);

} // namespace kke::script
