#pragma once

#include <kke/script/ScriptHost.h>
#include <kke/script/detail/ScriptActions.h>
#include <kke/script/detail/ScriptInterface.h>

namespace kke::script {

/// `input`, and the InputStyle event. Of the InputMap it uses the definitions alone: all that a script reads comes with
/// the tick's actions. Both must outlive it.
[[nodiscard]] std::unique_ptr<ScriptModule> inputModule(ScriptHost& host, ScriptActions& actions,
                                                        ScriptInterface& interface);

} // namespace kke::script
