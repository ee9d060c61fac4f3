#pragma once

#include <kke/script/ScriptHost.h>
#include <kke/script/ScriptInterface.h>

namespace kke::script {

/// `ui`. `interface` must outlive it.
[[nodiscard]] std::unique_ptr<ScriptModule> uiModule(ScriptHost& host, ScriptInterface& interface);

} // namespace kke::script
