#pragma once

#include <kke/script/ScriptHost.h>
#include <kke/script/detail/ScriptEffects.h>

namespace kke::script {

/// `fx`. `effects` must outlive it.
[[nodiscard]] std::unique_ptr<ScriptModule> effectsModule(ScriptHost& host, ScriptEffects& effects,
                                                          EffectLibrary library);

} // namespace kke::script
