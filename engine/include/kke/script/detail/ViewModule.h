#pragma once

#include <kke/script/ScriptHost.h>
#include <kke/world/Avatar.h>

namespace kke::script {

/// `view`. All that it is given must outlive it.
[[nodiscard]] std::unique_ptr<ScriptModule> viewModule(ScriptHost& host, Avatar& avatar, int seat = 0);

} // namespace kke::script
