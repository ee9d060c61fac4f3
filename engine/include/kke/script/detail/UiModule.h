#pragma once

#include <kke/script/ScriptHost.h>
#include <kke/script/detail/ScriptActions.h>
#include <kke/script/detail/ScriptInterface.h>

namespace kke::script {

/// `ui`. `actions` are the input module's. Both must outlive it.
[[nodiscard]] std::unique_ptr<ScriptModule> uiModule(ScriptHost& host, ScriptActions& actions,
                                                     ScriptInterface& interface);

} // namespace kke::script
