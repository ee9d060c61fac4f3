#pragma once

#include <kke/script/ScriptHost.h>
#include <kke/world/Creatures.h>

#include <memory>

namespace kke::script {

/// `ai` and its events. Whoever owns `creatures` ticks it, between the host's beginTick() and endTick().
[[nodiscard]] std::unique_ptr<ScriptModule> aiModule(ScriptHost& host, Creatures& creatures, Log& log);

/// `nav`. `seed` is that of `nav.random`.
[[nodiscard]] std::unique_ptr<ScriptModule> navModule(ScriptHost& host, Navigation& navigation, std::uint64_t seed);

} // namespace kke::script
