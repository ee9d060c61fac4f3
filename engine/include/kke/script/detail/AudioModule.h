#pragma once

#include <kke/script/ScriptHost.h>
#include <kke/script/detail/ScriptSounds.h>

namespace kke::script {

/// `audio`. `sounds` must outlive it.
[[nodiscard]] std::unique_ptr<ScriptModule> audioModule(ScriptHost& host, ScriptSounds& sounds, SoundLibrary library);

} // namespace kke::script
