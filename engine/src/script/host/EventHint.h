#pragma once

#include <kke/script/ScriptHost.h>

namespace kke::script {

/// The engine's event that `name` seems to be a slip for. Empty when it is like none, or when a script's text runs it.
[[nodiscard]] std::string_view eventMeantBy(std::string_view name, std::span<const ScriptEvent> events,
                                            const ScriptSources& sources);

} // namespace kke::script
